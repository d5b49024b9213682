"""A face for everyone in a heist."""
