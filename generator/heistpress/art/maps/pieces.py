"""Furniture seen from above, in tenths of a square, with its back at the top.

A piece is strokes parted by semicolons: `r x y width height` is a box, `o x y radius` a circle,
`l x y x y…` a line and `p x y x y…` a polygon.
"""

from functools import cache
from typing import NamedTuple

from heistpress.art.maps.canvas import Canvas
from heistpress.art.maps.paths import Stamp
from heistpress.plans.shapes import Box, Point, around, bounds, polar, rounded


def _each(stroke: str, *steps: int) -> str:
    return ";".join(stroke.replace("#", str(step)) for step in range(*steps))


def _polygon(points: list[Point] | tuple[Point, ...]) -> str:
    return "p " + " ".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _soft(x: float, y: float, width: float, height: float, radius: float) -> str:
    return _polygon(rounded(Box(x, y, x + width, y + height), [radius] * 4, 3))


def _star(x: float, y: float, outer: float, inner: float, points: int) -> str:
    turns = range(2 * points)
    return _polygon([polar((x, y), (outer, inner)[i % 2], 180 * i / points) for i in turns])


def _spokes(x: float, y: float, inner: float, outer: float, count: int) -> str:
    ends = [[polar((x, y), r, 360 * i / count) for r in (inner, outer)] for i in range(count)]
    return ";".join("l" + _polygon(end)[1:] for end in ends)


def _table(seats: int) -> str:
    chairs = _each("r # 0 3 2.4;r # 10.6 3 2.4", 1, 5 * seats, 5)
    return f"r 0 3 {5 * seats} 7;{chairs}"


def _pool(long: int, wide: int) -> str:
    ripples = ";".join(
        f"l {x} {y} {x + 1.5} {y - 1} {x + 3} {y} {x + 4.5} {y - 1} {x + 6} {y}"
        for x, y in (
            (long * 0.3, wide * 0.35),
            (long * 0.55, wide * 0.72),
            (long * 0.7, wide * 0.4),
        )
    )
    steps = _each(f"l # 1.2 # {wide - 1.2}", 3, 6, 2)
    return f"{_soft(0, 0, long, wide, 2)};r 1.2 1.2 {long - 2.4} {wide - 2.4};{steps};{ripples}"


