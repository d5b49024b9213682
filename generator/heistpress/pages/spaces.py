"""Drops the white space that indented templates are full of, and adds places to wrap."""

import re

_BLOCK_TAG = r"</?(?:div|p|h\d|header|section|table|tr|td|th|svg|g|path|text|br)\b[^<>]*>"
_BEFORE = re.compile(rf"(?<!\s)\s++(?={_BLOCK_TAG})", re.ASCII)
_AFTER = re.compile(rf"({_BLOCK_TAG})\s+", re.ASCII)
_LONG_TEXT = re.compile(r">[^<]{300,}")
_LONG_WORD = re.compile(r"(?:&#?\w+;|\s(?!\w)|[^ \t\n]){300}+")


def closed_up(html: str) -> str:
    """Without the spaces on either side of a block's tags."""
    return _AFTER.sub(r"\1", _BEFORE.sub("", html))


def unindented(source: str) -> str:
    """For a piece of a template, which may begin in the middle of a line."""
    return closed_up(re.sub(r"\n\s+", "\n", re.sub(r"^ {2,}", " ", source)))


def breakable(html: str) -> str:
    """With places to wrap in endless words. WeasyPrint measures a whole word for every line."""
    return _LONG_TEXT.sub(lambda text: _LONG_WORD.sub(r"\g<0><wbr>", text[0]), html)
