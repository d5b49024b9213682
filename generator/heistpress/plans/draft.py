"""A plan while it is being made: adding spaces to it, and doors between them."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from math import dist

from heistpress.engine.chance import Stream
from heistpress.plans.brief import OPEN_AIR, ZONES, Brief, Room
from heistpress.plans.plan import Link, Plan, Space
from heistpress.plans.shapes import Line, Polygon, common, stretch

AREAS = {"tiny": 9, "small": 14, "medium": 23, "large": 35, "huge": 52}  # squares
NO_THOROUGHFARE = ("bedroom", "dormitory", "bath", "cell", "closet", "vault")


def free_name(name: str, taken: Iterable[str]) -> str:
    used = {*taken}
    return next(n for i in count(1) if (n := f"{name} {i}" if i > 1 else name) not in used)


def by_zone(rooms: Iterable[Room]) -> list[Room]:
    return sorted(rooms, key=lambda room: ZONES.index(room.zone))


def party_wall(space: Space, other: Space) -> Line | None:
    """The longest wall that two spaces share, with the second on its right."""
    if not space.box.grown(0.1).hits([other.box]):
        return None
    shared = [
        stretch(wall, span[0], span[1] - span[0])
        for wall in other.walls
        for facing in space.walls
        if (span := common(wall, facing))
    ]
    return max(shared, key=lambda line: dist(*line), default=None)


class Draft:
    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        self.plan = Plan(
            brief.form, brief.layout, brief.ornament, brief.furniture, brief.surroundings
        )
        self.chance = Stream("plan", str(brief.layout))
        self.arrival = brief.rooms[0]
        # No route to a secure room may need this one: the odd way starts there.
        self.aside = brief.ways[1].room if len(brief.ways) > 1 else ""
        self.areas = {room.name: AREAS[room.size] for room in brief.rooms}
        self._numbers = {room.name: number for number, room in enumerate(brief.rooms, 1)}

    def add(self, room: Room, outline: Polygon, part: int = 0) -> Space:
        name, kind, _, level, zone, hidden, feature = room
        number, open_air = self._numbers.get(name, 0), kind in OPEN_AIR
        space = Space(name, kind, level, zone, outline, number, open_air, hidden, feature, part)
        self.plan.spaces[name] = space
        return space

    def extra(self, name: str, kind: str, level: int, zone: str) -> Room:
        """A corridor or the like, with a name of its own."""
        name = free_name(name, self.areas)
        self.areas[name] = AREAS["tiny"]
        return Room(name, kind, "tiny", level, zone)

    def change(self, space: Space, outline: Polygon, whole: Polygon = ()) -> Space:
        self.plan.spaces[space.name] = changed = replace(space, outline=outline, whole=whole)
        return changed

    def join(self, start: Space, to: Space, kind: str = "door", central: bool = False) -> bool:
        """Puts a door in the wall between two spaces, if they share enough of one."""
        wall = party_wall(start, to)
        if not wall or (length := round(dist(*wall), 2)) < 1:
            return False
        grand = to.zone == start.zone == "public" and self.areas[to.name] > AREAS["medium"]
        grand |= start.name == self.arrival.name or (start.open_air and to.open_air)
        width = 2 if length >= 2 and (kind == "arch" or (grand and not central)) else 1
        spare = length - width
        if central or spare < 2:
            offset = spare / 2 if central or to.kind == "corridor" else 0
        elif width == 2:
            offset = spare // 2
        else:  # Near a corner, which leaves the walls free for furniture.
            offset = self.chance.pick((0, int(spare)))
        line = stretch(wall, offset, width)
        self.plan.links.append(Link(start.name, to.name, kind, line, "", start.hidden or to.hidden))
        return True
