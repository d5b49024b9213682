"""The pages that belong to the whole site."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from heistpress.engine.game import Game
from heistpress.files.packs import load_tables
from heistpress.games import GAMES, game_named
from heistpress.pages import wording
from heistpress.pages.parts import choose_parts
from heistpress.pages.sheets import Subject
from heistpress.site.assets import Files, asset_files
from heistpress.site.frame import Frame
from heistpress.site.own_pages import CONTENTS, Page, listed_pages, menu

FEED_LENGTH = 50


def _filters(heists: Sequence[dict[str, Any]]) -> dict[str, dict[str, list[str]]]:
    """Each filter's choices, grouped by game unless the games have some in common."""
    found: dict[str, dict[str, set[str]]] = {}
    for heist in heists:
        for name, value in heist["facets"].items():
            found.setdefault(name, {}).setdefault(game_named(heist["game"]).name, set()).add(value)
    order = dict.fromkeys(name for key in GAMES for name in game_named(key).facets)
    filters = {}
    for name in filter(found.__contains__, order):
        groups, every = found[name], set().union(*found[name].values())
        if len(groups) < 2 or all(map(str.isdigit, every)):
            groups = {"": every}
        filters[name] = {
            game: sorted(values, key=str.casefold) for game, values in sorted(groups.items())
        }
    return filters


def _game_files(frame: Frame, game: Game) -> Files:
    env, key, look = frame.env(game), game.key, frame.settings.web
    tables = game.printed(load_tables(game, frame.packs[key]))
    sheets = Subject(game, None, look, tables).sheets(env, choose_parts(game, ["rules"], look))
    facts = {
        "games": list(map(game_named, GAMES)),
        "aids": choose_parts(game, [], look, generic=True),
    }
    return {
        **frame.page(env, "rules.html", f"{key}/rules.html", sheets=sheets, **facts),
        **frame.page(env, f"{key}/odds.html", f"{key}/odds.html", **facts),
        **frame.page(env, "aids.html", f"{key}/aids.html", **facts),
    }


def shared_files(frame: Frame, heists: list[dict[str, Any]], pages: list[Page]) -> Files:
    env, settings, games = frame.env(), frame.settings, {key: game_named(key) for key in GAMES}
    heists = [heist | {"date": heist["date"] or settings.date} for heist in heists]
    heists.sort(key=lambda heist: heist["date"], reverse=True)
    intro = next((page.html for page in pages if page.path == "index.html"), Markup())
    credits = [(game.name, wording.words(game)["credit"]) for game in games.values()]
    files: Files = {".nojekyll": "", **asset_files(frame)}
    for game in games.values():
        files |= _game_files(frame, game)
    for page in pages:
        files |= frame.page(env, "page.html", page.path, page=page)
    if CONTENTS in menu(pages):
        files |= frame.page(env, "pages.html", CONTENTS[1], pages=listed_pages(pages))
    files |= frame.page(env, "credits.html", "credits.html", credits=credits)
    files |= frame.page(env, "404.html", "404.html")
    listing = {"heists": heists, "games": games, "filters": _filters(heists)}
    files |= frame.page(env, "index.html", "index.html", intro=intro, **listing)
    if settings.base_url:
        public = [name for name in files if name.endswith(".html") and name != "404.html"]
        public += [f"{heist['home']}index.html" for heist in heists]
        files |= frame.page(env, "sitemap.xml", "sitemap.xml", urls=list(map(settings.url, public)))
        updated = heists[0]["date"] if heists else settings.date
        files |= frame.page(
            env, "feed.xml", "feed.xml", heists=heists[:FEED_LENGTH], updated=updated
        )
    return files
