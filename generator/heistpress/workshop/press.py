"""Prints a heist in memory, for the page to show and to download."""

from base64 import b64encode
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from heistpress.engine.game import Game, Part
from heistpress.engine.heist import Heist
from heistpress.errors import HeistError
from heistpress.files.names import slug
from heistpress.pages.look import PAPERS, Look
from heistpress.pages.parts import choose_parts
from heistpress.pages.sheets import Subject
from heistpress.pdf import engines
from heistpress.pdf.map_files import drawn_maps
from heistpress.pdf.output import as_pdf
from heistpress.pdf.packet import Packet, make_packet
from heistpress.workshop.asking import Ask

SWITCHES = ("ink_saver", "large_print", "blank_crew", "backs", "booklet")
PAGE_SCALE = 1.5  # pixels to a point
MAP_FILES = (("players", "png"), ("gm", "png"), ("players", "uvtt"))


@dataclass(frozen=True)
class Order:
    """The form beside the pages."""

    look: Look
    parts: tuple[str, ...]

    @classmethod
    def of(cls, game: Game, ask: Ask) -> "Order":
        look = Look(ask["paper"] or "letter", **{name: bool(ask[name]) for name in SWITCHES})  # type: ignore[arg-type]
        usual = [part.name for part in game.parts if part.default]
        return cls(look, tuple(ask.all("part") if "paper" in ask else usual))

    def view(self, heist: Heist) -> dict[str, Any]:
        parts = {part.name: part for part in reversed(heist.game.parts)}
        printable = filter(Subject(heist.game, heist, self.look).has, heist.game.parts)
        return {
            "papers": list(PAPERS),
            "paper": self.look.paper,
            "parts": [part for part in heist.game.parts if parts[part.name] is part],
            "printable": [part.name for part in printable],
            "chosen": self.parts,
            "switches": {name: getattr(self.look, name) for name in SWITCHES},
        }


@dataclass(frozen=True)
class Print:
    heist: Heist
    order: Order
    for_players: bool = False

    @cached_property
    def parts(self) -> list[Part]:
        game, look = self.heist.game, self.order.look
        parts = choose_parts(game, self.order.parts, look) if self.order.parts else []
        parts = list(filter(Subject(game, self.heist, look).has, parts))
        if self.for_players:
            parts = [part for part in parts if part.audience == "players"]
            return parts or choose_parts(game, ["players"], look)
        if not parts:
            raise HeistError("tick at least one part to print.")
        return parts

    @cached_property
    def subject(self) -> Subject:
        folds = any(part.audience == "gm" and part.layout == "sheet" for part in self.parts)
        look = replace(self.order.look, booklet=self.order.look.booklet and folds)
        return Subject(self.heist.game, self.heist, look)

    @cached_property
    def packet(self) -> Packet:
        return make_packet(self.subject, self.parts, self.subject.look, None)

    @cached_property
    def pdf(self) -> tuple[bytes, str, tuple[str, ...]] | None:
        """With how to print it, and any warnings. None if this computer can't make one."""
        engine = engines.engine()
        try:
            return as_pdf(self.packet, self.subject, self.parts, engine) if engine else None
        except engines.PrintFailed as error:
            raise HeistError(str(error)) from error

    def file(self) -> tuple[str, bytes]:
        stem = slug(self.heist.title) + "-players" * self.for_players
        if self.pdf:
            return f"{stem}.pdf", self.pdf[0]
        return f"{stem}.html", self.packet.document.html.encode()

    def view(self) -> dict[str, Any]:
        if not self.pdf:
            return {
                "pages": [],
                "packet": self.packet.document.html,
                "advice": [],
                "warnings": [engines.how_to_get_one()],
            }
        data, advice, warnings = self.pdf
        return {"pages": _pages(data), "advice": advice.splitlines(), "warnings": warnings}


def _pages(data: bytes) -> list[dict[str, object]]:
    import pypdfium2

    pages = []
    with closing(pypdfium2.PdfDocument(data)) as pdf:
        for page in pdf:
            image = page.render(scale=PAGE_SCALE).to_pil()
            image.save(saved := BytesIO(), "JPEG", quality=85)
            address = f"data:image/jpeg;base64,{b64encode(saved.getvalue()).decode()}"
            pages.append({"picture": address, "width": image.width, "height": image.height})
    return pages


def maps_file(heist: Heist) -> tuple[str, bytes]:
    """Both copies as pictures, and the players' for an online table."""
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for audience, file_format in MAP_FILES:
            for ending, drawn in drawn_maps(heist, audience, file_format):
                archive.writestr(f"map-{audience}{ending}", drawn)
    return f"{slug(heist.title)}-maps.zip", data.getvalue()
