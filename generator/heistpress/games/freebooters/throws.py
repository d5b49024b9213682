"""A whole roll: building the pool, throwing or reading it, and what it cost."""

from typing import Any

from heistpress.engine.chance import Stream
from heistpress.errors import Mistake
from heistpress.games.freebooters import play, rolls

EXTRAS = {
    "action": ("push", "assist", "bargain", "reroll"),
    "preparation": ("endanger", "rival", "drive", "nth"),
    "engagement": ("edges", "drawbacks"),
}
_ONE_DIE_EACH = ("push", "assist", "endanger", "rival", "drive", "edges")


def make_roll(
    kind: str, pool: int, stream: Stream, dice: str | None = None, **extras: Any
) -> dict[str, Any]:
    """What `roll --json` prints. `dice` and `reroll` are typed faces; without them, we throw."""
    for name in extras:
        if name not in EXTRAS.get(kind, ()):
            owner = next((owner for owner, names in EXTRAS.items() if name in names), "no")
            raise Mistake(f"--{name} is for {owner} rolls.")
    pool += sum(extras.get(name, 0) for name in _ONE_DIE_EACH) - extras.get("drawbacks", 0)

    def thrown(typed: str | None) -> dict[str, Any]:
        return rolls.read(
            kind, pool, rolls.throw(pool, stream) if typed is None else rolls.parse_dice(typed)
        )

    result = thrown(dice)
    if extras.get("bargain") or extras.get("reroll"):
        result = thrown(extras.get("reroll")) | {"before_bargain": result}
    if extras.get("push"):
        result["stress"] = rolls.PUSH_STRESS
    if extras.get("assist"):
        result["helper_stress"] = rolls.ASSIST_STRESS
    if extras.get("nth"):
        result["coin"] = rolls.preparation_cost(extras["nth"])
    return result | {
        "pool": pool,
        "phases": [phase.name for phase in play.PHASES if kind in phase.rolls],
    }
