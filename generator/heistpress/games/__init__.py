"""The engine: rules, odds and generation. Nothing in here reads a file or writes HTML."""

from importlib import import_module
from typing import TYPE_CHECKING

from heistpress.errors import Mistake, unknown

if TYPE_CHECKING:
    from heistpress.games.game import Game

GAMES = ("pros-and-cons", "freebooters")
DEFAULT_GAME = GAMES[0]


def game_named(name: str) -> "Game":
    """The game that `name` means, however it is spaced or capitalised."""
    key = "-".join(name.casefold().replace("&", " and ").replace("_", " ").split())
    if key not in GAMES:
        raise Mistake(unknown(name, "a game", GAMES))
    game: Game = import_module(f"heistpress.games.{key.replace('-', '_')}.game").GAME
    return game
