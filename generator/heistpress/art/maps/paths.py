"""SVG path data in whole units. All but a path's first point is relative, so it can go anywhere."""

from collections.abc import Iterable, Sequence

from heistpress.plans.shapes import Point

UNITS = 50  # to the square, so that whole numbers are exact enough


def whole(point: Point) -> tuple[int, int]:
    return round(point[0] * UNITS), round(point[1] * UNITS)


def through(points: Iterable[Point]) -> str:
    data, u, v = "", 0, 0
    for across, down in points:
        x, y = round(across * UNITS), round(down * UNITS)
        if not data:
            data = f"M{x} {y}"
        else:
            data += f"h{x - u}" if y == v else f"v{y - v}" if x == u else f"l{x - u} {y - v}"
        u, v = x, y
    return data


def ring(radius: int) -> str:
    """A circle, from its leftmost point."""
    # Each half is marked as a large arc, or WeasyPrint would draw it as one flattened curve.
    return f"a{radius} {radius} 0 1 1 {2 * radius} 0a{radius} {radius} 0 1 1 {-2 * radius} 0z"


def bent(points: Sequence[Point], bends: Sequence[Point]) -> str:
    """From the first point through the others, pulled towards a bend between each two."""
    ends = [*map(whole, points)]
    steps = zip(ends, map(whole, bends), ends[1:], strict=False)
    return "".join(f"q{a - x} {b - y} {c - x} {d - y}" for (x, y), (a, b), (c, d) in steps)


class Stamp:
    """Strokes round the origin, put together once. `data` then draws them from any point."""

    def __init__(self) -> None:
        self.data, self._at = "", (0, 0)

    def _add(self, start: Point, steps: str, end: Point) -> "Stamp":
        (x, y), (u, v) = whole(start), self._at
        self.data += f"m{x - u} {y - v}{steps}".replace(" -", "-")
        self._at = whole(end)
        return self

    def line(self, points: Sequence[Point], closed: bool = False) -> "Stamp":
        steps = through(points).lstrip("M-0123456789 ") + "z" * closed
        return self._add(points[0], steps, points[0 if closed else -1])

    def curve(self, points: Sequence[Point], bends: Sequence[Point]) -> "Stamp":
        return self._add(points[0], bent(points, bends), points[-1])

    def circle(self, centre: Point, radius: float) -> "Stamp":
        start = centre[0] - radius, centre[1]
        return self._add(start, ring(round(radius * UNITS)), start)
