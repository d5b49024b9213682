"""Reads a heist file and the command's options into a request."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from heistpress.engine.forms import Value
from heistpress.engine.game import Game
from heistpress.engine.heist import Request
from heistpress.engine.tables import Tables
from heistpress.errors import HeistError, Mistake
from heistpress.files import locks, packs, publication, yaml_tree
from heistpress.files.field_reader import FieldReader
from heistpress.files.reading import check_format, clean, entries, peek, setting
from heistpress.files.seeds import SEED_LIMIT, fresh_seed, parse_seed
from heistpress.files.yaml_tree import Document
from heistpress.games import DEFAULT_GAME, GAMES, game_named

FILE_KEYS = ("format", "game", "seed", "secret_seed", "tables", locks.KEY, *publication.KEYS)


@dataclass(frozen=True)
class Source:
    """Where a heist comes from. Everything here wins over the file."""

    file: Path | None = None
    seed: str | None = None
    game: str | None = None
    packs: tuple[Path, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)  # by field: players, pace, pull
    top: Path | None = None  # the folder that `tables:` may not leave; by default, the file's

    @property
    def origin(self) -> tuple[str, ...]:
        """What stays the same when a file is edited and printed again."""
        choices = self.seed, self.game, self.options.get("pull")
        return (str(self.file.resolve()), *filter(None, choices)) if self.file else ()


def packs_of(source: Source, document: Document) -> list[Path]:
    """The file's own packs, then those of the options."""
    folder = source.file.parent if source.file else Path()
    named = packs.named_packs(document, peek(document, "tables").get("tables"), folder, source.top)
    return [*named, *source.packs]


def load_request(source: Source, document: Document | None = None) -> Request:
    """Checks everything, and raises all the mistakes at once."""
    document = document or (yaml_tree.load(source.file) if source.file else Document("", ""))
    if packs.is_pack(document):
        raise HeistError(f"{document.name}: this is a table pack. Name it with --tables.")
    check_format(document)
    paths = packs_of(source, document)
    problems: list[str] = []
    try:
        game = game_named(source.game) if source.game else packs.game_of(document)
    except Mistake as mistake:
        raise HeistError(f"--game: {mistake}") from mistake
    game = game or game_named(DEFAULT_GAME)
    try:
        tables = packs.load_tables(game, paths)
    except HeistError as error:
        tables, problems = packs.own_tables(game), list(error.problems)

    found = entries(document, document.root, [*game.outline.shape, *FILE_KEYS])
    reader = FieldReader(document, game, tables)
    reader.section(game.outline.shape, found)
    folder = source.file.parent if source.file else Path()
    pictures = reader.pictures(folder, source.top or folder)
    options = _options(source, game, tables, problems)
    try:
        typed = setting(document, found, "seed") or (source.file and source.file.stem[:SEED_LIMIT])
        seed = parse_seed((typed or fresh_seed()) if source.seed is None else source.seed)
    except Mistake as mistake:
        place = (
            "--seed"
            if source.seed is not None
            else document.place(found.get("seed", document.root))
        )
        problems.append(f"{place}: {mistake}")
    secret_seed = setting(document, found, "secret_seed")[:SEED_LIMIT]
    published = publication.read_publication(document)
    locked = locks.read_locks(document, game.outline)
    document.check(*problems)
    return Request(
        game,
        tables,
        seed,
        reader.given,
        options,
        reader.places,
        tuple(reader.notices),
        tuple(paths),
        published,
        secret_seed,
        source.origin,
        locked,
        pictures=pictures,
        folder=folder.resolve() if pictures else None,
    )


def _options(source: Source, game: Game, tables: Tables, problems: list[str]) -> dict[str, Value]:
    options: dict[str, Value] = {}
    for name, typed in source.options.items():
        if name not in game.outline.slots:
            owners = " and ".join(g.name for g in map(game_named, GAMES) if name in g.outline.slots)
            problems.append(
                f"--{name} is for {owners or 'no game'}, and this is {game.name}. Leave it out."
            )
            continue
        try:
            each = game.outline[name]
            options[name] = value = each.form.read(clean(typed), tables)
            options |= each.implies(value, tables) if each.implies else {}
        except Mistake as mistake:
            problems.append(f"--{name}: {mistake}")
    return options
