"""Solids seen from above one corner, in a perspective that keeps uprights upright.

Places are in a plan's squares, with z upwards. Things are painted from the ground up and from the
back forwards, because whatever is higher or nearer can only hide what is lower or farther.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import atan2, cos, radians, sin, tan
from typing import NamedTuple

from heistpress.plans.shapes import Box, Point, bounds

Spot = tuple[float, float, float]
Ring = Sequence[Spot]
Stroke = tuple[str, Sequence[Sequence[Point]]]  # one of pens.PENS, and its shapes on the page


class View(NamedTuple):
    front: Point = (0, 1)  # the way that the side to be shown faces
    turn: float = 30  # degrees by which that side is turned towards the crew
    pitch: float = 20
    distance: float = 2.6  # in lengths of the place
    stretch: float = 1  # of the side to be shown


class Skin(NamedTuple):
    """The pens of a solid's faces."""

    lit: str = "paper"
    shaded: str = "ink"
    top: str = "paper"


PLASTER, RED, BLACK = Skin(), Skin("accent", "ink", "accent"), Skin("ink", "ink", "ink")


class _Thing(NamedTuple):
    left: Point  # the ends of its footprint: across the page, and how near
    right: Point
    strokes: list[Stroke]

    def nearness(self, across: float) -> float:
        (a, near), (b, other) = self.left, self.right
        return near + (other - near) * (across - a) / (b - a or 1)


class Scene:
    """With `hand` at -1 it is drawn as in a mirror, for a picture that will be turned over."""

    def __init__(self, box: Box, view: View, hand: int) -> None:
        angle = atan2(*view.front) + hand * radians(view.turn)
        self._cos, self._sin, self.hand = cos(angle), sin(angle), hand
        self._centre = box.centre
        self._stretch = (view.stretch, 1.0) if view.front[1] else (1.0, view.stretch)
        self._far = view.distance * max(box.width * view.stretch, box.height, 12)
        self._eye = self._far * tan(radians(view.pitch)) + 4
        self._layers: dict[float, list[_Thing]] = defaultdict(list)
        self._strokes: list[Stroke] = []
        self.surface: float | None = None  # on the page, for a place that lies below it

    def _turned(self, x: float, y: float) -> Point:
        x, y = (x - self._centre[0]) * self._stretch[0], (y - self._centre[1]) * self._stretch[1]
        return self.hand * (x * self._cos - y * self._sin), x * self._sin + y * self._cos

    def nearness(self, point: Point) -> float:
        return self._turned(*point)[1]

    def scale(self, point: Point) -> float:
        return self._far / (self._far - self.nearness(point))

    def at(self, spot: Spot) -> Point:
        across, near = self._turned(spot[0], spot[1])
        scale = self._far / (self._far - near)
        return across * scale, (self._eye - spot[2]) * scale

    def begin(self, layer: float, footprint: Iterable[Point]) -> None:
        """Starts a thing. All that is drawn until the next belongs to it."""
        ends = [(self.at((x, y, 0))[0], self.nearness((x, y))) for x, y in footprint]
        self._strokes = []
        self._layers[layer].append(_Thing(min(ends), max(ends), self._strokes))

    def draw(self, pen: str, *shapes: Ring) -> None:
        if shapes:
            self._strokes.append((pen, [[self.at(spot) for spot in shape] for shape in shapes]))

    def cutout(self, spot: Spot, size: float, strokes: Iterable[Stroke]) -> None:
        """Something flat that faces us. Its y runs upwards."""
        (x, y), size = self.at(spot), size * self.scale(spot[:2])
        for pen, shapes in strokes:
            placed = [[(x + u * size, y - v * size) for u, v in shape] for shape in shapes]
            self._strokes.append((pen, placed))

    def side(self, face: Ring, inside: Spot) -> str:
        """Which field of a Skin a face takes, or nothing if it is turned away."""
        spots = [(*self._turned(x, y), z) for x, y, z in (*face, inside)]
        within, (u, v, w) = spots.pop(), (0.0, 0.0, 0.0)
        for (a, b, c), (d, e, f) in pairwise((*spots, spots[0])):
            u, v, w = u + (b - e) * (c + f), v + (c - f) * (a + d), w + (a - d) * (b + e)
        x, y, z = spots[0]
        if u * (x - within[0]) + v * (y - within[1]) + w * (z - within[2]) < 0:
            u, v, w = -u, -v, -w
        if -u * x + v * (self._far - y) + w * (self._eye - z) <= 1e-6:
            return ""
        if w > 4 * (abs(u) + abs(v)):
            return "top"
        return "shaded" if u - 0.75 * v - 0.25 * w > 0 else "lit"

    def solid(
        self, rings: Sequence[Ring], skin: Skin = PLASTER, smooth: bool = False
    ) -> list[Ring]:
        """A convex body through rings of equal length. Gives those of its sides that show."""
        spots = [spot for ring in rings for spot in ring]
        x, y, z = (sum(each) / len(spots) for each in zip(*spots, strict=True))
        sides = [
            (low[i - 1], low[i], high[i], high[i - 1])
            for low, high in pairwise(rings)
            for i in range(len(low))
        ]
        seen: dict[str, list[Ring]] = defaultdict(list)
        for face in sides:
            seen[self.side(face, (x, y, z))].append(face)
        if smooth:
            self._strokes.append((skin.lit, [convex_hull(map(self.at, spots))]))
        else:
            self.draw(skin.lit, *seen["lit"])
            self.draw(skin.top, *seen["top"])
        self.draw(skin.shaded, *seen["shaded"])
        for end in rings[0], rings[-1]:
            if side := self.side(end, (x, y, z)):
                self.draw(getattr(skin, side), end)
        return [*seen["lit"], *seen["top"], *seen["shaded"]]

    def strokes(self) -> list[Stroke]:
        things = (thing for _, layer in sorted(self._layers.items()) for thing in _ordered(layer))
        return [stroke for thing in things for stroke in thing.strokes]

    def extent(self) -> Box:
        """On the page. Layers from -1 down are scenery, which may run off the picture."""
        kept = (thing for layer, things in self._layers.items() if layer > -1 for thing in things)
        return bounds(p for thing in kept for _, shapes in thing.strokes for s in shapes for p in s)


