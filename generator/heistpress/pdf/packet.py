"""Makes a packet in memory: its HTML, its PDF, and how to print it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from heistpress.engine.game import Part
from heistpress.errors import HeistError
from heistpress.pages.document import Document
from heistpress.pages.look import Look
from heistpress.pages.sheets import Subject
from heistpress.pages.templates import environment
from heistpress.pdf.engines import Engine, Layout


@dataclass
class Packet:
    document: Document
    layout: Layout | None = None
    pages: list[range] = field(default_factory=list)  # each sheet's, from 0, if laid out

    def players_pages(self) -> int:
        own = zip(self.document.sheets, self.pages, strict=True)
        return max(pages.stop for sheet, pages in own if sheet.part.audience == "players")


def make_packet(subject: Subject, parts: list[Part], look: Look, engine: Engine | None) -> Packet:
    look = look.within(subject.setting)
    env, heist = environment(subject.game, look), subject.heist
    title, seed = (heist.title, heist.seed) if heist else ("", "")
    if not (sheets := subject.sheets(parts, look)):
        raise HeistError(f"--only: this heist has no {' or '.join({p.name: p for p in parts})}.")
    document = Document(env, subject.game, look, title, seed, sheets, frozenset())
    return laid_out(document, engine) if engine else Packet(document)


def laid_out(document: Document, engine: Engine) -> Packet:
    """Blank pages go in afterwards, when it is known how many pages each sheet takes."""
    layout, sheets = engine(document), document.sheets
    starts = [layout.anchors[f"sheet-{index}"] for index in range(len(sheets))]
    sides = [stop - start for start, stop in pairwise([*starts, layout.pages])]
    blanks, packet, page = document.blanks_for(sides), Packet(document, layout), 0
    for index, count in enumerate(sides):
        if index in blanks:
            layout.add_blank(page)
            page += 1
        packet.pages.append(range(page, page := page + count))
    return packet


def _span(pages: Sequence[int]) -> str:
    return f"page {pages[0] + 1}" if len(pages) == 1 else f"pages {pages[0] + 1}-{pages[-1] + 1}"


def advice(packet: Packet | None, look: Look, booklet: range | None = None) -> str:
    """How to print."""
    lines = [f"Print on {look.paper.capitalize()} paper at actual size (100%)."]
    sheets = packet.document.sheets if packet else []
    if packet and not packet.layout:
        lines.append("Open the HTML in a browser and choose Print, with headers and footers off.")
    runs, printed = zip(sheets, packet.pages if packet else [], strict=False), 0
    for (audience, cut), run in groupby(
        runs, lambda pair: (pair[0].part.audience, pair[0].part.layout != "sheet")
    ):
        pages = [page for _, own in run for page in own]
        if pages[0] > printed:
            lines.append(f"  {_span([printed])}: blank")
        printed = pages[-1] + 1
        if cut:
            how = "to cut or fold: " + (
                "double-sided, flipped on the short edge" if look.backs else "single-sided"
            )
        else:
            how = (
                "single-sided is best, to hand round"
                if audience == "players"
                else "single- or double-sided"
            )
        lines.append(
            f"  {_span(pages)}: {'players' if audience == 'players' else 'GM only'}, {how}"
        )
    if booklet:
        lines.append(
            f"  {_span(booklet)}: GM booklet, double-sided, flipped on the short edge; fold in half"
        )
    if packet and packet.document.has_secrets and len({each.part.audience for each in sheets}) > 1:
        lines.append("Printed double-sided, no GM page shares paper with a players' page.")
    return "\n".join(lines)
