"""Blocks that recur from packet to packet, drawn once and then copied into each PDF.

Layout is nearly all of WeasyPrint's time, and half of a packet is the same for many heists. A
template marks such a block with `ui.plate()`. WeasyPrint then lays out only an empty box of its
height, and the block's recorded drawing is added to the page. Blocks that touch share one box.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

import weasyprint
from weasyprint.text.ffi import harfbuzz, pango

from heistpress import bundled
from heistpress.files.cache import digest_files, remembered
from heistpress.files.names import short_hash
from heistpress.pages import fonts

# Recording relies on how this release paints. Any other lays out every block, and is only slower.
SUPPORTED = weasyprint.__version__.startswith("70.")
_BLOCK = re.compile(r'<div class="plate">(.*?)<!--/plate-->', re.S)
_MARKED = re.compile(rf'<section id="sheet-\d+" class="([^"]*)"|(?:{_BLOCK.pattern})+', re.S)
_RESOURCES = ("ExtGState", "XObject", "Pattern", "Shading", "ColorSpace")

Css = tuple[str, ...]
LayOut = Callable[[str, Css], Any]


class Plate(NamedTuple):
    left: float  # in CSS pixels, where it was drawn
    top: float
    height: float
    drawing: str  # PDF operators
    glyphs: dict[str, list[tuple[int, int, str]]]  # for each font: glyph, width and text


@dataclass
class _Repainted:
    """A WeasyPrint page that is painted another way."""

    page: Any
    paint: Callable[[Any, float], None]

    def __getattr__(self, name: str) -> Any:
        return getattr(self.page, name)


def _scratch(stream: Any, used: dict[Any, Any]) -> tuple[Any, dict[str, Any]]:
    """A stream that is not part of the PDF, and its resources. It notes its fonts in `used`."""
    resources: dict[str, Any] = {name: {} for name in _RESOURCES}
    return stream.clone(fonts=used, resources=resources), resources


def _flat(stream: Any, resources: dict[str, Any]) -> str:
    """A stream's operators, with its groups written out in place."""
    text = b"\n".join(stream.stream).decode("latin-1")

    def group(match: re.Match[str]) -> str:
        inner = resources["XObject"][match[1]]
        return f"q\n{_flat(inner, inner.extra['Resources'])}\nQ"

    # Nothing that we draw is translucent, so no graphics state is needed.
    return re.sub(r"(?m)^/(x\d+) Do$", group, re.sub(r"(?m)^/[Aa]1(\.0)? gs\n", "", text))


def _record(document: Any) -> Plate:
    [page] = document.pages
    left, top, _, bottom = page.anchors["plate"]
    used: dict[Any, Any] = {}
    drawings = []

    def paint(stream: Any, scale: float) -> None:
        scratch, resources = _scratch(stream, used)
        page.paint(scratch)
        drawings.append(_flat(scratch, resources))

    document.copy([_Repainted(page, paint)]).write_pdf()
    glyphs = {
        font.hash: [(glyph, font.widths[glyph], text) for glyph, text in font.to_unicode.items()]
        for font in used.values()
    }
    return Plate(left, top, bottom - top, drawings[0], glyphs)


def _replay(
    plate: Plate, stream: Any, at: tuple[float, float], scale: float, embedded: dict[str, Any]
) -> None:
    across, down = (at[0] - plate.left) * scale, (at[1] - plate.top) * scale
    placed = f"q\n{scale} 0 0 {scale} {across:.4f} {down:.4f} cm\n{plate.drawing}\nQ"
    stream.stream.append(placed.encode("latin-1"))
    for face, glyphs in plate.glyphs.items():
        for glyph, width, text in glyphs:
            embedded[face].widths[glyph], embedded[face].to_unicode[glyph] = width, text


@cache
def _makings() -> str:
    """All that a drawing depends on, besides its HTML and CSS."""
    here = [fonts.FOLDER / f"{name}.ttf" for name in fonts.FACES]
    here += [bundled.PACKAGE / "pdf" / name for name in ("plates.py", "weasy.py")]
    shaping = pango.pango_version(), [harfbuzz.hb_version_atleast(n, 0, 0) for n in range(30)]
    return f"{weasyprint.__version__} {shaping} {digest_files(here)}"


@lru_cache(maxsize=256)
def _plate(classes: str, html: str, css: Css, lay_out: LayOut) -> Plate:
    alone = f'<section class="{classes} alone"><div id="plate" class="plate">{html}</section>'
    name = f"plates/{short_hash(alone + css[-1])}"
    return Plate(*remembered(name, [_makings(), alone, *css], lambda: _record(lay_out(alone, css))))


@lru_cache(maxsize=8)
def _primer(display: str, css: Css, lay_out: LayOut) -> Any:
    """A page with a letter in each face. Painting it makes a PDF embed them all."""
    faces = (fonts.FACES[name] for name in (*fonts.TEXT_FACES, display))
    letters = (
        f"<b style=\"font:{style} {weight} 9pt '{family}'\">A</b>"
        for family, weight, style in faces
    )
    return lay_out(f'<section class="sheet alone">{"".join(letters)}</section>', css).pages[0]


@dataclass
class Plates:
    """The plates of one document."""

    display: str
    css: Css
    lay_out: LayOut
    taken: dict[str, list[Plate]] = field(default_factory=dict)  # by the id of their box

    def take_out(self, body: str) -> str:
        """`body` with an empty box in place of each marked block."""
        classes = ""

        def swap(match: re.Match[str]) -> str:
            nonlocal classes
            if match[1] or not fonts.is_basic(match[0]):  # a plate has only our own fonts
                classes = match[1] or classes
                return match[0]
            name = f"plate-{len(self.taken)}"
            self.taken[name] = plates = [
                _plate(classes, html, self.css, self.lay_out) for html in _BLOCK.findall(match[0])
            ]
            height = sum(plate.height for plate in plates)
            return f'<div id="{name}" class="plate" style="height:{height}px"></div>'

        return _MARKED.sub(swap, body)

    def put_back(self, document: Any, pages: int | None) -> Any:
        """A copy of the first `pages` of a laid-out document, which paints the plates too."""
        copy = document.copy(document.pages[:pages])
        embedded: dict[str, Any] = {}

        def paint(page: Any, stream: Any, scale: float) -> None:
            page.paint(stream, scale)
            for name in filter(self.taken.__contains__, page.anchors):
                if not embedded:
                    _primer(self.display, self.css, self.lay_out).paint(
                        _scratch(stream, copy.fonts)[0]
                    )
                    embedded.update((font.hash, font) for font in copy.fonts.values())
                x, y, *_ = page.anchors[name]
                for plate in self.taken[name]:
                    _replay(plate, stream, (x, y), scale, embedded)
                    y += plate.height

        copy.pages = [_Repainted(page, partial(paint, page)) for page in copy.pages]
        return copy
