"""A game's prose from content/: its short texts, and its rules by heading."""

from functools import cache
from typing import Any

import yaml
from markupsafe import Markup

from heistpress import bundled
from heistpress.engine.game import Game
from heistpress.files.cache import as_read, remembered
from heistpress.pages.markdown import to_html


@cache
def _read(game: Game) -> dict[str, Any]:
    words, rules = (bundled.CONTENT / game.key / name for name in ("words.yaml", "rules.md"))

    def read() -> dict[str, Any]:
        sections = (part.partition("\n") for part in rules.read_text("utf-8").split("## ")[1:])
        inner = {head: to_html(body.strip())[3:-4] for head, _, body in sections}
        return {"words": yaml.load(words.read_bytes(), yaml.BaseLoader), "rules": inner}

    converter = bundled.PACKAGE / "pages"
    sources = [words, rules, converter / "markdown.py", converter / "wording.py"]
    found: dict[str, Any] = remembered(f"{game.key}-wording", [as_read(sources)], read)
    return found


def words(game: Game) -> dict[str, Any]:
    found: dict[str, Any] = _read(game)["words"]
    return found


def rules(game: Game) -> dict[str, Markup]:
    """Each rule is one paragraph, given without its <p>."""
    return {
        head.lower().replace(" ", "_"): Markup(html) for head, html in _read(game)["rules"].items()
    }
