"""Finds a site's heists, and gives each its address."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from unicodedata import normalize

from heistpress.engine.chance import Stream
from heistpress.engine.game import Game
from heistpress.engine.heist import Heist
from heistpress.errors import HeistError
from heistpress.files import packs
from heistpress.files.heist_file import Source
from heistpress.files.names import short_hash, slug
from heistpress.games import GAMES, game_named
from heistpress.site.folder import MANIFEST
from heistpress.site.settings import HEISTS, SETTINGS_FILES, Settings


@dataclass(frozen=True)
class Entry:
    """A heist that has not been read or drawn yet."""

    source: Source
    name: str = ""  # from its file's name; a random heist has none

    def for_game(self, game: Game, site_packs: dict[str, tuple[Path, ...]]) -> "Entry":
        return replace(self, source=replace(self.source, packs=site_packs[game.key]))

    def address(self, heist: Heist, settings: Settings) -> str:
        if not self.name:
            return f"{slug(heist.title)}-{short_hash(heist.seed)[:6]}"
        if not settings.secrets and f"-{slug(heist.seed)}-" in f"-{self.name}-" + self._stem:
            return f"heist-{short_hash(self.name)}"  # the name would give the seed away
        return self.name

    @property
    def _stem(self) -> str:
        return f"{slug(self.source.file.stem)}-" if self.source.file else ""


def files_in(folder: Path, suffixes: Collection[str] | None, deep: bool = True) -> list[Path]:
    """Without the hidden files that editors and systems leave, or a site that was built there."""
    found = folder.rglob("*") if deep else folder.glob("*")
    built = {manifest.parent for manifest in folder.glob(f"*/**/{MANIFEST}")} if deep else set()
    return sorted(
        path
        for path in found
        if (suffixes is None or path.suffix.lower() in suffixes)
        and not any(
            part.startswith((".", "~$", "__MACOSX")) for part in path.relative_to(folder).parts
        )
        and not path.is_dir()
        and not (built and built.intersection(path.parents))
    )


def addresses(files: list[Path], folder: Path) -> dict[Path, str]:
    """Names that would share an address get a suffix, unless they are already that address."""
    names = {path: normalize("NFC", path.relative_to(folder).as_posix()) for path in files}
    stems = {path: name.rpartition(".")[0] for path, name in names.items()}
    slugs = {path: slug(stem) for path, stem in stems.items()}
    shared, found, taken = Counter(slugs.values()), {}, set()
    for path, name in slugs.items():
        if shared[name] > 1 and (stems[path] != name or name in taken):
            name = f"{name}-{short_hash(names[path])[:6]}"
        found[path] = name
        taken.add(name)
    return found


def heist_files(folder: Path) -> tuple[Path, list[Path]]:
    """The YAML files in `folder`/heists or, if there is none, in `folder` itself."""
    if (folder / HEISTS).is_dir():
        return folder / HEISTS, files_in(folder / HEISTS, packs.SUFFIXES)
    files = files_in(folder, packs.SUFFIXES, deep=False)
    return folder, [path for path in files if path.name.lower() not in SETTINGS_FILES]


def packs_by_game(settings: Settings) -> dict[str, tuple[Path, ...]]:
    """Each of the site's packs applies to the heists of the games that it suits."""
    suited = {path: packs.games_suited(path) for path in settings.packs}
    return {key: tuple(path for path, games in suited.items() if key in games) for key in GAMES}


def _random(settings: Settings, site_packs: dict[str, tuple[Path, ...]]) -> Iterator[Entry]:
    """The games take turns, and each heist has its own size and pace, if its setting lets it."""
    games = [settings.game] if settings.game else [key for key in GAMES if site_packs[key]] or GAMES
    for number in range(settings.random):
        game, seed = game_named(games[number % len(games)]), f"{settings.seed}-{number + 1}"
        stream = Stream("site", seed)
        options = {name: stream.pick(choices) for name, choices in game.varied.items()}
        tables = packs.load_tables(game, site_packs[game.key])
        for path, value in tables.setting.defaults:
            implies = game.outline[path].implies
            for settled in (path, *(implies(value, tables) if implies else ())):
                options.pop(settled, None)
        yield Entry(Source(None, seed, game.key, site_packs[game.key], options))


def find_entries(settings: Settings, site_packs: dict[str, tuple[Path, ...]]) -> list[Entry]:
    if settings.folder is None and not settings.random:
        raise HeistError(
            "there is no site.yaml here. Name a site's folder, start one with heistpress init,"
            " or add --random 20."
        )
    home, files = heist_files(settings.folder) if settings.folder else (Path(), [])
    own = [
        Entry(Source(path, top=settings.top), name) for path, name in addresses(files, home).items()
    ]
    return [*own, *_random(settings, site_packs)]
