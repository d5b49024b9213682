"""A laid-out place: spaces on levels, and the links between them. One square is 1.5 m, or 5 ft."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from heistpress.plans.shapes import Box, Line, Polygon, bounds, contains, edges

OUTSIDE = ""
PRIVATE = "private"  # The kind of every secure room on the players' copy.


@dataclass(frozen=True)
class Space:
    """A room of the brief, or a corridor or stairs that the plan added."""

    name: str
    kind: str
    level: int
    zone: str
    outline: Polygon
    number: int = field(default=0, compare=False)  # Its place in the brief, from 1.
    open_air: bool = False
    hidden: bool = False
    feature: str = ""
    part: int = 0  # The parts of a level may be drawn apart, as a long train is.
    whole: Polygon = ()  # What it seems to be, where a false wall hides a room.

    @cached_property
    def box(self) -> Box:
        return bounds(self.outline)

    @cached_property
    def walls(self) -> list[Line]:
        """Its edges, without the seam of a room that runs right round a tower."""
        lines = list(edges(self.outline))
        return [(p, q) for p, q in lines if (q, p) not in lines]

    def covers(self, x: float, y: float) -> bool:
        left, top, right, bottom = self.box
        return left <= x <= right and top <= y <= bottom and contains(self.outline, (x, y))


@dataclass(frozen=True)
class Link:
    """A door, arch, shutter or stairs between two spaces, or one of the brief's ways in.

    `line` is the gap in the wall, with `to` on its right. For stairs it is their diagonal.
    """

    start: str
    to: str
    kind: str
    line: Line
    name: str = ""  # Only the brief's ways have names.
    hidden: bool = False


@dataclass(frozen=True)
class Shell:
    """What the rooms of a level stand in or on: a hull, a fence, a pier's deck."""

    level: int
    outline: Polygon


@dataclass(eq=False)  # Each is its own key, to the drawings that are kept of it.
class Plan:
    form: str
    layout: int
    ornament: str
    furniture: str
    surroundings: str
    spaces: dict[str, Space] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)  # The first is the front door.
    shells: list[Shell] = field(default_factory=list)
    windows: dict[str, list[Line]] = field(default_factory=dict)

    @property
    def in_space(self) -> bool:
        return self.surroundings == "space"

    @property
    def levels(self) -> list[int]:
        return sorted({space.level for space in self.spaces.values()})

    def on(self, level: int) -> list[Space]:
        return [space for space in self.spaces.values() if space.level == level]

    def links_of(self, name: str) -> Iterator[Link]:
        return (link for link in self.links if name in (link.start, link.to))

    def route(self, start: str, goal: str, trodden: Collection[Link] = ()) -> list[Link]:
        """The shortest walk indoors, where a link that is `trodden` counts as several."""
        walks: dict[str, list[Link]] = {OUTSIDE: []}
        queue: list[tuple[int, str, list[Link]]] = [(0, start, [])]
        while goal not in walks:
            cost, here, walk = queue.pop(min(range(len(queue)), key=lambda i: queue[i][0]))
            if here not in walks:
                walks[here] = walk
                for link in self.links_of(here):
                    there = link.start if link.to == here else link.to
                    queue.append((cost + (4 if link in trodden else 1), there, [*walk, link]))
        return walks[goal]
