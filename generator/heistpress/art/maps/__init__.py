"""Draws a plan: for a page, as a poster, and for online tables."""
