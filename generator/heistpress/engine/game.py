"""What a game gives the rest of heistpress."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from heistpress.engine.fields import Field
from heistpress.engine.forms import Value
from heistpress.engine.outline import Outline
from heistpress.engine.prose import Variable, about_anyone
from heistpress.engine.setting import Theme
from heistpress.engine.tables import Tables

if TYPE_CHECKING:
    from heistpress.engine.heist import Heist, Request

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
    each: Literal["", "member", "player", "handout"] = ""  # a sheet for each of these
    replaces: str = ""  # the ready-made part that this blank one stands in for
    ready_made: bool = False  # shows the ready-made crew
    large_print: bool = True
    folder: str = ""  # of its template, if that is not the game's
    needs: str = ""  # a template variable without which it is left out
    handed_over: bool = False  # the GM keeps it until it is given to the players, whole

    @property
    def key(self) -> str:
        return self.template or self.name


@dataclass(frozen=True)
class Outcome:
    """How a heist went, as `next` is told it."""

    met: str
    peril: bool = False


@dataclass(frozen=True, eq=False)
class Game:
    key: str
    name: str
    outline: Outline
    variables: Mapping[str, Variable]
    pronouns: Field[str]  # the field whose pronouns the placeholders take
    parts: tuple[Part, ...]
    theme: Theme
    derive: Callable[[Mapping[str, Value]], dict[str, Any]]  # facts that follow from the fields
    odds: Callable[[], list[dict[str, Any]]]
    odds_text: Callable[[], str]
    facets: Mapping[str, str]  # the site's filters, and the public fields behind them
    headline: tuple[str, str, str]  # the paths of its mark, its prize and its venue
    searched: tuple[str, ...]  # the paths that describe those three, and are no secret
    varied: Mapping[str, tuple[str, ...]]  # options that a site's random heists differ in
    helpers: Mapping[str, Any]  # what the game's templates may call
    views: Callable[[Heist], tuple[dict[str, Any], dict[str, Any]]]  # for everyone, for the GM
    table_rules: Callable[[], dict[str, Any]]  # lookups for the site's table page
    table_data: Callable[[Heist], dict[str, Any]]  # and one heist's draws or dice
    sequel: Callable[[Request, Heist, Outcome, str], Request]  # the next heist, given its seed
    portraits: Mapping[str, tuple[str, ...]]  # who has a face, the mark first, and from what keys
    setting: str  # the section whose public name and about say where the heist is
    printed_tables: tuple[str, ...] = ()  # tables that play aids print whole
    optional_words: tuple[str, ...] = ()  # lists in words.yaml that a pack may shorten
    tidy: Callable[[dict[str, Value], Tables], None] = lambda values, tables: None

    @property
    def public_paths(self) -> frozenset[str]:
        """All that players' pages are given."""
        return self.outline.public_paths

    def printed(self, tables: Tables) -> dict[str, Mapping[str, str]]:
        return {
            name: {about_anyone(entry): key for entry, key in tables.keys(name).items()}
            for name in self.printed_tables
        }
