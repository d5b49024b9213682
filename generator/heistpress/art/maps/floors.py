"""The free floor of one room, on which labels and furniture look for a place."""

from collections.abc import Iterator, Sequence
from math import ceil, dist
from typing import NamedTuple

from heistpress.plans.plan import Plan, Space
from heistpress.plans.shapes import Box, Line, Point, around, beside, bounds, contains, stretch

SKIRTING = 0.13  # Half of a wall, and a little air.


def swings(plan: Plan) -> bool:
    """Whether doors swing. In narrow vehicles and in space they slide."""
    return plan.form not in ("train", "aircraft") and not plan.in_space


class Doorway(NamedTuple):
    line: Line  # with the room on its right
    depth: float  # of the floor that it sweeps; 0 for stairs


def doorways(plan: Plan, space: Space) -> tuple[Doorway, ...]:
    found = []
    for link in plan.links_of(space.name):
        inwards = link.to == space.name
        swing = link.kind == "roof" or (link.kind in ("door", "gate") and swings(plan))
        depth = 0 if link.kind == "stairs" else 0.85 if swing and inwards else 0.26
        found.append(Doorway(link.line if inwards else link.line[::-1], depth))
    return tuple(found)


class Floor:
    def __init__(self, space: Space, ways: Sequence[Doorway]) -> None:
        self.space, self.inner = space, space.box.grown(-SKIRTING)
        self._corners = [*self._inner_walls()]
        self.doors: list[Box] = []  # with their swings, and stairs
        self.approaches: list[Box] = []  # Labels may lie here, but not furniture.
        for line, sweep in ways:
            if not sweep:
                self.doors.append(bounds(line).grown(0.1))
                continue
            for boxes, depth in (self.doors, sweep), (self.approaches, 0.75):
                inside = (beside(line, along, depth) for along in (0, dist(*line)))
                boxes.append(bounds((*line, *inside)))
        self.middle = self._heart() if self._corners else space.box.centre

    def _inner_walls(self) -> Iterator[Box]:
        """Boxes along the walls that cut into the room's own box."""
        left, top, right, bottom = self.space.box
        for wall in self.space.walls:
            (x, y), (u, v) = wall
            if (x == u and x in (left, right)) or (y == v and y in (top, bottom)):
                continue
            count = ceil(min(abs(x - u), abs(y - v)) / 0.35) or 1
            length = dist(*wall) / count
            for step in range(count):
                yield bounds(stretch(wall, step * length, length)).grown(SKIRTING - 0.04)

    def _heart(self) -> Point:
        """The middle of the widest part, for a room of an odd shape."""
        size = min(self.inner.width, self.inner.height)
        while size > 1:
            if spot := self.nearest(size * 1.2, size * 0.8, self.space.box.centre):
                return spot.centre
            size *= 0.75
        return self.space.box.centre

    def holds(self, box: Box) -> bool:
        left, top, right, bottom = self.inner
        if box[0] < left or box[1] < top or box[2] > right or box[3] > bottom:
            return False
        return not self._corners or (
            not box.hits(self._corners) and contains(self.space.outline, box.centre)
        )

    def nearest(
        self, width: float, height: float, near: Point, clear_of: Sequence[Box] = ()
    ) -> Box | None:
        """The nearest place for a box that is clear of walls and doors."""
        w, h = width / 2 + 0.001, height / 2 + 0.001
        left, top, right, bottom = self.inner
        left, top, right, bottom = left + w, top + h, right - w, bottom - h
        if left > right or top > bottom:
            return None
        x0, y0 = near
        x0 = left if x0 < left else right if x0 > right else x0
        y0 = top if y0 < top else bottom if y0 > bottom else y0
        obstacles = (*clear_of, *self.doors, *self._corners)
        free = not Box(x0 - w, y0 - h, x0 + w, y0 + h).hits(obstacles)
        if free and contains(self.space.outline, (x0, y0)):
            return around((x0, y0), width, height)
        # With the obstacles grown, the box is a point, and the best place is level with an edge.
        blocked = sorted([(a - w, b - h, c + w, d + h) for a, b, c, d in obstacles])
        heights = {y0, *[y for box in blocked for y in box[1::2] if top <= y <= bottom]}
        blocked.append((right, -999, 999, 999))
        best, least = None, 999.0
        for away, y in sorted([(abs(y - y0), y) for y in heights]):
            if away >= least:
                break
            start = left
            for a, b, c, d in blocked:
                if b < y < d:
                    if start <= a:
                        spot = min(a, right, max(start, x0)), y
                        distance = dist(spot, (x0, y0))
                        if distance < least and contains(self.space.outline, spot):
                            best, least = spot, distance
                    if c > start and (start := c) > right:
                        break
        return best and around(best, width, height)
