"""Reads tables: a game's own, and the packs that add to or replace them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

from heistpress import bundled
from heistpress.engine.game import Game
from heistpress.engine.setting import Setting
from heistpress.engine.tables import Tables
from heistpress.errors import HeistError, Mistake, unknown
from heistpress.files import cache as disk_cache
from heistpress.files import pack_setting, yaml_tree
from heistpress.files.nearby import within
from heistpress.files.pack_files import table_files, with_table_files
from heistpress.files.pack_tables import Edits, TableEditor
from heistpress.files.reading import check_format, entries, peek, setting, texts_of
from heistpress.files.words import SHARED
from heistpress.files.yaml_tree import Document, Node
from heistpress.games import GAMES, game_named

PACK_KEYS = (
    *("format", "pack", "game", "source", "licence", "license", "tables", "add", "replace"),
    *pack_setting.KEYS,
)
SUFFIXES = (".yaml", ".yml")
MOST_PACKS = 20


@cache
def bundled_packs() -> dict[str, Path]:
    return {path.name: path for path in bundled.packs()}


def our_settings(game: Game) -> dict[str, Setting]:
    """The name and look of each of a game's built-in packs, which its first file has."""
    own = (pack for pack in bundled_packs().values() if pack.parent.parent.name == game.key)
    return {pack.name: _first_of(game, pack) for pack in own}


@cache
def _first_of(game: Game, pack: Path) -> Setting:
    document, base = yaml_tree.load(_files(pack)[0]), own_tables(game)
    reader = pack_setting.SettingReader(game, base, document, peek(document, "setting", "look"))
    return reader.applied(base.setting)


def _files(pack: Path) -> list[Path]:
    """One of our packs is a folder, whose files apply in the order of their names."""
    return sorted(pack.rglob("*.yaml")) if pack in bundled_packs().values() else [pack]


def is_pack(document: Document) -> bool:
    return bool(peek(document, "pack", "add", "replace"))


@cache
def own_tables(game: Game) -> Tables:
    folder = bundled.CONTENT / game.key / "tables"

    def read() -> Edits:
        editor = TableEditor(game, None)
        for path in sorted(folder.rglob("*.yaml")):
            document = yaml_tree.load(path)
            editor.apply(document, entries(document, document.root, PACK_KEYS))
            document.check()
        return editor.groups

    groups = disk_cache.remembered(f"{game.key}-tables", [disk_cache.as_read([folder])], read)
    return Tables(groups, Setting(game.theme))


def option_pack(name: str) -> Path:
    """The pack that --tables names: any file, or one of ours."""
    return Path(name) if Path(name).is_file() else bundled_packs().get(name.casefold(), Path(name))


def named_packs(
    document: Document, node: Node | None, folder: Path, top: Path | None = None
) -> list[Path]:
    """The packs in a file's `tables:`. A stranger's file may name only YAML in its own folder."""
    if node is None or node.nothing:
        return []
    packs = []
    try:
        for name in texts_of(document, node)[: MOST_PACKS + 1]:
            packs.append(
                bundled_packs().get(name.casefold()) or _inside(name, folder, top or folder)
            )
    except Mistake as mistake:
        document.report(node, f"tables: {mistake}")
    return packs


def _inside(name: str, folder: Path, top: Path) -> Path:
    if Path(name).suffix.lower() not in SUFFIXES:
        raise Mistake(unknown(name, "a .yaml file or a pack of ours", bundled_packs()))
    if not (path := within(name, folder, top)).is_file():
        raise Mistake(f"there is no file {path}.")
    return path


