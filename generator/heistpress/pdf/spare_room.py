"""Drops the heading over a sheet's ruled lines where the sheet has left no room for any."""

import re
from collections.abc import Iterable
from itertools import count
from typing import Any

from heistpress.pages.styles import LINE_GAP, Styles
from heistpress.pdf.columns import PIXELS_PER_MM

_HEADING = re.compile(r'<p class="tag notes"')


def numbered(body: str) -> str:
    """`body` with an id on each such heading, by which to measure it."""
    numbers = count()
    return _HEADING.sub(lambda match: f'{match[0]} id="room-{next(numbers)}"', body)


def dropping(pages: Iterable[Any], sheet: Styles) -> str:
    """CSS that hides each one that ends a full page, or has a page to itself."""
    first = sheet.size("margin-top") + LINE_GAP
    last = sheet.size("margin-top") + sheet.size("height") - LINE_GAP
    return "".join(
        f"#{name} {{ display: none }}"
        for page in pages
        for name, (_, top, _, bottom) in page.anchors.items()
        if name.startswith("room-")
        and (top < first * PIXELS_PER_MM or bottom > last * PIXELS_PER_MM)
    )
