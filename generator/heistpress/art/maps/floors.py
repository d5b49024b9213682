"""The free floor of one room, on which labels and furniture look for a place."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist

from heistpress.plans.plan import Plan, Space
from heistpress.plans.shapes import Box, Point, area, around, beside, bounds, holds

SKIRTING = 0.13  # Half of a wall, and a little air.
STEP = 0.25


@lru_cache(maxsize=64)
def _offsets(across: int, down: int) -> list[Point]:
    """Steps from a point, nearest first."""
    steps = [(x, y) for x in range(-across, across + 1) for y in range(-down, down + 1)]
    return [(x * STEP, y * STEP) for x, y in sorted(steps, key=lambda s: s[0] ** 2 + s[1] ** 2)]


def swings(plan: Plan) -> bool:
    """Whether doors swing. In narrow vehicles they slide."""
    return plan.form not in ("train", "aircraft")


class Floor:
    def __init__(self, plan: Plan, space: Space) -> None:
        self.space, self.inner = space, space.box.grown(-SKIRTING)
        self._square = len(space.outline) == 4 and area(space.outline) > (
            space.box.width * space.box.height - 0.01
        )
        self.doors: list[Box] = []  # with their swings, and stairs
        self.approaches: list[Box] = []  # Labels may lie here, but not furniture.
        for link in plan.links_of(space.name):
            if link.kind == "stairs":
                self.doors.append(bounds(link.line).grown(0.1))
                continue
            side, length = 1 if link.to == space.name else -1, dist(*link.line)
            swing = side > 0 and link.kind in ("door", "gate", "roof") and swings(plan)
            for boxes, depth in (self.doors, 0.85 if swing else 0.2), (self.approaches, 0.75):
                inside = (beside(link.line, along, side * depth) for along in (0, length))
                boxes.append(bounds((*link.line, *inside)))
        self.middle = space.box.centre if self._square else self._heart()

    def _heart(self) -> Point:
        """The middle of the widest part, for a room of an odd shape."""
        size = min(self.inner.width, self.inner.height)
        while size > 1:
            if spot := next(self.spots(size * 1.2, size * 0.8, self.space.box.centre, 2), None):
                return spot.centre
            size *= 0.75
        return self.space.box.centre

    def holds(self, box: Box) -> bool:
        left, top, right, bottom = self.inner
        if box[0] < left or box[1] < top or box[2] > right or box[3] > bottom:
            return False
        return self._square or holds(self.space.outline, box.grown(SKIRTING - 0.02))

    def spots(
        self,
        width: float,
        height: float,
        near: Point,
        stride: int = 1,
        clear_of: list[Box] | None = None,
    ) -> Iterator[Box]:
        """Every place for a box that is clear of walls and doors, nearest first."""
        left, top, right, bottom = self.inner
        left, right = left + width / 2 + 0.001, right - width / 2 - 0.001
        top, bottom = top + height / 2 + 0.001, bottom - height / 2 - 0.001
        if left > right or top > bottom:
            return
        x0, y0 = min(right, max(left, near[0])), min(bottom, max(top, near[1]))
        step = STEP * stride
        reach = int(max(x0 - left, right - x0) / step), int(max(y0 - top, bottom - y0) / step)
        # Growing the obstacles lets each place be tested as a point.
        w, h = width / 2, height / 2
        blocked = [(a - w, b - h, c + w, d + h) for a, b, c, d in self.doors + (clear_of or [])]
        for dx, dy in _offsets(*reach):
            x, y = x0 + dx * stride, y0 + dy * stride
            if not (left <= x <= right and top <= y <= bottom):
                continue
            for a, b, c, d in blocked:
                if a < x < c and b < y < d:
                    break
            else:
                box = around((x, y), width, height)
                if self._square or self.holds(box):
                    yield box
