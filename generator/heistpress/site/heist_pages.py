"""One heist's pages. These are made in worker processes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from textwrap import shorten
from typing import Any

from markupsafe import Markup

from heistpress.engine.game import Audience, Game, Part
from heistpress.engine.generate import generate
from heistpress.engine.heist import Heist
from heistpress.errors import HeistError
from heistpress.files import packs, yaml_tree
from heistpress.files.heist_file import Source, load_request, packs_of
from heistpress.files.names import short_hash
from heistpress.files.reading import peek, switch
from heistpress.files.yaml_tree import Document
from heistpress.games import DEFAULT_GAME, game_named
from heistpress.pages.sheets import Subject
from heistpress.pages.templates import render
from heistpress.site.editable import HEIST_FILE, editable_files
from heistpress.site.folder import Unit
from heistpress.site.frame import Frame
from heistpress.site.inputs import key_of, print_key
from heistpress.site.seed_guard import Exposure, text_in
from heistpress.site.settings import HEISTS
from heistpress.site.sources import Entry

SUMMARY_LIMIT = 600


@dataclass(frozen=True)
class Made:
    """Without a unit or problems, the file is a draft or a pack."""

    unit: Unit | None = None
    warnings: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    exposure: Exposure | None = None  # on a players-only site


def opened(entry: Entry, frame_packs: dict[str, Any]) -> tuple[Entry, Game, Document] | None:
    """The entry with the site's packs for its game, or nothing if it is not to be published."""
    source = entry.source
    document = yaml_tree.load(source.file) if source.file else Document("", "")
    if packs.is_pack(document) or switch(document, peek(document, "draft"), "draft"):
        return None
    game = packs.game_of(document) or game_named(source.game or DEFAULT_GAME)
    return entry.for_game(game, frame_packs), game, document


def make_pages(frame: Frame, entry: Entry, before: Unit | None) -> Made:
    try:
        if not (found := opened(entry, frame.packs)):
            return Made()
        entry, game, document = found
        source = entry.source
        key = _key(frame, game, source, document)
        if key and frame.folder.holds(before, key) and before and not before["facts"]["warns"]:
            return Made(before)
        request = load_request(source, document)
        heist = generate(request).without_notes()
        files, facts, exposure = _pages(frame, entry, heist, request.packs)
        warns = bool(key and heist.notices)
        unit = frame.folder.stage(key, files, date=request.date, warns=warns, **facts)
        return Made(unit, heist.notices, exposure=exposure)
    except HeistError as error:
        return Made(problems=error.problems)


def _key(frame: Frame, game: Game, source: Source, document: Document) -> str:
    """A players-only site publishes no hash of a heist's file, so it makes its pages each time."""
    if not frame.settings.secrets:
        return ""
    used = [pack.text for pack in packs.pack_documents(packs_of(source, document))]
    origin = source.file and source.file.stem, document.text, source.seed, source.options
    return key_of(frame.makings[game.key][1], frame.shown, origin, used)


@cache
def _parts(game: Game, audience: Audience) -> list[Part]:
    """What is particular to one heist, and is read and not cut out."""
    usual = (part for part in game.parts if part.default and part.audience == audience)
    return [part for part in usual if part.layout == "sheet" and not part.generic]


def _pages(
    frame: Frame, entry: Entry, heist: Heist, used: Sequence[Path]
) -> tuple[dict[str, str], dict[str, Any], Exposure | None]:
    game, settings = heist.game, frame.settings
    env, subject = frame.env(game), Subject(game, heist, settings.web)
    home, public = f"{HEISTS}/{entry.address(heist, settings)}/", subject.contexts["players"]
    summary = Markup(public["briefing"]).striptags()
    if len(summary) > SUMMARY_LIMIT:
        summary = shorten(summary[: 2 * SUMMARY_LIMIT], SUMMARY_LIMIT, placeholder=" …")
    about = {"title": heist.title, "summary": summary}
    sheets = subject.sheets(env, _parts(game, "players"))
    files = frame.page(env, "players.html", f"{home}index.html", sheets=sheets, **about)
    exposure = None
    if settings.secrets:
        files |= _gm_pages(frame, subject, heist, home, about, editable_files(heist, used))
    else:
        seed = heist.secret_seed or heist.seed
        names = f"{heist.title} {home.removeprefix(HEISTS)}"
        text = text_in(" ".join(sheet.html for sheet in sheets))
        exposure = Exposure(entry.source.file, seed, names, text)
    facts = about | {
        "home": home,
        "game": game.key,
        "teaser": render(env, f"site/{game.key}/teaser.html", public),
        "crew": [member["name"] for member in public["crew"]["members"]],
        "facets": {name: str(heist[path]) for name, path in game.facets.items()},
        "print": print_key(heist, settings),
    }
    return files, facts, exposure


def _gm_pages(
    frame: Frame,
    subject: Subject,
    heist: Heist,
    home: str,
    about: dict[str, str],
    editable: dict[str, str],
) -> dict[str, str]:
    game, env = heist.game, frame.env(heist.game)
    dossier = {
        "sheets": subject.sheets(env, _parts(game, "gm")),
        "seed": heist.seed,
        "packs": [name for name in editable if name != HEIST_FILE],
    }
    table = {"table_key": short_hash(heist.fingerprint), "table_data": game.table_data(heist)}
    table = subject.contexts["gm"] | about | table
    return {
        **frame.page(env, "gm.html", f"{home}gm.html", **dossier, **about),
        **frame.page(env, f"{game.key}/table.html", f"{home}table.html", **table),
        **{home + name: text for name, text in editable.items()},
    }
