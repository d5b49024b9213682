"""A request, and the finished heist that it makes."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any

from heistpress.engine.crew import STRANGERS
from heistpress.engine.fields import Values
from heistpress.engine.forms import Value
from heistpress.engine.outline import nest
from heistpress.engine.pictures import Picture
from heistpress.engine.prose import Prose
from heistpress.engine.roll_table import RollTable
from heistpress.engine.setting import Setting
from heistpress.engine.tables import Tables

if TYPE_CHECKING:
    from heistpress.engine.game import Game

FORMAT = 1


@dataclass(frozen=True)
class Publication:
    """What a heist's file tells a site. Dates are ISO, so they compare as text."""

    draft: bool = False
    date: str = ""  # it is not published before this
    audience: str = ""  # by default, the site's
    reveal: str = ""  # it is for players until this day, and then for everyone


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
    publication: Publication = field(default_factory=Publication)
    secret_seed: str = ""  # for the fields that only the GM sees; by default, the seed
    origin: tuple[str, ...] = ()  # its file's full path, and any options that make it another heist
    locked: frozenset[str] = frozenset()  # paths that keep their values, whatever else changes
    pictures: Mapping[str, Picture] = field(default_factory=dict)  # by the names in the file
    folder: Path | None = None  # where those names start from

    def at(self, path: str, message: object) -> str:
        place = self.places.get(path)
        return f"{place}: {path}: {message}" if place else f"{path}: {message}"


@dataclass(frozen=True)
class Heist:
    game: Game
    seed: str
    raw: Mapping[str, Value]  # by path, placeholders and all, as a file stores them
    printed_tables: Mapping[str, Mapping[str, str]]
    setting: Setting
    notices: tuple[str, ...] = field(default=(), compare=False)
    ready_made: bool = True  # whether the text may name the ready-made crew
    secret_seed: str = ""
    origin: tuple[str, ...] = field(default=(), compare=False)  # as in its request
    own_tables: Mapping[str, RollTable] = field(default_factory=dict)
    pictures: Mapping[str, Picture] = field(default_factory=dict, repr=False)
    _filled: dict[str, Value] = field(default_factory=dict, init=False, compare=False, repr=False)

    def __reduce__(self) -> tuple[Any, ...]:
        # For worker processes and copies, without what has been worked out since.
        return Heist, tuple(getattr(self, each.name) for each in fields(self) if each.init)

    @cached_property
    def drawn(self) -> Values:
        """The same as `raw`, by field."""
        return Values(self.raw)

    @cached_property
    def told(self) -> Values:
        """Each field with its placeholders filled."""
        return Values({path: self.filled(path) for path in self.raw})

    @cached_property
    def prose(self) -> Prose:
        variables = {**self.game.variables, **({} if self.ready_made else STRANGERS)}
        return Prose(self.drawn, variables, self.drawn[self.game.pronouns])

    def filled(self, path: str) -> Value:
        if path not in self._filled:
            value, fill = self.raw[path], self.prose.fill
            if isinstance(value, str):
                value = fill(value, path)
            elif isinstance(value, tuple) and "{" in "".join(value):
                value = tuple([fill(item, path) for item in value])
            self._filled[path] = value
        return self._filled[path]

    @cached_property
    def values(self) -> dict[str, Any]:
        """Every field by path, as JSON has it."""
        outline = self.game.outline
        return {path: outline[path].form.export(self.filled(path)) for path in self.raw}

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
        digest = sha256(json.dumps([self.game.key, self.seed, self.raw]).encode())
        for picture in self.pictures.values():
            digest.update(picture.data)
        return digest.hexdigest()[:16]

    def without_notes(self) -> Heist:
        return replace(self, raw={**self.raw, "notes": ""}) if self.raw["notes"] else self
