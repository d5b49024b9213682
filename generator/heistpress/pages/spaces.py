"""Drops white space that can't show, which indented templates are full of."""

import re

_BLOCK_TAG = r"</?(?:div|p|h\d|header|section|table|tr|td|th|svg|g|path|text|br)\b[^<>]*>"
_BEFORE = re.compile(rf"(?<!\s)\s++(?={_BLOCK_TAG})", re.ASCII)
_AFTER = re.compile(rf"({_BLOCK_TAG})\s+", re.ASCII)


def closed_up(html: str) -> str:
    """Without the spaces on either side of a block's tags."""
    return _AFTER.sub(r"\1", _BEFORE.sub("", html))


def unindented(source: str) -> str:
    """For a piece of a template, which may begin in the middle of a line."""
    return closed_up(re.sub(r"\n\s+", "\n", re.sub(r"^ {2,}", " ", source)))
