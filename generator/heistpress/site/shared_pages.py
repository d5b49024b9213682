"""The pages, styles and scripts that belong to the whole site."""

import json
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from heistpress import bundled
from heistpress.engine.game import Game
from heistpress.files.packs import load_tables
from heistpress.games import GAMES, game_named
from heistpress.pages import fonts, styles, wording
from heistpress.pages.parts import choose_parts
from heistpress.pages.sheets import Subject
from heistpress.pages.templates import render
from heistpress.pdf import engines
from heistpress.pdf.packet import make_packet
from heistpress.site.frame import Frame
from heistpress.site.heist_pages import Made
from heistpress.site.own_pages import Page

FEED_LENGTH = 50
Files = dict[str, str | bytes]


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


def _assets(frame: Frame) -> Files:
    env, games = frame.env(), list(map(game_named, GAMES))
    files: Files = {".nojekyll": ""}
    for name in fonts.FACES:
        for suffix in (".woff2", ".ttf"):
            files[f"assets/{name}{suffix}"] = (fonts.FOLDER / f"{name}{suffix}").read_bytes()
    files["assets/font-licence.txt"] = (fonts.FOLDER / "OFL.txt").read_bytes()
    files["assets/preview.png"] = (bundled.TEMPLATES / "site/preview.png").read_bytes()
    faces = {game.key: fonts.FACES[game.display_font][0] for game in games}
    css = render(env, "site/site.css", {"games": games, "faces": faces})
    files["assets/site.css"] = fonts.linked() + css
    if frame.settings.templates:
        files["assets/own.css"] = styles.user_css(frame.settings.templates)
    for name in ("icon.svg", "index.js", "table.js"):
        files[f"assets/{name}"] = render(env, f"site/{name}", {})
    return files


def _game_files(frame: Frame, game: Game) -> Files:
    env, key, look = frame.env(game), game.key, frame.settings.web
    tables = game.printed(load_tables(game, frame.packs[key]))
    sheets = Subject(game, None, look, tables).sheets(env, choose_parts(game, ["rules"], look))
    facts = {
        "games": list(map(game_named, GAMES)),
        "aids": choose_parts(game, [], look, generic=True),
    }
    lookups = f"const RULES = {json.dumps(game.table_rules(), separators=(',', ':'))};\n"
    return {
        **frame.page(env, "rules.html", f"{key}/rules.html", sheets=sheets, **facts),
        **frame.page(env, f"{key}/odds.html", f"{key}/odds.html", **facts),
        **frame.page(env, "aids.html", f"{key}/aids.html", **facts),
        f"assets/{key}.css": styles.stylesheet(env, game, "web"),
        f"assets/{key}.js": lookups + render(env, f"site/{key}/table.js", {}),
    }


def shared_files(frame: Frame, heists: list[dict[str, Any]], pages: list[Page]) -> Files:
    env, settings, games = frame.env(), frame.settings, {key: game_named(key) for key in GAMES}
    heists = [heist | {"date": heist["date"] or settings.date} for heist in heists]
    heists.sort(key=lambda heist: heist["date"], reverse=True)
    intro = next((page.html for page in pages if page.path == "index.html"), Markup())
    credits = [(game.name, wording.words(game)["credit"]) for game in games.values()]
    files = _assets(frame)
    for game in games.values():
        files |= _game_files(frame, game)
    for page in pages:
        files |= frame.page(env, "page.html", page.path, page=page)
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


def make_aids(frame: Frame, game: Game, key: str) -> Made:
    """The aids that fit any heist: as a PDF or, on a site without PDFs, as a page to print."""
    look, tables = frame.settings.print, game.printed(load_tables(game, frame.packs[game.key]))
    parts, engine = (
        choose_parts(game, [], look, generic=True),
        engines.engine() if frame.settings.pdf else None,
    )
    packet = make_packet(Subject(game, None, look, tables), parts, look, engine)
    if packet.layout:
        return Made(frame.folder.stage(key, {f"{game.key}/aids.pdf": packet.layout.pdf()}))
    return Made(frame.folder.stage(key, {f"{game.key}/aids-to-print.html": packet.document.html}))
