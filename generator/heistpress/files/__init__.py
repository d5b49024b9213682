"""YAML in and out, with located errors."""
