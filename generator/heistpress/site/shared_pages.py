"""The pages that belong to the whole site."""

from collections.abc import Collection, Mapping
from typing import Any

from markupsafe import Markup

from heistpress.engine.game import Game
from heistpress.files.packs import load_tables
from heistpress.games import GAMES, game_named
from heistpress.pages import fonts, wording
from heistpress.pages.parts import choose_parts
from heistpress.pages.sheets import Subject
from heistpress.site import listing, own_pages
from heistpress.site.assets import Files
from heistpress.site.frame import Frame
from heistpress.site.own_pages import CONTENTS, INTRODUCTION, Page
from heistpress.site.paper import on_paper
from heistpress.site.sections import sections

FEED_LENGTH = 50
Facts = dict[str, Any]


def rules_page(frame: Frame, subject: Subject, path: str, **more: Any) -> dict[str, str]:
    settings = frame.settings
    rules = [part for part in subject.game.parts if part.default and part.generic]
    shown = {
        "sections": sections(subject.sheets(rules)),
        "paper": on_paper(subject, subject.sheets(rules, settings.print), settings),
    }
    env = frame.env(subject.game, subject.setting)
    return frame.page(env, "rules.html", path, None, **shown, **more)


def game_files(frame: Frame, game: Game) -> Files:
    """The rules, odds and aids, in the setting of the site's own packs."""
    key, settings = game.key, frame.settings
    subject = Subject(game, None, settings.web, load_tables(game, frame.packs[key]))
    env = frame.env(game, subject.setting)
    facts: Facts = {
        "all_games": list(map(game_named, GAMES)),
        "aids": choose_parts(game, [], settings.web, generic=True),
    }
    return {
        **rules_page(frame, subject, f"{key}/rules.html", **facts),
        **frame.page(env, f"{key}/odds.html", f"{key}/odds.html", **facts),
        **frame.page(env, "aids.html", f"{key}/aids.html", **facts),
    }


def _games(keys: Collection[str]) -> list[Facts]:
    return [
        {
            "key": game.key,
            "name": game.name,
            "pitch": words["pitch"],
            "credit": words["credit"],
            "style": fonts.inline(game.theme),
        }
        for game in map(game_named, GAMES)
        if game.key in keys
        for words in [wording.words(game)]
    ]


def newest_first(frame: Frame, heists: list[Facts]) -> list[Facts]:
    dated = [heist | {"date": heist["date"] or frame.settings.date} for heist in heists]
    dated.sort(key=lambda heist: own_pages.natural(heist["home"]))
    return sorted(dated, key=lambda heist: heist["date"], reverse=True)


def shared_files(frame: Frame, heists: list[Facts], pages: Mapping[Page, Markup]) -> Files:
    """Pages that belong to no game lead to the rules of those that the site's heists use."""
    env, settings = frame.env(), frame.settings
    games = _games({heist["game"] for heist in heists} or GAMES)

    def page(template: str, path: str = "", **context: Any) -> Files:
        return {**frame.page(env, template, path or template, None, games=games, **context)}

    files: Files = {".nojekyll": "", **page("credits.html", credits=_games(GAMES))}
    for own, html in pages.items():
        files |= page("page.html", own.path, page={"title": own.title, "html": html})
    if CONTENTS in frame.links and settings.folder:
        files |= page("pages.html", folders=own_pages.contents(list(pages), settings.folder))
    files |= page(
        "index.html",
        intro=next((html for own, html in pages.items() if own.path == INTRODUCTION), ""),
        cards=[Markup(heist["card"]) for heist in heists],
        filters=listing.filters(heists),
        any_secrets=any(heist["secrets"] for heist in heists),
    )
    if settings.base_url:
        public = [name for name in files if name.endswith(".html")]
        public += [f"{key}/{name}.html" for key in GAMES for name in ("rules", "odds", "aids")]
        public += [f"{heist['home']}index.html" for heist in heists]
        files |= page("sitemap.xml", urls=list(map(settings.url, public)))
        updated = heists[0]["date"] if heists else settings.date
        files |= page("feed.xml", heists=heists[:FEED_LENGTH], updated=updated)
    return files | page("404.html")
