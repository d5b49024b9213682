"""Fills each part's template. Paper and site both start here."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from markupsafe import Markup

from heistpress.engine.game import Audience, Game, Part
from heistpress.engine.heist import Heist
from heistpress.engine.outline import nest
from heistpress.engine.tables import Tables
from heistpress.pages import wording
from heistpress.pages.art import art_views
from heistpress.pages.look import Look
from heistpress.pages.maps import map_views
from heistpress.pages.own import own_views, values_of
from heistpress.pages.plain import Context
from heistpress.pages.styles import styles
from heistpress.pages.templates import environment, render


@dataclass(frozen=True)
class Sheet:
    part: Part
    label: str
    html: Markup

    @property
    def leaves(self) -> int:
        """How many pages it takes, if they are of a fixed size. Other sheets may flow on."""
        return self.html.count('<div class="leaf')


class Subject:
    """What templates know: a heist, or only a game. Players' templates never get its secrets."""

    def __init__(
        self,
        game: Game,
        heist: Heist | None,
        look: Look,
        tables: Tables | None = None,
        link: str = "",
    ) -> None:
        self.setting = heist.setting if heist else tables.setting if tables else None
        self.game, self.look, self.link = game, look.within(self.setting), link
        self.heist = replace(heist, ready_made=False) if heist and look.blank_crew else heist
        printed = heist.printed_tables if heist else game.printed(tables) if tables else None
        self.base = Context.of({"tables": printed, "link": link, "title": ""})

    @cached_property
    def contexts(self) -> dict[Audience, Context]:
        heist = self.heist
        if heist is None:
            return {"players": self.base, "gm": self.base}
        values = values_of(heist)
        public, secret = self.game.views(heist)
        public = Context.of(public | {"qr": _qr_code(self.link) if self.link else None})
        shown = {path: value for path, value in values.items() if path in self.game.public_paths}
        hidden = {"seed": heist.seed, **self.game.derive(heist.raw), **secret}
        sheet = styles(self.game, self.look)
        for seen, kept in (
            map_views(heist, sheet),
            art_views(heist, sheet),
            own_views(heist, values),
        ):
            public, hidden = public | seen, hidden | kept
        return {
            "players": self.base | nest(shown) | public,
            "gm": self.base | nest(values) | public | hidden,
        }

    def has(self, part: Part) -> bool:
        return not part.needs or bool(self.contexts[part.audience].get(part.needs))

    def sheets(self, parts: list[Part], look: Look | None = None) -> list[Sheet]:
        """With a `look`, the same pictures go into that look's templates."""
        env, sheets = environment(self.game, (look or self.look).within(self.setting)), []
        titles = wording.words(self.game, self.setting)["parts"]
        for part in (replace(part, title=titles[part.key]) for part in parts if self.has(part)):
            context = self.contexts[part.audience] | {"part": part}
            name = f"{part.folder or self.game.key}/{part.key}.html"
            if part.each == "handout":
                for handout in context["handouts"]:
                    html = render(env, name, context | {"handout": handout})
                    label = ": ".join(filter(None, [part.title, handout["title"]]))
                    sheets.append(Sheet(part, label, Markup(html)))
            elif part.each == "member":
                for seat, member in enumerate(context["crew"]["members"], 1):
                    html = render(env, name, context | {"member": member, "seat": seat})
                    sheets.append(Sheet(part, f"{part.title}: {member['name']}", Markup(html)))
            else:
                for seat in range(1, context.get("players", 1) + 1 if part.each else 2):
                    html = render(env, name, context | {"seat": seat})
                    sheets.append(Sheet(part, part.title, Markup(html)))
        return sheets


def _qr_code(url: str) -> dict[str, Any]:
    import segno

    rows = [bytes(row) for row in segno.make_qr(url, error="m", mask=2).matrix]
    dots = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return {"view_box": f"-1 -1 {len(rows) + 2} {len(rows) + 2}", "path": "".join(dots)}
