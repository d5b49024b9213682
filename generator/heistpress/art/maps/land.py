"""The ground that a plan stands on: trees, stones, stars, water, rock and paving.

Where things grow is worked out once, from what the players can see. Each copy of a map then
leaves out whatever would be under its labels.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import dist
from typing import NamedTuple

from heistpress.art.maps import growths
from heistpress.art.maps.canvas import Canvas
from heistpress.art.maps.fabric import OUTER
from heistpress.plans.plan import Plan, Space
from heistpress.plans.shapes import (
    Box,
    Point,
    Polygon,
    around,
    beside,
    bounds,
    contains,
    edges,
    holds,
    luck_at,
    ruled,
    union,
)

REACH = 3  # How far from the walls the land is drawn, in squares.
EVERYWHERE = Box(-9999, -9999, 9999, 9999)
Growth = tuple[Box, str, str]  # its place, its pen and its stamp


class Plot(NamedTuple):
    outlines: tuple[Polygon, ...]
    shown_off: tuple[Polygon, ...]  # the rooms that visitors see
    shell: Polygon
    fenced: bool  # Things grow inside the shell too.
    layout: int

    def scattered(self) -> Iterator[tuple[Point, float]]:
        """Spots near the rooms, and the luck of each."""
        near = union(map(bounds, filter(None, (self.shell, *self.outlines))))
        left, top, right, bottom = (int(side // 2) for side in near.grown(REACH))
        for column in range(left, right + 1):
            for row in range(top, bottom + 1):
                luck = luck_at(column, row, self.layout)
                yield (2 * column + luck * 97 % 1.3, 2 * row + luck * 531 % 1.3), luck

    def clearance(self) -> Callable[[Box], bool]:
        built = [bounds(outline).grown(OUTER + 0.05) for outline in self.outlines]
        shell = [bounds(self.shell)] if self.shell else []

        def is_free(box: Box) -> bool:
            if box.hits(built):
                return False
            return not box.hits(shell) or (self.fenced and holds(self.shell, box))

        return is_free

    def along(self, outlines: tuple[Polygon, ...], step: float, out: float) -> Iterator[Point]:
        """Evenly spaced points outside the outer walls."""
        boxed = [(bounds(outline), outline) for outline in self.outlines]
        for outline in outlines:
            near = bounds(outline).grown(1)
            others = [(box, other) for box, other in boxed if near.hits([box])]
            for wall in edges(outline):
                count = round((length := dist(*wall)) / step)
                for index in range(count):
                    x, y = spot = beside(wall, (index + 0.5) * length / count, -OUTER - out)
                    for (a, b, c, d), other in others:
                        if a < x < c and b < y < d and contains(other, spot):
                            break
                    else:
                        yield spot


@lru_cache(maxsize=8)
def _waves(plot: Plot) -> list[Growth]:
    boxes = (around(spot, 1.4, 1) for spot, luck in plot.scattered() if luck < 0.7)
    return [(box, "land", growths.WAVE) for box in filter(plot.clearance(), boxes)]


@lru_cache(maxsize=8)
def _stars(plot: Plot) -> list[Growth]:
    is_free = plot.clearance()
    return [
        (box, "land", growths.star(luck < 0.15))
        for spot, luck in plot.scattered()
        if luck < 0.6 and is_free(box := around(spot, 1.2, 1.2))
    ]


@lru_cache(maxsize=8)
def _planting(plot: Plot, wooded: bool) -> list[Growth]:
    """Groves, and beds along the walls of the rooms that visitors see."""
    found, planted, is_free = list[Growth](), list[Box](), plot.clearance()
    for spot, luck in plot.scattered():
        if luck < luck_at(spot[0] // 6, spot[1] // 6 + 0.5, plot.layout) * 0.9:
            radius, data = (growths.tree if wooded else growths.stone)(int(luck * 997) % 12)
            box = around(spot, 2 * radius, 2 * radius)
            if is_free(box) and not box.grown(-0.3).hits(planted):
                planted.append(box)
                found.append((box, "tree", data))
        elif luck > 0.75 and is_free(box := around(spot, 0.8, 0.8)):
            found.append((box, "land", growths.TUFT))
    for spot in plot.along(plot.shown_off, 0.7, 0.42) if wooded else ():
        box, luck = around(spot, 0.6, 0.6), luck_at(*spot, plot.layout)
        if luck < 0.6 and is_free(box) and not box.hits(planted):
            found.append((box, "tree", growths.shrub(int(luck * 10))))
    return found


@lru_cache(maxsize=16)
def _hatching(plot: Plot, rock: bool, out: float) -> list[Growth]:
    """Bundles of strokes along the outer walls: every which way for rock, or else engraved."""
    spots = list(plot.along(plot.outlines, 0.62, out))
    turns = (int(luck_at(*spot, plot.layout) * 12) * 15 if rock else 45 for spot in spots)
    return [
        (around(spot, 0.5, 0.5), "land", growths.bundle(turn))
        for spot, turn in zip(spots, turns, strict=True)
    ]


class Land:
    def __init__(
        self, canvas: Canvas, plan: Plan, spaces: list[Space], shell: Polygon, keep_clear: list[Box]
    ) -> None:
        self.canvas, self.plan, self.keep_clear = canvas, plan, keep_clear
        seen = [space for space in spaces if not space.hidden] or spaces
        shown_off = (s for s in seen if s.zone == "public" and not s.open_air)
        outlines = (tuple(sorted(s.whole or s.outline for s in some)) for some in (seen, shown_off))
        self.plot = Plot(
            next(outlines), next(outlines), shell, plan.form == "compound", plan.layout
        )

    def _sow(self, found: list[Growth], page: Box = EVERYWHERE) -> None:
        left, top, right, bottom = page
        for box, pen, data in found:
            a, b, c, d = box
            if left < a and top < b and c < right and d < bottom and not box.hits(self.keep_clear):
                self.canvas.stamp(pen, ((a + c) / 2, (b + d) / 2), data)

    def draw_water(self, page: Box) -> None:
        self._sow(_waves(self.plot), page)

    def draw_stars(self, page: Box) -> None:
        self._sow(_stars(self.plot._replace(fenced=False)), page)

    def draw_planting(self, page: Box) -> None:
        self._sow(_planting(self.plot, self.plan.surroundings == "trees"), page)

    def draw_hatching(self, rock: bool, out: float = 0.24) -> None:
        self._sow(_hatching(self.plot, rock, out))

    def draw_open_air(self, space: Space) -> None:
        if self.plan.in_space:  # under a dome
            for turn in (0, 60, 120):
                self.canvas.lines("paving", ruled(space.outline, 1.2, turn))
        else:
            self.canvas.shared(_draw_open_air, space, self.plan.form == "pier", self.plan.layout)


def _draw_open_air(canvas: Canvas, space: Space, on_a_pier: bool, layout: int) -> None:
    if space.kind in ("garden", "water"):
        grass = space.kind == "garden"
        for column in range(int(space.box.left), int(space.box.right)):
            for row in range(int(space.box.top), int(space.box.bottom)):
                spot = column + 0.5, row + 0.5
                lucky = luck_at(*spot, layout) < 0.35 if grass else (column + row) % 2
                if lucky and holds(space.outline, around(spot, 1.1, 0.6)):
                    canvas.stamp("hatch", spot, growths.TUFT if grass else growths.WAVE)
    elif space.kind == "deck" or on_a_pier:
        canvas.lines("paving", ruled(space.outline, 1 / 3, 90 * on_a_pier))
    else:
        canvas.lines("paving", (*ruled(space.outline, 1), *ruled(space.outline, 1, 90)))
