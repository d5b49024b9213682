"""A game's fields as a whole: their paths, and how a file nests them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from heistpress.engine.fields import PUBLIC, Field, Fields, Rows
from heistpress.engine.forms import Form


@dataclass(frozen=True, eq=False)
class Outline:
    fields: Fields  # in the order that `new` writes them
    lists: tuple[Rows, ...]
    sections: Mapping[str, str]  # what each group of fields is, for comments in a heist file
    # What the entries may be in tables that fill no one field, by the ends of their names.
    lookups: Mapping[str, Form[Any]] = field(default_factory=dict)

    @cached_property
    def rows(self) -> dict[str, Rows]:
        return {rows.path: rows for rows in self.lists}

    def rows_of(self, field: Field[Any]) -> Rows | None:
        return self.rows.get(field.path.partition(".*")[0])

    @cached_property
    def runs(self) -> list[tuple[Rows | None, list[Field[Any]]]]:
        """The fields in order, with those of each list together."""
        runs: list[tuple[Rows | None, list[Field[Any]]]] = []
        for each in self.fields:
            if not runs or runs[-1][0] is not self.rows_of(each):
                runs.append((self.rows_of(each), []))
            runs[-1][1].append(each)
        return runs

    @cached_property
    def slots(self) -> dict[str, tuple[Field[Any], int]]:
        """Every possible path in file order, with its field and its row."""
        return {
            each.at(row): (each, row)
            for rows, fields in self.runs
            for row in (range(1, rows.most + 1) if rows else [0])
            for each in fields
        }

    def __getitem__(self, path: str) -> Field[Any]:
        return self.slots[path][0]

    @cached_property
    def shape(self) -> dict[str, Any]:
        """The fields, nested as a heist file nests them. A list has the one key *."""
        return _nested({each.path: each for each in self.fields})

    @cached_property
    def public_paths(self) -> frozenset[str]:
        return frozenset(path for path, (each, _) in self.slots.items() if each.seen is PUBLIC)


def _nested(flat: Mapping[str, Any]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    places = {"": tree}

    def opened(section: str) -> dict[str, Any]:
        if section not in places:
            outer, _, name = section.rpartition(".")
            places[section] = opened(outer)[name] = {}
        return places[section]

    for path, value in flat.items():
        section, _, name = path.rpartition(".")
        (places.get(section) or opened(section))[name] = value
    return tree


def nest(flat: Mapping[str, Any]) -> dict[str, Any]:
    """Values by path as nested dictionaries, with numbered rows as lists."""
    tree = _nested(flat)
    for section in {path.partition(".1.")[0] for path in flat if ".1." in path}:
        *outer, name = section.split(".")
        place = tree
        for key in outer:
            place = place[key]
        place[name] = list(place[name].values())
    return tree
