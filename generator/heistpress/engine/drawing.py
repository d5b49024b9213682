"""Works out every field of a heist from what was given and what the seed draws."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from heistpress.engine.chance import Stream
from heistpress.engine.fields import Value, listed
from heistpress.engine.tables import Tables

if TYPE_CHECKING:
    from heistpress.engine.game import Game


@dataclass
class Drawing:
    """One pass over the fields. A second pass follows an edit through: see `outdated`."""

    game: Game
    tables: Tables
    seed: str
    given: Mapping[str, Value]
    before: Drawing | None = None
    redraw: frozenset[str] = frozenset()
    salt: str = ""  # fresh chance for the fields in `redraw`
    values: dict[str, Value] = field(default_factory=dict)

    def __getitem__(self, path: str) -> Value:
        if path not in self.values:
            slot = Slot(self, path)
            if path in self.given and path not in self.redraw and not self.outdated(slot):
                self.values[path] = slot.field.complete(self.given[path], slot)
            else:
                self.values[path] = slot.field.draw(slot)
        return self.values[path]

    def outdated(self, slot: Slot) -> bool:
        """Whether a given value was drawn for something that has since changed.

        The GM's own text never fitted a table, so it is never outdated.
        """
        if self.before is None or not slot.field.needs:
            return False
        value, was = self.given[slot.path], Slot(self.before, slot.path)
        return (
            any(slot[need] != was[need] for need in slot.field.needs)
            and slot.field.fits(value, was)
            and not slot.field.fits(value, slot)
        )

    def all(self) -> dict[str, Value]:
        return {path: self[path] for path in self.game.paths(int(str(self["players"])))}


class Slot:
    """What one field can see while it is drawn. A * in a path means its own crew member."""

    def __init__(self, drawing: Drawing, path: str) -> None:
        self.drawing, self.path, self.tables = drawing, path, drawing.tables
        self.field, self.member = drawing.game.slots[path]
        self.rerolled = bool(drawing.salt) and path in drawing.redraw
        self.stream = Stream(drawing.game.key, drawing.seed, path, drawing.salt * self.rerolled)

    def __getitem__(self, path: str) -> Value:
        return self.drawing[path.replace("*", self.member)]

    def text(self, path: str) -> str:
        return str(self[path])

    def items(self, path: str) -> tuple[str, ...]:
        return listed(self[path])

    def key(self, path: str) -> str:
        path = path.replace("*", self.member)
        return self.drawing.game.slots[path][0].key(str(self.drawing[path]), self.tables)

    def given(self, path: str) -> Value | None:
        path = path.replace("*", self.member)
        return None if path in self.drawing.redraw else self.drawing.given.get(path)

    def clue(self, path: str) -> str:
        """Text given for a field that follows from this one, when this one was left out."""
        return "" if self.path in self.drawing.given else str(self.given(path) or "")

    def others(self) -> list[str]:
        """This field's values for earlier crew members, and those given for later ones."""
        own, players = int(self.member), int(self.text("players"))
        paths = [self.field.path.replace("*", str(number)) for number in range(1, players + 1)]
        known = [*map(self.drawing.__getitem__, paths[: own - 1]), *map(self.given, paths[own:])]
        return [item for value in known if value for item in listed(value)]
