"""Binds sheets into one document, with blank pages where paper must not be shared."""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import pairwise

from jinja2 import Environment
from markupsafe import Markup

from heistpress.engine.game import Game, Part
from heistpress.pages import fonts, wording
from heistpress.pages.direction import isolated
from heistpress.pages.look import Look
from heistpress.pages.sheets import Sheet
from heistpress.pages.styles import styles, with_pictures
from heistpress.pages.templates import caption, render


def _needs_fresh_paper(before: Sheet, sheet: Sheet, look: Look) -> bool:
    """With card backs, everything is printed double-sided, so cut-outs need their own paper too."""
    cut = before.part.layout != "sheet" or sheet.part.layout != "sheet"
    return before.part.audience != sheet.part.audience or (look.backs and cut)


def blanks_for(sheets: Sequence[Sheet], sides: Sequence[int], look: Look) -> frozenset[int]:
    """The sheets to put a blank page before, given how many `sides` each takes.

    0 is a length that nobody knows. From there on, a blank goes wherever paper must not be shared:
    two pages with a third between them can't be the two sides of one piece of paper.
    """
    blanks, printed, known = set(), 0, True
    for index, (before, sheet) in enumerate(pairwise(sheets), 1):
        printed, known = printed + sides[index - 1], known and sides[index - 1] > 0
        if _needs_fresh_paper(before, sheet, look) and (printed % 2 or not known):
            blanks.add(index)
            printed += 1
    return frozenset(blanks)


def _css_string(text: str) -> str:
    return '"' + re.sub(r"[^\w .,·]", lambda match: f"\\{ord(match[0]):06x} ", text) + '"'


@dataclass(frozen=True)
class Document:
    env: Environment
    game: Game
    look: Look
    title: str
    seed: str
    sheets: Sequence[Sheet]
    blanks: frozenset[int]

    def _render(self, name: str, **more: object) -> str:
        return render(self.env, name, {"title": self.title, "sheets": self.sheets, **more})

    @cached_property
    def body(self) -> Markup:
        html = self._render("body.html", blanks=sorted(self.blanks))
        return Markup(with_pictures(html, self.look.templates))

    @cached_property
    def stylesheets(self) -> tuple[str, ...]:
        """What is the same for every heist, this heist's footers, and the user's own CSS."""
        ours, parts = styles(self.game, self.look), dict.fromkeys(s.part for s in self.sheets)
        aids = any(not part.default or part.layout != "sheet" for part in parts)
        footers = "".join(self._footer(part) for part in parts if part.layout != "wide")
        return ours.paper_with_aids if aids else ours.paper, footers, ours.own

    def _footer(self, part: Part) -> str:
        credit = wording.words(self.game)["short_credit"]
        text = _css_string(f"{caption(asdict(part), isolated(self.title), self.seed)}\n{credit}")
        unruled = "background: none;" if part.layout == "cutout" else ""
        name = part.template or part.name
        return f"@page {name} {{ {unruled} @bottom-left {{ content: {text} }} }}\n"

    @cached_property
    def html(self) -> str:
        """One self-contained file."""
        return self.for_any_browser().as_bound()

    def for_any_browser(self) -> "Document":
        """Safe to print however long a browser makes each sheet.

        Cards with backs come first, where it is certain which side of the paper each page is on.
        """
        sheets = list(self.sheets)
        if self.look.backs:
            sheets.sort(key=lambda sheet: not sheet.leaves)
        blanks = blanks_for(sheets, [sheet.leaves for sheet in sheets], self.look)
        return replace(self, sheets=sheets, blanks=blanks)

    def as_bound(self) -> str:
        """One self-contained file with just these blank pages, for an engine that counts pages."""
        basic = fonts.is_basic(self.body + self.title + self.seed)
        css = fonts.embedded(self.game.display_font, basic) + "\n".join(self.stylesheets)
        screen = styles(self.game, self.look).screen
        return self._render("packet.html", body=self.body, css=Markup(css), screen=Markup(screen))
