"""The website: its pages, its incremental writing and its preview."""
