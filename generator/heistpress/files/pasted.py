"""Reads the numbering of a table that was pasted from a rulebook."""

import re
from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

_RANGE = r"(\d{1,3})(?: ?[-–—] ?(\d{1,3}))?"
_ROW = re.compile(rf"\(?{_RANGE}(?: ?[.:)|]+ ?| [-–—] | )(\S.*)")


class Numbered(NamedTuple):
    text: str
    weight: int  # how many throws of the dice give it
    low: int
    high: int


def is_numbering(text: str) -> bool:
    return bool(re.fullmatch(_RANGE, text))


def starts_numbered(line: str) -> tuple[str, str] | None:
    """A line's roll and its text."""
    row = _ROW.fullmatch(line)
    return ("-".join(filter(None, row.group(1, 2))), row[3]) if row else None


def _throws(spans: Sequence[tuple[int, int]]) -> list[int]:
    """The result of every throw of whatever dice these rolls are for."""
    low, high = spans[0][0], spans[-1][1]
    if (low, high) in ((2, 12), (3, 18)):
        return list(map(sum, product(range(1, 7), repeat=low)))
    tens_and_units = low == 11 and all(1 <= end % 10 <= 6 for span in spans for end in span)
    return [n for n in range(low, high + 1) if not tens_and_units or 1 <= n % 10 <= 6]


def _follows(high: int, low: int) -> bool:
    """Two dice, read as tens and units, go from 16 to 21."""
    return low == high + 1 or (high > 10 and high % 10 == 6 and low == high + 5)


def numbered_rows(lines: Sequence[str]) -> list[Numbered] | None:
    """Each line's text and its share of the dice, if the lines are numbered.

    The numbers must run on from line to line, so that "3 crates" and "9 lives" stay text.
    """
    rows = [match for line in lines if (match := _ROW.fullmatch(line))]
    if len(lines) < 2 or len(rows) < len(lines):
        return None
    # On a percentile die, 00 is 100.
    spans = [(int(row[1]) or 100, int(row[2] or row[1]) or 100) for row in rows]
    if any(low > high for low, high in spans):
        return None
    if not all(_follows(high, low) for (_, high), (low, _) in pairwise(spans)):
        return None
    throws = _throws(spans)
    return [
        Numbered(row[3], sum(low <= throw <= high for throw in throws), low, high)
        for row, (low, high) in zip(rows, spans, strict=True)
    ]


def lines_of_a_table(block: str) -> list[str]:
    """A block's numbered rows, with wrapped lines rejoined. Any other block is one entry."""
    rows: list[str] = []
    for line in map(str.split, block.splitlines()):
        if _ROW.fullmatch(text := " ".join(line)) or not rows:
            rows.append(text)
        elif text:
            rows[-1] += f" {text}"
    return rows if numbered_rows(rows) else [block]
