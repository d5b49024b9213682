"""Reads one heist, and makes its pages unless they are up to date. Runs in worker processes."""

from dataclasses import dataclass, replace
from typing import Any

from heistpress.engine.game import Game
from heistpress.engine.generate import generate
from heistpress.errors import HeistError
from heistpress.files import packs, yaml_tree
from heistpress.files.heist_file import Source, load_request, packs_of
from heistpress.files.publication import read_publication
from heistpress.files.reading import peek
from heistpress.files.yaml_tree import Document
from heistpress.games import DEFAULT_GAME, game_named
from heistpress.site.folder import Unit
from heistpress.site.frame import Frame
from heistpress.site.heist_pages import HeistPages
from heistpress.site.inputs import key_of
from heistpress.site.seed_guard import Exposure
from heistpress.site.sources import Entry


@dataclass(frozen=True)
class Made:
    """Without a unit or problems, the file is a draft or a pack, or is waiting for its date."""

    unit: Unit | None = None
    warnings: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    exposure: Exposure | None = None  # of a heist that is for players only
    seeds: tuple[str, ...] = ()  # as they were given; the manifest is no place for them
    waiting: bool = False


def opened(entry: Entry, frame_packs: dict[str, Any]) -> tuple[Entry, Game, Document] | None:
    """The entry with the site's packs for its game, or nothing if it is a draft or a pack."""
    source = entry.source
    document = yaml_tree.load(source.file) if source.file else Document("", "")
    if packs.is_pack(document) or read_publication(document).draft:
        return None
    game = packs.game_of(document) or game_named(source.game or DEFAULT_GAME)
    return entry.for_game(game, frame_packs), game, document


def make_pages(frame: Frame, entry: Entry, before: Unit | None) -> Made:
    try:
        if not (found := opened(entry, frame.packs)):
            return Made()
        entry, game, document = found
        publication = read_publication(document)
        own_audience = frame.settings.own_audience(publication)
        frame = replace(frame, settings=frame.settings.for_heist(publication))
        waiting = publication.date > frame.settings.today
        key = "" if waiting else _key(frame, game, entry.source, document)
        seeds = _seeds(entry.source, document)
        if key and frame.folder.holds(before, key) and before and not before["facts"]["again"]:
            return Made(before, seeds=seeds)
        request = load_request(entry.source, document)
        heist = generate(request).without_notes()
        if waiting:  # it has been checked, so its mistakes don't wait for the day
            return Made(warnings=heist.notices, waiting=True)
        pages = HeistPages(frame, entry, heist, request)
        # The key knows nothing of pictures, and a warning must be given each time.
        again = bool(key and (heist.notices or heist.pictures))
        facts = pages.facts() | {"own_audience": own_audience, "again": again}
        unit = frame.folder.stage(key, pages.files(), **facts)
        return Made(unit, heist.notices, exposure=pages.exposure(), seeds=seeds)
    except HeistError as error:
        return Made(problems=error.problems)


def _seeds(source: Source, document: Document) -> tuple[str, ...]:
    typed = peek(document, "seed", "secret_seed").values()
    return source.seed or "", *(node.text for node in typed)


def _key(frame: Frame, game: Game, source: Source, document: Document) -> str:
    """No hash of a players-only heist's file is published, so its pages are made each time."""
    if not frame.settings.secrets:
        return ""
    used = [(pack.text, pack.attached) for pack in packs.pack_documents(packs_of(source, document))]
    origin = source.file and source.file.stem, document.text, source.seed, source.options
    return key_of(frame.makings[game.key][1], frame.shown, origin, used)
