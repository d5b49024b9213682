"""HTML, Markdown, SVG and PDF."""
