"""Keeps WeasyPrint from breaking a row of columns across pages.

The stylesheets float their columns. Where a float crosses the foot of a page, WeasyPrint prints
the rest of it over whatever comes next. So here each row is one line of blocks, which can only
move to the next page whole, and a row that is taller than a page is set in one column.
"""

import re
from collections.abc import Iterable
from itertools import count
from typing import Any

PIXELS_PER_MM = 96 / 25.4
WHOLE_ROWS = """
.row { white-space: nowrap }
.row > .half, .row > .third, .row > .two-thirds, .row > .quarter {
  float: none; display: inline-block; vertical-align: top; white-space: normal
}
"""
_ROW = re.compile(r'<div(?=\s+class="row[ "])')


def numbered(body: str) -> str:
    """`body` with an id on each row, by which to measure it."""
    numbers = count()
    return _ROW.sub(lambda match: f'<div id="row-{next(numbers)}"', body)


def stacking(pages: Iterable[Any], room: float) -> str:
    """CSS that puts into one column each row that is more than `room` mm tall."""
    return "".join(
        f"#{name} {{ break-inside: auto }}"
        f"#{name} > * {{ display: block; width: auto; margin-left: 0 }}"
        for page in pages
        for name, (_, top, _, bottom) in page.anchors.items()
        if name.startswith("row-") and bottom - top > room * PIXELS_PER_MM
    )