PIECES = {
    "armchair": "r 0 0 5.6 5.2;l 1.2 5.2 1.2 1.4 4.4 1.4 4.4 5.2",
    "sofa": "r 0 0 14 5.5;l 1.3 5.5 1.3 1.6 12.7 1.6 12.7 5.5;l 7 1.6 7 5.5",
    "suite": "r 0 0 14 5.5;l 1.3 5.5 1.3 1.6 12.7 1.6 12.7 5.5;l 7 1.6 7 5.5;r 3 7.5 8 3.5",
    "bench": "r 0 0 12 3.4;l 0 1.1 12 1.1",
    "pew": "r 0 0 14 3.4;l 0 2.4 14 2.4",
    "seats": _each("r # 0 4 3.6", 0, 12, 4) + ";l 0 2.6 12 2.6",
    "pot": _star(3, 3, 3, 1.3, 7),
    "cafe": "o 6 6 3;o 1.3 6 1.3;o 10.7 6 1.3;o 6 1.3 1.3;o 6 10.7 1.3",
    "two": "o 5.6 2.6 2.6;r 0 1.2 2.3 2.8;r 8.9 1.2 2.3 2.8",
    "long": _table(6),
    "board": _table(4),
    "table": _table(2),
    "desk": "r 4.3 0 3.4 3;r 0 3.8 12 5.5;r 4 5 4 2.6;o 10 6 .8",
    "pupil": "r 0 0 6 3.2;r 1.7 3.9 2.6 2.3",
    "console": "r 0 0 16 4.5;" + _each("r # 1 3.6 1.6", 1, 14, 5) + ";o 4.5 7 1.7;o 11.5 7 1.7",
    "counter": "r 0 0 22 2;" + _each("l # 0 # 2", 3, 22, 4) + ";r 0 5.5 22 3.4;"
    + _each("o # 11 1.3", 3, 22, 4),
    "till": "r 5.3 0 3.4 3;r 0 4 14 4;r 9.5 5 3 2",
    "shelf": "r 0 0 12 3;l 2 0 2 3;l 3.4 0 3.4 3;l 6 0 7 3;l 8.6 0 8.6 3;l 10 0 10 3",
    "rack": "r 0 0 12 4;l 0 0 6 4 6 0 12 4",
    "cabinet": "r 0 0 8 4;l 4 0 4 4;l 0 3.1 8 3.1",
    "lockers": "r 0 0 12 3.4;" + _each("l # 0 # 3.4", 3, 12, 3),
    "rail": "l 0 2 12 2;" + _each("l # 0 # 4", 1, 12, 2),
    "stove": "r 0 0 14 5;o 2.2 1.5 .9;o 5 1.5 .9;o 2.2 3.6 .9;o 5 3.6 .9;l 7.4 0 7.4 5",
    "sink": "r 0 0 12 5;r 1 1 4.4 3;o 3.2 2.5 .4;" + _each("l # 1.2 # 3.8", 7, 12, 2),
    "island": "r 0 0 14 6;r 2 1.5 4 3;o 10 3 1.4",
    "bed": "r 3.6 0 11 14;r 4.6 1 4 2.5;r 9.6 1 4 2.5;l 3.6 4.8 14.6 4.8;l 3.6 6.4 14.6 6.4;"
    "r 0 0 3 3;r 15.2 0 3 3",
    "cot": "r 0 0 6 12;r 1 1 4 2.4;l 0 4.6 6 4.6",
    "berth": "r 0 0 12 5.5;r 1 1 2.4 3.5;l 4.6 0 4.6 5.5",
    "tub": f"r 0 0 12 6;{_soft(1, 1, 10, 4, 1.9)};o 3 3 .4",
    "toilet": f"r 0 0 4 1.6;{_soft(0.5, 1.6, 3, 3.6, 1.4)}",
    "basin": "r 0 0 5 3.6;o 2.5 1.9 1.1",
    "washers": _each("r # 0 5 5", 0, 15, 5) + ";o 2.5 2.6 1.6;o 7.5 2.6 1.6;o 12.5 2.6 1.6",
    "workbench": "r 0 0 16 5;r 1.5 1 4 2.6;o 9 2.4 1;l 12 1 14.5 3.8;o 8 7.2 1.4",
    "crate": "r 0 0 6 6;l 0 0 6 6;l 6 0 0 6",
    "crates": "r 0 0 7 7;l 0 0 7 7;l 7 0 0 7;r 7.6 0 6 6;l 7.6 0 13.6 6;l 13.6 0 7.6 6;"
    "r 1 7.6 5 5;l 1 7.6 6 12.6;l 6 7.6 1 12.6",
    "barrels": "o 2.5 2.5 2.5;o 2.5 2.5 1.5;o 8 2.5 2.5;o 8 2.5 1.5",
    "boiler": "o 5 6 5;o 5 6 1.6;l 4 0 4 1.1;l 6 0 6 1.1;r 10 4 4 4",
    "case": "r 0 0 9 5;r 1 1 7 3;l 3 3.4 5 1.6",
    "picture": "r 0 0 9 1.2;o 0.6 4 .5;o 8.4 4 .5;l 1.1 4 7.9 4",
    "plinth": "r 0 0 5 5;o 2.5 2.5 1.5",
    "column": "o 2.2 2.2 2.2;o 2.2 2.2 1.3",
    "cards": "p 0 0 12 0 11.3 3 9 5.3 6 6 3 5.3 .7 3;o 1 6.4 1.2;o 6 8 1.2;o 11 6.4 1.2;"
    "r 4.6 1.4 2.8 1.8",
    "slots": _each("r # 0 4 3.4", 0, 12, 4) + ";" + _each("o # 5.4 1.1", 2, 12, 4),
    "mat": "r 0 0 6 11;r 1 3 4 7;l 0 1.6 6 1.6",
    "weights": "l 0 2 10 2;r 1 0 1.2 4;r 7.8 0 1.2 4;r 3.6 2.6 2.8 7",
    "lido": _pool(42, 22),
    "pool": _pool(28, 15),
    "plunge": _pool(17, 11),
    "lounger": "r 0 0 4.4 11;l 0 3.4 4.4 3.4",
    "parasol": f"{_star(5, 5, 5, 5, 4)};{_spokes(5, 5, 0, 5, 8)}",
    "lamp": "p 1.5 0 4.5 0 6 4 0 4;l 3 4 3 6;l .6 8 3 6 5.4 8",
    "stall": "l 0 12 0 0 10 0 10 12;r 2 0 6 2.4;l 3 7 5 5;l 5 9 7.5 7.4;l 2.6 9.6 3.6 10.6",
    "planter": f"r 0 0 16 5.5;{_star(3, 2.7, 2, 0.9, 5)};{_star(8, 2.7, 2, 0.9, 5)};"
    + _star(13, 2.7, 2, 0.9, 5),
    "bush": _star(4, 4, 4, 3.2, 8),
    "boxes": "r 0 0 12 3.6;l 0 1.8 12 1.8;" + _each("l # 0 # 3.6", 2, 12, 2),
    "bullion": "r 0 0 8 7;r 1 1 6 1.4;r 1 2.8 6 1.4;r 1 4.6 6 1.4",
    "rosette": f"o 8 8 8;{_star(8, 8, 7, 2.6, 8)}",
    "dinghy": "p 0 1 10 0 14 1.2 17 4 14 6.8 10 8 0 7;l 4 .6 4 7.4;l 10 0 10 8",
    "windlass": "r 0 2 5 6;o 2.5 1 1;o 2.5 9 1;l 5 3.5 13 1.5;l 5 6.5 13 8.5",
    "rug": "r 1 0 16 10;r 2.4 1.4 13.2 7.2;p 9 2.6 13 5 9 7.4 5 5",
    "hold": "r 0 0 22 30;r 1.5 1.5 19 27;" + _each("l 1.5 # 20.5 #", 6, 27, 6),
    "lifeboat": "p 0 3.5 3 .8 8 0 16 0 21 .8 24 3.5 21 6.2 16 7 8 7 3 6.2;"
    + _each("l # .2 # 6.8", 7, 20, 5),
    "capstan": f"{_spokes(6, 6, 2, 6, 6)};o 6 6 2.4;o 6 6 .9",
    "cart": "r 0 1.6 17 9;r 3.5 0 8 1.1;r 3.5 11.1 8 1.1;l 17 3 26 4;l 17 9.2 26 8.2;"
    + _each("l 0 # 17 #", 4, 10, 2),
    "bureau": "o 6 1.6 1.6;r 0 3.8 12 5.5;r 3.4 5 2.4 3;r 5.8 5 2.4 3;o 10.2 6 .6",
    "range": "p 0 0 14 0 14 6 11.5 6 11.5 1.4 2.5 1.4 2.5 6 0 6;o 7 4.4 2.4;o 7 4.4 1.5",
    "vats": "o 3.4 3.4 3.4;o 3.4 3.4 2.5;o 11 3.4 3.4;o 11 3.4 2.5",
    "chests": "r 0 0 8 4.4;l 1.8 0 1.8 4.4;l 6.2 0 6.2 4.4;r 3.3 3.6 1.4 1.4",
    "brazier": f"o 2.6 2.6 2.6;{_star(2.6, 2.6, 1.9, 0.8, 5)}",
    "dummy": "l 0 2.4 8 2.4;o 4 2.4 2.4",
    "arms": "r 0 0 11 1.4;" + _each("l # 0 # 4.4", 2, 11, 2),
    "switchboard": "r 0 0 14 4;" + _each("o # 2 .6", 2, 14, 2) + ";o 7 6.4 1.7",
    "tourer": f"{_soft(0, 1.5, 17, 9, 2.5)};p 17 3 26 4 26 8 17 9;l 15 1.5 15 10.5;r 3 3 3.4 6;"
    "r 9 3 3.4 6;r 2 0 6 1.3;r 2 10.7 6 1.3;r 20 1 6 1.3;r 20 9.7 6 1.3",
    "shuttle": "p 2 0 6 0 12 4 2 4;p 2 14 6 14 12 10 2 10;p 1.5 4 18 4 25 6.2 25 7.8 18 10 1.5 10;"
    "p 17 5.2 21 6.4 21 7.6 17 8.8;r 0 5.4 1.5 3.2",
    "pod": f"{_soft(0, 0, 13, 6, 2.9)};{_soft(1.2, 1.2, 5, 3.6, 1.7)};l 8 0 8 6",
    "cargo": "p 1.4 0 7.6 0 9 1.4 9 4.6 7.6 6 1.4 6 0 4.6 0 1.4;l 3 0 3 6;l 6 0 6 6",
    "canisters": "r 0 0 10 3.6;" + _each("o # 1.8 1.2", 2, 9, 3),
    "reactor": f"{_star(6, 6, 6, 6, 3)};o 6 6 3.6;o 6 6 1.2;{_spokes(6, 6, 1.2, 3.6, 6)}",
    "growpod": f"{_star(3, 3, 3, 3, 3)};o 3 3 1.3",
    "growbed": "r 0 0 16 5;l 0 2.5 16 2.5;" + _each("o # 2.5 1.2", 2, 16, 4),
    # The features.
    "piano": "p 0 11 0 1.5 1.5 0 4 0 5.6 1.6 6.2 4.4 8 6 10 6.8 10 11;r 0 11 10 1.8;"
    "r 2.5 13.8 5 2.2",
    "statue": f"r 0 0 9 9;o 4.5 4.5 3.6;{_star(4.5, 4.5, 2.9, 1.2, 5)}",
    "fountain": f"o 8 8 8;o 8 8 6.6;o 8 8 1.4;{_spokes(8, 8, 2.8, 5, 8)}",
    "tree": f"{_star(8, 8, 8, 6.8, 11)};{_spokes(8, 8, 0, 4, 5)}",
    "fire": f"p 0 0 14 0 14 5 11 5 10 1.4 4 1.4 3 5 0 5;{_star(7, 4, 2.2, 1, 6)};"
    "l 1 5 1 7 13 7 13 5",
    "stage": "p 0 0 26 0 26 7 20 9.4 13 10 6 9.4 0 7;l 0 2 2 1 4 2 6 1 8 2;"
    "l 18 2 20 1 22 2 24 1 26 2;"
    "o 13 6.4 .7",
    "tank": "o 7 7 7;o 7 7 5.8;l 3.5 6 5.2 5 7 6 8.8 5 10.5 6;l 3.5 9 5.2 8 7 9 8.8 8 10.5 9",
    "machine": f"r 0 0 18 10;{_star(5, 5, 3.8, 2.9, 8)};o 5 5 1;r 10.5 1.5 6 4;o 12 7.6 .8;"
    "o 15 7.6 .8",
    "press": "r 0 1.5 20 7;r 5 0 3 10;r 9 0 3 10;r 14 3 4.5 4",
    "car": f"{_soft(0, 0, 27, 12, 3)};p 5 2 8 2.8 8 9.2 5 10;p 15.5 2.8 19 1.6 19 10.4 15.5 9.2;"
    "l 8 2.8 15.5 2.8;l 8 9.2 15.5 9.2;l 20 3 26 3.6;l 20 9 26 8.4",
    "boat": "p 0 1.5 14 0 21 1.6 27 5.5 21 9.4 14 11 0 9.5;p 2 3 14 2 17 5.5 14 9 2 8;"
    "l 7 2.6 7 8.4",
    "aircraft": "p 0 7 2 7 4 10 12 9.6 12 0 15 0 18 9.6 22 10 24 11.5 22 13 18 13.4 15 23 12 23 "
    "12 13.4 4 13 2 16 0 16 1 11.5;r 16 10.6 3.6 1.8",
    "rails": "l 0 2 28 2;l 0 7 28 7;" + _each("l # 0 # 9", 2, 28, 4),
    "cage": "r 0 0 13 11;" + _each("l # 0 # 11", 2, 13, 3),
    "safe": f"r 0 0 9 8;r 1.2 1.2 6.6 5.6;o 4.5 4 1.7;{_spokes(4.5, 4, 0, 2.5, 4)}",
    "screen": "r 0 0 22 1.6;l 2 1.6 5 3.6;l 20 1.6 17 3.6",
    "telescope": "o 7 7 6;p 2 10.4 12 0 15 3 3.6 12",
    "bell": "r 0 0 12 12;o 6 6 4.8;o 6 6 2.4;l 0 6 12 6",
    "altar": "r 0 0 18 9;r 3 1.4 12 5;o 5.4 3.9 .7;o 12.6 3.9 .7;o 9 3.9 1.3",
    "coffin": "p 0 2 4 0 14 1.6 14 5.4 4 7 0 5;l 3 3.5 9 3.5",
    "ring": "r 0 0 22 22;r 2 2 18 18;o 2 2 1;o 20 2 1;o 2 20 1;o 20 20 1",
    "games": "r 0 0 18 10;r 1.2 1.2 15.6 7.6;o 5 4 .6;o 12 6 .6;o 13.4 4.2 .6",
    "wheel": f"o 6.5 6.5 6.5;o 6.5 6.5 5;o 6.5 6.5 1.2;{_spokes(6.5, 6.5, 1.2, 5, 8)}",
    "well": f"o 6 6 6;o 6 6 3.8;{_spokes(6, 6, 3.8, 6, 9)}",
    "throne": "r 0 0 16 11;l 1.6 0 1.6 9.4 14.4 9.4 14.4 0;r 4.6 1 6.8 6;l 6 7 6 2.6 10 2.6 10 7",
}  # fmt: skip


