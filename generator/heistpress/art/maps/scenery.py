"""What lies round the rooms: trees, water, rock, paths and fences."""

from collections.abc import Iterator
from math import dist
from zlib import crc32

from heistpress.art.maps import vehicles
from heistpress.art.maps.canvas import Canvas
from heistpress.art.maps.fabric import OUTER, band
from heistpress.art.maps.themes import ORNAMENTS
from heistpress.art.maps.vehicles import ENGINE, WING
from heistpress.plans.plan import Link, Plan, Space
from heistpress.plans.shapes import (
    Box,
    Line,
    Point,
    Polygon,
    around,
    beside,
    bounds,
    contains,
    facing,
    holds,
    polar,
    ruled,
    union,
)


def _luck(plan: Plan, x: float, y: float) -> float:
    """Chance that belongs to a spot, so that every copy has its trees in the same places."""
    return crc32(f"{plan.layout} {x * 7.3:.1f} {y * 3.1:.1f}".encode()) * 2654435761 % 2**32 / 2**32


class Scenery:
    """For some spaces of one level, that are drawn together."""

    def __init__(self, plan: Plan, spaces: list[Space]) -> None:
        self.plan, self.spaces, self.level = plan, spaces, spaces[0].level
        self.rooms = union(space.box for space in spaces)
        self.shell: Polygon = next((s.outline for s in plan.shells if s.level == self.level), ())
        self.extent = union([self.rooms, bounds(self.shell or self.rooms.corners)]).grown(0.45)
        ground = self.level == 0
        self._engine = (
            ground
            and plan.form == "train"
            and all(space.box.right <= self.rooms.right for space in plan.on(0))
        )
        self.keep_clear: list[Box] = []  # of labels
        if self._engine:
            self.extent = self.extent._replace(right=self.extent.right + ENGINE + 0.5)
            self.keep_clear.append(self.extent._replace(left=self.rooms.right))
        if ground and plan.form == "aircraft":
            self.extent = self.extent._replace(
                top=self.extent.top - WING, bottom=self.extent.bottom + WING
            )
        self._buried = plan.form == "underground" or (
            self.level < 0
            and not self.shell
            and plan.form not in ("train", "pier", "ship", "aircraft")
        )
        if self._buried:
            self.extent = self.extent.grown(0.4)

    def threshold(self, way: Link) -> Line:
        """Where a way in begins: a compound's gate is in the fence, and others are at the wall."""
        if self.plan.form != "compound" or not self.shell or way.kind != "gate":
            return way.line
        reach = 0.25
        while contains(self.shell, facing(way.line, -reach)):
            reach += 0.25
        path = band(way.line, -reach, -0.3)
        return way.line if bounds(path).hits(s.box for s in self.spaces) else (path[0], path[1])

    def draw(self, canvas: Canvas, page: Box, keep_clear: list[Box]) -> None:
        form = self.plan.form
        for space in self.spaces:
            if space.open_air:
                self._ground(canvas, space)
        if self.shell:
            self._draw_shell(canvas, keep_clear)
        engraved = ORNAMENTS[self.plan.ornament].engraved and form in ("building", "tower")
        if self._buried or engraved:
            self._hatch(canvas, keep_clear)
        if self.level != 0 or self._buried:
            return
        if form == "train":
            vehicles.draw_track(canvas, self.extent, self.rooms.centre[1])
            if self._engine:
                vehicles.draw_engine(canvas, self.rooms.right, self.rooms.centre[1])
        elif form == "aircraft":
            vehicles.draw_wings(canvas, self.shell)
        elif form in ("ship", "pier"):
            for x, y, _ in self._open_ground(page, keep_clear, 0.7):
                _wave(canvas, "land", x, y)
        else:
            self._planting(canvas, page, keep_clear)
            self._paths(canvas, page)

    def _draw_shell(self, canvas: Canvas, keep_clear: list[Box]) -> None:
        if self.plan.form == "compound":
            canvas.shape("fence", self.shell)
        elif self.plan.form == "pier":
            vehicles.draw_pier(canvas, self.shell)
        elif self.plan.form == "ship" and self.level >= 0:
            taken = keep_clear + [space.box for space in self.spaces]
            vehicles.draw_deck(canvas, self.shell, self.level == 0, taken)
        else:
            vehicles.draw_hull(canvas, self.shell)

    def _paths(self, canvas: Canvas, page: Box) -> None:
        """From the front door, each garage and each gate."""
        for link in self.plan.links:
            front = link is self.plan.links[0]
            if link.start or self.plan.spaces[link.to].level:
                continue
            gate = self.threshold(link)
            length = dist(gate[0], link.line[0])
            strip = band(link.line, -length - 0.2 if length else -1.4, 0)
            for post in gate if length else ():
                canvas.shape("solid", around(post, 0.36, 0.36).corners)
            wanted = front or length or link.kind == "shutter"
            if wanted and holds(page.corners, bounds(strip)):
                canvas.shape("open", strip)
                canvas.lines("paving", [(strip[0], strip[3]), (strip[1], strip[2])])
                steps = (band(link.line, -out, 0)[:2] for out in (0.45, 0.7))
                canvas.lines("paving", [(p, q) for p, q in steps if front])

    def _open_ground(
        self, page: Box, keep_clear: list[Box], radius: float
    ) -> Iterator[tuple[float, float, float]]:
        """Scattered spots near the rooms with nothing on them, and the luck of each."""
        near, solid = self.extent.grown(2.5), [space.box.grown(0.35) for space in self.spaces]
        afloat = self.plan.form in ("ship", "pier")
        for column in range(int(near.left // 2), int(near.right // 2) + 1):
            for row in range(int(near.top // 2), int(near.bottom // 2) + 1):
                luck = _luck(self.plan, column, row)
                x, y = 2 * column + luck * 97 % 1.3, 2 * row + luck * 531 % 1.3
                box = around((x, y), 2 * radius, 2 * radius)
                if box.overlap(page) < 4 * radius**2 - 0.01 or box.hits(keep_clear):
                    continue
                within = [contains(self.shell, c) for c in box.corners] if self.shell else [False]
                if any(within) and (afloat or not all(within)):
                    continue
                if not box.hits(solid) or (
                    self.plan.form == "tower"
                    and dist((x, y), (0, 0)) > self.rooms.right * 1.3 + radius
                ):
                    yield x, y, luck

    def _planting(self, canvas: Canvas, page: Box, keep_clear: list[Box]) -> None:
        planted: list[Box] = []
        for x, y, luck in self._open_ground(page, keep_clear, 0.85):
            grove = _luck(self.plan, x // 6, y // 6 + 0.5)
            radius = 0.55 + luck * 13 % 0.35
            if luck < grove * 0.85 and not around((x, y), 1.6 * radius, 1.6 * radius).hits(planted):
                planted.append(around((x, y), 2 * radius, 2 * radius))
                _tree(canvas, (x, y), radius, luck)
            elif luck > 0.72:
                _tuft(canvas, "land", x, y)

    def _ground(self, canvas: Canvas, space: Space) -> None:
        if space.kind in ("garden", "water"):
            mark = _tuft if space.kind == "garden" else _wave
            for column in range(int(space.box.left), int(space.box.right)):
                for row in range(int(space.box.top), int(space.box.bottom)):
                    x, y = column + 0.5, row + 0.5
                    lucky = _luck(self.plan, x, y) < 0.35 if mark is _tuft else (column + row) % 2
                    if lucky and holds(space.outline, around((x, y), 1.1, 0.6)):
                        mark(canvas, "hatch", x, y)
        elif space.kind == "deck" or self.plan.form == "pier":
            canvas.lines("paving", ruled(space.outline, 1 / 3, 90 * (self.plan.form == "pier")))
        else:
            canvas.lines("paving", (*ruled(space.outline, 1), *ruled(space.outline, 1, 90)))

    def _hatch(self, canvas: Canvas, keep_clear: list[Box]) -> None:
        """Rock, as little bundles of strokes along the outer walls."""
        for space in self.spaces:
            near = space.box.grown(1)
            others = [other for other in self.spaces if near.hits([other.box])]
            for wall in space.walls:
                count = round(dist(*wall) / 0.62)
                for step in range(count):
                    x, y = beside(wall, (step + 0.5) * dist(*wall) / count, -OUTER - 0.24)
                    if any(o.covers(x, y) for o in others) or around((x, y), 0.5, 0.5).hits(
                        keep_clear
                    ):
                        continue
                    turn = _luck(self.plan, x, y) * 180 if self._buried else 45
                    for offset in (-0.18, 0, 0.18):
                        centre = polar((x, y), offset, turn)
                        canvas.line("land", [polar(centre, r, turn + 90) for r in (-0.3, 0.3)])


def _tree(canvas: Canvas, centre: Point, radius: float, luck: float) -> None:
    lobes = 7 + int(radius * 4)
    turns = [luck * 900 + 360 * (i + 0.25 * (i * luck * 37 % 1)) / lobes for i in range(lobes)]
    turns.append(turns[0] + 360)
    points = [polar(centre, radius * 0.82, turn) for turn in turns]
    bends = [polar(centre, radius * 1.22, turn + 180 / lobes) for turn in turns[:-1]]
    canvas.curve("tree", points, bends, "z")
    inner = [polar(centre, radius * 0.42, turn) for turn in (-10, 45, 100)]
    canvas.curve("tree", inner, [polar(centre, radius * 0.68, turn) for turn in (18, 72)])


def _tuft(canvas: Canvas, pen: str, x: float, y: float) -> None:
    canvas.lines(pen, [((x + lean / 2, y), (x + lean, y - 0.24)) for lean in (-0.18, 0, 0.18)])


def _wave(canvas: Canvas, pen: str, x: float, y: float) -> None:
    crests = [(x + step, y) for step in (-0.5, 0, 0.5)]
    canvas.curve(pen, crests, [(x + step, y + 0.28) for step in (-0.25, 0.25)])
