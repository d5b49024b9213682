"""What the pages show, worked out here so that templates and scripts hold no rules."""

import math
from collections.abc import Mapping
from functools import cache
from itertools import combinations_with_replacement
from typing import Any

from heistpress.engine.fields import Value
from heistpress.engine.heist import Heist
from heistpress.games.freebooters import play, rolls


def derive(values: Mapping[str, Value]) -> dict[str, Any]:
    return {}


def views(heist: Heist) -> tuple[dict[str, Any], dict[str, Any]]:
    def table_data() -> dict[str, Any]:
        stages = ["", heist["peril_sign"], heist["peril_doom"]]
        return {
            "dice": heist["dice"],
            "segments": heist["engagement"]["segments"],
            "stages": stages,
        }

    return {}, {"table_data": table_data}


def spokes(count: int, inner: float, outer: float) -> str:
    """Path data for lines that radiate from the origin, the first one upward."""
    turns = [2 * math.pi * step / count for step in range(count)]
    points = [
        [f"{r * math.sin(t):.1f} {-r * math.cos(t):.1f}" for r in (inner, outer)] for t in turns
    ]
    return "".join(f"M{start}L{end}" for start, end in points)


@cache
def table_rules() -> dict[str, Any]:
    """For each pool and each way that its dice can fall, sorted: the outcome and its stress."""
    clocks = {
        size: [play.Clock(size, n) for n in range(size + 1)] for size in rolls.SEGMENTS.values()
    }
    return {
        "dealt": {pool: rolls.dice_for(pool) for pool in rolls.POOLS},
        "segments": rolls.SEGMENTS,
        "clears": rolls.CLEARS_OBSTACLE,
        "pools": {
            kind: list(rolls.FORTUNE_POOLS if kind == "fortune" else rolls.POOLS)
            for kind in rolls.KINDS
        },
        "clocks": {
            size: [clock.half_full + clock.full for clock in states]
            for size, states in clocks.items()
        },
        "reads": {
            f"{pool} {''.join(map(str, dice))}": [
                rolls.outcome(pool, dice),
                rolls.resistance_stress(pool, dice),
            ]
            for pool in rolls.POOLS
            for dice in combinations_with_replacement(range(1, 7), rolls.dice_for(pool))
        },
    }


HELPERS: dict[str, Any] = {"play": play, "rolls": rolls, "spokes": spokes, "FACES": " ⚀⚁⚂⚃⚄⚅"}
