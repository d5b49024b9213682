"""Reads a heist file and the command's options into a request."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from heistpress.engine.fields import Field, Value, listed
from heistpress.engine.game import MOST_PLAYERS, Game
from heistpress.engine.heist import Request
from heistpress.engine.tables import Tables
from heistpress.errors import HeistError, Mistake
from heistpress.files import packs, yaml_tree
from heistpress.files.reading import (
    check_format,
    clean,
    cut_short,
    entries,
    parse_date,
    peek,
    setting,
    switch,
    text_of,
    texts_of,
)
from heistpress.files.seeds import SEED_LIMIT, fresh_seed, parse_seed
from heistpress.files.yaml_tree import Document, Node
from heistpress.games import DEFAULT_GAME, GAMES, game_named

FILE_KEYS = ("format", "game", "seed", "tables", "draft", "date")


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

    found = entries(document, document.root, [*game.shape, *FILE_KEYS])
    reader = _Reader(document, tables)
    for path, each, node in fields_in(document, game.shape, found):
        reader.read(path, each, node)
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
    draft, date = switch(document, found, "draft"), setting(document, found, "date", free=False)
    try:
        date = date and parse_date(date)
    except Mistake as mistake:
        document.report(found["date"], f"date: {mistake}")
    document.check(*problems)
    notices = tuple(reader.notices)
    return Request(
        game,
        tables,
        seed,
        reader.given,
        options,
        reader.places,
        notices,
        tuple(paths),
        draft,
        date,
        source.origin,
    )


def fields_in(
    document: Document, shape: Mapping[str, Any], found: dict[str, Node], prefix: str = ""
) -> Iterator[tuple[str, Field, Node]]:
    """Each field that a file gives, with its path and node."""
    for key, node in found.items():
        inner, path = shape.get(key), prefix + key
        if isinstance(inner, Field):
            yield path, inner, node
        elif inner is not None and "*" in inner:
            for number, member in enumerate(_members(document, node, path), 1):
                own = inner["*"]
                # A bare name is a member too.
                given = (
                    entries(document, member, own, path)
                    if member.items is not None
                    else {"name": member}
                )
                yield from fields_in(document, own, given, f"{path}.{number}.")
        elif inner is not None:
            yield from fields_in(document, inner, entries(document, node, inner, path), f"{path}.")


def _members(document: Document, node: Node, path: str) -> list[Node]:
    if node.nothing:
        return []
    if node.mapping or node.items is None:
        document.report(
            node, f'{path}: start each crew member with a dash, as in "- name: Fingers".'
        )
        return []
    if len(node.items) > MOST_PLAYERS:
        document.report(
            node.items[MOST_PLAYERS], f"{path}: a crew has at most {MOST_PLAYERS} members."
        )
    return node.items[:MOST_PLAYERS]


class _Reader:
    def __init__(self, document: Document, tables: Tables) -> None:
        self.document, self.tables = document, tables
        self.given: dict[str, Value] = {}
        self.places: dict[str, str] = {}
        self.notices: list[str] = []

    def read(self, path: str, each: Field, node: Node) -> None:
        document, tables = self.document, self.tables
        if node.blank and not cut_short(document, node):
            return
        if node.nothing and (each.size or not each.free):
            return
        try:
            # After one of the table's own words, a # can only start a comment.
            free = each.free and not (cut_short(document, node) and each.known(node.text, tables))
            if each.size and node.mapping and each.counted:
                typed: str | list[str] = [
                    f"{k.text} {text_of(document, v, False)}" for k, v in node.pairs
                ]
            elif each.size and node.items is not None:
                typed = texts_of(document, node, free)
            else:
                typed = text_of(document, node, free)
            if not typed:
                return
            self.given[path] = value = each.read(typed, tables)
        except Mistake as mistake:
            document.report(node, f"{path}: {mistake}")
            return
        self.places[path] = document.place(node)
        for item in listed(value) if each.free else ():
            if meant := each.doubt(item, tables):
                question = f'"{item}" is used as your own words. Did you mean "{meant}"?'
                self.notices.append(f"{self.places[path]}: {path}: {question}")


def _options(source: Source, game: Game, tables: Tables, problems: list[str]) -> dict[str, Value]:
    options: dict[str, Value] = {}
    for name, typed in source.options.items():
        if name not in game.slots:
            owners = " and ".join(g.name for g in map(game_named, GAMES) if name in g.slots)
            problems.append(
                f"--{name} is for {owners or 'no game'}, and this is {game.name}. Leave it out."
            )
            continue
        try:
            options[name] = value = game.slots[name][0].read(clean(typed), tables)
            options |= game.slots[name][0].implies(value, tables)
        except Mistake as mistake:
            problems.append(f"--{name}: {mistake}")
    return options
