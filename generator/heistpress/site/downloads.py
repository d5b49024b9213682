"""A site's PDFs: which are out of date, and the jobs that make them in worker processes."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from heistpress.engine.game import Game
from heistpress.engine.generate import generate
from heistpress.files.heist_file import load_request
from heistpress.files.packs import load_tables
from heistpress.games import GAMES, game_named
from heistpress.pages.parts import choose_parts
from heistpress.pages.sheets import Subject
from heistpress.pdf import engines
from heistpress.pdf.packet import make_packet
from heistpress.site.folder import Unit, Update
from heistpress.site.frame import Frame
from heistpress.site.heist_job import Made, opened
from heistpress.site.inputs import key_of, print_key
from heistpress.site.sources import Entry


def download_names(units: Mapping[str, Unit]) -> Iterator[str]:
    """The PDFs that a site has when it is built with them, which a preview is not."""
    yield from (f"{key}/{name}" for key in GAMES for name in ("aids.pdf", "aids-to-print.html"))
    for facts in (unit["facts"] for unit in units.values() if "home" in unit["facts"]):
        yield f"{facts['home']}handouts.pdf"
        if facts["secrets"]:
            yield f"{facts['home']}packet.pdf"


def download_jobs(
    update: Update, frame: Frame, entries: dict[str, Entry]
) -> dict[str, partial[Made]]:
    """Keeps the downloads that are up to date, and returns the jobs that make the rest."""
    wanted, settings = {}, frame.settings
    engine = settings.pdf and engines.engine_name()
    paper = {key: (makings[0], settings.paper, engine) for key, makings in frame.makings.items()}
    for game in map(game_named, GAMES):
        key = key_of(paper[game.key], frame.pack_texts[game.key])
        wanted[f"aids {game.key}"] = key, partial(_aids, frame, game, key)
    for name, entry in entries.items() if settings.pdf else ():
        facts = update.units[name]["facts"]
        where = facts["secrets"], settings.base_url, facts["home"]
        key = key_of(paper[facts["game"]], facts["print"], where)
        wanted[f"pdfs {name}"] = key, partial(_packets, frame, entry, facts, key)
    for name, (key, _) in wanted.items():
        if frame.folder.holds(update.before.get(name), key):
            update.units[name] = update.before[name]
    return {name: job for name, (_, job) in wanted.items() if name not in update.units}


def _packets(frame: Frame, entry: Entry, facts: dict[str, Any], key: str) -> Made:
    """The players' pages come first in a packet, so one layout gives both PDFs."""
    settings = replace(frame.settings, audience=facts["own_audience"] or frame.settings.audience)
    home = facts["home"]
    found = opened(entry, frame.packs)
    heist = found and generate(load_request(found[0].source, found[2])).without_notes()
    if not heist or print_key(heist, settings) != facts["print"]:
        return Made(problems=(f"{entry.source.file} changed during the build. Build again.",))
    parts = choose_parts(heist.game, ["default" if settings.secrets else "players"], settings.print)
    subject = Subject(heist.game, heist, settings.print, link=settings.url(f"{home}index.html"))
    packet = make_packet(subject, parts, settings.print, engines.engine())
    assert packet.layout
    files = {f"{home}handouts.pdf": packet.layout.pdf(packet.players_pages())}
    if settings.secrets:
        files[f"{home}packet.pdf"] = packet.layout.pdf()
    return Made(frame.folder.stage(key, files), tuple(packet.layout.warnings))


def _aids(frame: Frame, game: Game, key: str) -> Made:
    """The aids that fit any heist: as a PDF or, on a site without PDFs, as a page to print."""
    look, tables = frame.settings.print, load_tables(game, frame.packs[game.key])
    parts, engine = (
        choose_parts(game, [], look, generic=True),
        engines.engine() if frame.settings.pdf else None,
    )
    packet = make_packet(Subject(game, None, look, tables), parts, look, engine)
    if packet.layout:
        return Made(frame.folder.stage(key, {f"{game.key}/aids.pdf": packet.layout.pdf()}))
    return Made(frame.folder.stage(key, {f"{game.key}/aids-to-print.html": packet.document.html}))
