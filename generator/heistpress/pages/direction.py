"""Gives Arabic, Hebrew and other right-to-left text its `dir`, whichever template printed it.

Left alone, two such names side by side swap places, and take nearby numbers and commas with them.
WeasyPrint can't work out `dir="auto"`, so the direction is decided here.
"""

import re
from html import unescape

_RTL = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_ANY = re.compile(f"[{_RTL}]")
_ASCII = bytes(range(128))
_NAME = re.compile(rf"[{_RTL}](?:(?:[ \u00a0\u200c\u200d.’-]|&#39;)*+[{_RTL}])*")
_LETTER = re.compile(r"[^\W\d_]")
_TAG = re.compile(r"(<[^<>]*>)")
_PIECE = re.compile(
    r"<(?P<kept>bdi|style|script|title|desc|text|option|textarea)\b.*?</(?P=kept)>"
    r"|(?P<block><(?:p|li|h\d|td|th|dt|dd|summary)\b[^<>]*)>"
    r"(?P<inside>(?:[^<]|</?(?:a|b|i|em|strong|s|span|code|br)\b[^<>]*>)*+)"
    r"|(?<=>)(?P<text>[^<]+)",
    re.DOTALL,
)


def directed(html: str) -> str:
    """A paragraph in such a script runs right to left. A name is set apart from its sentence."""
    # Most of a page is its drawings' numbers, which are quicker dropped than searched.
    rare = html.encode(errors="ignore").translate(None, _ASCII).decode()
    return _PIECE.sub(_piece, html) if _ANY.search(rare) else html


def isolated(text: str) -> str:
    """For a name where there can be no tags."""
    return f"\u2068{text}\u2069" if _ANY.search(text) else text


def _piece(match: re.Match[str]) -> str:
    if match["kept"] or not _ANY.search(match[0]):
        return match[0]
    if match["text"]:
        return _text(match["text"])
    block, inside = match["block"], match["inside"]
    if " dir=" in block:
        return match[0]
    if _reads_from_the_right(inside) and "·" not in inside:
        return f'{block} dir="rtl">{inside}'
    parts = _TAG.split(inside)
    parts[::2] = map(_text, parts[::2])
    return f"{block}>{''.join(parts)}"


def _text(text: str) -> str:
    """Our templates put a dot between things that have nothing to do with each other."""

    def wrap(match: re.Match[str]) -> str:
        return f'<bdi dir="rtl">{match[0]}</bdi>'

    def phrase(match: re.Match[str]) -> str:
        return wrap(match) if _reads_from_the_right(match[0]) else _NAME.sub(wrap, match[0])

    return re.sub(r"[^\s·](?:\s*+[^\s·])*", phrase, text)


def _reads_from_the_right(html: str) -> bool:
    """Whether it starts in such a script, and is mostly in it."""
    letters = [bool(_ANY.match(each)) for each in _LETTER.findall(unescape(_TAG.sub("", html)))]
    return bool(letters) and letters[0] and 2 * sum(letters) > len(letters)
