"""Boxes and polygons, in squares. y grows downwards, and polygons run clockwise."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import cos, dist, hypot, inf, radians, sin
from typing import NamedTuple

Point = tuple[float, float]
Polygon = tuple[Point, ...]
Line = tuple[Point, Point]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> Polygon:
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    @property
    def diagonal(self) -> Line:
        return (self.left, self.top), (self.right, self.bottom)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, x: float, y: float = 0) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def hits(self, others: Iterable["Box"]) -> bool:
        left, top, right, bottom = self
        for a, b, c, d in others:  # noqa: SIM110 (any() takes twice as long)
            if a < right and left < c and b < bottom and top < d:
                return True
        return False

    def overlap(self, other: "Box") -> float:
        (left, top, right, bottom), (a, b, c, d) = self, other
        if a < right and left < c and b < bottom and top < d:
            return (min(right, c) - max(left, a)) * (min(bottom, d) - max(top, b))
        return 0


def around(centre: Point, width: float, height: float) -> Box:
    x, y = centre
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def bounds(points: Iterable[Point]) -> Box:
    left = top = inf
    right = bottom = -inf
    for x, y in points:
        left, right = x if x < left else left, x if x > right else right
        top, bottom = y if y < top else top, y if y > bottom else bottom
    return Box(left, top, right, bottom)


def union(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def edges(polygon: Polygon) -> Iterator[Line]:
    return pairwise((*polygon, polygon[0]))


def area(polygon: Polygon) -> float:
    return sum(p[0] * q[1] - q[0] * p[1] for p, q in edges(polygon)) / 2


def beside(line: Line, along: float, inward: float = 0) -> Point:
    """The point so far along a line and so far to its right, which on an outline is inside."""
    (x, y), (x2, y2) = line
    length = hypot(x2 - x, y2 - y)
    dx, dy = (x2 - x) / length, (y2 - y) / length
    return x + dx * along - dy * inward, y + dy * along + dx * inward


def facing(line: Line, inward: float = 0) -> Point:
    """The point opposite the middle of a line."""
    (x, y), (u, v) = line
    share = inward and inward / hypot(u - x, v - y)
    return (x + u) / 2 - (v - y) * share, (y + v) / 2 + (u - x) * share


def stretch(line: Line, start: float, length: float) -> Line:
    (x, y), (u, v) = line
    dx, dy, end = (u - x) / (whole := hypot(u - x, v - y)), (v - y) / whole, start + length
    return (x + dx * start, y + dy * start), (x + dx * end, y + dy * end)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    return centre[0] + radius * cos(radians(degrees)), centre[1] + radius * sin(radians(degrees))


def contains(polygon: Polygon, point: Point) -> bool:
    x, y = point
    inside, (px, py) = False, polygon[-1]
    for qx, qy in polygon:
        if (py > y) != (qy > y) and x < px + (y - py) * (qx - px) / (qy - py):
            inside = not inside
        px, py = qx, qy
    return inside


def holds(polygon: Polygon, box: Box) -> bool:
    left, top, right, bottom = box
    px, py = polygon[-1]
    for x, y in polygon:
        abreast = (x > left or px > left) and (x < right or px < right)
        if abreast and (y > top or py > top) and (y < bottom or py < bottom):
            sides = [_side(((px, py), (x, y)), corner) for corner in box.corners]
            if min(sides) < 0 < max(sides):
                return False
        px, py = x, y
    return contains(polygon, box.centre)


def tidy(points: Sequence[Point]) -> Polygon:
    """The same polygon, without repeated points or corners that don't turn."""
    rounded = [(round(x, 3), round(y, 3)) for x, y in points]
    ring = [p for i, p in enumerate(rounded) if p != rounded[i - 1]]
    trios = zip(ring[-1:] + ring, ring, ring[1:] + ring[:1], strict=False)
    return tuple(q for p, q, r in trios if abs(_side((p, r), q)) > 0.01)


