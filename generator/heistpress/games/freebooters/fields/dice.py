"""Dice that are rolled before play."""

from collections.abc import Callable
from typing import Any

from heistpress.engine.fields import Draw, Field
from heistpress.engine.forms import ListOf, Text, Texts, repeats_allowed
from heistpress.errors import Mistake
from heistpress.games.freebooters import rolls

PRE_ROLLED = 180


def _die(text: str) -> str:
    if text not in ("1", "2", "3", "4", "5", "6"):
        raise Mistake(f'"{text}" is not one die. Write a face from 1 to 6.')
    return text


def _dice(fewest: int, most: int, shown: Callable[[list[int]], Any] = list) -> ListOf:
    return ListOf(
        Text(free=False, tidy=_die),
        fewest,
        most,
        split=lambda text: list(map(str, rolls.parse_dice(text))),
        check=repeats_allowed,
        shown=lambda faces: shown(list(map(int, faces))),
        spaced=True,
    )


def _thrown(count: int) -> Draw[Texts]:
    return Draw(lambda slot: tuple(map(str, rolls.throw(count, slot.stream))))


ENGAGEMENT = Field(
    "engagement",
    _dice(1, 6, lambda dice: rolls.read("engagement", len(dice), dice)),
    _thrown(1),
    "A pre-rolled engagement roll: its dice.",
)
DICE = Field("dice", _dice(20, PRE_ROLLED), _thrown(PRE_ROLLED), "Pre-rolled dice, dealt in order.")
