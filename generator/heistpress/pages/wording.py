"""A game's prose from content/: its short texts, and its rules by heading."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml
from markupsafe import Markup

from heistpress import bundled
from heistpress.engine.game import Game
from heistpress.files.cache import as_read, remembered


@cache
def _read(game: Game) -> dict[str, Any]:
    words, rules = (bundled.CONTENT / game.key / name for name in ("words.yaml", "rules.md"))

    def read() -> dict[str, Any]:
        from markdown import markdown

        sections = (part.partition("\n") for part in rules.read_text("utf-8").split("## ")[1:])
        inner = {head: markdown(body.strip())[3:-4] for head, _, body in sections}
        return {"words": yaml.load(words.read_bytes(), yaml.BaseLoader), "rules": inner}

    sources = [words, rules, Path(__file__)]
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
