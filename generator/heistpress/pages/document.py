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

    @property
    def has_secrets(self) -> bool:
        """The aids that fit any heist have none."""
        return bool(self.title or self.seed)

    def blanks_for(self, sides: Sequence[int]) -> frozenset[int]:
        """The sheets to put a blank page before, given how many `sides` each takes.

        0 is a length that nobody knows. From there on, a blank goes wherever paper must not be
        shared: two pages with a third between them can't be the two sides of one piece of paper.
        """
        blanks, printed, known = set(), 0, True
        for index, (before, sheet) in enumerate(pairwise(self.sheets), 1):
            printed, known = printed + sides[index - 1], known and sides[index - 1] > 0
            if self._needs_fresh_paper(before.part, sheet.part) and (printed % 2 or not known):
                blanks.add(index)
                printed += 1
        return frozenset(blanks)

    def _needs_fresh_paper(self, before: Part, part: Part) -> bool:
        """With card backs all is printed double-sided, so cut-outs need their own paper too."""
        cut = before.layout != "sheet" or part.layout != "sheet"
        apart = before.audience != part.audience or before.handed_over or part.handed_over
        return (self.has_secrets and apart) or (self.look.backs and cut)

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
        words = wording.words(self.game, self.look.setting)
        about = caption(asdict(part), isolated(self.title), self.seed)
        # Where a sheet flows over several pages, a dagger's note may be on another.
        if self.look.narrow and any("†" in each.html for each in self.sheets if each.part == part):
            about += f" · {words['dagger']}"
        text = _css_string(f"{about}\n{words['short_credit']}")
        unruled = "background: none;" if part.layout == "cutout" else ""
        return f"@page {part.key} {{ {unruled} @bottom-left {{ content: {text} }} }}\n"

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
        ordered = replace(self, sheets=sheets)
        return replace(ordered, blanks=ordered.blanks_for([sheet.leaves for sheet in sheets]))

    def as_bound(self) -> str:
        """One self-contained file with just these blank pages, for an engine that counts pages."""
        basic = fonts.is_basic(self.body + self.title + self.seed)
        ours = styles(self.game, self.look)
        css, screen = (
            fonts.embedded(ours.theme.font, basic) + "\n".join(self.stylesheets),
            ours.screen,
        )
        return self._render("packet.html", body=self.body, css=Markup(css), screen=Markup(screen))
