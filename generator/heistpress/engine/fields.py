"""A field is one key of a heist file, declared once.

Reading, drawing, `new`, `reroll`, the schema, the JSON and the players' view all follow from it.
It lists no dependencies: it depends on whatever its draw reads from its slot.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, Protocol, cast

from heistpress.engine.chance import Stream
from heistpress.engine.forms import Form, T, Value
from heistpress.engine.tables import Pool, Tables


class Seen(Enum):
    """Who may know a field."""

    SECRET = "only the GM"
    IN_PASSING = "players see something made from it, such as the map, but are not handed it"
    PUBLIC = "anyone"


SECRET, IN_PASSING, PUBLIC = Seen


class Slot(Protocol):
    """What one field can see while it is drawn. A field of a list means its own row's."""

    row: int  # from 1, or 0 outside a list
    tables: Tables
    before: Slot | None  # the same slot, before the edit or reroll that is being followed through
    rerolled: bool
    fresh: bool  # whether its chance is kept apart from the seed's

    @property
    def stream(self) -> Stream:
        """This field's own chance."""

    def __getitem__(self, field: Field[T]) -> T: ...

    def at(self, field: Field[T], row: int) -> T:
        """A field of another row."""

    def key(self, field: Field[str]) -> str:
        """The group that a field selects in the tables that depend on it."""

    def given(self, field: Field[T], row: int = 0) -> T | None:
        """What the GM typed for a field."""

    def clue(self, path: str, always: bool = False) -> str:
        """Text typed for a field that follows from this one, when this one was left out."""

    def every_text(self) -> Iterable[str]:
        """The texts of all the other fields."""

    def others(self) -> list[str]:
        """This field's values in earlier rows, and those typed for later ones."""

    def rows_given(self, path: str) -> int:
        """How many rows of a list the GM typed."""


def _never(value: Any, slot: Slot) -> bool:
    return False


@dataclass(frozen=True)
class Draw(Generic[T]):
    """Where a field's value comes from."""

    make: Callable[[Slot], T]
    # Whether `make` could have given a value. The GM's own words never fit, and so are kept.
    fits: Callable[[T, Slot], bool] = _never
    # Whether a value is our text for some other heist, left behind by an edit.
    stray: Callable[[T, Slot], bool] = _never
    # What a typed value becomes in this heist.
    complete: Callable[[T, Slot], T] = lambda value, slot: value
    table: str = ""  # that it draws from, with the fields that choose the group
    by: tuple[Field[str], ...] = ()
    pool: Callable[[Slot], Pool] = lambda slot: {}  # the entries that it chooses among
    # Fields that it only repeats, which are the ones to reroll.
    mirrors: Callable[[Slot], Sequence[Field[str]]] = lambda slot: ()


@dataclass(frozen=True, eq=False)
class Field(Generic[T]):
    path: str  # a * stands for a row's number
    form: Form[T]
    draw: Draw[T]
    help: str = ""
    seen: Seen = SECRET
    # Raises Mistake if a value can't stand beside the other fields.
    check: Callable[[T, Slot], object] | None = None
    # Other fields that a value decides, when it is given as an option.
    implies: Callable[[T, Tables], Mapping[str, Value]] | None = None

    def at(self, row: int) -> str:
        return self.path.replace("*", str(row)) if row else self.path


Fields = tuple[Field[Any], ...]


@dataclass(frozen=True)
class Rows:
    """A list of records, such as the crew. Its fields' paths have a * after its own."""

    path: str
    what: str  # one of them: "crew member"
    most: int
    count: Callable[[Slot], int]


@dataclass(frozen=True)
class Values:
    """A heist's values by path, looked up by field so that their types are known."""

    by_path: Mapping[str, Value]

    def __getitem__(self, field: Field[T]) -> T:
        return cast(T, self.by_path[field.path])

    def at(self, field: Field[T], row: int) -> T:
        return cast(T, self.by_path[field.at(row)])

    def column(self, field: Field[T]) -> list[T]:
        """A field's value in each row of its list."""
        found: list[T] = []
        while field.at(len(found) + 1) in self.by_path:
            found.append(self.at(field, len(found) + 1))
        return found
