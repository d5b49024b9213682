"""What fills each track and clock, and what happens when one is full. All are house rules.

tests/games/freebooters/test_balance.py plays missions by these numbers.
"""

from collections.abc import Collection
from math import ceil
from typing import NamedTuple

from heistpress.games.freebooters.play import TRACKS

OBJECTIVES = ("politics", "profit")
OBJECTIVE_SEGMENTS, OBSTACLE_SEGMENTS = 9, 3
PROGRESS = {"bad": 0, "partial": 1, "full": 2, "critical": 3}
POSITIONS = {"controlled": 1, "risky": 2, "desperate": 3}  # and what a consequence costs there
COSTS = ("harm", "peril", "opening")
WITH_A_CONSEQUENCE = ("bad", "partial")
ROLLS_IN_A_ROW = 7  # action rolls, before the timetable moves on
QUARTERS = 4  # of the peril clock, each with its sign

WOUNDED_AT, INFAMY_AFTER_HUNTER = 4, 3
COIN = {"politics": 2, "profit": 4}
PREPARATION = {"bad": 1, "partial": 2, "full": 3, "critical": 5}
DOT_PRICE, MOST_BOUGHT_DOTS, UPGRADE_PRICE = 6, 3, 6


class Condition(NamedTuple):
    """The state that a character is in."""

    stress: int = 0
    harm: int = 0
    infamy: int = 0
    scars: int = 0
    hunters: int = 0

    def stressed(self, amount: int) -> "Condition":
        """The last box puts them out of the scene, leaves a scar and clears the track."""
        stress = max(self.stress + amount, 0)
        if stress >= TRACKS["stress"]:
            return self._replace(stress=0, scars=self.scars + 1)
        return self._replace(stress=stress)

    def harmed(self, amount: int) -> "Condition":
        return self._replace(harm=min(max(self.harm + amount, 0), TRACKS["harm"]))

    def noticed(self, amount: int) -> "Condition":
        """The last box of infamy brings a hunter."""
        infamy = max(self.infamy + amount, 0)
        if infamy >= TRACKS["infamy"]:
            return self._replace(infamy=INFAMY_AFTER_HUNTER, hunters=self.hunters + 1)
        return self._replace(infamy=infamy)

    @property
    def dice_lost(self) -> int:
        return int(self.harm >= WOUNDED_AT)

    @property
    def out(self) -> bool:
        return self.harm >= TRACKS["harm"]


def consequence(position: str, outcome: str) -> int:
    """The harm, or the segments of peril, that a roll costs unless it is resisted."""
    return POSITIONS[position] * (outcome in WITH_A_CONSEQUENCE)


def safer(position: str) -> str:
    """The position at an obstacle that the crew has a lead for."""
    names = list(POSITIONS)
    return names[max(names.index(position) - 1, 0)]


def advanced(filled: int, outcome: str) -> int:
    """An objective's clock after a roll."""
    return min(filled + PROGRESS[outcome], OBJECTIVE_SEGMENTS)


def obstacles_passed(filled: int) -> int:
    return filled // OBSTACLE_SEGMENTS


def signs_at(segments: int) -> list[int]:
    """How many segments of a peril clock are filled when each sign shows. The last is its doom."""
    return [ceil(segments * quarter / QUARTERS) for quarter in range(1, QUARTERS + 1)]


def coin(met: Collection[str]) -> int:
    return sum(COIN[objective] for objective in met)


def infamy(loud: bool, peril_struck: bool) -> int:
    return 1 + loud + peril_struck
