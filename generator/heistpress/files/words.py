"""A game's own prose from content/: its short texts, and its rules by heading."""

from functools import cache
from typing import Any

import yaml

from heistpress import bundled
from heistpress.engine.game import Game
from heistpress.files.cache import as_read, remembered
from heistpress.files.reading import key_name

SHARED = bundled.CONTENT / "shared"


@cache
def _read(game: Game) -> dict[str, Any]:
    folder = bundled.CONTENT / game.key
    sources = [SHARED / "words.yaml", folder / "words.yaml", folder / "rules.md"]

    def read() -> dict[str, Any]:
        from markdown import markdown

        shared, own = (yaml.load(path.read_bytes(), yaml.BaseLoader) for path in sources[:2])
        labels = {"labels": shared["labels"] | own.get("labels", {})}
        sections = (part.partition("\n") for part in sources[2].read_text("utf-8").split("## ")[1:])
        inner = {key_name(head): markdown(body.strip())[3:-4] for head, _, body in sections}
        return {"words": own | labels, "rules": inner}

    found: dict[str, Any] = remembered(f"{game.key}-wording", [as_read(sources)], read)
    return found


@cache
def own_words(game: Game) -> dict[str, Any]:
    """`parts` has the title of each sheet."""
    titles = {part.key: part.title for part in game.parts}
    return {**_read(game)["words"], "parts": titles}


def own_rules(game: Game) -> dict[str, str]:
    """Each rule is one paragraph of HTML, without its <p>."""
    found: dict[str, str] = _read(game)["rules"]
    return found
