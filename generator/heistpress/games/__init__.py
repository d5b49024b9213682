"""One folder a game: its rules, fields and views. Nothing here reads a file or writes HTML."""

import copyreg
import re
from importlib import import_module
from typing import TYPE_CHECKING
from unicodedata import normalize

from heistpress.errors import Mistake, unknown

if TYPE_CHECKING:
    from heistpress.engine.game import Game

GAMES = ("pros-and-cons", "freebooters")
DEFAULT_GAME = GAMES[0]


def game_named(name: str) -> "Game":
    """The game that `name` means, however it is spaced or capitalised."""
    key = "-".join(re.findall(r"[^\W_]+", normalize("NFKC", name).casefold().replace("&", " and ")))
    if key not in GAMES:
        raise Mistake(unknown(name, "a game", GAMES))
    game: Game = import_module(f"heistpress.games.{key.replace('-', '_')}.game").GAME
    # A worker process is sent a game's name, and looks it up.
    copyreg.pickle(type(game), lambda game: (game_named, (game.key,)))
    return game
