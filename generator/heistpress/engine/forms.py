"""How each type of value is typed in a file, and shown in JSON."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar
from unicodedata import normalize

from heistpress.engine.tables import Tables
from heistpress.errors import Mistake, closest, unknown

Texts = tuple[str, ...]
Value = str | int | Texts
T = TypeVar("T", bound=Value)

NAME_LIMIT = 80
LINE_LIMIT = 600
MARKDOWN_LIMIT = 50_000


def plain(text: str) -> str:
    """Text without the differences that don't change which entry is meant."""
    return re.sub(r"^(an?|the|\{?their\}?) |[\W_]", "", normalize("NFKC", text).casefold())


def listed(value: Value) -> Texts:
    return value if isinstance(value, tuple) else (str(value),)


@dataclass(frozen=True, kw_only=True)
class Form(Generic[T]):
    limit: int = LINE_LIMIT  # characters
    free: bool = True  # whether any text will do

    def parse(self, text: str, tables: Tables) -> T:
        """The value that a GM means by `text`. Raises Mistake."""
        raise NotImplementedError

    def read(self, typed: str | Sequence[str], tables: Tables) -> T:
        text = str(typed)
        if len(text) > self.limit:
            raise Mistake(f"this has {len(text):,} characters; the limit is {self.limit:,}.")
        return self.parse(text if self is MARKDOWN else " ".join(text.split()), tables)

    def choices(self, tables: Tables) -> Sequence[str]:
        """What an editor may offer."""
        return ()

    def known(self, text: str, tables: Tables) -> bool:
        """Whether `text` names one of the choices."""
        try:
            return bool({*listed(self.parse(text, tables))} & {*self.choices(tables)})
        except Mistake:
            return False

    def doubt(self, text: str, tables: Tables) -> str | None:
        """A choice that `text` may be a slip for."""
        return None

    def key(self, text: str, tables: Tables) -> str:
        """The group that this value selects, in the tables that depend on it."""
        return tables.current(text)

    def export(self, value: T) -> Any:
        """The value as JSON and templates see it."""
        return value


@dataclass(frozen=True, kw_only=True)
class Text(Form[str]):
    needed: bool = False  # other text is built around it, so it can't be empty
    tidy: Callable[[str], str] = str  # raises Mistake for what it can't read

    def parse(self, text: str, tables: Tables) -> str:
        return self.tidy(text)


TEXT = Text()
PHRASE = Text(needed=True)
NAME = Text(limit=NAME_LIMIT, needed=True)
PART_OF_A_NAME = Text(limit=NAME_LIMIT // 2)
MARKDOWN = Text(limit=MARKDOWN_LIMIT)


@dataclass(frozen=True)
class Entry(Form[str]):
    """An entry of a table, which a GM names by its own words."""

    table: str
    what: str = ""  # what the entries are called, if no other text will do: "a role"

    def choices(self, tables: Tables) -> Sequence[str]:
        return list(tables.keys(self.table))

    def listed_in(self, text: str, tables: Tables) -> bool:
        text = tables.current(text)
        return text in tables.keys(self.table) or text in tables.base.keys(self.table)

    def spellings(self, tables: Tables) -> dict[str, str]:
        return {
            plain(name): entry
            for entry in self.choices(tables)
            for name in (entry, *tables.detail(entry, "also"), *tables.detail(entry, "was"))
        }

    def parse(self, text: str, tables: Tables) -> str:
        if self.listed_in(text, tables):
            return text
        if entry := self.spellings(tables).get(plain(text)):
            return entry
        if not self.free:
            raise Mistake(unknown(text, self.what, self.choices(tables)))
        return text

    def doubt(self, text: str, tables: Tables) -> str | None:
        if self.listed_in(text, tables):
            return None
        spellings, word = self.spellings(tables), plain(text)
        if near := closest(word, spellings, cutoff=0.82):
            return spellings[near]
        longer = {entry for spelt, entry in spellings.items() if len(word) > 2 and word in spelt}
        whole = [e for e in sorted(longer) if word in map(plain, re.split(r"[ -]", e))]
        return whole[0] if whole else None


@dataclass(frozen=True)
class Word(Form[str]):
    """One of a few words that the code understands."""

    words: Texts
    free: bool = field(default=False, kw_only=True)

    def choices(self, tables: Tables) -> Sequence[str]:
        return self.words

    def parse(self, text: str, tables: Tables) -> str:
        if text in self.words:  # Made plain, 1 and -1 are alike.
            return text
        for word in self.words:
            if plain(word) == plain(text):
                return word
        raise Mistake(unknown(text, "a choice here", self.words))


@dataclass(frozen=True)
class Number(Form[int]):
    low: int
    high: int
    free: bool = field(default=False, kw_only=True)

    def parse(self, text: str, tables: Tables) -> int:
        number = re.fullmatch(r"([-+]?[0-9]+)(\.0+)?", text)
        if not number or not self.low <= int(number[1]) <= self.high:
            raise Mistake(f'"{text}" is not a whole number from {self.low} to {self.high}.')
        return int(number[1])


def no_repeats(items: Texts) -> None:
    for index, item in enumerate(items):
        if item in items[:index]:
            raise Mistake(f'"{item}" is listed twice.')


def at_commas(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


@dataclass(frozen=True)
class ListOf(Form[Texts]):
    item: Form[str]
    fewest: int
    most: int
    split: Callable[[str], list[str]] | None = None  # for a list that was typed as one text
    check: Callable[[Texts], None] = no_repeats
    shown: Callable[[Texts], Any] = list
    spaced: bool = False  # it is written on one line, like cards
    between: str = ""  # if it may be typed as a mapping: what joins each key to its value

    def __post_init__(self) -> None:
        object.__setattr__(self, "free", self.item.free)
        object.__setattr__(self, "limit", self.item.limit)

    def parse(self, text: str, tables: Tables) -> Texts:
        if self.split:
            return self.read(self.split(text), tables)
        # Commas part the table's own entries, but not a GM's own words.
        parts = at_commas(text)
        known = all(self.item.known(part, tables) for part in parts)
        return self.read(parts if known else [text], tables)

    def read(self, typed: str | Sequence[str], tables: Tables) -> Texts:
        if isinstance(typed, str):
            return self.parse(typed, tables)
        if not self.fewest <= len(typed) <= self.most:
            wanted = self.most if self.fewest == self.most else f"{self.fewest} to {self.most}"
            raise Mistake(f"this list needs {wanted} items, and has {len(typed)}.")
        items = tuple([self.item.read(text, tables) for text in typed])
        self.check(items)
        return items

    def choices(self, tables: Tables) -> Sequence[str]:
        return self.item.choices(tables)

    def doubt(self, text: str, tables: Tables) -> str | None:
        return self.item.doubt(text, tables)

    def export(self, value: Texts) -> Any:
        return self.shown(value)


def repeats_allowed(items: Texts) -> None:
    """A list's check, for cards and dice."""
