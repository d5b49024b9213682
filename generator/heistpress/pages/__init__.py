"""Parts as HTML: templates, Markdown, styles and fonts."""
