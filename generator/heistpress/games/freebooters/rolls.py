"""The five kinds of roll, and their exact odds."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from heistpress.engine.chance import Stream
from heistpress.errors import Mistake

KINDS = ("action", "resistance", "fortune", "preparation", "engagement")
OUTCOMES = ("bad", "partial", "full", "critical")
POOLS = range(7)  # those that the odds list
FORTUNE_POOLS = range(1, 5)
PUSH_STRESS, ASSIST_STRESS, RESISTANCE_STRESS = 2, 1, 6
FREE_PREPARATIONS, PREPARATION_PRICE = 2, 1
SEGMENTS = {"bad": 4, "partial": 6, "full": 8, "critical": 8}
CLEARS_OBSTACLE = ("critical",)


def dice_for(pool: int) -> int:
    """With no dice, roll two and keep the lower."""
    return pool if pool > 0 else 2


def throw(pool: int, stream: Stream) -> list[int]:
    return [stream.between(1, 6) for _ in range(dice_for(pool))]


def kept(pool: int, dice: Sequence[int]) -> int:
    return max(dice) if pool > 0 else min(dice)


def outcome(pool: int, dice: Sequence[int]) -> str:
    if pool > 0 and list(dice).count(6) > 1:
        return "critical"
    die = kept(pool, dice)
    return "full" if die == 6 else "partial" if die >= 4 else "bad"


def resistance_stress(pool: int, dice: Sequence[int]) -> int:
    """A critical clears one stress, so it costs -1."""
    return -1 if outcome(pool, dice) == "critical" else RESISTANCE_STRESS - kept(pool, dice)


def preparation_cost(nth: int) -> int:
    """The coin that a character's `nth` preparation roll of a downtime costs."""
    return PREPARATION_PRICE * (nth > FREE_PREPARATIONS)


def read(kind: str, pool: int, dice: Sequence[int]) -> dict[str, Any]:
    """What a roll means, as `roll --json` prints it."""
    if kind == "fortune" and pool not in FORTUNE_POOLS:
        raise Mistake(f"a fortune roll has 1 to 4 dice, not {pool}.")
    if len(dice) != dice_for(pool):
        raise Mistake(f"a pool of {pool} rolls {dice_for(pool)} dice, and you gave {len(dice)}.")
    result: dict[str, Any] = {"dice": list(dice), "outcome": outcome(pool, dice)}
    if kind == "resistance":
        result["stress"] = resistance_stress(pool, dice)
    if kind == "engagement":
        result["segments"] = SEGMENTS[result["outcome"]]
        result["clears_obstacle"] = result["outcome"] in CLEARS_OBSTACLE
    return result


def parse_dice(text: str) -> list[int]:
    """Dice as `6,3`, `6 3` or `63`."""
    faces = [character for character in text if character not in " ,;[]"]
    if not faces or any(face not in "123456" for face in faces):
        raise Mistake(f'"{text[:40]}" is not a list of dice. Write faces from 1 to 6, as in 6,3.')
    return list(map(int, faces))


def _at_most(pool: int, face: int) -> Fraction:
    """The chance that the kept die is `face` or lower."""
    return Fraction(face, 6) ** pool if pool > 0 else 1 - Fraction(6 - face, 6) ** 2


@cache
def chances(pool: int) -> dict[str, Fraction]:
    bad, no_six = _at_most(pool, 3), _at_most(pool, 5)
    full = pool * Fraction(1, 6) * Fraction(5, 6) ** (pool - 1) if pool > 0 else 1 - no_six
    return dict(zip(OUTCOMES, (bad, no_six - bad, full, 1 - no_six - full), strict=True))


def expected_stress(pool: int) -> Fraction:
    # Each face that the kept die fails to pass costs one more stress.
    return sum((_at_most(pool, face) for face in range(1, 6)), -chances(pool)["critical"])


def odds() -> list[dict[str, Any]]:
    return [
        {"dice": pool}
        | {name: str(chance) for name, chance in chances(pool).items()}
        | {"stress": str(expected_stress(pool))}
        for pool in POOLS
    ]


def odds_text() -> str:
    lines = ["Dice" + "".join(f"{name:>10}" for name in OUTCOMES) + "   stress to resist"]
    for pool in POOLS:
        row = "".join(f"{float(chance):>10.0%}" for chance in chances(pool).values())
        lines.append(f"{pool:>4}{row}{float(expected_stress(pool)):>19.2f}")
    return "\n".join(lines)
