"""The Jinja environment: our templates, with the user's own in front of them."""

import re
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

import jinja2

from heistpress import bundled
from heistpress.engine.game import Game
from heistpress.engine.prose import capital, percent
from heistpress.errors import HeistError
from heistpress.files.cache import digest_folder
from heistpress.pages import fitting, fonts, imposition, wording
from heistpress.pages.direction import directed
from heistpress.pages.look import Look
from heistpress.pages.plain import Context
from heistpress.pages.quick import QuickEnvironment
from heistpress.pages.styles import Styles, inside, styles

# A GM may leave any text empty, and then its label goes too.
_LONE_LABEL = re.compile(r'<p\b[^<>]*>\s*<b class="label">[^<]*</b>\s*</p>')


def sentence(text: str) -> str:
    return capital(text) + "." * text[-1:].isalnum()


def only(mapping: Mapping[str, Any], keys: list[str]) -> dict[str, Any]:
    return {key: mapping[key] for key in keys}


def caption(part: Mapping[str, Any], title: str, seed: str = "") -> str:
    """What a loose sheet says about itself. The seed would give players every secret."""
    whom = (
        ["GM only", title, seed and f"seed {seed}"]
        if part["audience"] == "gm" and not part["handed_over"]
        else ["to hand over in play" if part["handed_over"] else "for the players", title]
    )
    return " · ".join(filter(None, [part["title"], *whom]))


def environment(game: Game, look: Look) -> jinja2.Environment:
    return _environment(game, look, digest_folder(look.templates) if look.templates else "")


@lru_cache(maxsize=32)
def _environment(game: Game, look: Look, contents: str) -> jinja2.Environment:
    """New `contents` in the user's templates folder get a new environment."""
    env = _sandbox(look) if look.templates else QuickEnvironment()
    env.autoescape = lambda name: not (name or "").endswith((".css", ".js"))
    env.undefined = jinja2.StrictUndefined
    env.trim_blocks = env.lstrip_blocks = True
    env.filters |= {"cap": capital, "sentence": sentence, "percent": percent, "only": only}
    env.globals |= Context.of({**game.helpers, **_globals(game, look, styles(game, look))})
    return env


def _sandbox(look: Look) -> jinja2.Environment:
    from jinja2.sandbox import SandboxedEnvironment

    def users(name: str) -> tuple[str, str, None] | None:
        path = inside(look.templates, name)
        return (path.read_text("utf-8-sig"), str(path), None) if path else None

    loaders = [jinja2.FunctionLoader(users), jinja2.FileSystemLoader(bundled.TEMPLATES)]
    return SandboxedEnvironment(loader=jinja2.ChoiceLoader(loaders))


def _globals(game: Game, look: Look, sheet: Styles) -> dict[str, Any]:
    """What every template knows, besides its game's helpers."""
    return {
        "game": game,
        "look": sheet.switches,
        "theme": sheet.theme,
        "theme_name": sheet.name,
        "theme_style": fonts.inline(sheet.theme),
        "words": wording.words(game, look.setting),
        "rules": wording.rules(game, look.setting),
        "caption": caption,
        # From the stylesheet. WeasyPrint applies no CSS inside an SVG, so drawings ask for colours.
        "colour": lambda name: sheet.variables.get(name, f"var(--{name})"),
        "size": lambda name, share=1: round(sheet.size(name) * share, 2),
        "count": lambda name: int(sheet.size(name)),
        "fit": partial(fitting.heading, sheet),
        "aloud_size": partial(fitting.aloud_size, sheet),
        "cover_height": partial(fitting.cover_height, sheet),
        "map_height": partial(fitting.map_height, sheet),
        "card_sides": partial(imposition.card_sides, look.page, look.backs),
        "two_sided": partial(imposition.two_sided, look.backs),
        "guides": imposition.guides(look.page),
    }


def render(env: jinja2.Environment, name: str, context: Mapping[str, Any]) -> str:
    """Fills a template with plain values. A user's mistake is reported at its line."""
    variables = Context.of(context)
    try:
        text = env.get_template(name).render(variables)
    except Exception as error:
        if not env.sandboxed:
            raise
        from traceback import extract_tb

        frames = [f for f in extract_tb(error.__traceback__) if not f.filename.endswith(".py")]
        place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else name
        raise HeistError(f"{place}: this template has a mistake: {error}") from error
    return directed(_LONE_LABEL.sub("", text)) if name.endswith(".html") else text
