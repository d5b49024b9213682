"""Finds a place for every name and mark, clear of walls, doors and one another."""

from collections.abc import Iterator
from itertools import islice
from math import dist
from typing import NamedTuple

from heistpress.art.maps import lettering
from heistpress.art.maps.canvas import Canvas
from heistpress.art.maps.furnishing import Furnished
from heistpress.art.maps.lettering import LEADING
from heistpress.art.maps.marks import SIZE, Mark, draw_mark
from heistpress.plans.shapes import Box, Line, Point, around, beside, facing

PAD = 0.14  # ems


class Setting(NamedTuple):
    """Lines of words, with or without a mark beside or above them. Sizes are in ems."""

    lines: tuple[str, ...] = ()
    ems: float = 0
    mark: Mark | None = None
    stacked: bool = False
    face: str = "text"

    @property
    def size(self) -> tuple[float, float]:
        width, height = self.ems + 2 * PAD, len(self.lines) * LEADING + 2 * PAD
        if self.mark is None:
            return width, height
        if not self.lines:
            return self.mark.width + PAD, SIZE + PAD
        if self.stacked:
            return max(width, SIZE), height + SIZE
        return width + SIZE + PAD, max(height, SIZE + PAD)


class Label(NamedTuple):
    setting: Setting
    box: Box
    plate: str = "plate"  # the pen that clears the floor behind it
    colour: str = "ink"
    leader: Line | None = None  # to the room of a label that is outside it

    def draw(self, canvas: Canvas) -> None:
        (lines, _, mark, stacked, face), (x, y), em = self.setting, self.box.centre, canvas.em
        if lines:
            canvas.shape(self.plate, self.box.grown(-0.02).corners)
        if self.leader:
            canvas.line("door", self.leader)
        if mark and not lines:
            draw_mark(canvas, mark, (x, y))
        elif mark and stacked:
            draw_mark(canvas, mark, (x, self.box.top + (SIZE + PAD) * em / 2))
            y += SIZE * em / 2
        elif mark:
            draw_mark(canvas, mark, (self.box.left + (SIZE + PAD) * em / 2, y))
            x += (SIZE + PAD) * em / 2
        for row, line in enumerate(lines):
            down = (row - (len(lines) - 1) / 2) * LEADING * em
            canvas.text(line, (x, y + down), face, self.colour)


def settings(words: str, mark: Mark | None = None, face: str = "text") -> list[Setting]:
    """The ways to set a label, the best first."""
    ways = lettering.settings(words, face)
    return [
        Setting(lines, ems, mark, stacked, face)
        for stacked in (False, True)[: 1 + bool(mark)]
        for lines, ems in ways
    ]


def inside(
    room: Furnished, options: list[Setting], em: float, near: Point, taken: list[Box]
) -> tuple[Setting, Box] | None:
    """The setting and place in a room that cover the least furniture."""
    best, least = None, 999.0
    furniture = [piece.box for piece in room.pieces]
    for rank, setting in enumerate(options):
        if least < 0.04 * rank + 0.15:
            break
        width, height = (side * em for side in setting.size)
        free = next(room.floor.spots(width, height, near, 1, taken + furniture), None)
        for box in (
            [free] if free else islice(room.floor.spots(width, height, near, 1, taken), 0, 60, 3)
        ):
            cost = (
                (0 if free else 0.3 + room.crowding(box))
                + 0.04 * rank
                + 0.1 * dist(box.centre, near)
            )
            if cost < least:
                best, least = (setting, box), cost
    return best


def all_fit(room: Furnished, wanted: list[list[Setting]], em: float, near: Point) -> bool:
    taken: list[Box] = []
    for options in wanted:
        if not (found := inside(room, options, em, near, taken)):
            return False
        taken.append(found[1])
    return True


def outside(
    walls: list[Line], options: list[Setting], em: float, start: float, taken: list[Box]
) -> tuple[Setting, Box, Line]:
    """The nearest free place beyond one of these walls, and the line from the wall to it."""

    def places(gap: float) -> Iterator[tuple[float, Setting, Box, Line]]:
        for wall in walls:
            (x, y), (u, v) = facing(wall), facing(wall, -1)
            dx, dy = u - x, v - y
            for rank, setting in enumerate(options):
                width, height = (side * em for side in setting.size)
                reach, across = (
                    abs(dx) * width + abs(dy) * height,
                    abs(dy) * width + abs(dx) * height,
                )
                for slide in (0, 0.4, -0.4):
                    centre = beside(wall, dist(*wall) / 2 + slide * across, -gap - reach / 2)
                    cost = reach + 0.1 * rank + abs(slide) + 0.12 * across
                    yield cost, setting, around(centre, width, height), ((x, y), facing(wall, -gap))

    gap = start
    while True:
        for _, setting, box, leader in sorted(places(gap), key=lambda place: place[0]):
            if not box.hits(taken):
                return setting, box, leader
        gap += 0.5
