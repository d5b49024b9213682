"""The engine: rules, odds and generation. Nothing in here reads a file or writes HTML."""

import re
from importlib import import_module
from typing import TYPE_CHECKING
from unicodedata import normalize

from heistpress.errors import Mistake, unknown

if TYPE_CHECKING:
    from heistpress.games.game import Game

GAMES = ("pros-and-cons", "freebooters")
DEFAULT_GAME = GAMES[0]


def game_named(name: str) -> "Game":
    """The game that `name` means, however it is spaced or capitalised."""
    key = "-".join(re.findall(r"[^\W_]+", normalize("NFKC", name).casefold().replace("&", " and ")))
    if key not in GAMES:
        raise Mistake(unknown(name, "a game", GAMES))
    game: Game = import_module(f"heistpress.games.{key.replace('-', '_')}.game").GAME
    return game