def _documents(
    paths: Sequence[Path], seen: set[Path], chain: tuple[Path, ...] = ()
) -> Iterator[Document]:
    """Each pack once, after those that it builds on."""
    for path in paths:
        if (real := path.resolve()) in chain:
            names = " -> ".join(link.name for link in (*chain, real))
            raise HeistError(f"{path}: these packs name each other in a cycle: {names}.")
        if real in seen:
            continue
        seen.add(real)
        if len(seen) > MOST_PACKS:
            raise HeistError(f"{path}: this is over the limit of {MOST_PACKS} packs.")
        for file in _files(path):
            document = _parsed(yaml_tree.read_bytes(file), str(file))
            if not document.root.nothing and not is_pack(document):
                lack = 'it has no "pack", "add" or "replace"'
                raise HeistError(f"{file}: this is not a table pack: {lack}.")
            check_format(document)
            if files := table_files(document, file.parent):
                document = with_table_files(document.text, str(file), files)
            bases = named_packs(document, peek(document, "tables").get("tables"), file.parent)
            yield from _documents(bases, seen, (*chain, real))
            yield document


@lru_cache(maxsize=256)
def _parsed(data: bytes, name: str) -> Document:
    """A site reads one pack for many heists."""
    return yaml_tree.parse(yaml_tree.decode(data, name))


def pack_documents(paths: Sequence[Path]) -> tuple[Document, ...]:
    return tuple(_documents(paths, set()))


def game_of(document: Document) -> Game | None:
    found = peek(document, "game")
    try:
        return game_named(name) if (name := setting(document, found, "game", False)) else None
    except Mistake as mistake:
        document.report(found["game"], f"game: {mistake}")
        document.check()
        raise


def load_tables(game: Game, paths: Sequence[Path] = ()) -> Tables:
    if len(paths) == 1 and paths[0] in bundled_packs().values():
        return _with_our_pack(game, paths[0])
    return _edited(game, pack_documents(paths)) if paths else own_tables(game)


@cache
def _with_our_pack(game: Game, pack: Path) -> Tables:
    """Only the groups that the pack changes are stored."""
    base = own_tables(game)

    def read() -> tuple[Edits, Setting]:
        edited = _edited(game, pack_documents([pack]))
        changes = {
            name: {key: dict(pool) for key, pool in table.items() if pool != own.get(key)}
            for name, table in edited.groups.items()
            for own in [base.groups.get(name, {})]
        }
        return changes, edited.setting

    sources = disk_cache.as_read([bundled.CONTENT / game.key, SHARED, pack])
    changes, stored = disk_cache.remembered(
        f"{game.key}-{pack.name}", [sources, ascii((game.theme, game.parts))], read
    )
    groups = {name: {**base.groups.get(name, {}), **changes[name]} for name in changes}
    return Tables(groups, Setting.from_plain(stored), base)


@lru_cache(maxsize=8)
def _edited(game: Game, documents: tuple[Document, ...]) -> Tables:
    editor, changed = applied(game, documents)
    return Tables(editor.groups, changed, editor.base, editor.own)


def applied(game: Game, documents: Sequence[Document]) -> tuple[TableEditor, Setting]:
    base, problems = own_tables(game), list[str]()
    editor, changed = TableEditor(game, base), base.setting
    for document in documents:
        if (meant := game_of(document) or game) is not game:
            raise HeistError(f"{document.name}: this pack is for {meant.name}, not {game.name}.")
        found = entries(document, document.root, PACK_KEYS)
        editor.apply(document, found)
        changed = pack_setting.SettingReader(game, base, document, found).applied(changed)
        try:
            document.check()
        except HeistError as error:
            problems += error.problems
    if problems:
        raise HeistError(*problems)
    return editor, changed


def games_suited(path: Path) -> list[str]:
    """The game that a pack names or, if it names none, those that it suits. Raises if it is bad."""
    named = game_of(pack_documents([path])[-1])
    suited, failures = [], []
    for game in [named] if named else map(game_named, GAMES):
        try:
            load_tables(game, [path])
            suited.append(game.key)
        except HeistError as error:
            failures.append(error)
    if not suited:
        raise min(failures, key=lambda error: len(error.problems))
    return suited


def names_from(folder: Path, packs: Iterable[Path]) -> list[str]:
    """What a heist file in `folder` would call each pack that it is allowed to name."""
    ours, top = {path: name for name, path in bundled_packs().items()}, folder.resolve()
    return [
        ours.get(path) or path.relative_to(top).as_posix()
        for path in map(Path.resolve, packs)
        if path in ours or (path.is_relative_to(top) and path.suffix.lower() in SUFFIXES)
    ]
