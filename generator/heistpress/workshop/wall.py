"""The wall of heists to choose from."""

from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from heistpress.engine.crew import DEFAULT_PLAYERS, MOST_PLAYERS
from heistpress.engine.finding import BRISK, content_tags, find_heists
from heistpress.engine.game import Game
from heistpress.engine.generate import generate
from heistpress.engine.heist import Heist, Request
from heistpress.engine.prose import capital
from heistpress.engine.setting import Setting
from heistpress.errors import HeistError
from heistpress.files import packs
from heistpress.files.heist_file import Source, load_request
from heistpress.files.heist_writer import heist_yaml
from heistpress.files.names import slug
from heistpress.files.seeds import fresh_seed
from heistpress.games import DEFAULT_GAME, GAMES, game_named
from heistpress.pages import wording
from heistpress.pages.pitch import pitch_of
from heistpress.workshop.asking import Ask

ON_THE_WALL = 12
OPTIONS = ("players", "hours", "pull")


@dataclass(frozen=True)
class Search:
    """The form above the wall. What the chosen game has no use for is ignored."""

    ask: Ask = field(default_factory=lambda: Ask({}))
    seed: str = field(default_factory=fresh_seed)

    @property
    def game(self) -> Game:
        return game_named(self.ask["game"] if self.ask["game"] in GAMES else DEFAULT_GAME)

    @property
    def pack_names(self) -> list[str]:
        return [name for name in settings_of(self.game) if name and name == self.ask["setting"]]

    def request(self, seed: str, options: tuple[str, ...] = OPTIONS) -> Request:
        slots = self.game.outline.slots
        typed = {
            name: self.ask[name] for name in options if name in slots and self.ask[name].strip()
        }
        chosen = tuple(packs.bundled_packs()[name] for name in self.pack_names)
        return load_request(Source(None, seed, self.game.key, chosen, typed))

    @property
    def setting(self) -> Setting:
        return self.request(self.seed, ()).tables.setting

    @property
    def tags(self) -> list[str]:
        return content_tags(self.request(self.seed, ()).tables)

    def heists(self) -> list[Heist]:
        avoid = set(self.tags).intersection(self.ask.all("avoid"))
        found = find_heists(self.request(self.seed), self.ask["about"], avoid, BRISK)
        if not (heists := list(islice(found, ON_THE_WALL))):
            raise HeistError("no heist was found with all of that. Ask for less.")
        return heists

    def shuffled(self) -> "Search":
        return replace(self, seed=fresh_seed())

    def file_for(self, seed: str) -> tuple[str, bytes]:
        """The name and contents that `new` would give one of the wall's heists."""
        heist = generate(self.request(seed))
        return f"{slug(heist.title)}.yaml", heist_yaml(heist, self.pack_names).encode()


def settings_of(game: Game) -> dict[str, str]:
    """The titles of a game's own setting, which has no name, and of its built-in packs."""
    found = {"": capital(wording.words(game)["setting"])}
    return found | {name: capital(each.name) for name, each in packs.our_settings(game).items()}


def form_view(search: Search) -> dict[str, Any]:
    ask, slots = search.ask, search.game.outline.slots
    return {
        "games": list(map(game_named, GAMES)),
        "settings": settings_of(search.game),
        "about_setting": search.setting.about,
        "usual_hours": dict(search.setting.defaults).get("hours"),
        "most_players": MOST_PLAYERS,
        "takes": [name for name in OPTIONS if name in slots],
        "tags": search.tags,
        "avoided": [tag for tag in search.tags if tag in ask.all("avoid")],
        "typed": {name: ask[name] for name in ("setting", "about", *OPTIONS)}
        | {"players": ask["players"] or str(DEFAULT_PLAYERS)},
    }


def tile_view(heist: Heist) -> dict[str, Any]:
    return {"seed": heist.seed, **pitch_of(heist)._asdict()}
