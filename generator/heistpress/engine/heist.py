"""A request, and the finished heist that it makes."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from heistpress.engine.common import STRANGERS
from heistpress.engine.drawing import Drawing, Slot
from heistpress.engine.fields import Value
from heistpress.engine.game import Game, nest
from heistpress.engine.prose import Prose
from heistpress.engine.tables import Tables
from heistpress.errors import HeistError, Mistake

FORMAT = 1


@dataclass(frozen=True)
class Request:
    """What a GM asked for, already checked field by field."""

    game: Game
    tables: Tables
    seed: str
    given: Mapping[str, Value] = field(default_factory=dict)  # in the file
    options: Mapping[str, Value] = field(default_factory=dict)  # which win over the file
    places: Mapping[str, str] = field(default_factory=dict)  # where each value was typed
    notices: tuple[str, ...] = ()
    packs: tuple[Path, ...] = ()
    draft: bool = False
    date: str = ""  # of publication
    origin: tuple[str, ...] = ()  # its file's full path, and any options that make it another heist

    def at(self, path: str, message: object) -> str:
        place = self.places.get(path)
        return f"{place}: {path}: {message}" if place else f"{path}: {message}"


@dataclass(frozen=True)
class Heist:
    game: Game
    seed: str
    raw: Mapping[str, Value]  # by path, placeholders and all, as a file stores them
    printed_tables: Mapping[str, Mapping[str, str]]
    notices: tuple[str, ...] = field(default=(), compare=False)
    ready_made: bool = True  # whether the text may name the ready-made crew
    origin: tuple[str, ...] = field(default=(), compare=False)  # as in its request
    _filled: dict[str, Value] = field(default_factory=dict, init=False, compare=False, repr=False)

    def __reduce__(self) -> tuple[Any, ...]:
        # For worker processes and copies, without what has been worked out since.
        return Heist, (
            self.game,
            self.seed,
            self.raw,
            self.printed_tables,
            self.notices,
            self.ready_made,
            self.origin,
        )

    @cached_property
    def prose(self) -> Prose:
        variables = {**self.game.variables, **({} if self.ready_made else STRANGERS)}
        return Prose(self.raw, variables, str(self.raw[self.game.pronouns]))

    def filled(self, path: str) -> Value:
        if path not in self._filled:
            value, fill = self.raw[path], self.prose.fill
            if isinstance(value, str):
                value = fill(value, path)
            elif "{" in "".join(value):
                value = tuple([fill(item, path) for item in value])
            self._filled[path] = value
        return self._filled[path]

    @cached_property
    def values(self) -> dict[str, Any]:
        """Every field by path, as it reads."""
        return {path: self.game.slots[path][0].export(self.filled(path)) for path in self.raw}

    def __getitem__(self, path: str) -> Any:
        return self.values[path]

    @property
    def title(self) -> str:
        return str(self["title"])

    def to_dict(self) -> dict[str, Any]:
        """What `show --json` prints."""
        head = {"format": FORMAT, "game": self.game.key, "seed": self.seed}
        return head | nest(self.values) | self.game.derive(self.raw)

    @cached_property
    def fingerprint(self) -> str:
        return sha256(json.dumps([self.game.key, self.seed, self.raw]).encode()).hexdigest()[:16]

    def without_notes(self) -> Heist:
        return replace(self, raw={**self.raw, "notes": ""}) if self.raw["notes"] else self


def generate(request: Request, redraw: frozenset[str] = frozenset(), salt: str = "") -> Heist:
    """The heist that `request` describes. With `redraw`, those paths are drawn anew from `salt`."""
    game, notices = request.game, list(request.notices)
    drawing = Drawing(game, request.tables, request.seed, request.given)
    strays = [
        path
        for path, value in request.given.items()
        if game.slots[path][0].stray(value, Slot(drawing, path))
    ]
    if strays or request.options:
        given = {**request.given, **request.options}
        drawing = replace(drawing, given=given, before=drawing, redraw=frozenset(strays), values={})
    values = drawing.all()
    if redraw:
        drawing = replace(
            drawing, given=values, before=drawing, redraw=redraw, salt=salt, values={}
        )
        values = drawing.all()
    elif strays:
        notices += [_stray_notice(request, path) for path in strays if path in values]
    game.tidy(values, request.tables)
    notices += _overruled(request, values)

    printed = game.printed(request.tables)
    heist = Heist(game, request.seed, values, printed, tuple(notices), origin=request.origin)
    problems = []
    for path, value in values.items():
        try:
            game.slots[path][0].check(value, Slot(drawing, path))
            heist.filled(path)
        except Mistake as mistake:
            problems.append(request.at(path, mistake))
    if problems:
        raise HeistError(*problems)
    return heist


def _stray_notice(request: Request, path: str) -> str:
    field, member = request.game.slots[path]
    cause = field.needs[0].replace("*", member)
    return request.at(
        path,
        f"this was drawn for a different {cause}, so a new one is used, with all that follows from"
        " it. To keep it, change a word of it; to stop this message, delete it or reroll it.",
    )


def _overruled(request: Request, values: Mapping[str, Value]) -> list[str]:
    """Notices for what a file says that the heist does not show."""

    def key(path: str, value: Value) -> str:
        return request.game.slots[path][0].key(str(value), request.tables)

    notices = []
    if left_out := [path for path in request.given if path not in values]:
        notices.append(request.at(left_out[0], "there are fewer players, so the crew ends here."))
    for path, value in request.given.items():
        if values.get(path) == value or path in request.options:
            continue
        implied = request.game.slots[path][0].implies(value, request.tables)
        if differing := [o for o in implied if key(o, values[o]) != key(o, implied[o])]:
            notices.append(request.at(path, f"overruled by {', '.join(differing)}."))
    return notices
