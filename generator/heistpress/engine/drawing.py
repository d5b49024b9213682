"""Works out every field of a heist from what was given and what the seed draws."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter
from typing import cast

from heistpress.engine.chance import Stream
from heistpress.engine.fields import SECRET, Field, Slot
from heistpress.engine.forms import T, Value, listed
from heistpress.engine.outline import Outline
from heistpress.engine.tables import Tables
from heistpress.errors import Mistake


@dataclass
class Drawing:
    """One pass over the fields. A second pass follows an edit through: see `outdated`."""

    game: str
    outline: Outline
    tables: Tables
    seed: str
    secret_seed: str  # if there is one, the GM's fields are drawn from it
    given: Mapping[str, Value]
    locked: frozenset[str] = frozenset()  # these are never outdated
    before: Drawing | None = None
    redraw: frozenset[str] = frozenset()
    salt: str = ""  # fresh chance for the fields in `redraw`
    values: dict[str, Value] = field(default_factory=dict)

    def __getitem__(self, path: str) -> Value:
        if path not in self.values:
            slot = Place(self, path)
            if path in self.given and path not in self.redraw and not self.outdated(slot):
                self.values[path] = slot.field.draw.complete(self.given[path], slot)
            else:
                self.values[path] = self.drawn(slot)
        return self.values[path]

    def drawn(self, slot: Place) -> Value:
        """The setting's default, unless it can't stand beside what the GM typed."""
        draw, check = slot.field.draw, slot.field.check
        for path, default in self.tables.setting.defaults:
            if path == slot.path:
                with suppress(Mistake):
                    if check:
                        check(default, slot)
                    return cast(Value, draw.complete(default, slot))
        return cast(Value, draw.make(slot))

    def outdated(self, slot: Place) -> bool:
        """Whether a given value was drawn for something that has since changed."""
        value, draw = self.given[slot.path], slot.field.draw
        if not slot.before or slot.path in self.locked or draw.fits(value, slot):
            return False
        follows_a_reroll = not self.redraw.isdisjoint(slot.reads)
        return draw.fits(value, slot.before) or (follows_a_reroll and draw.stray(value, slot))

    @cached_property
    def paths(self) -> list[str]:
        paths = []
        for rows, fields in self.outline.runs:
            numbers = range(1, rows.count(Place(self, fields[0].at(1))) + 1) if rows else [0]
            paths += [each.at(row) for row in numbers for each in fields]
        return paths

    def all(self) -> dict[str, Value]:
        return {path: self[path] for path in self.paths}

    @cached_property
    def rows_given(self) -> dict[str, int]:
        found: dict[str, int] = {}
        for each, row in filter(itemgetter(1), map(self.outline.slots.__getitem__, self.given)):
            rows = each.path.partition(".*")[0]
            found[rows] = max(row, found.get(rows, 0))
        return found


class Place:
    """One field's slot in a drawing. It notes which fields are read through it."""

    def __init__(self, drawing: Drawing, path: str) -> None:
        self.drawing, self.path, self.tables = drawing, path, drawing.tables
        self.field, self.row = drawing.outline.slots[path]
        self.before: Slot | None = Place(drawing.before, path) if drawing.before else None
        self._salt = drawing.salt if path in drawing.redraw else ""
        self._secret = drawing.secret_seed if self.field.seen is SECRET else ""
        self.rerolled, self.fresh = bool(self._salt), bool(self._salt or self._secret)
        self.reads: list[str] = []
        self._stream: Stream | None = None

    @property
    def stream(self) -> Stream:
        if self._stream is None:
            seed = self._secret or self.drawing.seed
            self._stream = Stream(self.drawing.game, seed, self.path, self._salt)
        return self._stream

    @property
    def used_chance(self) -> bool:
        return self._stream is not None

    def __getitem__(self, field: Field[T]) -> T:
        return self.at(field, self.row)

    def at(self, field: Field[T], row: int) -> T:
        self.reads.append(path := field.at(row))
        return cast(T, self.drawing[path])

    def key(self, field: Field[str]) -> str:
        return field.form.key(self[field], self.tables)

    def _given(self, path: str) -> Value | None:
        return None if path in self.drawing.redraw else self.drawing.given.get(path)

    def given(self, field: Field[T], row: int = 0) -> T | None:
        return cast("T | None", self._given(field.at(row or self.row)))

    def clue(self, path: str, always: bool = False) -> str:
        typed = self._given(path.replace("*", str(self.row)))
        return "" if self.path in self.drawing.given and not always else str(typed or "")

    def every_text(self) -> Iterable[str]:
        values = (self.drawing[path] for path in self.drawing.paths if path != self.path)
        return (text for value in values for text in listed(value))

    def others(self) -> list[str]:
        rows = self.drawing.outline.rows_of(self.field)
        assert rows
        earlier = [self.at(self.field, row) for row in range(1, self.row)]
        later = [self.given(self.field, row) for row in range(self.row + 1, rows.count(self) + 1)]
        return [item for value in earlier + later if value for item in listed(value)]

    def rows_given(self, path: str) -> int:
        return self.drawing.rows_given.get(path, 0)
