"""Blocks that recur from packet to packet, drawn once and then copied into each PDF.

Layout is nearly all of WeasyPrint's time, and half of a packet is the same for many heists. A
template marks such a block as `<div class="plate">`. It must be as wide as the sheet, or never
wrap. WeasyPrint then lays out only an empty box of its height, and the block's recorded drawing is
added to the page. Blocks that touch share one box.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

import weasyprint

from heistpress import bundled
from heistpress.files.cache import digest_files, remembered
from heistpress.files.names import short_hash
from heistpress.pages import fonts

if TYPE_CHECKING:
    from heistpress.pdf.recording import Glyphs, Placed

_START = re.compile(r'<section id="sheet-\d+"\s+class="([^"]*)"|<div class="plate">')
_DIV = re.compile(r"</div>|<div\b")
# A plate is recorded on a bare page of its own.
_ALONE = '<section class="{}" style="page: blank; background: none">{}</section>'

Css = tuple[str, ...]
LayOut = Callable[[str, Css], Any]


def supported() -> bool:
    """Recording relies on how one release paints. Any other lays out every block, more slowly."""
    return bool(weasyprint.__version__.startswith("70."))


def _recording() -> ModuleType:
    from heistpress.pdf import recording

    return recording


class Plate(NamedTuple):
    left: float  # in CSS pixels, where it was drawn
    top: float
    height: float
    drawing: str  # PDF operators
    glyphs: "Glyphs"


def _as_plate(stored: Any) -> Plate | None:
    """What the cache held, if it has the shape of a plate."""
    match stored:
        case [int() | float(), int() | float(), int() | float(), str(drawing), dict(glyphs)]:
            fonts_used = set(re.findall(r"(?m)^/(\S+) [\d.]+ Tf$", drawing))
            if fonts_used == glyphs.keys() and all(map(_are_letters, glyphs.values())):
                return Plate(*stored)
    return None


def _are_letters(letters: Any) -> bool:
    return isinstance(letters, list) and all(
        isinstance(letter, list | tuple) and list(map(type, letter)) == [int, int, str]
        for letter in letters
    )


@cache
def _makings() -> str:
    """All that a drawing depends on, besides its HTML and CSS."""
    here = [fonts.FOLDER / f"{name}.ttf" for name in fonts.FACES]
    here += [bundled.PACKAGE / "pdf" / f"{name}.py" for name in ("plates", "recording", "weasy")]
    return f"{weasyprint.__version__} {_recording().shaping()} {digest_files(here)}"


@lru_cache(maxsize=256)
def _plate(classes: str, html: str, css: Css, lay_out: LayOut) -> Plate:
    alone = _ALONE.format(classes, f'<div id="plate" class="plate">{html}</div>')

    def record() -> Plate:
        document = lay_out(alone, css)
        left, top, _, bottom = document.pages[0].anchors["plate"]
        return Plate(left, top, bottom - top, *_recording().record(document)[0])

    name = f"plates/{short_hash(alone + ''.join(css[1:]))}"
    return _as_plate(remembered(name, [_makings(), alone, *css], record)) or record()


@lru_cache(maxsize=8)
def _primer(display: str, css: Css, lay_out: LayOut) -> Any:
    faces = (fonts.FACES[name] for name in (*fonts.TEXT_FACES, display))
    letters = (
        f"<b style=\"font:{style} {weight} 9pt '{family}'\">A</b>"
        for family, weight, style in faces
    )
    return lay_out(_ALONE.format("sheet", "".join(letters)), css).pages[0]


def _closing(html: str, start: int) -> re.Match[str]:
    """The tag that closes the <div> whose contents begin at `start`."""
    depth = 1
    for tag in _DIV.finditer(html, start):
        depth += -1 if tag[0] == "</div>" else 1
        if not depth:
            return tag
    raise ValueError("a plate's <div> is never closed")


@dataclass
class RecordedPage:
    """Stands in for a WeasyPrint page that has no links or form, and can be sent to a process."""

    width: float
    height: float
    bleed: dict[str, float]
    bookmarks: list[Any]
    anchors: dict[str, Any]
    placed: list["Placed"]
    links: tuple[()] = ()
    forms: dict[None, list[Any]] = field(default_factory=lambda: {None: []})

    def paint(self, stream: Any, scale: float) -> None:
        """Like a plate, it is painted by `Plates.put_back`."""


@dataclass
class Plates:
    """The plates of one document."""

    display: str
    css: Css
    lay_out: LayOut
    taken: dict[str, list[Plate]] = field(default_factory=dict)  # by the id of their box

    def take_out(self, body: str) -> str:
        """`body` with an empty box in place of each run of plates."""
        between: list[str] = []  # what comes before each box
        classes, done, position = "", 0, 0
        while start := _START.search(body, position):
            position = start.end()
            if start[1]:
                classes = start[1]
                continue
            end = _closing(body, position)
            html, position = body[position : end.start()], end.end()
            if fonts.is_basic(html):  # a plate has only our own fonts
                if (before := body[done : start.start()]).strip():
                    between.append(before)
                run = self.taken.setdefault(f"plate-{len(between)}", [])
                run.append(_plate(classes, html, self.css, self.lay_out))
                done = position
        boxes = (
            f'{before}<div id="{name}" class="plate" style="height:{_height(run)}px"></div>'
            for before, (name, run) in zip(between, self.taken.items(), strict=True)
        )
        return "".join(boxes) + body[done:]

    def put_back(self, document: Any) -> Any:
        """A laid-out document that paints the plates too."""
        if not any(any(self._on(page)) for page in document.pages):
            return document
        primer = partial(_primer, self.display, self.css, self.lay_out)
        return _recording().with_drawings(document, self._on, primer)

    def recorded(self, document: Any) -> list[RecordedPage] | None:
        """A laid-out document's pages, plates and all, unless they need a font that isn't ours."""
        record, pages = _recording().record, []
        [(_, ours)] = record(document.copy([_primer(self.display, self.css, self.lay_out)]))
        for page, (drawing, glyphs) in zip(document.pages, record(document), strict=True):
            if not glyphs.keys() <= ours.keys():
                return None
            anchors = {name: at for name, at in page.anchors.items() if name not in self.taken}
            placed = [(drawing, glyphs, 0, 0), *self._on(page)]
            pages.append(
                RecordedPage(page.width, page.height, page.bleed, page.bookmarks, anchors, placed)
            )
        return pages

    def _on(self, page: Any) -> Iterator["Placed"]:
        if isinstance(page, RecordedPage):
            yield from page.placed
        for name in filter(self.taken.__contains__, page.anchors):
            x, y, *_ = page.anchors[name]
            for plate in self.taken[name]:
                yield plate.drawing, plate.glyphs, x - plate.left, y - plate.top
                y += plate.height


def _height(run: list[Plate]) -> float:
    return sum(plate.height for plate in run)
