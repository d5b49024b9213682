"""The kinds of field that a heist is made of.

A game's list of fields is its request model and its generator at once: each field knows how to
read what a GM typed, how to draw itself, and which fields it follows from.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from unicodedata import normalize

from heistpress.engine.tables import ANY, Pool, Tables
from heistpress.errors import Mistake, closest, unknown

if TYPE_CHECKING:
    from heistpress.engine.drawing import Slot

Value = str | tuple[str, ...]

NAME_LIMIT = 80
LINE_LIMIT = 600
MARKDOWN_LIMIT = 50_000


def plain(text: str) -> str:
    """Text without the differences that don't change which entry is meant."""
    return re.sub(r"^(an?|the|their) |[\W_]", "", normalize("NFKC", text).casefold())


def listed(value: Value) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else value


@dataclass(frozen=True)
class Field:
    """Free text that is empty unless the GM writes it."""

    path: str  # a * stands for a crew member's number
    help: str
    needs: tuple[str, ...] = ()
    table: str = ""
    limit: int = LINE_LIMIT
    size: tuple[int, int] | None = None  # the fewest and most items, if it is a list

    free = True  # whether any text will do
    spaced = False  # whether a list is written on one line
    counted = False  # whether a list's items are a word and a number, and so may be a mapping

    @property
    def markdown(self) -> bool:
        return self.limit == MARKDOWN_LIMIT

    def choices(self, tables: Tables) -> Sequence[str]:
        """What an editor may offer."""
        return ()

    def split(self, text: str, tables: Tables) -> list[str]:
        """The items of a list that was typed as one text."""
        return [text]

    def parse(self, text: str, tables: Tables) -> str:
        return text

    def known(self, text: str, tables: Tables) -> bool:
        """Whether `text` names one of the choices."""
        try:
            return self.parse(text, tables) in self.choices(tables)
        except Mistake:
            return False

    def doubt(self, value: str, tables: Tables) -> str | None:
        """An entry that `value` may be a slip for."""
        return None

    def read(self, typed: str | Sequence[str], tables: Tables) -> Value:
        """The value that a GM means by `typed`. Raises Mistake."""
        if isinstance(typed, str) and self.size:
            typed = self.split(typed, tables)
        texts = [typed] if isinstance(typed, str) else typed
        if texts and (longest := max(map(len, texts))) > self.limit:
            raise Mistake(f"this has {longest:,} characters; the limit is {self.limit:,}.")
        if self.size is None:
            return self.parse(texts[0] if self.markdown else " ".join(texts[0].split()), tables)
        fewest, most = self.size
        if not fewest <= len(texts) <= most:
            wanted = most if fewest == most else f"{fewest} to {most}"
            raise Mistake(f"this list needs {wanted} items, and has {len(texts)}.")
        return self.whole(tuple([self.parse(" ".join(text.split()), tables) for text in texts]))

    def whole(self, items: tuple[str, ...]) -> tuple[str, ...]:
        """Checks a list as a whole."""
        for index, item in enumerate(items):
            if item in items[:index]:
                raise Mistake(f'"{item}" is listed twice.')
        return items

    def implies(self, value: Value, tables: Tables) -> Mapping[str, Value]:
        """Other fields that this one decides when it is given as an option."""
        return {}

    def key(self, value: str, tables: Tables) -> str:
        """The group that this value selects in the tables that depend on it."""
        return value

    def draw(self, slot: Slot) -> Value:
        return ""

    def complete(self, value: Value, slot: Slot) -> Value:
        """What a given value becomes in this heist."""
        return value

    def fits(self, value: Value, slot: Slot) -> bool:
        """Whether this field could have drawn `value`, given the fields that it needs."""
        return False

    def stray(self, value: Value, slot: Slot) -> bool:
        """Whether `value` is our text for some other heist, left behind by an edit."""
        return False

    def check(self, value: Value, slot: Slot) -> None:
        """Raises Mistake if `value` can't stand beside the other fields."""

    def export(self, value: Value) -> Any:
        """The value as JSON and templates see it."""
        return value if isinstance(value, str) else list(value)


