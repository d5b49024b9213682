"""How much room words take, and the ways to break them into lines. Sizes are in ems."""

import json
from functools import cache, lru_cache
from itertools import combinations, pairwise
from unicodedata import combining

from heistpress import bundled

LEADING = 1.08


@cache
def _advances() -> dict[str, dict[str, float]]:
    found: dict[str, dict[str, float]] = json.loads(
        (bundled.TEMPLATES / "fonts" / "widths.json").read_bytes()
    )
    return found


def _is_wide(letter: str) -> bool:
    return letter > "\u2e7f"


@lru_cache(maxsize=4096)
def width(words: str, face: str = "text") -> float:
    """Letters that aren't in the table are taken to be on the wide side."""
    known = _advances()[face]
    return sum(
        known.get(letter) or (1 if _is_wide(letter) else 0.8 if letter.isupper() else 0.66)
        for letter in words
        if not combining(letter)
    )


def shortened(words: str, ems: float, face: str = "text") -> str:
    while width(words, face) > ems and len(words) > 2:
        words = words[:-2].rstrip() + "…"
    return words


@lru_cache(maxsize=1024)
def settings(words: str, face: str = "text") -> list[tuple[tuple[str, ...], float]]:
    """The narrowest way to set words on one line, two and three: the lines, and their width."""
    cuts = [
        i
        for i in range(1, len(words))
        if words[i - 1] in " -" or (_is_wide(words[i]) and _is_wide(words[i - 1]))
    ]
    cuts = cuts[:: 1 + len(cuts) // 16]
    found = []
    for breaks in range(min(2, len(cuts)) + 1):
        ways = (
            tuple(words[a:b].strip() for a, b in pairwise((0, *chosen, len(words))))
            for chosen in combinations(cuts, breaks)
        )
        widths = ((lines, max(width(line, face) for line in lines)) for lines in ways)
        found.append(min(widths, key=lambda pair: pair[1]))
    return found
