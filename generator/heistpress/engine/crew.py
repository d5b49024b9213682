"""The crew's fields that every game has."""

import re

from heistpress.engine.draws import pick
from heistpress.engine.fields import PUBLIC, Draw, Field, Rows, Slot, Values
from heistpress.engine.forms import NAME, TEXT, Number
from heistpress.engine.pictures import likeness, picture
from heistpress.engine.prose import Variable
from heistpress.errors import Mistake

MEMBERS = "crew.members"
DEFAULT_PLAYERS, MOST_PLAYERS = 4, 8


def _room_for_all(players: int, slot: Slot) -> None:
    by_option = slot.before is not None and slot.before[PLAYERS] != players
    if (typed := slot.rows_given(MEMBERS)) > players and not by_option:
        raise Mistake(
            f"this says {players}, but {MEMBERS} lists {typed}."
            f" Delete a crew member, or write players: {typed}"
        )


def _own_name(name: str, slot: Slot) -> None:
    if any(slot.at(HANDLE, row).casefold() == name.casefold() for row in range(1, slot.row)):
        raise Mistake(f'two of the crew are called "{name}". Give one another name.')


PLAYERS: Field[int] = Field(
    "players",
    Number(1, MOST_PLAYERS),
    Draw(lambda slot: slot.rows_given(MEMBERS) or DEFAULT_PLAYERS),
    f"How many ready-made characters: 1 to {MOST_PLAYERS}.",
    PUBLIC,
    _room_for_all,
)
CREW = Rows(MEMBERS, "crew member", MOST_PLAYERS, lambda slot: slot[PLAYERS])
HANDLE: Field[str] = Field(
    f"{MEMBERS}.*.name",
    NAME,
    pick("handles", distinct=True),
    "The name they go by.",
    PUBLIC,
    _own_name,
)
BOND = Field(
    f"{MEMBERS}.*.bond",
    TEXT,
    pick("bonds", distinct=True),
    "A tie to {next}, the next member.",
    PUBLIC,
)
LIKENESS = likeness(f"{MEMBERS}.*")
PORTRAIT = picture(f"{MEMBERS}.*.picture", "them", PUBLIC)


def _crewmate(step: int, stranger: str) -> Variable:
    """A member, counting round the table from the number in a path. A crew of one has none."""

    def name(values: Values, path: str) -> str:
        players, own = values[PLAYERS], int(re.sub(r"\D", "", path) or 1)
        return values.at(HANDLE, (own + step - 1) % players + 1) if players > 1 else stranger

    return name


CREWMATES = {
    "next": _crewmate(1, "your old partner"),
    "crew1": _crewmate(0, "your old partner"),
    "crew2": _crewmate(1, "your fence"),
}
# For a table that makes its own crew.
STRANGERS: dict[str, Variable] = {
    "crew1": lambda values, path: "your neighbour at the table",
    "crew2": lambda values, path: "another of the crew",
}
