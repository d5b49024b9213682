"""Writes packets and aids to disk."""

import os
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cache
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
from heistpress.pdf.packet import Packet, advice, laid_out, make_packet
from heistpress.pdf.seal import owner_of, sealed
from heistpress.workers import in_parallel

AIDS = "aids"
HTML_ALONE = "only the HTML was written."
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
        [heist], Path(folder), look, [only] if isinstance(only, str) else list(only), pdf
    )
    return written


def write_packets(
    heists: Iterable[Heist], folder: Path, look: Look, only: Sequence[str], pdf: bool
) -> Iterator[Written]:
    homes, parts = Homes(folder), cache(lambda game: parts_to_print(game, only, look, pdf))
    # A copy leaves behind what was worked out to name its folder, which is most of its memory.
    jobs = [(copy(h), *homes.choose(h), parts(h.game), look, pdf) for h in heists]
    return in_parallel(_write_heist, jobs, each=1 if pdf else 40)


def parts_to_print(game: Game, only: Iterable[str], look: Look, pdf: bool) -> list[Part]:
    parts = choose_parts(game, only, look)
    if look.booklet and not (pdf and any(map(_folds, parts))):
        raise HeistError("--booklet needs a PDF with some of the GM's pages in it.")
    return parts


def write_aids(
    game: Game, tables: Tables, folder: Path, look: Look, only: Iterable[str], pdf: bool
) -> Written:
    parts = choose_parts(game, only, look, generic=True)
    for path in formats(folder / AIDS):
        if os.path.lexists(path) and owner_of(path) != AIDS:
            raise HeistError(
                f"{path} is not ours, or has been changed. Move it, or use another -o."
            )
    return _write(Subject(game, None, look, tables), folder / AIDS, AIDS, parts, look, pdf)


def _folds(part: Part) -> bool:
    return part.audience == "gm" and part.layout == "sheet" and not part.handed_over


def _write_heist(
    heist: Heist, stem: Path, owner: str, parts: list[Part], look: Look, pdf: bool
) -> Written:
    return _write(Subject(heist.game, heist, look), stem, owner, parts, look, pdf)


def _write(
    subject: Subject, stem: Path, owner: str, parts: list[Part], look: Look, pdf: bool
) -> Written:
    """The HTML is written first, so that there is something to print whatever happens next."""
    engine = engines.engine() if pdf else None
    packet = make_packet(subject, parts, look, None)
    html_path, pdf_path = formats(stem)
    write_atomically({html_path: sealed(packet.document.html.encode(), owner)})
    written = Written(html_path, None, advice(packet, look), (), "")
    try:
        if engine:
            data, how, warnings = as_pdf(packet, subject, parts, engine)
            write_atomically({pdf_path: sealed(data, owner)})
            written = Written(html_path, pdf_path, how, warnings, "")
        elif pdf:
            written = replace(written, no_pdf=f"{HTML_ALONE} {engines.how_to_get_one()}")
    except engines.PrintFailed as error:
        written = replace(written, no_pdf=f"{HTML_ALONE} {error}")
    finally:
        if not written.pdf and owner_of(pdf_path):  # an earlier print, perhaps with secrets
            pdf_path.unlink()
    return written


def as_pdf(
    packet: Packet, subject: Subject, parts: list[Part], engine: engines.Engine
) -> tuple[bytes, str, tuple[str, ...]]:
    """A packet that has not been laid out yet: its PDF, how to print that, and any warnings."""
    if subject.look.booklet:
        return _booklet(subject, parts, subject.look, engine)
    packet = laid_out(packet.document, engine)
    return _pdf_of(packet), advice(packet, subject.look), _warnings(packet)


def _pdf_of(packet: Packet) -> bytes:
    assert packet.layout
    return packet.layout.pdf()


def _warnings(*packets: Packet | None) -> tuple[str, ...]:
    return tuple(text for each in packets if each and each.layout for text in each.layout.warnings)


def _booklet(
    subject: Subject, parts: list[Part], look: Look, engine: engines.Engine
) -> tuple[bytes, str, tuple[str, ...]]:
    from heistpress.pdf.booklet import with_booklet

    flat = [part for part in parts if subject.has(part) and not _folds(part)]
    front = make_packet(subject, flat, look, engine) if flat else None
    half = replace(look, half=True)
    smaller = Subject(subject.game, subject.heist, half)
    halves = make_packet(smaller, list(filter(_folds, parts)), half, engine)
    data, pages = with_booklet(
        _pdf_of(front) if front else None, _pdf_of(halves), halves.document.title
    )
    return data, advice(front, look, pages), _warnings(front, halves)
