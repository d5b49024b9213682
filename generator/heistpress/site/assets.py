"""A site's fonts, stylesheets and scripts."""

import json

from heistpress import bundled
from heistpress.engine.game import Game
from heistpress.games import GAMES, game_named
from heistpress.pages import fonts, styles, wording
from heistpress.pages.templates import render
from heistpress.site.frame import Frame

Files = dict[str, str | bytes]
STRICT = '"use strict";\n'
TABLE_WORDS = ("outcomes", "twists", "ordinals")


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
    files["site.css"] = "\n".join([fonts.linked(), *map(game_colours, games), prose, *css])
    if frame.settings.templates:
        files["own.css"] = styles.user_css(frame.settings.templates)
    files["icon.svg"] = render(env, "site/icon.svg", {})
    for name in ("site.js", "index.js", "sheets.js", "table.js", "table-parts.js"):
        files[name] = STRICT + render(env, f"site/{name}", {})
    for game in games:
        env = frame.env(game)
        files[f"{game.key}.css"] = styles.styles(game, frame.settings.web).web
        paper = styles.styles(game, frame.settings.print)
        files[f"{game.key}-paper.css"] = fonts.linked() + paper.paper + paper.own
        files[f"{game.key}-desk.css"] = paper.screen
        files[f"{game.key}.js"] = _lookups(game)
        for script in (bundled.TEMPLATES / "site" / game.key).glob("*.js"):
            name = f"{game.key}/{script.name}"
            files[name.replace("/", "-")] = STRICT + render(env, f"site/{name}", {})
    return {f"assets/{name}": content for name, content in files.items()}


def game_colours(game: Game) -> str:
    """The front page shows every game's colour and type side by side."""
    (light, dark), face = game.accent, fonts.FACES[game.display_font][0]
    return (
        f'.{game.key} {{ --accent: {light}; --display: "{face}" }}\n'
        f"@media screen and (prefers-color-scheme: dark) {{ .{game.key} {{ --accent: {dark} }} }}"
    )


def _lookups(game: Game) -> str:
    """What a game's script knows of its rules and words."""
    words = {key: value for key, value in wording.words(game).items() if key in TABLE_WORDS}
    return STRICT + "".join(
        f"const {name} = {json.dumps(value, separators=(',', ':'))};\n"
        for name, value in (("RULES", game.table_rules()), ("WORDS", words))
    )
