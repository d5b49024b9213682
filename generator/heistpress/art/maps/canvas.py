"""An SVG that is a few long paths, one for each pen on each floor, and the words over them."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from html import escape

from heistpress.art.maps.paths import UNITS, Stamp, bent, ring, through, whole
from heistpress.art.maps.pens import PAPER, PENS, SAVED, SMALL, Style, paint
from heistpress.plans.shapes import Box, Line, Point

__all__ = ["LINEWORK", "NOT_IN_XML", "PAPER", "WORDS", "Canvas", "Style"]

NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
# pdf/drawings.py copies what is between these straight into a PDF.
LINEWORK, WORDS = '<g class="linework" fill="none">', '</g><g class="words">'
FONTS = {
    "text": "",
    "text-bold": ' font-weight="bold"',
    "text-italic": ' font-style="italic"',
    "label": ' font-family="Heist Label, IBM Plex Mono, Heist Text, monospace"',
}


Strokes = dict[str, list[str]]  # path data, by pen


class Canvas:
    """Takes points in squares, of the page or of the floor that was last `placed` on it."""

    def __init__(self, style: Style, scale: float) -> None:
        self.style, self.scale = style, scale  # mm to the square
        self.em = style.text / scale
        self._layers: dict[str, Strokes] = {}  # by their transforms
        self._texts: dict[tuple[str, str, float], list[tuple[int, int, str]]] = defaultdict(list)
        self._rooms: list[str] = []
        self.placed((0, 0))

    def placed(self, origin: Point, turned: bool = False) -> None:
        """What follows has its origin here on the page, and may be given a quarter turn."""
        self._origin, self.turned = origin, turned
        turn, (x, y) = "0 -1 1 0" if turned else "1 0 0 1", whole(origin)
        self.strokes = self._layers.setdefault(f"matrix({turn} {x} {y})", defaultdict(list))

    def offset(self, point: Point, across: float, down: float) -> Point:
        """The point that is so far from another on the page."""
        x, y = point
        return (x - down, y + across) if self.turned else (x + across, y + down)

    def _on_page(self, point: Point) -> Point:
        x, y = (point[1], -point[0]) if self.turned else point
        return x + self._origin[0], y + self._origin[1]

    def shared(self, draw: Callable[..., None], *things: Hashable) -> None:
        """Draws what is alike at every size and in every colour, once for all a heist's maps."""
        for pen, paths in _recorded(draw, things).items():
            self.strokes[pen] += paths

    def stamp(self, pen: str, point: Point, data: str) -> None:
        self.strokes[pen].append(f"M{round(point[0] * UNITS)} {round(point[1] * UNITS)}{data}")

    def line(self, pen: str, points: Iterable[Point]) -> None:
        self.strokes[pen].append(through(points))

    def lines(self, pen: str, lines: Iterable[Line]) -> None:
        self.strokes[pen] += map(through, lines)

    def shape(self, pen: str, points: Iterable[Point]) -> None:
        self.strokes[pen].append(through(points) + "z")

    def room(self, number: int, name: str, outline: Iterable[Point]) -> None:
        if self.style.tappable:
            data = through(map(self._on_page, outline))
            shape = f'<path d="{data}z" fill="none" pointer-events="all"/>'
            self._rooms.append(f'<g data-room="{number}"><title>{_xml(name)}</title>{shape}</g>')

    def glyph(self, pen: str, centre: Point, points: Sequence[Point], size: float) -> None:
        """A shape that stays upright when the plan is turned."""
        self.stamp(pen, centre, _glyph(tuple(points), round(size, 2), self.turned))

    def circle(self, pen: str, centre: Point, radius: float) -> None:
        self.stamp(pen, (centre[0] - radius, centre[1]), ring(round(radius * UNITS)))

    def curve(
        self, pen: str, points: Sequence[Point], bends: Sequence[Point], end: str = ""
    ) -> None:
        """Through the points, pulled towards a bend between each two."""
        self.stamp(pen, points[0], bent(points, bends) + end)

    def text(
        self, words: str, centre: Point, face: str = "text", colour: str = "ink", size: float = 1
    ) -> None:
        x, y = whole(self._on_page(centre))
        y += round(0.33 * size * self.em * UNITS)
        self._texts[face, colour, size].append((x, y, _xml(words)))

    def _linework(self, strokes: Strokes, crop: Box | None) -> str:
        style, parts = self.style, []
        for name in PENS:
            paths = strokes.get(name)
            if paths and crop and name in SMALL:
                paths = [path for path in paths if _starts_in(crop.grown(5), path)]
            if paths and not (style.ink_saver and name in SAVED):
                parts.append(f'<path d="{"".join(paths)}"{paint(name, style, self.scale)}/>')
        return "".join(parts)

    def _body(self, crop: Box | None) -> str:
        """`crop` leaves out words and small things that are beyond it."""
        layers = "".join(
            f'<g transform="{matrix}">{self._linework(strokes, crop)}</g>'
            for matrix, strokes in self._layers.items()
        )
        parts = [LINEWORK + layers + WORDS]
        for (face, colour, size), texts in self._texts.items():
            font = f'font-size="{size * self.em * UNITS + 0.05:.1f}"{FONTS[face]}'
            shown = "".join(
                f'<text x="{x}" y="{y}">{words}</text>'
                for x, y, words in texts
                if not crop or _is_in(crop, x, y)
            )
            parts.append(f'<g {font} fill="{getattr(self.style, colour)}">{shown}</g>')
        return "".join((*parts, "</g>", *self._rooms))

    def svg(self, view: Box, label: str, zoom: float = 1, cropped: bool = False) -> str:
        """The part of the drawing that is in `view`."""
        scale, body = self.scale * zoom, self._body(view if cropped else None)
        size = f'width="{view.width * scale:.2f}mm" height="{view.height * scale:.2f}mm"'
        frame = " ".join(f"{n * UNITS:.1f}" for n in (view.left, view.top, view.width, view.height))
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{frame}" '
            f'role="img" aria-label="{_xml(label)}" text-anchor="middle" '
            f'font-family="Heist Text, sans-serif">{body}</svg>'
        )


def _is_in(box: Box, x: int, y: int) -> bool:
    return box.left < x / UNITS < box.right and box.top < y / UNITS < box.bottom


def _starts_in(box: Box, path: str) -> bool:
    x, y = re.findall(r"-?\d+", path[:16])[:2]
    return _is_in(box, int(x), int(y))


@lru_cache(maxsize=512)
def _xml(text: str) -> str:
    return escape(NOT_IN_XML.sub(" ", text))


@lru_cache(maxsize=512)
def _glyph(points: tuple[Point, ...], size: float, turned: bool) -> str:
    sized = [(-v * size, u * size) if turned else (u * size, v * size) for u, v in points]
    return Stamp().line(sized, closed=True).data


@lru_cache(maxsize=256)
def _recorded(draw: Callable[..., None], things: tuple[Hashable, ...]) -> Strokes:
    draw(canvas := Canvas(PAPER, 1), *things)
    return canvas.strokes
