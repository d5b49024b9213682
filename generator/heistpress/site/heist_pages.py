"""One heist's pages and downloads. These run in worker processes."""

from dataclasses import dataclass, replace
from functools import cache
from textwrap import shorten
from typing import Any

from markupsafe import Markup

from heistpress.engine.game import Audience, Game, Part
from heistpress.engine.generate import generate
from heistpress.engine.heist import Heist
from heistpress.errors import HeistError
from heistpress.files import packs, yaml_tree
from heistpress.files.heist_file import load_request, packs_of
from heistpress.files.heist_writer import heist_yaml
from heistpress.files.names import short_hash
from heistpress.files.reading import peek, switch
from heistpress.files.yaml_tree import Document
from heistpress.games import DEFAULT_GAME, game_named
from heistpress.pages.markdown import without_comments
from heistpress.pages.parts import choose_parts
from heistpress.pages.sheets import Subject
from heistpress.pages.templates import render
from heistpress.pdf import engines
from heistpress.pdf.packet import make_packet
from heistpress.site.folder import Unit
from heistpress.site.frame import Frame
from heistpress.site.inputs import key_of
from heistpress.site.sources import HEISTS, Entry

SUMMARY_LIMIT = 600


@dataclass(frozen=True)
class Made:
    """Without a unit or problems, the file is a draft or a pack."""

    unit: Unit | None = None
    warnings: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()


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
        used = [pack.text for pack in packs.pack_documents(packs_of(source, document))]
        origin = source.file and source.file.stem, document.text, source.seed, source.options
        key = key_of(frame.makings[game.key][1], frame.shown, origin, used)
        if frame.folder.holds(before, key) and before and not before["facts"]["warns"]:
            return Made(before)
        request = load_request(source, document)
        heist = generate(request).without_notes()
        files, facts = _pages(frame, entry, heist)
        unit = frame.folder.stage(key, files, date=request.date, warns=bool(heist.notices), **facts)
        return Made(unit, heist.notices)
    except HeistError as error:
        return Made(problems=error.problems)


@cache
def _parts(game: Game, audience: Audience) -> list[Part]:
    """What is particular to one heist, and is read and not cut out."""
    usual = (part for part in game.parts if part.default and part.audience == audience)
    return [part for part in usual if part.layout == "sheet" and not part.generic]


def _pages(frame: Frame, entry: Entry, heist: Heist) -> tuple[dict[str, str], dict[str, Any]]:
    game, settings = heist.game, frame.settings
    env, subject = frame.env(game), Subject(game, heist, settings.web)
    home, public = f"{HEISTS}/{entry.address(heist, settings)}/", subject.contexts["players"]
    summary = Markup(public["briefing"]).striptags()
    if len(summary) > SUMMARY_LIMIT:
        summary = shorten(summary[: 2 * SUMMARY_LIMIT], SUMMARY_LIMIT, placeholder=" …")
    about = {"title": heist.title, "summary": summary}
    sheets = subject.sheets(env, _parts(game, "players"))
    files = frame.page(env, "players.html", f"{home}index.html", sheets=sheets, **about)
    if settings.secrets:
        sheets = subject.sheets(env, _parts(game, "gm"))
        files |= frame.page(
            env, "gm.html", f"{home}gm.html", sheets=sheets, seed=heist.seed, **about
        )
        secret = subject.contexts["gm"] | about | {"table_key": short_hash(heist.fingerprint)}
        secret["table_data"] = game.table_data(heist)
        files |= frame.page(env, f"{game.key}/table.html", f"{home}table.html", **secret)
        told = without_comments(str(heist.raw["briefing"])).strip()
        files[f"{home}heist.yaml"] = heist_yaml(replace(heist, raw={**heist.raw, "briefing": told}))
    return files, about | {
        "home": home,
        "game": game.key,
        "teaser": render(env, f"site/{game.key}/teaser.html", public),
        "crew": [member["name"] for member in public["crew"]["members"]],
        "facets": {name: str(heist[path]) for name, path in game.facets.items()},
        "print": key_of(heist.fingerprint, heist.printed_tables),
    }


def downloads_key(frame: Frame, facts: dict[str, Any]) -> str:
    s, engine = frame.settings, engines.engine_name()
    paper = frame.makings[facts["game"]][0]
    return key_of(paper, engine, facts["print"], s.paper, s.audience, s.base_url, facts["home"])


def make_downloads(frame: Frame, entry: Entry, facts: dict[str, Any]) -> Made:
    """The players' pages come first in a packet, so one layout gives both PDFs."""
    settings, home = frame.settings, facts["home"]
    found = opened(entry, frame.packs)
    heist = found and generate(load_request(found[0].source, found[2])).without_notes()
    if not heist or key_of(heist.fingerprint, heist.printed_tables) != facts["print"]:
        return Made(problems=(f"{entry.source.file} changed during the build. Build again.",))
    parts = choose_parts(heist.game, ["default" if settings.secrets else "players"], settings.print)
    subject = Subject(heist.game, heist, settings.print, link=settings.url(f"{home}index.html"))
    packet = make_packet(subject, parts, settings.print, engines.engine())
    assert packet.layout
    files = {f"{home}handouts.pdf": packet.layout.pdf(packet.players_pages())}
    if settings.secrets:
        files[f"{home}packet.pdf"] = packet.layout.pdf()
    return Made(
        frame.folder.stage(downloads_key(frame, facts), files), tuple(packet.layout.warnings)
    )
