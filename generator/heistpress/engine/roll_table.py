"""A GM's own table, with the die to roll on it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import gcd, lcm
from typing import NamedTuple

from heistpress.errors import Mistake

DICE = (4, 6, 8, 10, 12, 20, 100, 1000)
# Rolls of more than one die, by their lowest and highest results.
SEVERAL_DICE = {(2, 12): "2d6", (3, 18): "3d6", (11, 66): "d66"}
AGAIN = "Roll again."


class RollTable(NamedTuple):
    die: str
    rows: list[tuple[str, str]]  # the roll, and its text


def _rows(spans: Sequence[tuple[int, int, str]]) -> list[tuple[str, str]]:
    return [(f"{low}–{high}" if high > low else str(low), text) for low, high, text in spans]


def as_numbered(spans: Sequence[tuple[int, int, str]]) -> RollTable | None:
    """The table under its own numbers, if they are all the faces of some dice."""
    low, high = spans[0][0], spans[-1][1]
    die = f"d{high}" if low == 1 and high in DICE else SEVERAL_DICE.get((low, high))
    return RollTable(die, _rows(spans)) if die else None


def by_weight(pool: Mapping[str, float]) -> RollTable:
    """On the smallest die that the entries share out, or else the smallest that holds them."""
    shares = [Fraction(weight).limit_denominator(1000) for weight in pool.values()]
    whole = [int(share * lcm(*(each.denominator for each in shares))) for share in shares]
    faces = [count // (gcd(*whole) or 1) for count in whole]
    if not all(faces) or (total := sum(faces)) > DICE[-1]:
        raise Mistake(
            f"no die has these odds. Give it whole weights that come to {DICE[-1]} at most."
        )
    roomy = [die for die in DICE if die >= total]
    die = next((die for die in roomy if die <= 20 and not die % total), roomy[0])
    spans, high = [], 0
    for text, count in zip(pool, faces, strict=True):
        spans.append((high + 1, high := high + count * (die // total), text))
    return RollTable(f"d{die}", _rows(spans + [(high + 1, die, AGAIN)] * (high < die)))
