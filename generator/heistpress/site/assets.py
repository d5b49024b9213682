"""A site's fonts, stylesheets and scripts."""

import json

from heistpress import bundled
from heistpress.engine.game import Game
from heistpress.engine.setting import Setting, Theme
from heistpress.games import GAMES, game_named
from heistpress.pages import fonts, styles
from heistpress.pages.templates import render
from heistpress.site.frame import Frame

Files = dict[str, str | bytes]
STRICT = '"use strict";\n'


def asset_files(frame: Frame) -> Files:
    env, games = frame.env(), list(map(game_named, GAMES))
    files: Files = {}
    for name in fonts.FACES:
        for suffix in (".woff2", ".ttf"):
            files[name + suffix] = (fonts.FOLDER / f"{name}{suffix}").read_bytes()
    files["font-licence.txt"] = (fonts.FOLDER / "OFL.txt").read_bytes()
    files["preview.png"] = (bundled.TEMPLATES / "site/preview.png").read_bytes()
    css = [render(env, f"site/{name}.css", {}) for name in ("site", "index")]
    prose = (bundled.TEMPLATES / "css/prose.css").read_text("utf-8")
    files["site.css"] = "\n".join([fonts.linked(), prose, *css])
    if frame.settings.templates:
        files["own.css"] = styles.user_css(frame.settings.templates)
    files["icon.svg"] = render(env, "site/icon.svg", {})
    for name in ("site.js", "index.js", "sheets.js", "table.js", "table-parts.js"):
        files[name] = STRICT + render(env, f"site/{name}", {})
    for game in games:
        env = frame.env(game)
        files[f"{game.key}.js"] = _lookups(game)
        for script in (bundled.TEMPLATES / "site" / game.key).glob("*.js"):
            name = f"{game.key}/{script.name}"
            files[name.replace("/", "-")] = STRICT + render(env, f"site/{name}", {})
    return {f"assets/{name}": content for name, content in files.items()}


def theme_files(frame: Frame, game: Game, theme: Theme) -> Files:
    """The sheets' stylesheets, for a page and for paper."""
    looks = frame.settings.web, frame.settings.print
    web, paper = (styles.styles(game, look.within(Setting(theme))) for look in looks)
    return {
        f"assets/{web.name}.css": web.web,
        f"assets/{web.name}-paper.css": fonts.linked() + paper.paper + paper.own,
        f"assets/{web.name}-desk.css": paper.screen,
    }


def _lookups(game: Game) -> str:
    """What a game's script knows of its rules."""
    return f"{STRICT}const RULES = {json.dumps(game.table_rules(), separators=(',', ':'))};\n"