@dataclass(frozen=True)
class Pick(Field):
    """An entry of a table, from the group that `needs` selects; or the GM's own text."""

    group: str = ""  # a fixed group instead
    distinct: bool = False  # among the crew
    strict: bool = True  # whether an entry of another group contradicts the heist

    def pool(self, slot: Slot) -> Pool:
        return slot.tables.pool(self.table, self.group, *map(slot.key, self.needs))

    def draw(self, slot: Slot) -> Value:
        return slot.stream.weighted(self.pool(slot), slot.others() if self.distinct else ())

    def fits(self, value: Value, slot: Slot) -> bool:
        return all(map(self.pool(slot).__contains__, listed(value)))

    def stray(self, value: Value, slot: Slot) -> bool:
        if not (self.strict and any(map(slot.given, self.needs))) or self.fits(value, slot):
            return False
        keys = slot.tables.keys(self.table)
        return all(keys.get(item, ANY) != ANY for item in listed(value))


@dataclass(frozen=True)
class Several(Pick):
    """A list of different entries of one table."""

    count: int = 2

    def draw(self, slot: Slot) -> Value:
        return tuple(slot.stream.sample(self.pool(slot), self.count))


@dataclass(frozen=True)
class Choice(Pick):
    """An entry that a GM names by its own words. With `closed`, nothing else will do."""

    closed: str = ""  # what the entries are called: "a role"

    @property
    def free(self) -> bool:  # type: ignore[override]
        return not self.closed

    def choices(self, tables: Tables) -> Sequence[str]:
        return list(tables.keys(self.table))

    def listed_in(self, text: str, tables: Tables) -> bool:
        return text in tables.keys(self.table) or text in tables.base.keys(self.table)

    def spellings(self, tables: Tables) -> dict[str, str]:
        also = tables.groups.get(f"{self.table}.also", {})
        entries = self.choices(tables)
        return {plain(name): entry for entry in entries for name in (entry, *also.get(entry, ()))}

    def parse(self, text: str, tables: Tables) -> str:
        if self.listed_in(text, tables):
            return text
        if entry := self.spellings(tables).get(plain(text)):
            return entry
        if self.closed:
            raise Mistake(unknown(text, self.closed, self.choices(tables)))
        return text

    def doubt(self, value: str, tables: Tables) -> str | None:
        if self.listed_in(value, tables):
            return None
        spellings = self.spellings(tables)
        return spellings.get(closest(plain(value), spellings, cutoff=0.82) or "")


@dataclass(frozen=True)
class Word(Pick):
    """One of a few words that the code understands. Without a table, the first is the default."""

    words: tuple[str, ...] = ()

    free = False

    def choices(self, tables: Tables) -> Sequence[str]:
        return self.words

    def parse(self, text: str, tables: Tables) -> str:
        for word in self.words:
            if plain(word) == plain(text):
                return word
        raise Mistake(unknown(text, "a choice here", self.words))

    def draw(self, slot: Slot) -> Value:
        return super().draw(slot) if self.table else self.words[0]

    def fits(self, value: Value, slot: Slot) -> bool:
        return bool(self.table) and super().fits(value, slot)

    def stray(self, value: Value, slot: Slot) -> bool:
        return False


@dataclass(frozen=True)
class Number(Field):
    low: int = 1
    high: int = 9999
    default: Callable[[Slot], int] | None = None

    free = False

    def parse(self, text: str, tables: Tables) -> str:
        number = re.fullmatch(r"\+?([0-9]+)(\.0+)?", text)
        if not number or not self.low <= int(number[1]) <= self.high:
            raise Mistake(f'"{text}" is not a whole number from {self.low} to {self.high}.')
        return str(int(number[1]))

    def draw(self, slot: Slot) -> Value:
        return str(self.default(slot) if self.default else slot.stream.between(self.low, self.high))

    def export(self, value: Value) -> Any:
        return int(str(value))
