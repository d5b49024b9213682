"""Pictures, as SVG: maps, faces and covers."""
