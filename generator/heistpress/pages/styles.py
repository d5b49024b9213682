"""Puts stylesheets together, and brings in the user's own CSS and pictures."""

import re
from base64 import b64encode
from functools import lru_cache
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import unquote

from jinja2 import Environment

from heistpress.engine.game import Game
from heistpress.pages import fonts
from heistpress.pages.templates import render

_REFERENCE = re.compile(r"""(?P<before>url\(\s*['"]?|<img\b[^>]*?\bsrc=['"])(?P<name>[^'")]+)""")


@lru_cache(maxsize=32)
def stylesheet(env: Environment, game: Game, name: str, aids: bool = True) -> str:
    """One of templates/css, without comments or indentation."""
    css = render(
        env, f"css/{name}.css", {"display": fonts.FACES[game.display_font][0], "aids": aids}
    )
    return re.sub(r"(?m)^\s+", "", re.sub(r"(?s)/\*.*?\*/", "", css))


def user_css(folder: Path | None) -> str:
    """Every .css file at the top of the user's templates folder."""
    files = sorted(folder.glob("*.css")) if folder else []
    css = "\n".join(path.read_text("utf-8-sig", "replace") for path in files)
    return with_pictures(css, folder).replace("</", "<\\/")


def with_pictures(text: str, folder: Path | None) -> str:
    """Embeds pictures and fonts from the templates folder. Nothing else is ever loaded."""
    if folder is None:
        return text

    def embed(match: re.Match[str]) -> str:
        name = unquote(match["name"].strip())
        kind = guess_type(name)[0] or ""
        if ":" in name or not kind.startswith(("image/", "font/")):
            return match[0]
        path = (folder / name).resolve()
        if not (path.is_relative_to(folder.resolve()) and path.is_file()):
            return match[0]
        return f"{match['before']}data:{kind};base64,{b64encode(path.read_bytes()).decode()}"

    return _REFERENCE.sub(embed, text)
