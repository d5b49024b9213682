"""Finds a place for every name and mark, clear of walls, doors and one another."""

from collections.abc import Sequence
from functools import lru_cache
from math import dist
from operator import itemgetter
from typing import NamedTuple

from heistpress.art.maps import lettering
from heistpress.art.maps.canvas import Canvas
from heistpress.art.maps.furnishing import Furnished
from heistpress.art.maps.lettering import LEADING
from heistpress.art.maps.marks import SIZE, Mark, draw_mark
from heistpress.plans.shapes import Box, Line, Point, around, beside, bounds, facing

PAD = 0.14  # ems


class Setting(NamedTuple):
    """Lines of words, with a row of marks beside or above them. Sizes are in ems."""

    lines: tuple[str, ...] = ()
    ems: float = 0
    marks: tuple[Mark, ...] = ()
    stacked: bool = False
    face: str = "text"

    @property
    def row(self) -> float:
        return sum(mark.width + PAD for mark in self.marks)

    @property
    @lru_cache(maxsize=1024)  # noqa: B019 (it is a small tuple)
    def size(self) -> tuple[float, float]:
        if not self.lines:
            return self.row, SIZE + PAD
        width, height = self.ems + 2 * PAD, len(self.lines) * LEADING + 2 * PAD
        if self.stacked:
            return max(width, self.row), height + SIZE
        return width + self.row, max(height, SIZE + PAD) if self.marks else height


class Type(NamedTuple):
    """How large lettering is, in squares, and whether the plan is turned under it."""

    em: float
    turned: bool = False

    def size(self, setting: Setting) -> tuple[float, float]:
        width, height = setting.size[:: -1 if self.turned else 1]
        return width * self.em, height * self.em


class Label(NamedTuple):
    setting: Setting
    box: Box
    plate: str = "plate"  # the pen that clears the floor behind it
    colour: str = "ink"
    leader: Line | None = None  # to the room of a label that is outside it

    def draw(self, canvas: Canvas) -> None:
        lines, _, marks, stacked, face = setting = self.setting
        (width, height), row = setting.size, setting.row

        def at(across: float, down: float) -> Point:
            return canvas.offset(self.box.centre, across * canvas.em, down * canvas.em)

        if lines:
            canvas.shape(self.plate, self.box.grown(-0.02).corners)
        if self.leader:
            canvas.line("leader", self.leader)
        x, y = (-row / 2, (SIZE + PAD - height) / 2) if stacked else (-width / 2, 0)
        for mark in marks:
            draw_mark(canvas, mark, at(x + (mark.width + PAD) / 2, y))
            x += mark.width + PAD
        x, y = (0, SIZE / 2) if stacked else (row / 2, 0)
        for index, line in enumerate(lines):
            canvas.text(
                line, at(x, y + (index - (len(lines) - 1) / 2) * LEADING), face, self.colour
            )


def settings(words: str, marks: Sequence[Mark] = (), face: str = "text") -> list[Setting]:
    """The ways to set a label, the best first."""
    if not words:
        return [Setting(marks=tuple(marks))]
    return [
        Setting(lines, ems, tuple(marks), stacked, face)
        for stacked in (False, True)[: 1 + bool(marks)]
        for lines, ems in lettering.settings(words, face)
    ]


def inside(
    room: Furnished, options: list[Setting], type_: Type, near: Point, taken: list[Box]
) -> Label | None:
    """The setting and place in a room that cover the least furniture."""
    best, least = None, 999.0
    furniture = room.boxes
    for rank, setting in enumerate(options):
        if least < 0.04 * rank + 0.15:
            break
        width, height = type_.size(setting)
        if not (box := room.floor.nearest(width, height, near, taken)):
            continue
        cost = 0.04 * rank
        if cost + 0.1 * dist(box.centre, near) >= least:
            continue
        if box.hits(furniture):
            clear = room.floor.nearest(width, height, near, taken + furniture)
            box, cost = (clear, cost) if clear else (box, cost + 0.3 + room.crowding(box))
        cost += 0.1 * dist(box.centre, near)
        if cost < least:
            best, least = Label(setting, box), cost
    return best


def outside(
    walls: list[Line], options: list[Setting], type_: Type, start: float, taken: list[Box]
) -> Label:
    """The nearest free place beyond one of these walls, with a line from the wall to it."""

    sizes = [type_.size(setting) for setting in options]
    places = []
    for wall in walls:
        (x, y), (u, v) = facing(wall), facing(wall, -1)
        dx, dy, length = abs(u - x), abs(v - y), dist(*wall)
        for rank, (width, height) in enumerate(sizes):
            reach, across = dx * width + dy * height, dy * width + dx * height
            for along in (0.5, 0.15, 0.85) if length > 2 else (0.5,):
                cost = reach + 0.1 * rank + 0.12 * across + abs(along - 0.5)
                places += [
                    (cost + abs(slide), wall, rank, along * length, slide * across, reach / 2)
                    for slide in (0, 0.4, -0.4)
                ]
    places.sort(key=itemgetter(0))
    gap = start
    while True:
        crossing = None  # the best place whose line runs over something
        for _, wall, rank, along, slide, reach in places:
            box = around(beside(wall, along + slide, -gap - reach), *sizes[rank])
            if not box.hits(taken):
                end = beside(wall, along, -gap)
                label = Label(options[rank], box, leader=(beside(wall, along), end))
                if not bounds((beside(wall, along, -0.4), end)).hits(taken):
                    return label
                crossing = crossing or label
        if crossing:
            return crossing
        gap += max(0.5, gap / 4)
