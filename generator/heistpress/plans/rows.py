"""Deals the rooms of one level along a corridor: a row on each side, and rooms across its ends.

Every room so touches both the corridor and the outside. The public end is on the left. Several
deals are made, and the one that looks most like a building is kept.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import log
from typing import NamedTuple

from heistpress.plans.brief import OPEN_AIR, Room
from heistpress.plans.draft import Draft, by_zone
from heistpress.plans.shapes import Box, union

NARROWEST = 3
STAIRS = 2  # squares wide
LONGEST_FLIGHT = 5
WAYS_THROUGH = ("stairs", "corridor")  # A side passage is dealt like the stairs.


class Manner(NamedTuple):
    corridor: int = 2  # its width
    depth: int = 0  # of both rows, where a hull settles it
    gap: int = 0  # between rooms that stand apart
    shape: str = "block"
    length: float = 1.7  # the best ratio of length to breadth


class Deal(NamedTuple):
    boxes: dict[Room, Box]
    front: Box  # the corridor
    back: Box | None  # the rest of it, behind a staff door
    ends: tuple[Room, ...]

    def placed(self, flip: int, shift: float) -> "Deal":
        """Mirrored left to right if `flip` is -1, and then moved along."""

        def place(box: Box) -> Box:
            left, right = (box.left, box.right) if flip > 0 else (-box.right, -box.left)
            return Box(left + shift, box.top, right + shift, box.bottom)

        boxes = {room: place(box) for room, box in self.boxes.items()}
        return Deal(boxes, place(self.front), self.back and place(self.back), self.ends)

    @property
    def roofed(self) -> list[Box]:
        rooms = [box for room, box in self.boxes.items() if room.kind not in OPEN_AIR]
        return [*rooms, self.front, *filter(None, [self.back])]

    @property
    def footprint(self) -> list[Box]:
        return [*self.boxes.values(), self.front, *filter(None, [self.back])]

    @property
    def stairs(self) -> Box:
        return next(box for room, box in self.boxes.items() if room.kind == "stairs")


class Dealer:
    def __init__(self, draft: Draft, manner: Manner, rooms: Sequence[Room]) -> None:
        self.draft, self.manner, self.rooms = draft, manner, rooms
        self.chance, self.areas = draft.chance, draft.areas
        self.public = any(room.zone == "public" for room in rooms if room.kind not in WAYS_THROUGH)
        self.stairs = any(room.kind == "stairs" for room in rooms)
        self.guarded = (self.public or draft.arrival in rooms) and any(
            room.zone == "secure" for room in rooms
        )

    def best(self, under: Deal | None = None) -> Deal:
        """The best deal; on top of or beneath another, its stairs are in the same place."""
        tries = min(24, 5 * len(self.rooms)) if under is None else min(14, 4 * len(self.rooms))
        deals = [deal for _ in range(tries) if (deal := self._deal(*self._sides(), under))]
        deals = deals or list(filter(None, [self._deal([], by_zone(self.rooms), [], [], under)]))
        ranked = sorted(((self._cost(deal), deal) for deal in deals), key=lambda pair: pair[0])
        if under is None:
            return ranked[0][1]
        support = under.footprint if self.manner.depth else under.roofed
        weight = 0.45 if self.rooms[0].level > 0 or self.manner.depth else 0.08
        options = []
        for cost, deal in ranked[:7]:
            at, goal = deal.stairs, under.stairs
            for flip, shift in (1, goal.left - at.left), (-1, goal.left + at.right):
                placed = deal.placed(flip, shift)
                strain = weight * _overhang(placed.boxes.values(), support)
                options.append((cost + strain + 3 * (flip < 0 < self.manner.depth), placed))
        return min(options, key=lambda pair: pair[0])[1]

    def _sides(self) -> tuple[list[Room], list[Room], list[Room], list[Room]]:
        """The rooms of the left end, the top row, the bottom row and the right end."""
        chance, manner = self.chance, self.manner
        rooms = by_zone(chance.shuffled(self.rooms))
        ends: list[list[Room]] = []
        for zones in ("public",), ("staff", "secure"):
            fit = [r for r in rooms if r.kind not in WAYS_THROUGH]
            fit = [r for r in fit if r.zone in zones or not self.guarded]
            count = chance.pick((0, 1, 1, 1, 2 if manner.corridor == 2 and not manner.gap else 1))
            fit.sort(key=lambda room: -self.areas[room.name] * (0.3 + chance.fraction()))
            ends.append(fit[:count])
            rooms = [room for room in rooms if room not in ends[-1]]
        top: list[Room] = []
        bottom: list[Room] = []
        lead = 0.0
        one_sided = manner.shape == "court" and chance.fraction() < 0.6
        for room in rooms:
            above = one_sided or room.kind == "stairs" or lead + 4 * chance.fraction() < 2
            above &= room != self.draft.arrival or one_sided
            (top if above else bottom).append(room)
            lead += self.areas[room.name] ** 0.5 * (1 if above else -1)
        return ends[0], top, bottom, ends[1]

    def _deal(
        self, left: list[Room], top: list[Room], bottom: list[Room], right: list[Room],
        under: Deal | None,
    ) -> Deal | None:  # fmt: skip
        wide, gap = self.manner.corridor, self.manner.gap
        depths = [self._depth(row) for row in (top, bottom)]
        if under and not gap:
            depths[0] = int(under.stairs.height)
        elif self.stairs and not self.manner.depth:
            depths[0] = min(depths[0], LONGEST_FLIGHT)
        rows = [self._widths(top, depths[0]), self._widths(bottom, depths[1])]
        gaps = [self._gaps(row) for row in (top, bottom)]
        length = max(2, *(gap + sum(rows[side]) + sum(gaps[side]) for side in (0, 1)))
        boxes = {}
        for side, (row, widths, depth) in enumerate(zip((top, bottom), rows, depths, strict=True)):
            x = self._spread(row, widths, length - sum(gaps[side]))
            for room, width, after in zip(row, widths, gaps[side], strict=True):
                deep = self._reach(room, width, depth)
                low, high = (wide, wide + deep) if side else (-deep, 0)
                boxes[room] = Box(x, low, x + width, high)
                x += width + after
        for end, is_right in (left, False), (right, True):
            for room, (width, low, high) in zip(end, self._end(end, *depths), strict=True):
                x = length if is_right else -width
                boxes[room] = Box(x, low, x + width, high)
        door = self._staff_door(boxes, length)
        if door is None and self.guarded:
            return None
        # A tunnel or lane stops at its last room.
        rooms = union(boxes.values())
        start = max(0, min(rooms.left, (door or length) - 1)) if gap else 0
        stop = min(length, max(rooms.right, (door or start) + 2)) if gap else length
        back = Box(door, 0, stop, wide) if door else None
        return Deal(boxes, Box(start, 0, door or stop, wide), back, (*left, *right))

    def _depth(self, row: list[Room]) -> int:
        if self.manner.depth or not row:
            return self.manner.depth
        areas = [self.areas[room.name] for room in row if room.kind not in WAYS_THROUGH] or [14]
        return min(6, max(3, int((sum(areas) / len(areas)) ** 0.5 + self.chance.fraction())))

    def _widths(self, row: list[Room], depth: int) -> list[int]:
        def width(area: int) -> int:
            return max(NARROWEST, round(area**0.5 * 1.1 if self.manner.gap else area / depth))

        return [
            STAIRS if room.kind in WAYS_THROUGH else width(self.areas[room.name]) for room in row
        ]

    def _gaps(self, row: list[Room]) -> list[int]:
        """After each room. In a compound, some neighbours share a roof."""
        gaps = [self.manner.gap] * len(row)
        if self.manner.shape == "ranges":
            for index, pair in enumerate(pairwise(row)):
                if not any(room.kind in OPEN_AIR for room in pair) and gaps[index - 1]:
                    gaps[index] = self.chance.pick((0, 0, 2, 3))
        return gaps

    def _spread(self, row: list[Room], widths: list[int], length: int) -> int:
        """Widens a short row's rooms to fill the length, within reason. Gives where it starts."""
        gap = self.manner.gap
        spare = length - sum(widths) - gap
        growing = [i for i, room in enumerate(row) if room.kind not in WAYS_THROUGH]
        if gap:
            return gap + self.chance.between(0, spare)
        if growing and (self.manner.depth or spare <= 1 + length // 3):
            for _ in range(spare):
                widths[min(growing, key=lambda i: widths[i] / self.areas[row[i].name])] += 1
            return 0
        return self.chance.pick((0, spare))

    def _reach(self, room: Room, width: int, depth: int) -> int:
        """How deep a room is: as its row, unless it is far too big or small for that."""
        if self.manner.depth or room.kind in WAYS_THROUGH:
            return 4 if self.manner.gap else depth
        wanted = max(NARROWEST, round(self.areas[room.name] / width))
        if self.manner.gap or abs(wanted - depth) > 1:
            return wanted
        return depth + (room == self.draft.arrival or room.kind in OPEN_AIR)

    def _end(self, rooms: list[Room], above: int, below: int) -> list[tuple[int, int, int]]:
        """The width, top and bottom of each room across an end of the corridor."""
        wide, chance = self.manner.corridor, self.chance
        areas, low, high = [self.areas[room.name] for room in rooms], -above, wide + below
        if not rooms:
            return []
        if self.manner.depth:
            return [(max(4, round(areas[0] / (high - low)) + 1), low, high)]
        if len(rooms) == 2:
            width = max(NARROWEST, round((sum(areas) / 2) ** 0.5))
            first, second = (max(NARROWEST, round(area / width)) for area in areas)
            return [(width, _snap(1 - first, low), 1), (width, 1, _snap(1 + second, high))]
        width = max(NARROWEST, round(areas[0] ** 0.5 * (0.7 + 0.3 * chance.fraction())))
        height = max(NARROWEST, _snap(round(areas[0] / width), high - low, 2))
        start = chance.pick((low, low, high - height, (wide - height) // 2, 0))
        start = (wide - height) // 2 if self.manner.gap else min(0, max(wide - height, start))
        return [(width, start, start + height)]

    def _staff_door(self, boxes: dict[Room, Box], length: int) -> float | None:
        """Where the corridor can be cut, with the public rooms before and the secure behind."""
        first, last, wanted, behind = 1.0, length - 1.0, 0.0, False
        for room, box in boxes.items():
            if room.kind in WAYS_THROUGH:
                first = max(first, box.right)
            elif room.zone == "public" or room == self.draft.arrival:
                first, wanted = max(first, box.left + 1), max(wanted, box.right)
            elif room.zone == "secure":
                last = min(last, box.right - 1)
            behind |= room.zone != "public" and box.right > length - 2
        if first > last or not (self.guarded or (self.public and behind and wanted < length - 2)):
            return None
        return max(first, min(wanted, last, length - 2))

    def _cost(self, deal: Deal) -> float:
        manner, cost, filled = self.manner, 0.0, 0.0
        for room, (left, top, right, bottom) in deal.boxes.items():
            width, height = right - left, bottom - top
            filled += width * height
            if room.kind == "corridor":  # It should run between two rooms.
                rooms = [box for other, box in deal.boxes.items() if other.kind not in WAYS_THROUGH]
                for x in left - 1, right:
                    cost += 4 * (not Box(x, top + 1, x + 1, bottom - 1).hits(rooms))
            elif room.kind != "stairs":
                cost += 5 * log(width * height / self.areas[room.name]) ** 2
                cost += 2 * max(0, abs(log(width / height)) - 0.45)
            if manner.depth and room in deal.ends:  # A bridge looks ahead, a deck all round.
                cost -= 4 * (room.kind == "control" and left > 0) + (room.kind in OPEN_AIR)
        whole, length = union(deal.boxes.values()), (deal.back or deal.front).right
        fill = (filled + length * manner.corridor) / (whole.width * max(whole.height, 5))
        cost += 0.12 * length + 2 * abs(log(whole.width / whole.height / manner.length))
        if manner.gap or manner.depth:
            at_end = manner.shape == "pier" and deal.boxes.get(self.draft.arrival, whole).left < 0
            return cost + (12 if manner.depth else 5) * (1 - fill) - 6 * at_end
        cost += 0.35 * len({y for box in deal.boxes.values() for y in (box.top, box.bottom)})
        cost += 2.5 * _slots([*deal.boxes.values()], manner.corridor)
        if self.stairs:  # They shouldn't stick out like a tail.
            well = deal.stairs
            flanks = [Box(x, well.top, x + 1, well.top + 1) for x in (well.left - 1, well.right)]
            cost += 3 * (not any(flank.hits(deal.boxes.values()) for flank in flanks))
        middle = [box.bottom for room, box in deal.boxes.items() if room not in deal.ends]
        front = max([manner.corridor, *middle])
        wings = sum(deal.boxes[room].bottom >= front + 3 for room in deal.ends)
        best_fill, best_wings = {"ell": (0.8, 1), "court": (0.75, 2)}.get(manner.shape, (1, 0))
        return cost + 9 * max(0, best_fill - fill) + 1.6 * max(0, best_wings - wings)


def _slots(boxes: list[Box], corridor: int) -> int:
    """How many gaps between rooms are too narrow to be a courtyard."""
    found = 0
    for y in (-1.5, corridor + 1.5):
        spans = sorted((box.left, box.right) for box in boxes if box.top < y < box.bottom)
        found += sum(0 < after[0] - before[1] < 5 for before, after in pairwise(spans))
    return found


def _snap(value: int, to: int, within: int = 1) -> int:
    return to if abs(value - to) <= within and abs(to) > 1 else value


def _overhang(boxes: Iterable[Box], support: list[Box]) -> float:
    return sum(box.width * box.height - sum(map(box.overlap, support)) for box in boxes)
