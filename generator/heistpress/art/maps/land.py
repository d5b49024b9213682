"""The ground that a plan stands on: trees, stones, water, rock and paving."""

from collections.abc import Iterator
from math import dist

from heistpress.art.maps.canvas import Canvas
from heistpress.art.maps.fabric import OUTER
from heistpress.art.maps.themes import ORNAMENTS
from heistpress.plans.plan import Plan, Space
from heistpress.plans.shapes import (
    Box,
    Point,
    Polygon,
    around,
    beside,
    bounds,
    contains,
    holds,
    polar,
    ruled,
    union,
)

REACH = 3.5  # How far from the walls the land is drawn, in squares.


class Land:
    def __init__(
        self, canvas: Canvas, plan: Plan, spaces: list[Space], shell: Polygon, keep_clear: list[Box]
    ) -> None:
        self.canvas, self.plan, self.spaces = canvas, plan, spaces
        self.shell, self.keep_clear = shell, keep_clear

    def _luck(self, x: float, y: float) -> float:
        """Chance that belongs to a spot, so that every copy has its trees in the same places."""
        mixed = (int(x * 73) * 73856093 ^ int(y * 31) * 19349663 ^ self.plan.layout) * 2654435761
        return (mixed ^ mixed >> 15) * 2246822519 % 2**32 / 2**32

    def _scattered(self) -> Iterator[tuple[Point, float]]:
        """Spots near the rooms, and the luck of each."""
        near = union([bounds(self.shell or self.spaces[0].outline), *(s.box for s in self.spaces)])
        left, top, right, bottom = (int(side // 2) for side in near.grown(REACH))
        for column in range(left, right + 1):
            for row in range(top, bottom + 1):
                luck = self._luck(column, row)
                yield (2 * column + luck * 97 % 1.3, 2 * row + luck * 531 % 1.3), luck

    def _is_free(self, box: Box, page: Box) -> bool:
        if box.overlap(page) < box.width * box.height - 0.01 or box.hits(self.keep_clear):
            return False
        near = box.grown(OUTER + 0.05)
        for space in self.spaces:
            if near.overlap(space.box) and any(space.covers(*c) for c in near.corners):
                return False
        within = {contains(self.shell, corner) for corner in box.corners} if self.shell else {False}
        return within == {False} or (within == {True} and self.plan.form == "compound")

    def _along_walls(self, step: float, out: float) -> Iterator[tuple[Space, Point]]:
        """Evenly spaced points outside the outer walls."""
        for space in self.spaces:
            near = space.box.grown(1)
            others = [s for s in self.spaces if s is not space and near.overlap(s.box)]
            for wall in space.walls:
                length = dist(*wall)
                count = round(length / step)
                for index in range(count):
                    x, y = beside(wall, (index + 0.5) * length / count, -OUTER - out)
                    for other in others:
                        if other.covers(x, y):
                            break
                    else:
                        yield space, (x, y)

    def draw_water(self, page: Box) -> None:
        for spot, luck in self._scattered():
            if luck < 0.7 and self._is_free(around(spot, 1.4, 1), page):
                _wave(self.canvas, "land", *spot)

    def draw_planting(self, page: Box) -> None:
        """Groves, and beds along the walls of the rooms that visitors see."""
        grow, planted = _tree if ORNAMENTS[self.plan.ornament].wooded else _stone, list[Box]()
        for spot, luck in self._scattered():
            radius = 0.55 + luck * 13 % 0.4
            if luck < self._luck(spot[0] // 6, spot[1] // 6 + 0.5) * 0.9:
                box = around(spot, 2 * radius, 2 * radius)
                if not box.grown(-0.3).hits(planted) and self._is_free(box, page):
                    planted.append(box)
                    grow(self.canvas, spot, radius, luck)
            elif luck > 0.75 and self._is_free(around(spot, 0.8, 0.8), page):
                _tuft(self.canvas, "land", *spot)
        for space, spot in self._along_walls(0.7, 0.42) if grow is _tree else ():
            box, luck = around(spot, 0.6, 0.6), self._luck(*spot)
            bed = space.zone == "public" and not space.open_air and luck < 0.6
            if bed and not box.hits(planted) and self._is_free(box, page):
                _crown(self.canvas, spot, 0.26 + luck / 5, luck)

    def draw_open_air(self, space: Space) -> None:
        if space.kind in ("garden", "water"):
            mark = _tuft if space.kind == "garden" else _wave
            for column in range(int(space.box.left), int(space.box.right)):
                for row in range(int(space.box.top), int(space.box.bottom)):
                    x, y = column + 0.5, row + 0.5
                    lucky = self._luck(x, y) < 0.35 if mark is _tuft else (column + row) % 2
                    if lucky and holds(space.outline, around((x, y), 1.1, 0.6)):
                        mark(self.canvas, "hatch", x, y)
        elif space.kind == "deck" or self.plan.form == "pier":
            planks = ruled(space.outline, 1 / 3, 90 * (self.plan.form == "pier"))
            self.canvas.lines("paving", planks)
        else:
            self.canvas.lines("paving", (*ruled(space.outline, 1), *ruled(space.outline, 1, 90)))

    def draw_hatching(self, rock: bool) -> None:
        """Bundles of strokes along the outer walls: every which way for rock, or else engraved."""
        for _, spot in self._along_walls(0.62, 0.24):
            if not around(spot, 0.5, 0.5).hits(self.keep_clear):
                dx, dy = polar((0, 0), 1, self._luck(*spot) * 180 if rock else 45)
                for offset in (-0.18, 0, 0.18):
                    x, y = spot[0] + dx * offset, spot[1] + dy * offset
                    ends = (x - 0.3 * dy, y + 0.3 * dx), (x + 0.3 * dy, y - 0.3 * dx)
                    self.canvas.line("land", ends)


def _crown(canvas: Canvas, centre: Point, radius: float, luck: float) -> None:
    lobes = 5 + int(radius * 7)
    turns = [luck * 900 + 360 * (i + 0.25 * (i * luck * 37 % 1)) / lobes for i in range(lobes)]
    points = [polar(centre, radius * 0.82, turn) for turn in (*turns, turns[0])]
    bends = [polar(centre, radius * 1.22, turn + 180 / lobes) for turn in turns]
    canvas.curve("tree", points, bends, "z")


def _tree(canvas: Canvas, centre: Point, radius: float, luck: float) -> None:
    _crown(canvas, centre, radius, luck)
    inner = [polar(centre, radius * 0.42, turn) for turn in (-10, 45, 100)]
    canvas.curve("tree", inner, [polar(centre, radius * 0.68, turn) for turn in (18, 72)])


def _stone(canvas: Canvas, centre: Point, radius: float, luck: float) -> None:
    """A boulder with one face in shade, and a pebble beside it."""
    rim = [
        polar(centre, radius * (0.5 + luck * 71 * i % 0.3), 60 * i + luck * 53 * i % 30)
        for i in range(6)
    ]
    canvas.shape("tree", rim)
    shade = (*rim[:3], polar(centre, 0.1 * radius, 200))
    canvas.line("tree", (shade[2], shade[3], shade[0]))
    canvas.lines("hatch", ruled(shade, 0.12, -45))
    canvas.circle("tree", polar(centre, 0.9 * radius, luck * 4000), 0.1)


def _tuft(canvas: Canvas, pen: str, x: float, y: float) -> None:
    canvas.lines(pen, [((x + lean / 2, y), (x + lean, y - 0.24)) for lean in (-0.18, 0, 0.18)])


def _wave(canvas: Canvas, pen: str, x: float, y: float) -> None:
    crests = [(x + step, y) for step in (-0.5, 0, 0.5)]
    canvas.curve(pen, crests, [(x + step, y + 0.28) for step in (-0.25, 0.25)])
