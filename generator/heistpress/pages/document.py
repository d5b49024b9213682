"""Binds sheets into one document, with blank pages where paper must not be shared."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from jinja2 import Environment
from markupsafe import Markup

from heistpress.engine.game import Game
from heistpress.pages import fonts, styles
from heistpress.pages.look import Look
from heistpress.pages.sheets import Sheet
from heistpress.pages.templates import render


def _needs_fresh_paper(before: Sheet, sheet: Sheet, look: Look) -> bool:
    """With card backs, everything is printed double-sided, so cut-outs need their own paper too."""
    cut = before.part.layout != "sheet" or sheet.part.layout != "sheet"
    return before.part.audience != sheet.part.audience or (look.backs and cut)


def blanks_for(sheets: Sequence[Sheet], sides: Sequence[int] | None, look: Look) -> frozenset[int]:
    """The sheets to put a blank page before. If `sides` are unknown, a blank is always safe."""
    blanks, printed = set(), 0
    for index, (before, sheet) in enumerate(pairwise(sheets), 1):
        printed += sides[index - 1] if sides else 0
        if _needs_fresh_paper(before, sheet, look) and (printed % 2 or not sides):
            blanks.add(index)
            printed += 1
    return frozenset(blanks)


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
        facts = {
            "title": self.title,
            "seed": self.seed,
            "sheets": self.sheets,
            "blanks": self.blanks,
        }
        return render(self.env, name, facts | more)

    @cached_property
    def body(self) -> Markup:
        return Markup(styles.with_pictures(self._render("body.html"), self.look.templates))

    @cached_property
    def stylesheets(self) -> tuple[str, ...]:
        """What is the same for every heist, this heist's footers, and the user's own CSS."""
        aids = any(not sheet.part.default or sheet.part.layout != "sheet" for sheet in self.sheets)
        shared = styles.stylesheet(self.env, self.game, "print", aids)
        parts = list(dict.fromkeys(sheet.part for sheet in self.sheets))
        return (
            shared,
            self._render("css/footers.css", parts=parts),
            styles.user_css(self.look.templates),
        )

    @cached_property
    def html(self) -> str:
        """One self-contained file."""
        basic = fonts.is_basic(self.body + self.title + self.seed)
        css = fonts.embedded(self.game.display_font, basic) + "\n".join(self.stylesheets)
        screen = styles.stylesheet(self.env, self.game, "screen")
        return self._render("packet.html", body=self.body, css=Markup(css), screen=Markup(screen))
