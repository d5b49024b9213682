"""What the pages show, worked out here so that templates and scripts hold no rules."""

import math
from collections.abc import Mapping
from typing import Any

from heistpress.adventure.views import running
from heistpress.engine.forms import Value
from heistpress.engine.heist import Heist
from heistpress.engine.outline import nest
from heistpress.engine.prose import surname
from heistpress.games.freebooters import play, rolls, tracks


def derive(values: Mapping[str, Value]) -> dict[str, Any]:
    return {}


def views(heist: Heist) -> tuple[dict[str, Any], dict[str, Any]]:
    secret = {
        **running(heist),
        "surname": surname(heist["face.name"]),
        "signs": [heist[f"peril_{stage}"] for stage in ("first", "sign", "third", "doom")],
    }
    return {"log": nest(heist.values)["campaign"].get("log", [])}, secret


def spokes(count: int, inner: float, outer: float) -> str:
    """Path data for lines that radiate from the origin, the first one upward."""
    turns = [2 * math.pi * step / count for step in range(count)]
    points = [
        [f"{r * math.sin(t):.1f} {-r * math.cos(t):.1f}" for r in (inner, outer)] for t in turns
    ]
    return "".join(f"M{start}L{end}" for start, end in points)


def attributes(dots: Mapping[str, int]) -> list[dict[str, Any]]:
    """Each attribute with its rating, and each of its actions with its dots drawn."""
    return [
        {
            "name": attribute.name,
            "rating": attribute.rating,
            "actions": {
                action: ("●" * count).ljust(play.MOST_DOTS, "○") for action, count in attribute.dots
            },
        }
        for attribute in play.attributes(dots)
    ]


HELPERS: dict[str, Any] = {
    "FACES": " ⚀⚁⚂⚃⚄⚅",
    "play": {
        "APPROACHES": play.APPROACHES,
        "LOADOUTS": play.LOADOUTS,
        "MOST_STARTING_DOTS": play.MOST_STARTING_DOTS,
        "PHASES": [
            phase._asdict() | {"next": play.next_phase(phase).name} for phase in play.PHASES
        ],
        "TRACKS": play.TRACKS,
        "attributes": attributes,
    },
    "rolls": {
        "ASSIST_STRESS": rolls.ASSIST_STRESS,
        "KINDS": rolls.KINDS,
        "OUTCOMES": rolls.OUTCOMES,
        "POOLS": rolls.POOLS,
        "PUSH_STRESS": rolls.PUSH_STRESS,
        "RESISTANCE_STRESS": rolls.RESISTANCE_STRESS,
        "SEGMENTS": rolls.SEGMENTS,
        "chances": rolls.chances,
        "expected_stress": rolls.expected_stress,
        "partial_or_better": lambda pool: 1 - rolls.chances(pool)["bad"],
    },
    "house": {
        "COIN": tracks.COIN,
        "DOT_PRICE": tracks.DOT_PRICE,
        "INFAMY_AFTER_HUNTER": tracks.INFAMY_AFTER_HUNTER,
        "OBJECTIVES": tracks.OBJECTIVES,
        "OBJECTIVE_SEGMENTS": tracks.OBJECTIVE_SEGMENTS,
        "OBSTACLE_SEGMENTS": tracks.OBSTACLE_SEGMENTS,
        "POSITIONS": tracks.POSITIONS,
        "PREPARATION": tracks.PREPARATION,
        "PROGRESS": tracks.PROGRESS,
        "ROLLS_IN_A_ROW": tracks.ROLLS_IN_A_ROW,
        "UPGRADE_PRICE": tracks.UPGRADE_PRICE,
        "WOUNDED_AT": tracks.WOUNDED_AT,
        "WITH_A_CONSEQUENCE": tracks.WITH_A_CONSEQUENCE,
        "signs_at": tracks.signs_at,
    },
    "spokes": spokes,
}
