"""Lays out a venue's rooms, doors and ways in. Lengths are millimetres on the page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from heistpress.engine.chance import Stream

SHAPES = ("block", "ell", "court", "hull")
LABEL_LIMIT = 28
WIDTH, HEIGHT = 184, 104
TOP, BOTTOM = 10, HEIGHT - 10  # the strips beyond hold the names of the ways in
BOW, STERN = 22, 6
NARROWEST, SHALLOWEST = 26, 21  # room for a two-line label, its markers and a door's swing
DOOR = 5
SHARED = DOOR + 4  # the least wall that takes a door


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top


class Door(NamedTuple):
    x: int
    y: int
    level: bool  # in a wall that runs left to right
    rooms: tuple[int, ...]  # one room, if it is a way in


@dataclass(frozen=True)
class Plan:
    shape: str
    rooms: tuple[Box, ...]  # the first is the arrival room
    doors: tuple[Door, ...]
    entrances: tuple[Door, ...]
    yard: Box | None


def _cuts(box: Box) -> tuple[bool, bool]:
    left, top, right, bottom = box
    return right - left >= 2 * NARROWEST, bottom - top >= 2 * SHALLOWEST


def _split(box: Box, stream: Stream) -> tuple[Box, Box]:
    across, down = _cuts(box)
    if across and (not down or box.width > box.height * (1.1 + stream.fraction())):
        x = stream.between(box.left + NARROWEST, box.right - NARROWEST)
        return Box(box.left, box.top, x, box.bottom), Box(x, box.top, box.right, box.bottom)
    y = stream.between(box.top + SHALLOWEST, box.bottom - SHALLOWEST)
    return Box(box.left, box.top, box.right, y), Box(box.left, y, box.right, box.bottom)


def _wings(shape: str, stream: Stream) -> tuple[list[Box], Box | None]:
    """The building as a few rectangles, and its courtyard."""
    left, right = (1 + STERN, WIDTH - 1 - BOW) if shape == "hull" else (1, WIDTH - 1)
    if shape == "court":
        x, y = stream.between(54, 90), stream.between(TOP + 24, TOP + 30)
        yard = Box(x, y, x + stream.between(34, 40), y + stream.between(24, 30))
        return [
            Box(left, TOP, yard.right, yard.top),
            Box(yard.right, TOP, right, yard.bottom),
            Box(yard.left, yard.bottom, right, BOTTOM),
            Box(left, yard.top, yard.left, BOTTOM),
        ], yard
    if shape == "ell":
        x, step = stream.between(112, 134), stream.between(24, 36)
        wing = stream.pick([Box(x, TOP + step, right, BOTTOM), Box(x, TOP, right, BOTTOM - step)])
        wings = [Box(left, TOP, x, BOTTOM), wing]
        flipped = [Box(WIDTH - b.right, b.top, WIDTH - b.left, b.bottom) for b in wings]
        return stream.pick([wings, flipped]), None
    if shape == "block":
        x1, x2, step = stream.between(40, 64), stream.between(120, 144), stream.between(3, 9)
        ends = [Box(left, TOP + step, x1, BOTTOM - step), Box(x2, TOP + step, right, BOTTOM - step)]
        return [Box(x1, TOP, x2, BOTTOM), *ends], None
    return [Box(left, TOP + 3, right, BOTTOM - 3)], None


def _divide(wings: list[Box], count: int, stream: Stream) -> list[Box] | None:
    rooms = list(wings)
    while len(rooms) < count:
        if not (large := [room for room in rooms if any(_cuts(room))]):
            return None
        room = max(large, key=lambda box: box.width * box.height * (1 + stream.fraction()))
        rooms.remove(room)
        rooms += _split(room, stream)
    return stream.shuffled(rooms)


def _along(low: int, high: int, stream: Stream) -> int:
    """Where a door starts: near one end of its wall, clear of the label."""
    return stream.pick([low + 2, high - 2 - DOOR])


def _possible_doors(rooms: Sequence[Box], stream: Stream) -> Iterator[Door]:
    for (i, a), (j, b) in combinations(enumerate(rooms), 2):
        if a.top == b.bottom or a.bottom == b.top:
            left, right = max(a.left, b.left), min(a.right, b.right)
            if right - left >= SHARED:
                yield Door(_along(left, right, stream), max(a.top, b.top), True, (i, j))
        elif a.left == b.right or a.right == b.left:
            top, bottom = max(a.top, b.top), min(a.bottom, b.bottom)
            if bottom - top >= SHARED:
                yield Door(max(a.left, b.left), _along(top, bottom, stream), False, (i, j))


def _crowded(door: Door, others: Sequence[Door]) -> bool:
    return any(abs(door.x - o.x) < 2 * DOOR and abs(door.y - o.y) < 2 * DOOR for o in others)


def _connect(rooms: Sequence[Box], ways_in: list[Door], stream: Stream) -> list[Door] | None:
    """Doors that join every room, and two more so that there is a way round."""
    joined, doors, loops = list(range(len(rooms))), list[Door](), 2
    for door in stream.shuffled(_possible_doors(rooms, stream)):
        a, b = (joined[room] for room in door.rooms)
        if (a != b or loops) and not _crowded(door, doors + ways_in):
            loops -= a == b
            joined = [a if group == b else group for group in joined]
            doors.append(door)
    return doors if len(set(joined)) == 1 else None


def _ways_in(rooms: list[Box], count: int, stream: Stream) -> list[Door] | None:
    """Doors in the top and bottom walls, with their names well apart. Moves the first to room 0."""
    edges = min(room.top for room in rooms), max(room.bottom for room in rooms)
    doors: list[Door] = []
    for room in list(rooms):
        for y in edges:
            door = Door(_along(room.left, room.right, stream), y, True, (len(doors),))
            apart = all(other.y != y or abs(other.x - door.x) > 66 for other in doors)
            if y in (room.top, room.bottom) and apart and len(doors) < count:
                rooms.remove(room)
                rooms.insert(len(doors), room)
                doors.append(door)
                break
    return doors if len(doors) == count else None


def lay_out(shape: str, rooms: int, entrances: int, stream: Stream) -> Plan:
    if shape == "block" and rooms < 5:  # its middle would be too few rooms for three ways in
        shape = "ell"
    while True:
        wings, yard = _wings(shape, stream)
        boxes = _divide(wings, rooms, stream)
        ways_in = boxes and _ways_in(boxes, entrances, stream)
        if boxes and ways_in and (doors := _connect(boxes, ways_in, stream)):
            return Plan(shape, tuple(boxes), tuple(doors), tuple(ways_in), yard)
