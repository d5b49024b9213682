"""The Jinja environment: our templates, with the user's own in front of them."""

import re
from collections.abc import Callable, Iterable, MutableMapping
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from heistpress import bundled
from heistpress.engine.game import Game, Part
from heistpress.engine.prose import capital, percent
from heistpress.errors import HeistError
from heistpress.files.cache import digest_files, digest_folder, recall, store
from heistpress.pages import fonts, imposition, wording
from heistpress.pages.look import Look


class _Compiled(jinja2.BytecodeCache):
    """Jinja checks each template's source itself, but not the settings that compiled it."""

    def __init__(self) -> None:
        self.makings = [jinja2.__version__, digest_files([Path(__file__)])]

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        if data := recall(f"templates/{bucket.key}", self.makings):
            bucket.bytecode_from_string(data)

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        store(f"templates/{bucket.key}", self.makings, bucket.bytecode_to_string())


class _Quick(jinja2.Environment):
    """The same results for our templates, whose data is dictionaries and whose globals are set."""

    def getattr(self, obj: Any, attribute: str) -> Any:
        try:
            return obj[attribute] if type(obj) is dict else getattr(obj, attribute)
        except (KeyError, AttributeError):
            return super().getattr(obj, attribute)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(d or {})}


def css_string(text: str) -> str:
    return '"' + re.sub(r"[^\w .,·]", lambda match: f"\\{ord(match[0]):06x} ", text) + '"'


def sentence(text: str) -> str:
    return capital(text) + "." * text[-1:].isalnum()


def caption(part: Part, title: str, seed: str = "") -> str:
    """What a loose sheet says about itself. The seed would give players every secret."""
    whom = (
        ["GM only", title, seed and f"seed {seed}"]
        if part.audience == "gm"
        else ["for the players", title]
    )
    return " · ".join(filter(None, [part.title, *whom]))


def _once(macro: Callable[..., Markup], *arguments: Any) -> Markup:
    return macro(*arguments)


def environment(game: Game, look: Look) -> jinja2.Environment:
    if look.templates is None:
        return _own_environment(game, look)
    return _users_environment(game, look, digest_folder(look.templates))


@lru_cache(maxsize=16)
def _users_environment(game: Game, look: Look, contents: str) -> jinja2.Environment:
    """A user's templates run in Jinja's sandbox. New `contents` get a new environment."""
    from jinja2.sandbox import SandboxedEnvironment

    assert look.templates
    loader = jinja2.FileSystemLoader([look.templates, bundled.TEMPLATES], encoding="utf-8-sig")
    return _furnish(SandboxedEnvironment(loader=loader), game, look)


@cache
def _own_environment(game: Game, look: Look) -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(bundled.TEMPLATES)
    return _furnish(
        _Quick(loader=loader, bytecode_cache=_Compiled(), auto_reload=False), game, look
    )


def _furnish(env: jinja2.Environment, game: Game, look: Look) -> jinja2.Environment:
    env.autoescape = lambda name: not (name or "").endswith((".css", ".js"))
    env.undefined = jinja2.StrictUndefined
    env.trim_blocks = env.lstrip_blocks = True
    # once(macro, ...) remembers what a macro gave for the same arguments.
    once = lru_cache(maxsize=2048)(_once)

    def each(items: Iterable[Any], macro: Callable[..., Markup]) -> Markup:
        return Markup("".join([once(macro, item) for item in items]))

    env.filters |= {
        "each": each,
        "cap": capital,
        "sentence": sentence,
        "percent": percent,
        "css_string": css_string,
    }
    env.globals |= {
        "look": look,
        "once": once,
        "imposition": imposition,
        "caption": caption,
    }
    env.globals |= {
        **game.helpers,
        "game": game,
        "words": wording.words(game),
        "rules": wording.rules(game),
        "headroom": fonts.headroom,
        "fit": partial(fonts.fit, game.display_font),
    }
    return env


def render(env: jinja2.Environment, name: str, context: dict[str, Any]) -> str:
    """A mistake in a user's template is reported at its line."""
    try:
        return env.get_template(name).render(context)
    except Exception as error:
        if not env.sandboxed:
            raise
        from traceback import extract_tb

        frames = [f for f in extract_tb(error.__traceback__) if not f.filename.endswith(".py")]
        place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else name
        raise HeistError(f"{place}: this template has a mistake: {error}") from error
