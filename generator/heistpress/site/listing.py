"""The front page's list of heists: each one's card, and the filters."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from heistpress.engine.heist import Heist
from heistpress.files.names import slug
from heistpress.games import GAMES, game_named
from heistpress.pages import wording
from heistpress.site.own_pages import natural

UNSET = "any"  # a pace that says nothing, so there is nothing to filter by
_FOREIGN = re.compile(r"[^\W_a-zA-Z0-9]")


def facets(heist: Heist) -> dict[str, str]:
    setting = heist.setting.name or wording.words(heist.game, heist.setting)["setting"]
    found = {name: str(heist[path]) for name, path in heist.game.facets.items()}
    return {"setting": setting} | {name: value for name, value in found.items() if value != UNSET}


def more_words(shown: str, unseen: str) -> str:
    """What else finds a card: its unseen words, and Soren for Søren."""
    words = dict.fromkeys(unseen.split())
    foreign = (word for word in (*shown.split(), *words) if _FOREIGN.search(word))
    return " ".join(words | dict.fromkeys(map(slug, foreign)))


def filters(heists: Sequence[Mapping[str, Any]]) -> dict[str, dict[str, list[str]]]:
    """Each filter's choices, grouped by game unless the games have some in common."""
    names = ["setting", "players", *(name for key in GAMES for name in game_named(key).facets)]
    found: dict[str, dict[str, set[str]]] = {name: {} for name in names}
    for heist in heists:
        for name, value in heist["facets"].items():
            found[name].setdefault(game_named(heist["game"]).name, set()).add(value)
    choices = {}
    for name, groups in found.items():
        every = set[str]().union(*groups.values())
        if len(groups) < 2 or len(every) < sum(map(len, groups.values())) or name == "players":
            groups = {"": every}
        if every:
            choices[name] = {game: sorted(groups[game], key=natural) for game in sorted(groups)}
    return choices
