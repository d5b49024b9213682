"""Records what WeasyPrint draws, and draws it again in another PDF.

This is the only module that knows WeasyPrint's private names. It is imported only once
plates.supported() has checked the version.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from weasyprint.images import RasterImage
from weasyprint.text.ffi import harfbuzz, pango

_RESOURCES = ("ExtGState", "XObject", "Pattern", "Shading", "ColorSpace")

Glyphs = dict[str, list[tuple[int, int, str]]]  # for each font: glyph, width and text
Placed = tuple[str, Glyphs, float, float]  # a drawing, and how far to move it across and down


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


def shaping() -> str:
    """The versions of the libraries that place letters."""
    return f"{pango.pango_version()} {[harfbuzz.hb_version_atleast(n, 0, 0) for n in range(30)]}"


def record(document: Any) -> list[tuple[str, Glyphs]]:
    """For each page, the PDF operators that draw it and the letters that they use."""
    drawings = []

    def paint(page: Any, stream: Any, scale: float) -> None:
        used: dict[Any, Any] = {}
        scratch, resources = _scratch(stream, used)
        page.paint(scratch)
        drawings.append((_flat(scratch, resources), {f.hash: _letters(f) for f in used.values()}))

    document.copy([_Repainted(page, partial(paint, page)) for page in document.pages]).write_pdf()
    return drawings


def _letters(font: Any) -> list[tuple[int, int, str]]:
    return [(glyph, font.widths[glyph], text) for glyph, text in font.to_unicode.items()]


def with_drawings(
    document: Any, drawings: Callable[[Any], Iterable[Placed]], primer: Callable[[], Any]
) -> Any:
    """A copy of `document` that also paints each page's `drawings`.

    `primer` gives a page with a letter in each face. Painting that makes the PDF embed them all.
    """
    copy = document.copy()
    embedded: dict[str, Any] = {}

    def paint(page: Any, stream: Any, scale: float) -> None:
        page.paint(stream, scale)
        for drawing, glyphs, across, down in drawings(page):
            if not embedded:
                primer().paint(_scratch(stream, copy.fonts)[0])
                embedded.update((font.hash, font) for font in copy.fonts.values())
            moved = f"{scale} 0 0 {scale} {across * scale:.4f} {down * scale:.4f} cm"
            stream.stream.append(f"q\n{moved}\n{drawing}\nQ".encode("latin-1"))
            for face, letters in glyphs.items():
                for glyph, width, text in letters:
                    embedded[face].widths[glyph], embedded[face].to_unicode[glyph] = width, text

    copy.pages = [_Repainted(page, partial(paint, page)) for page in copy.pages]
    return copy


def keep_transparency() -> None:
    """WeasyPrint misses where Pillow 13 keeps a palette's, and puts emoji on green squares."""
    original = RasterImage.__init__

    def converting(image: Any, picture: Any, *rest: Any, **named: Any) -> None:
        if picture.mode == "P":
            picture = picture.convert("RGBA")
        original(image, picture, *rest, **named)

    RasterImage.__init__ = converting
