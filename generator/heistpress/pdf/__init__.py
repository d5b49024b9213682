"""PDF engines, booklets and the files that they end up in: HTML in, bytes out."""
