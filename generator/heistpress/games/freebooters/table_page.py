"""Lookups for the site's table page, so that its script holds no rules."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from typing import Any

from heistpress.engine.chance import Stream
from heistpress.engine.heist import Heist
from heistpress.games.freebooters import play, rolls, views

SPARE_STRIPS, STRIP_LENGTH = 12, 200


def _digits(dice: Iterable[int]) -> str:
    return "".join(map(str, dice))


def table_data(heist: Heist) -> dict[str, Any]:
    stages = ["", heist["peril_sign"], heist["peril_doom"]]
    return {
        "supply": _digits(heist["dice"]),
        "spares": "dice",
        "segments": heist["engagement"]["segments"],
        "stages": stages,
    }


@cache
def table_rules() -> dict[str, Any]:
    """For each pool and each way that its dice can fall, sorted: the outcome and its stress."""
    clocks = {
        size: [play.Clock(size, n) for n in range(size + 1)] for size in rolls.SEGMENTS.values()
    }
    return {
        "faces": views.HELPERS["FACES"],
        "spares": {
            "dice": [
                _digits(rolls.throw(STRIP_LENGTH, Stream("spare", str(n))))
                for n in range(SPARE_STRIPS)
            ]
        },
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
            f"{pool} {_digits(dice)}": [
                rolls.outcome(pool, dice),
                rolls.resistance_stress(pool, dice),
            ]
            for pool in rolls.POOLS
            for dice in combinations_with_replacement(range(1, 7), rolls.dice_for(pool))
        },
    }
