"""Lookups for the site's table page, so that its script holds no rules."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement, product
from typing import Any

from heistpress.engine.chance import Stream
from heistpress.engine.heist import Heist
from heistpress.engine.outline import nest
from heistpress.games.freebooters import play, rolls, tracks, views
from heistpress.games.freebooters.throws import make_roll
from heistpress.games.freebooters.tracks import Condition

SPARE_STRIPS, STRIP_LENGTH = 12, 200
AMOUNTS = range(-1, rolls.RESISTANCE_STRESS)  # all that a track can change by at once


def _digits(dice: Iterable[int]) -> str:
    return "".join(map(str, dice))


def table_data(heist: Heist) -> dict[str, Any]:
    """`supply` is the dice strip, and `spares` names those that a new game may have."""
    facts = nest(heist.values)
    return {
        "supply": _digits(facts["dice"]),
        "spares": "dice",
        "segments": facts["engagement"]["segments"],
        "bargains": facts["bargains"],
        "crew": [_character(member) for member in facts["crew"]["members"]],
    }


def _character(member: dict[str, Any]) -> dict[str, Any]:
    dice: dict[str, int] = {}
    for attribute in play.attributes(member["actions"]):
        dice |= {attribute.name: attribute.rating, **dict(attribute.dots)}
    return {"dice": dice} | {key: member[key] for key in ("name", "stress", "harm")}


def _actions() -> dict[str, dict[str, int]]:
    """By dice, dice lost to harm, push and help: an action's pool, and the stress that it costs."""
    found = {}
    for dice, lost, push, assist in product(rolls.POOLS, (0, 1), (0, 1), (0, 1)):
        roll = make_roll("action", dice - lost, Stream(), push=push, assist=assist)
        found[f"{dice} {lost} {push} {assist}"] = {
            key: roll.get(key, 0) for key in ("pool", "stress", "helper_stress")
        }
    return found


def _reads(pools: Iterable[int]) -> dict[str, tuple[str, int]]:
    """By pool and its two highest dice, which settle it: the outcome, and the stress to resist."""
    found = {}
    for pool in pools:
        count = rolls.dice_for(pool)
        for highest in combinations_with_replacement(range(1, 7), min(count, 2)):
            dice = [*[1] * (count - len(highest)), *highest]
            read = rolls.outcome(pool, dice), rolls.resistance_stress(pool, dice)
            found[f"{pool} {_digits(highest)}"] = read
    return found


def _tracks() -> dict[str, Any]:
    """A list is by how much of the track or clock is filled."""
    stressed = [Condition(stress=n) for n in range(play.TRACKS["stress"] + 1)]
    harmed = [Condition(harm=n) for n in range(play.TRACKS["harm"] + 1)]
    return {
        "stress": [
            {n: [each.stressed(n).stress, each.stressed(n).scars] for n in AMOUNTS}
            for each in stressed
        ],
        "harm": [{n: each.harmed(n).harm for n in AMOUNTS} for each in harmed],
        "wounds": [{"lost": each.dice_lost, "out": each.out} for each in harmed],
        "objective": [
            {
                "passed": tracks.obstacles_passed(filled),
                "after": {outcome: tracks.advanced(filled, outcome) for outcome in rolls.OUTCOMES},
            }
            for filled in range(tracks.OBJECTIVE_SEGMENTS + 1)
        ],
        "spokes": {
            size: views.spokes(size, 0, 20)
            for size in (tracks.OBJECTIVE_SEGMENTS, *rolls.SEGMENTS.values())
        },
        "signs": {
            size: [sum(at <= filled for at in tracks.signs_at(size)) for filled in range(size + 1)]
            for size in rolls.SEGMENTS.values()
        },
    }


@cache
def table_rules() -> dict[str, Any]:
    actions = _actions()
    pools = sorted({action["pool"] for action in actions.values()})
    strips = (rolls.throw(STRIP_LENGTH, Stream("spare", str(n))) for n in range(SPARE_STRIPS))
    return _tracks() | {
        "faces": views.HELPERS["FACES"],
        "spares": {"dice": list(map(_digits, strips))},
        "pools": {
            kind: list(rolls.FORTUNE_POOLS if kind == "fortune" else rolls.POOLS)
            for kind in rolls.KINDS
        },
        "actions": actions,
        "dealt": {pool: rolls.dice_for(pool) for pool in pools},
        "reads": _reads(pools),
        "consequences": {
            position: {outcome: tracks.consequence(position, outcome) for outcome in rolls.OUTCOMES}
            for position in tracks.POSITIONS
        },
        "successes": [outcome for outcome, progress in tracks.PROGRESS.items() if progress],
        "recovery": tracks.PREPARATION,
        "segments": rolls.SEGMENTS,
        "clears": rolls.CLEARS_OBSTACLE,
    }