class Placed(NamedTuple):
    name: str
    box: Box
    degrees: int
    size: float = 1


@cache
def _strokes(name: str) -> list[tuple[str, list[Point], float]]:
    """Each stroke's kind, its points, and a circle's radius."""
    strokes = []
    for stroke in PIECES[name].split(";"):
        kind, *rest = stroke.split()
        n = [float(number) / 10 for number in rest]
        if kind == "r":
            strokes.append(("p", [*Box(n[0], n[1], n[0] + n[2], n[1] + n[3]).corners], 0.0))
        else:
            points = list(zip(n[::2], n[1::2], strict=False))
            strokes.append((kind, points, n[2] if kind == "o" else 0))
    return strokes


@cache
def extent(name: str) -> Box:
    return bounds(
        (x + d, y + d) for _, points, r in _strokes(name) for x, y in points for d in (-r, r)
    )


def place(name: str, centre: Point, degrees: int = 0, size: float = 1) -> Placed:
    width, height = footprint(name, degrees)
    return Placed(name, around(centre, width * size, height * size), degrees, size)


@cache
def footprint(name: str, degrees: int) -> tuple[float, float]:
    cos, sin = map(abs, polar((0, 0), 1, degrees))
    box = extent(name)
    return box.width * cos + box.height * sin, box.width * sin + box.height * cos


@cache
def _traced(name: str, degrees: int, size: float) -> str:
    """Its path from its centre."""
    (x0, y0), (cos, sin), stamp = extent(name).centre, polar((0, 0), size, degrees), Stamp()
    for kind, points, radius in _strokes(name):
        turned = [
            ((x - x0) * cos - (y - y0) * sin, (x - x0) * sin + (y - y0) * cos) for x, y in points
        ]
        if radius:
            stamp.circle(turned[0], radius * size)
        else:
            stamp.line(turned, closed=kind == "p")
    return stamp.data


def stays(piece: Placed, names: list[Box]) -> bool:
    """A name takes the place of a chair, but only covers part of a pool or a car."""
    if not piece.box.hits(names):
        return True
    box = piece.box.grown(-0.04)
    floor, covered = box.width * box.height, sum(map(box.overlap, names))
    return covered <= (0.6 * floor if floor > 1.6 else 0)


def draw_piece(canvas: Canvas, piece: Placed) -> None:
    canvas.stamp("furniture", piece.box.centre, _traced(piece.name, piece.degrees, piece.size))
