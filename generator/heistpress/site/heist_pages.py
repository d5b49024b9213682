"""One heist's pages: the players', and unless it is for them alone, the GM's."""

from dataclasses import dataclass
from functools import cache, cached_property
from textwrap import shorten
from typing import Any

from markupsafe import Markup

from heistpress.art.picture import to_png
from heistpress.engine.crew import MOST_PLAYERS
from heistpress.engine.game import Audience, Game, Part
from heistpress.engine.heist import Heist, Request
from heistpress.files.names import slug
from heistpress.files.packs import load_tables
from heistpress.pages.parts import choose_parts
from heistpress.pages.plain import Context
from heistpress.pages.sheets import Sheet, Subject
from heistpress.pages.templates import render
from heistpress.site import listing
from heistpress.site.editable import HEIST_FILE, editable_files
from heistpress.site.frame import Frame
from heistpress.site.inputs import print_key
from heistpress.site.paper import on_paper
from heistpress.site.sections import sections
from heistpress.site.seed_guard import Exposure, text_in
from heistpress.site.settings import HEISTS
from heistpress.site.shared_pages import rules_page
from heistpress.site.sources import Entry

SUMMARY_LIMIT = 600
PREVIEW_PIXELS = 600  # the least width that is shown large


@cache
def _parts(game: Game, audience: Audience) -> list[Part]:
    """What is particular to one heist, and is read and not cut out."""
    usual = (part for part in game.parts if part.default and part.audience == audience)
    return [part for part in usual if part.layout == "sheet" and not part.generic]


def _references(game: Game) -> list[Part]:
    """What a GM looks up in play, such as the twist questions. The rules have their own page."""
    return [part for part in game.parts if part.default and part.generic and part.name != "rules"]


@dataclass
class HeistPages:
    frame: Frame  # with this heist's audience
    entry: Entry
    heist: Heist
    request: Request

    def __post_init__(self) -> None:
        self.game, self.settings = self.heist.game, self.frame.settings
        self.env = self.frame.env(self.game, self.heist.setting)
        self.subject = Subject(self.game, self.heist, self.settings.web)
        self.home = f"{HEISTS}/{self.entry.address(self.heist, self.settings)}/"

    @cached_property
    def about(self) -> dict[str, str]:
        summary = Markup(self.subject.contexts["players"]["briefing"]).striptags()
        if len(summary) > SUMMARY_LIMIT:
            summary = shorten(summary[: 2 * SUMMARY_LIMIT], SUMMARY_LIMIT, placeholder=" …")
        reveal = "" if self.settings.no_exceptions else self.request.publication.reveal
        title = self.heist.title
        return {
            "title": title,
            "summary": summary,
            "home": self.home,
            "file_name": slug(title),
            "reveal": "" if self.settings.secrets else reveal,
        }

    @cached_property
    def handouts(self) -> list[Sheet]:
        return self.subject.sheets(_parts(self.game, "players"))

    @cached_property
    def facets(self) -> dict[str, str]:
        return listing.facets(self.heist)

    @cached_property
    def card(self) -> str:
        """Its entry in the front page's list."""
        known = self._known("players") | {"facets": self.facets, "more_words": listing.more_words}
        return render(self.env, f"site/{self.game.key}/card.html", known)

    def _known(self, audience: Audience) -> Context:
        return self.subject.contexts[audience] | self.about | {"own_rules": self.own_rules}

    @cached_property
    def own_rules(self) -> bool:
        """Whether the site's page of rules is in other words than this heist's."""
        mine, sites = (
            self.heist.setting,
            load_tables(self.game, self.frame.packs[self.game.key]).setting,
        )
        return (mine.words, mine.rules) != (sites.words, sites.rules)

    def _page(self, template: str, name: str, audience: Audience, **more: Any) -> dict[str, str]:
        return self.frame.page(self.env, template, self.home + name, self._known(audience), **more)

    def files(self) -> dict[str, str | bytes]:
        cover = str(self.subject.contexts["players"]["cover"]())
        files: dict[str, str | bytes] = {f"{self.home}cover.svg": cover}
        if self.settings.base_url:  # A link preview needs an address, and can't be an SVG.
            files[f"{self.home}cover.png"] = to_png(cover, PREVIEW_PIXELS, background="#fff")
        files |= self._page(
            "players.html", "index.html", "players", sections=sections(self.handouts)
        )
        if self.own_rules:
            files |= rules_page(self.frame, self.subject, f"{self.home}rules.html", own_rules=True)
        if self.settings.secrets:
            files |= self._gm_files()
        if not self.settings.pdf:
            files |= self._files_to_print()
        return files

    def _gm_files(self) -> dict[str, str | bytes]:
        editable = editable_files(self.heist, self.request.packs)
        own = self.subject.sheets(_parts(self.game, "gm") + _references(self.game))
        dossier = {
            "sections": sections([*own, *self.handouts]),
            "packs": [name for name in editable if name != HEIST_FILE],
        }
        table = {"table_data": self.game.table_data(self.heist), "most_players": MOST_PLAYERS}
        return {
            **self._page("gm.html", "gm.html", "gm", **dossier),
            **self._page(f"{self.game.key}/table.html", "table.html", "gm", **table),
            **{self.home + name: text for name, text in editable.items()},
        }

    def _files_to_print(self) -> dict[str, str]:
        """What a site without PDFs offers in their place."""
        look, secrets = self.settings.print, self.settings.secrets
        parts = choose_parts(self.game, ["default" if secrets else "players"], look)
        sheets = self.subject.sheets(parts, look)
        handouts = [sheet for sheet in sheets if sheet.part.audience == "players"]
        paper = on_paper(self.subject, handouts, self.settings)
        files = self._page("paper.html", "handouts.html", "players", paper=paper, secret=False)
        if secrets:
            paper = on_paper(self.subject, sheets, self.settings)
            files |= self._page("paper.html", "packet.html", "gm", paper=paper, secret=True)
        return files

    def facts(self) -> dict[str, Any]:
        """What the shared pages need. The manifest is published, so only what the site shows."""
        return self.about | {
            "game": self.game.key,
            "date": self.request.publication.date,
            "facets": self.facets,
            "theme": list(self.heist.setting.theme),
            "card": self.card,
            "print": print_key(self.heist, self.settings),
            "secrets": self.settings.secrets,
        }

    def exposure(self) -> Exposure | None:
        if self.settings.secrets:
            return None
        heist = self.heist
        text = text_in(" ".join([self.card, *(sheet.html for sheet in self.handouts)]))
        names = f"{heist.title} {self.home.removeprefix(HEISTS)}"
        return Exposure(self.entry.source.file, heist.secret_seed or heist.seed, names, text)