def _ordered(things: list[_Thing]) -> Iterator[_Thing]:
    """Each after all that it stands in front of."""
    waiting = dict(enumerate(things))

    def paint(index: int) -> Iterator[_Thing]:
        thing = waiting.pop(index)
        for number, other in list(waiting.items()):
            start, end = max(thing.left[0], other.left[0]), min(thing.right[0], other.right[0])
            middle = (start + end) / 2
            if (
                start < end
                and number in waiting
                and other.nearness(middle) < thing.nearness(middle)
            ):
                yield from paint(number)
        yield thing

    for index in sorted(waiting, key=lambda i: things[i].left[1] + things[i].right[1]):
        if index in waiting:
            yield from paint(index)


def convex_hull(points: Iterable[Point]) -> list[Point]:
    """Clockwise, by Andrew's monotone chain."""
    ordered, hull = sorted(set(points)), list[Point]()
    for run in ordered, ordered[::-1]:
        chain: list[Point] = []
        for x, y in run:
            while len(chain) > 1:
                (a, b), (c, d) = chain[-2:]
                if (c - a) * (y - b) - (d - b) * (x - a) > 1e-9:
                    break
                chain.pop()
            chain.append((x, y))
        hull += chain[:-1]
    return hull or ordered


def level(outline: Iterable[Point], z: float) -> list[Spot]:
    return [(x, y, z) for x, y in outline]


def hoop(centre: Point, radius: float, z: float, sides: int = 14) -> list[Spot]:
    turns = (radians(360 * (step + 0.5) / sides) for step in range(sides))
    return [(centre[0] + radius * cos(t), centre[1] + radius * sin(t), z) for t in turns]


def tube(y: float, z: float, stations: list[Point], sides: int = 14) -> list[Ring]:
    """Rings round a line that runs from west to east. Each station is an x and a radius."""
    turns = [radians(360 * (step + 0.5) / sides) for step in range(sides)]
    return [[(x, y + r * cos(t), z + r * sin(t)) for t in turns] for x, r in stations]


def on(face: Ring, along: float, up: float) -> Spot:
    """A place on a four-sided face, by shares of its first edge and of its height."""
    p, q, r, s = face
    x, y, z = (
        (a + (b - a) * along) * (1 - up) + (d + (c - d) * along) * up
        for a, b, c, d in zip(p, q, r, s, strict=True)
    )
    return x, y, z
