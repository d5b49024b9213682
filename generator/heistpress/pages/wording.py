"""A game's short texts and rules, as a setting words them."""

import json
import re
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

from heistpress.engine.game import Game
from heistpress.engine.setting import Setting
from heistpress.files.words import own_rules, own_words


@lru_cache(maxsize=32)
def words(game: Game, setting: Setting | None = None) -> dict[str, Any]:
    return json.loads(setting.words) if setting and setting.words else own_words(game)


def rules(game: Game, setting: Setting | None = None) -> dict[str, Markup]:
    """Each rule is one paragraph, given without its <p>."""
    reworded = {key: _emphasised(text) for key, text in (setting.rules if setting else ())}
    return {key: Markup(html) for key, html in (own_rules(game) | reworded).items()}


def _emphasised(text: str) -> str:
    """A pack's rule may have **bold**. All else in it is text."""
    return re.sub(r"\*\*([^*]+)\*\*", r"<strong>\1</strong>", str(escape(text)))
