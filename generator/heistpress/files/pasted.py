"""Reads the numbering of a table that was pasted from a rulebook."""

import re
from collections.abc import Sequence
from itertools import pairwise

_RANGE = r"(\d{1,3})(?: ?[-–—] ?(\d{1,3}))?"
_ROW = re.compile(rf"\(?{_RANGE}(?: ?[.:)|]+ ?| [-–—] | )(\S.*)")


def is_numbering(text: str) -> bool:
    return bool(re.fullmatch(_RANGE, text))


def _follows(high: int, low: int) -> bool:
    """Two dice, read as tens and units, go from 16 to 21."""
    return low == high + 1 or (high > 10 and high % 10 == 6 and low == high + 5)


def numbered_rows(lines: Sequence[str]) -> list[tuple[str, float]] | None:
    """Each line's text, and how many faces of the die give it, if the lines are numbered.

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
    faces = [n for span in spans for n in span]
    two_dice = faces[0] == 11 and all(1 <= n % 10 <= 6 for n in faces)
    return [
        (row[3], sum(not two_dice or 1 <= n % 10 <= 6 for n in range(low, high + 1)))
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
