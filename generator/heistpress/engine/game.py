"""What a game gives the rest of heistpress."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from heistpress.engine.fields import Field, Value
from heistpress.engine.prose import Variable
from heistpress.engine.tables import Tables

if TYPE_CHECKING:
    from heistpress.engine.heist import Heist

MOST_PLAYERS = 8
MEMBERS = "crew.members"

Audience = Literal["players", "gm"]


@dataclass(frozen=True)
class Part:
    """Something to print. Parts that share a name are chosen together."""

    name: str
    title: str
    audience: Audience
    template: str = ""  # in the game's folder; by default, the name
    default: bool = False
    generic: bool = False  # fits any heist, so `aids` prints it
    layout: Literal["sheet", "cutout", "wide"] = "sheet"
    each: Literal["", "member", "player"] = ""  # one for each crew member, or each seat
    replaces: str = ""  # the ready-made part that this blank one stands in for
    ready_made: bool = False  # shows the ready-made crew
    large_print: bool = True


@dataclass(frozen=True, eq=False)
class Game:
    key: str
    name: str
    fields: tuple[Field, ...]
    sections: Mapping[str, str]  # what each group of fields is, for comments in a heist file
    variables: Mapping[str, Variable]
    pronouns: str  # the field whose pronouns the placeholders take
    parts: tuple[Part, ...]
    display_font: str
    accent: tuple[str, str]  # on white, and on black
    derive: Callable[[Mapping[str, Value]], dict[str, Any]]  # facts that follow from the fields
    odds: Callable[[], list[dict[str, Any]]]
    odds_text: Callable[[], str]
    public: tuple[str, ...]  # the fields and sections that players' pages are given
    facets: Mapping[str, str]  # the site's filters, and the public fields behind them
    varied: Mapping[str, tuple[str, ...]]  # options that a site's random heists differ in
    helpers: Mapping[str, Any]  # what the game's templates may call
    views: Callable[[Heist], tuple[dict[str, Any], dict[str, Any]]]  # for everyone, for the GM
    table_rules: Callable[[], dict[str, Any]]  # lookups for the site's table page
    table_data: Callable[[Heist], dict[str, Any]]  # and one heist's draws or dice
    printed_tables: tuple[str, ...] = ()  # tables that play aids print whole
    tidy: Callable[[dict[str, Value], Tables], None] = lambda values, tables: None

    @cached_property
    def slots(self) -> dict[str, tuple[Field, str]]:
        """Every path in file order, with its field and its crew member's number."""
        slots = {}
        own = [field for field in self.fields if "*" in field.path]
        for field in self.fields:
            if "*" not in field.path:
                slots[field.path] = (field, "")
            elif field is own[0]:
                for number in map(str, range(1, MOST_PLAYERS + 1)):
                    slots |= {each.path.replace("*", number): (each, number) for each in own}
        return slots

    def paths(self, players: int) -> list[str]:
        return [path for path, (_, member) in self.slots.items() if member <= str(players)]

    @cached_property
    def shape(self) -> dict[str, Any]:
        """The fields, nested as a heist file nests them."""
        shape: dict[str, Any] = {}
        for field in self.fields:
            *sections, name = field.path.split(".")
            place = shape
            for section in sections:
                place = place.setdefault(section, {})
            place[name] = field
        return shape

    @cached_property
    def public_paths(self) -> frozenset[str]:
        sections = tuple(f"{section}." for section in self.public)
        return frozenset(path for path in self.slots if f"{path}.".startswith(sections))

    def printed(self, tables: Tables) -> dict[str, Mapping[str, str]]:
        return {name: tables.keys(name) for name in self.printed_tables}


def nest(flat: Mapping[str, Any]) -> dict[str, Any]:
    """Values by path as nested dictionaries, with the crew as a list."""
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
    if "members" in tree.get("crew", {}):
        tree["crew"]["members"] = list(tree["crew"]["members"].values())
    return tree
