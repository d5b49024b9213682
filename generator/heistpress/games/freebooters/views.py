"""What the pages show, worked out here so that templates and scripts hold no rules."""

import math
from collections.abc import Mapping
from typing import Any

from heistpress.engine.forms import Value
from heistpress.engine.heist import Heist
from heistpress.games.freebooters import play, rolls


def derive(values: Mapping[str, Value]) -> dict[str, Any]:
    return {}


def views(heist: Heist) -> tuple[dict[str, Any], dict[str, Any]]:
    return {}, {}


def spokes(count: int, inner: float, outer: float) -> str:
    """Path data for lines that radiate from the origin, the first one upward."""
    turns = [2 * math.pi * step / count for step in range(count)]
    points = [
        [f"{r * math.sin(t):.1f} {-r * math.cos(t):.1f}" for r in (inner, outer)] for t in turns
    ]
    return "".join(f"M{start}L{end}" for start, end in points)


HELPERS: dict[str, Any] = {"play": play, "rolls": rolls, "spokes": spokes, "FACES": " ⚀⚁⚂⚃⚄⚅"}
