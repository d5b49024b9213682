"""Writes packets and aids to disk."""

import os
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from heistpress.engine.game import Game, Part
from heistpress.engine.heist import Heist
from heistpress.engine.tables import Tables
from heistpress.errors import HeistError
from heistpress.files.atomic import write_atomically
from heistpress.pages.look import Look
from heistpress.pages.parts import choose_parts
from heistpress.pages.sheets import Subject
from heistpress.pdf import engines
from heistpress.pdf.homes import Homes, formats
from heistpress.pdf.packet import Packet, advice, make_packet
from heistpress.pdf.seal import owner_of, sealed
from heistpress.workers import in_parallel

AIDS = "aids"
PLAIN = Look()


@dataclass(frozen=True)
class Written:
    html: Path
    pdf: Path | None
    advice: str  # on how to print
    warnings: tuple[str, ...]
    no_pdf: str  # why a PDF that was wanted is missing

    @property
    def best(self) -> Path:
        return self.pdf or self.html


def write_packet(
    heist: Heist,
    folder: str | PathLike[str] = "output",
    look: Look = PLAIN,
    only: Iterable[str] = (),
    pdf: bool = True,
) -> Written:
    """Writes `folder`/TITLE/packet.html and packet.pdf, or replaces the file's last packet."""
    [written] = write_packets(
        heist.game, [heist], Path(folder), look, [only] if isinstance(only, str) else only, pdf
    )
    return written


def write_packets(
    game: Game, heists: Iterable[Heist], folder: Path, look: Look, only: Iterable[str], pdf: bool
) -> Iterator[Written]:
    parts = choose_parts(game, only, look)
    if look.booklet and not (pdf and any(map(_folds, parts))):
        raise HeistError("--booklet needs a PDF with some of the GM's pages in it.")
    homes = Homes(folder)
    # A copy leaves behind what was worked out to name its folder, which is most of its memory.
    jobs = [(copy(h), *homes.choose(h), parts, look, pdf) for h in heists]
    return in_parallel(_write_heist, jobs, each=1 if pdf else 40)


def write_aids(
    game: Game, tables: Tables, folder: Path, look: Look, only: Iterable[str], pdf: bool
) -> Written:
    parts = choose_parts(game, only, look, generic=True)
    for path in formats(folder / AIDS):
        if os.path.lexists(path) and owner_of(path) != AIDS:
            raise HeistError(
                f"{path} is not ours, or has been changed. Move it, or use another -o."
            )
    return _write(
        Subject(game, None, look, game.printed(tables)), folder / AIDS, AIDS, parts, look, pdf
    )


def _folds(part: Part) -> bool:
    return part.audience == "gm" and part.layout == "sheet"


def _write_heist(
    heist: Heist, stem: Path, owner: str, parts: list[Part], look: Look, pdf: bool
) -> Written:
    return _write(Subject(heist.game, heist, look), stem, owner, parts, look, pdf)


def _write(
    subject: Subject, stem: Path, owner: str, parts: list[Part], look: Look, pdf: bool
) -> Written:
    engine = engines.engine() if pdf else None
    packet = make_packet(subject, parts, look, engine)
    html_path, pdf_path = formats(stem)
    files, how = {html_path: packet.document.html.encode()}, advice(packet, look)
    if engine and look.booklet:
        files[pdf_path], how = _booklet(subject, parts, look, engine)
    elif packet.layout:
        files[pdf_path] = packet.layout.pdf()
    write_atomically({path: sealed(data, owner) for path, data in files.items()})
    if pdf_path not in files and owner_of(pdf_path):  # an earlier print, perhaps with secrets
        pdf_path.unlink()
    no_pdf = f"only the HTML was written. {engines.how_to_get_one()}" if pdf and not engine else ""
    warnings = tuple(packet.layout.warnings if packet.layout else ())
    return Written(html_path, pdf_path if engine else None, how, warnings, no_pdf)


def _booklet(
    subject: Subject, parts: list[Part], look: Look, engine: engines.Engine
) -> tuple[bytes, str]:
    from heistpress.pdf.booklet import with_booklet

    def pdf_of(packet: Packet) -> bytes:
        assert packet.layout
        return packet.layout.pdf()

    flat = [part for part in parts if not _folds(part)]
    front = make_packet(subject, flat, look, engine) if flat else None
    half = replace(look, half=True)
    smaller = Subject(subject.game, subject.heist, half)
    halves = make_packet(smaller, list(filter(_folds, parts)), half, engine)
    data, pages = with_booklet(
        pdf_of(front) if front else None, pdf_of(halves), halves.document.title
    )
    return data, advice(front, look, pages)
