"""Fields that every game has: title, players, people's names, briefing and notes."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from heistpress.engine.fields import (
    MARKDOWN_LIMIT,
    NAME_LIMIT,
    Field,
    Number,
    Pick,
    Value,
    Word,
)
from heistpress.engine.game import MEMBERS, MOST_PLAYERS
from heistpress.engine.prose import PRONOUNS, Variable, starts_with_vowel
from heistpress.engine.tables import Tables
from heistpress.errors import Mistake

if TYPE_CHECKING:
    from heistpress.engine.drawing import Slot

DEFAULT_PLAYERS = 4
PRONOUN_ODDS = {"she/her": 45, "he/him": 45, "they/them": 10}


def _members_given(slot: Slot) -> int:
    slots = slot.drawing.game.slots
    return max(int(slots[path][1] or 0) for path in ("players", *slot.drawing.given))


@dataclass(frozen=True)
class Players(Number):
    def check(self, value: Value, slot: Slot) -> None:
        before = slot.drawing.before
        by_option = before is not None and before["players"] != value
        if (listed := _members_given(slot)) > int(str(value)) and not by_option:
            raise Mistake(
                f"this says {value}, but {MEMBERS} lists {listed}."
                f" Delete a crew member, or write players: {listed}"
            )


@dataclass(frozen=True)
class Title(Field):
    """A film title around one of the prize's motifs."""

    motifs: str = ""

    def draw(self, slot: Slot) -> Value:
        pattern = slot.stream.weighted(slot.tables.pool(self.table))
        motifs, used = self.words(slot), set(pattern.split())
        echoes = [motif for motif in motifs if used.intersection(motif.split())]
        return self.join(pattern, slot.stream.weighted(motifs, avoid=echoes))

    def words(self, slot: Slot) -> Mapping[str, float]:
        return slot.tables.pool(self.motifs, slot.key(self.needs[0]))

    @staticmethod
    def join(pattern: str, motif: str) -> str:
        if starts_with_vowel(motif):
            pattern = re.sub(r"\b([Aa]) (?=\{[Mm]otif\})", r"\1n ", pattern)
        return pattern.replace("{motif}", motif).replace("{Motif}", motif)

    def fits(self, value: Value, slot: Slot) -> bool:
        patterns = slot.tables.pool(self.table)
        motifs = [motif for motif in self.words(slot) if motif in value]
        return any(self.join(pattern, motif) == value for motif in motifs for pattern in patterns)


@dataclass(frozen=True)
class Pronouns(Word):
    words: tuple[str, ...] = tuple(PRONOUNS)
    of: str = ""  # the name's path

    def parse(self, text: str, tables: Tables) -> str:
        first = re.split(r"[\s/,]", text.casefold())[0]
        return next((key for key in PRONOUNS if first in key.split("/")), "") or super().parse(
            text, tables
        )

    def key(self, value: str, tables: Tables) -> str:
        return value.partition("/")[0]

    def draw(self, slot: Slot) -> Value:
        if name := slot.clue(self.of):
            group = slot.tables.keys("given_names").get(name.split()[0], "they")
            return next((key for key in PRONOUNS if key.startswith(f"{group}/")), "they/them")
        return slot.stream.weighted(PRONOUN_ODDS)


@dataclass(frozen=True)
class Name(Field):
    """A given name that suits the pronouns in `needs`, if any, and a surname."""

    limit: int = NAME_LIMIT
    unlike: str = ""  # the path of a name to share no word with

    def firsts(self, slot: Slot) -> Mapping[str, float]:
        return slot.tables.pool("given_names", *map(slot.key, self.needs))

    def draw(self, slot: Slot) -> Value:
        taken = slot.text(self.unlike).split() if self.unlike else []
        first = slot.stream.weighted(self.firsts(slot), taken)
        return f"{first} {slot.stream.weighted(slot.tables.pool('surnames'), taken)}"

    def fits(self, value: Value, slot: Slot) -> bool:
        first, _, last = str(value).partition(" ")
        return first in self.firsts(slot) and last in slot.tables.keys("surnames")


@dataclass(frozen=True)
class Handle(Pick):
    def check(self, value: Value, slot: Slot) -> None:
        earlier = slot.others()[: int(slot.member) - 1]
        if str(value).casefold() in map(str.casefold, earlier):
            raise Mistake(f'two of the crew are called "{value}". Give one another name.')


def crewmate(number: int, values: Mapping[str, Value], stranger: str) -> str:
    """The name of a crew member, counting round the table. A crew of one has no crewmates."""
    players = int(str(values["players"]))
    return str(values[f"{MEMBERS}.{(number - 1) % players + 1}.name"]) if players > 1 else stranger


def _number_in(path: str) -> int:
    return int(re.sub(r"\D", "", path) or 1)


CREW_VARIABLES: dict[str, Variable] = {
    "next": lambda values, path: crewmate(_number_in(path) + 1, values, "your old partner"),
    "crew1": lambda values, path: crewmate(_number_in(path), values, "your old partner"),
    "crew2": lambda values, path: crewmate(_number_in(path) + 1, values, "your fence"),
}
STRANGERS: dict[str, Variable] = {
    "crew1": lambda values, path: "your neighbour at the table",
    "crew2": lambda values, path: "another of the crew",
}

PLAYERS = Players(
    "players",
    f"How many ready-made characters: 1 to {MOST_PLAYERS}.",
    high=MOST_PLAYERS,
    default=lambda slot: _members_given(slot) or DEFAULT_PLAYERS,
)
HANDLE = Handle(
    f"{MEMBERS}.*.name", "The name they go by.", table="handles", limit=NAME_LIMIT, distinct=True
)
BOND = Pick(f"{MEMBERS}.*.bond", "A tie to {next}, the next member.", table="bonds", distinct=True)
BRIEFING = Pick(
    "briefing", "Read aloud to the players. Markdown.", table="briefings", limit=MARKDOWN_LIMIT
)
NOTES = Field("notes", "For the GM alone, and never published. Markdown.", limit=MARKDOWN_LIMIT)
