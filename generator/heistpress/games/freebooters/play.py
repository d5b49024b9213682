"""The phases of play, the peril clock, and what a character is made of."""

from collections.abc import Mapping
from typing import NamedTuple


class Phase(NamedTuple):
    name: str
    rolls: tuple[str, ...]
    steps: tuple[str, ...]


PHASES = (
    Phase("drama", ("action", "fortune"), ("free play", "contacts", "opportunity")),
    Phase(
        "mission",
        ("action", "resistance", "fortune"),
        ("claim", "approach", "loadouts", "politics", "profit", "engagement", "play"),
    ),
    Phase(
        "downtime",
        ("fortune", "preparation"),
        ("coin", "infamy", "fallout", "preparation", "experience"),
    ),
)
APPROACHES = (
    "ambush",
    "debate",
    "deceive",
    "negotiate",
    "invade",
    "investigate",
    "invoke",
    "sneak",
    "transport",
)
ATTRIBUTES = {
    "Insight": ("Study", "Survey", "Reveal", "Tinker"),
    "Prowess": ("Finesse", "Maneuver", "Skirmish", "Wreck"),
    "Resolve": ("Channel", "Command", "Consort", "Sway"),
}
ACTIONS = tuple(action for actions in ATTRIBUTES.values() for action in actions)
TRACKS = {"stress": 8, "harm": 8, "infamy": 6}
LOADOUTS = {"light": 3, "medium": 5, "heavy": 6}
STARTING_DOTS, MOST_STARTING_DOTS, MOST_DOTS = 7, 2, 4


def next_phase(phase: Phase) -> Phase:
    return PHASES[(PHASES.index(phase) + 1) % len(PHASES)]


class Attribute(NamedTuple):
    name: str
    dots: tuple[tuple[str, int], ...]  # for each of its actions

    @property
    def rating(self) -> int:
        return sum(count > 0 for _, count in self.dots)


def attributes(dots: Mapping[str, int]) -> list[Attribute]:
    return [
        Attribute(name, tuple([(action, dots.get(action, 0)) for action in actions]))
        for name, actions in ATTRIBUTES.items()
    ]


class Clock(NamedTuple):
    """The peril clock. Consequences fill it; a full one brings the peril down."""

    segments: int
    filled: int = 0

    @property
    def half_full(self) -> bool:
        return 2 * self.filled >= self.segments

    @property
    def full(self) -> bool:
        return self.filled == self.segments
