"""An SVG that is a few long paths, one for each pen, because WeasyPrint pays by the element."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from heistpress.plans.shapes import Box, Line, Point

UNITS = 50  # to the square, so that whole numbers are exact enough
NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Style:
    """The colours are any that SVG takes, CSS variables included."""

    accent: str = "#c8102e"
    ink: str = "#111"
    paper: str = "#fff"
    soft: str = "#666"  # planting, water and hatching
    line: str = "#c4c4c4"  # the grid, and the shadow of the walls
    tint: str = "#ececec"  # floors that are not public
    ink_saver: bool = False
    shadows: bool = True  # where the ornament has them
    text: float = 2.4  # mm; no lettering is smaller
    tappable: bool = False  # Gives each room a group with a data-room number, for scripts.


PAPER = Style()


class Pen(NamedTuple):
    fill: str = ""  # the name of a colour in Style
    stroke: str = ""
    squares: float = 0.0  # the line's width
    least: float = 0.0  # and its least width in mm
    dashes: tuple[float, ...] = ()  # in widths
    round: bool = False


# From the bottom up.
PENS = {
    "paper": Pen("paper"),
    "land": Pen("", "soft", 0.02, 0.14, round=True),
    "under": Pen("paper", "ink", 0.03, 0.2),
    "hull": Pen("paper", "ink", 0.11, 0.4),
    "fence": Pen("", "ink", 0.05, 0.25, (7, 2, 1, 2)),
    "roof edge": Pen("", "soft", 0.44, 1.3),
    "roof": Pen("paper", "paper", 0.36, 0.9),
    "slates": Pen("", "line", 0.02, 0.12),
    "overhang": Pen("", "soft", 0.03, 0.2, (4, 3)),
    "pillar": Pen("ink"),
    "shadow": Pen("line"),
    "open": Pen("paper"),
    "open staff": Pen("tint"),
    "paving": Pen("", "line", 0.025, 0.16),
    "railing": Pen("", "ink", 0.04, 0.22),
    "tree": Pen("paper", "soft", 0.03, 0.18, round=True),
    "outer wall": Pen("", "ink", 0.4, 1.2),
    "floor": Pen("paper"),
    "floor staff": Pen("tint"),
    "grid": Pen("", "line", 0.015, 0.1),
    "hatch": Pen("", "soft", 0.015, 0.1),
    "furniture": Pen("paper", "ink", 0.025, 0.15, round=True),
    "wall": Pen("", "ink", 0.11, 0.4),
    "secure wall": Pen("", "ink", 0.2, 0.7),
    "gap": Pen("paper"),
    "door": Pen("paper", "ink", 0.025, 0.16),
    "swing": Pen("", "ink", 0.02, 0.14),
    "solid": Pen("ink"),
    "dashed": Pen("", "ink", 0.03, 0.2, (4, 3)),
    "leader": Pen("", "ink", 0, 0.16),
    "watched": Pen("", "accent", 0.04, 0.25, (3, 2.5)),
    "prize": Pen("", "accent", 0.1, 0.5),
    "round": Pen("", "accent", 0.12, 0.6, (0.01, 2), round=True),
    "odd": Pen("", "accent", 0.08, 0.45, (4, 1.5, 1, 1.5)),
    "plate": Pen("paper"),
    "plate staff": Pen("tint"),
    "badge": Pen("paper", "ink", 0, 0.25),
    "number": Pen("ink"),
    "mark": Pen("paper", "accent", 0, 0.3),
    "accent": Pen("accent"),
}
SAVED = ("shadow", "slates")  # by the ink saver
SMALL = ("furniture", "tree", "door")  # No stroke of these is long.
FONTS = {
    "text": "",
    "text-bold": ' font-weight="bold"',
    "text-italic": ' font-style="italic"',
    "label": ' font-family="Heist Label, IBM Plex Mono, Heist Text, monospace"',
}


class Canvas:
    """Takes points in squares. `origin` and `turned` say where they go on the page."""

    def __init__(self, style: Style, scale: float) -> None:
        self.style, self.scale = style, scale  # mm to the square
        self.em = style.text / scale
        self.origin: Point = (0, 0)
        self.turned = False
        self._paths: dict[str, list[str]] = defaultdict(list)
        self._texts: dict[tuple[str, str, float], list[tuple[int, int, str]]] = defaultdict(list)
        self._rooms: list[str] = []

    def offset(self, point: Point, across: float, down: float) -> Point:
        """The point that is so far from another on the page."""
        x, y = point
        return (x - down, y + across) if self.turned else (x + across, y + down)

    def at(self, point: Point) -> tuple[int, int]:
        x, y = (point[1], -point[0]) if self.turned else point
        return round((x + self.origin[0]) * UNITS), round((y + self.origin[1]) * UNITS)

    def path(self, pen: str, data: str) -> None:
        self._paths[pen].append(data)

    def line(self, pen: str, points: Iterable[Point], end: str = "") -> None:
        self._paths[pen].append(self._through(points) + end)

    def _through(self, points: Iterable[Point]) -> str:
        (u, v), steps = self.origin, []
        for x, y in points:
            if self.turned:
                x, y = y, -x
            steps.append(f"{round((x + u) * UNITS)} {round((y + v) * UNITS)}")
        return "M" + " ".join(steps)

    def room(self, number: int, name: str, outline: Iterable[Point]) -> None:
        if self.style.tappable:
            shape = f'<path d="{self._through(outline)}z" fill="none" pointer-events="all"/>'
            self._rooms.append(f'<g data-room="{number}"><title>{_xml(name)}</title>{shape}</g>')

    def lines(self, pen: str, lines: Iterable[Line]) -> None:
        for line in lines:
            self.line(pen, line)

    def shape(self, pen: str, points: Iterable[Point]) -> None:
        self.line(pen, points, "z")

    def glyph(self, pen: str, centre: Point, points: Sequence[Point], size: float) -> None:
        """A shape that stays upright when the plan is turned."""
        x, y = self.at(centre)
        steps = (f"{x + u * size * UNITS:.0f} {y + v * size * UNITS:.0f}" for u, v in points)
        self.path(pen, f"M{'L'.join(steps)}z")

    def circle(self, pen: str, centre: Point, radius: float) -> None:
        (x, y), r = self.at(centre), round(radius * UNITS)
        self.path(pen, f"M{x - r} {y}{ring(r)}")

    def curve(
        self, pen: str, points: Sequence[Point], bends: Sequence[Point], end: str = ""
    ) -> None:
        """Through the points, pulled towards a bend between each two."""
        x, y = self.at(points[0])
        steps = zip(map(self.at, bends), map(self.at, points[1:]), strict=True)
        self.path(pen, f"M{x} {y}" + "".join(f"Q{a} {b} {c} {d}" for (a, b), (c, d) in steps) + end)

    def text(
        self, words: str, centre: Point, face: str = "text", colour: str = "ink", size: float = 1
    ) -> None:
        x, y = self.at(centre)
        y += round(0.33 * size * self.em * UNITS)
        self._texts[face, colour, size].append((x, y, _xml(words)))

    def _body(self, crop: Box | None) -> str:
        """`crop` leaves out words and small things that are beyond it."""
        style, parts = self.style, []
        for name, pen in PENS.items():
            paths = self._paths.get(name, [])
            if crop and name in SMALL:
                paths = [path for path in paths if _starts_in(crop.grown(5), path)]
            if paths and not (style.ink_saver and name in SAVED):
                parts.append(f'<path d="{"".join(paths)}"{self._paint(pen)}/>')
        for (face, colour, size), texts in self._texts.items():
            font = f'font-size="{size * self.em * UNITS + 0.05:.1f}"{FONTS[face]}'
            shown = "".join(
                f'<text x="{x}" y="{y}">{words}</text>'
                for x, y, words in texts
                if not crop or _is_in(crop, x, y)
            )
            parts.append(f'<g {font} fill="{getattr(style, colour)}">{shown}</g>')
        return "".join(parts + self._rooms)

    def _paint(self, pen: Pen) -> str:
        fill = "paper" if pen.fill == "tint" and self.style.ink_saver else pen.fill
        paint = f' fill="{getattr(self.style, fill) if fill else "none"}"'
        width = max(pen.squares, pen.least / self.scale) * UNITS
        if pen.stroke:
            paint += f' stroke="{getattr(self.style, pen.stroke)}" stroke-width="{width:.1f}"'
            paint += ' stroke-linecap="round" stroke-linejoin="round"' * pen.round
        if pen.dashes:
            paint += f' stroke-dasharray="{" ".join(f"{d * width:.2f}" for d in pen.dashes)}"'
        return paint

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


def _xml(text: str) -> str:
    return escape(NOT_IN_XML.sub(" ", text))


def ring(radius: int) -> str:
    """A circle, from its leftmost point."""
    return f"a{radius} {radius} 0 0 1 {2 * radius} 0a{radius} {radius} 0 0 1 {-2 * radius} 0z"