def _side(line: Line, point: Point) -> float:
    (x, y), (x2, y2) = line
    return (x2 - x) * (point[1] - y) - (y2 - y) * (point[0] - x)


def crossings(polygon: Polygon, knife: Line) -> int:
    """How often an outline reaches a knife from its left, or goes back there."""
    sides = [_side(knife, point) >= 0 for point in polygon]
    return sum(side != sides[i - 1] for i, side in enumerate(sides))


def cut(polygon: Polygon, knives: Iterable[Line]) -> Polygon:
    """What lies to the right of every knife."""
    for knife in knives:
        sides = [_side(knife, point) for point in polygon]
        if not sides or min(sides) >= 0:
            continue
        kept = []
        for i, (q, now) in enumerate(zip(polygon, sides, strict=True)):
            p, before = polygon[i - 1], sides[i - 1]
            if before * now < 0:
                share = before / (before - now)
                kept.append((p[0] + (q[0] - p[0]) * share, p[1] + (q[1] - p[1]) * share))
            if now >= 0:
                kept.append(q)
        polygon = tidy(kept)
    return polygon


def rounded(box: Box, radii: Sequence[float], steps: int = 1) -> Polygon:
    """A box with its corners taken off, clockwise from the top left. One step is a chamfer."""
    points = []
    for corner, ((x, y), radius) in enumerate(zip(box.corners, radii, strict=True)):
        centre = x + radius * (1, -1, -1, 1)[corner], y + radius * (1, 1, -1, -1)[corner]
        turns = range(steps + 1 if radius else 1)
        points += [polar(centre, radius, 180 + 90 * (corner + turn / steps)) for turn in turns]
    return tidy(points)


def common(line: Line, other: Line) -> tuple[float, float] | None:
    """Where along `line` the other lies on it, if it does: from and to."""
    length = dist(*line)
    if abs(_side(line, other[0])) > 0.01 * length or abs(_side(line, other[1])) > 0.01 * length:
        return None
    (x, y), (x2, y2) = line
    ends = [((u - x) * (x2 - x) + (v - y) * (y2 - y)) / length for u, v in other]
    start, end = max(0, min(ends)), min(length, max(ends))
    return (start, end) if end - start > 0.01 else None


def _ruled_box(box: Box, gap: float, upright: bool) -> list[Line]:
    left, top, right, bottom = box
    low, high = (left, right) if upright else (top, bottom)
    at = [step * gap for step in range(int((low + 0.01) // gap) + 1, int((high - 0.01) // gap) + 1)]
    return [((n, top), (n, bottom)) if upright else ((left, n), (right, n)) for n in at]


def ruled(polygon: Polygon, gap: float, degrees: float = 0) -> Iterator[Line]:
    """Parallel lines that fill a polygon, on a ruling that is the same for every polygon."""
    if degrees in (0, 90) and (box := bounds(polygon)) and {*box.corners} == {*polygon}:
        yield from _ruled_box(box, gap, upright=degrees == 90)
        return
    dx, dy = polar((0, 0), 1, degrees)
    turned = [(x * dx + y * dy, y * dx - x * dy) for x, y in polygon]
    sides = list(edges(tuple(turned)))
    low, high = min(v for _, v in turned), max(v for _, v in turned)
    for step in range(int((low + 0.01) // gap) + 1, int((high - 0.01) // gap) + 1):
        v = step * gap + 1e-6
        ends = sorted(
            a + (v - b) * (c - a) / (d - b) for (a, b), (c, d) in sides if (b > v) != (d > v)
        )
        for u, w in zip(ends[::2], ends[1::2], strict=True):
            yield (u * dx - v * dy, u * dy + v * dx), (w * dx - v * dy, w * dy + v * dx)


def luck_at(x: float, y: float, layout: int) -> float:
    """Chance that belongs to a spot, so that every copy has its trees in the same places."""
    mixed = (int(x * 73) * 73856093 ^ int(y * 31) * 19349663 ^ layout) * 2654435761
    return (mixed ^ mixed >> 15) * 2246822519 % 2**32 / 2**32
