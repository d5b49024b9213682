"""Decides what is written in each room of a panel, and beside each way in."""

from collections.abc import Sequence
from itertools import groupby

from heistpress.art.maps import fabric, labels
from heistpress.art.maps.furnishing import Furnished
from heistpress.art.maps.labels import Label, Setting, Type
from heistpress.art.maps.marks import Mark
from heistpress.plans.plan import PRIVATE, Space
from heistpress.plans.shapes import Box, Line, around, bounds, facing


class Namer:
    """Places one panel's labels, at one size."""

    def __init__(
        self, spaces: list[Space], type_: Type, keep_clear: list[Box], seams: Sequence[Box]
    ) -> None:
        self.spaces, self.type, self._seams = spaces, type_, list(seams)
        self.labels: list[Label] = []
        self.outdoors: list[Box] = []  # what has been put outside the walls
        self.strays = 0  # rooms whose labels didn't all fit
        self._solid = [space.box.grown(0.3) for space in spaces] + keep_clear + self._seams

    def ways(self, named: list[tuple[Line, str]]) -> None:
        size = fabric.arrow_size(self.type.em)
        self.outdoors += [around(facing(line, -0.4 - size / 2), size, size) for line, _ in named]
        for line, name in named:
            label = self._outside([line], labels.settings(name, face="text-bold"), 0.45 + size)
            # A name that had to stand far off is tied to its arrow.
            far = not label.box.grown(1 + size).hits([bounds(line).grown(0.01)])
            leader = (facing(line, -0.4 - size), label.leader[1]) if far and label.leader else None
            self.labels.append(label._replace(colour="accent", leader=leader))

    def room(self, space: Space, room: Furnished, name: str, marks: list[Mark]) -> None:
        """A number, if it is the first mark, stays with the name. What won't fit goes outside."""
        if space.kind == PRIVATE:
            options = labels.settings(name, face="text-italic")
            self._keep(space, self._all_inside(room, [options] if name else []) or [])
            return
        number = [mark for mark in marks[:1] if mark.kind == "number"]
        first = [labels.settings(name, number)] if name or number else []
        rest = marks[len(number) :]
        rows = [list(row) for _, row in groupby(rest, lambda mark: mark.kind)]
        for groups in (rows, [[mark] for mark in rest])[: 1 + (len(rows) < len(rest))]:
            wanted = first + [labels.settings("", group) for group in groups]
            if (placed := self._all_inside(room, wanted)) is not None:
                self._keep(space, placed)
                return
        singles = [labels.settings("", [mark]) for mark in marks]
        while (placed := self._all_inside(room, singles)) is None:
            singles.pop()
        self._keep(space, placed)
        left = labels.settings(name, marks[len(singles) :])
        self.labels.append(label := self._outside(self._outer_walls(space), left, 0.6))
        self.outdoors += [bounds(label.leader).grown(0.05)] if label.leader else []
        self.strays += 1

    def _keep(self, space: Space, placed: list[Label]) -> None:
        self.labels += [label._replace(plate=fabric.floor_pen(space, "plate")) for label in placed]

    def _all_inside(self, room: Furnished, wanted: list[list[Setting]]) -> list[Label] | None:
        """The first label moves aside, if that is the only way to get the others in."""
        box = room.floor.space.box
        for near in (room.name_at, *box.corners[::2]):
            placed: list[Label] = []
            for options in wanted:
                taken = [label.box for label in placed] + self._seams
                if not (found := labels.inside(room, options, self.type, near, taken)):
                    break
                placed.append(found)
            else:
                return placed
            if not placed:
                break
        return None

    def _outside(self, walls: list[Line], options: list[Setting], gap: float) -> Label:
        label = labels.outside(walls, options, self.type, gap, self._solid + self.outdoors)
        self.outdoors.append(label.box)
        return label

    def _outer_walls(self, space: Space) -> list[Line]:
        free = [w for w in space.walls if not any(s.covers(*facing(w, -0.3)) for s in self.spaces)]
        return free or space.walls
