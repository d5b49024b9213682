"""The editor in a browser. `Workshop.answer` does the work, and knows nothing of HTTP."""
