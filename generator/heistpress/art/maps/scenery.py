"""What lies round the rooms: trees, water, rock, a ship's deck, an aircraft's wings, an engine."""

from collections.abc import Iterator
from math import dist
from zlib import crc32

from heistpress.art.maps.canvas import Canvas
from heistpress.art.maps.fabric import OUTER, band
from heistpress.art.maps.pieces import draw_piece, place
from heistpress.plans.plan import Plan, Space
from heistpress.plans.shapes import (
    Box,
    Point,
    Polygon,
    around,
    beside,
    bounds,
    contains,
    holds,
    polar,
    rounded,
    ruled,
    union,
)

ENGINE = 7  # squares long
WING = 3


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
        if self._engine:
            self.extent = self.extent._replace(right=self.extent.right + ENGINE + 0.5)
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

    def draw(self, canvas: Canvas, page: Box, keep_clear: list[Box]) -> None:
        form = self.plan.form
        for space in self.spaces:
            if space.open_air:
                self._ground(canvas, space)
        if self.shell and form == "compound":
            canvas.shape("fence", self.shell)
        elif self.shell:
            self._deck(canvas)
        if self._buried or (canvas.style.ornament == "chart" and form in ("building", "tower")):
            self._hatch(canvas, keep_clear)
        if self.level != 0 or self._buried:
            return
        if form == "train":
            self._railway(canvas)
        elif form == "aircraft":
            self._wings(canvas)
        elif form in ("ship", "pier"):
            for x, y, _ in self._open_ground(page, keep_clear, 0.7):
                _wave(canvas, "land", x, y)
        else:
            self._planting(canvas, page, keep_clear)
            self._paths(canvas, page)

    def _paths(self, canvas: Canvas, page: Box) -> None:
        """Flagstones from the front door, and a drive from each garage."""
        for link in self.plan.links:
            front = link is self.plan.links[0]
            if (
                link.start
                or self.plan.spaces[link.to].level
                or not (front or link.kind == "shutter")
            ):
                continue
            strip = band(link.line, -1.7, 0)
            if holds(page.corners, bounds(strip)):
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

    def _deck(self, canvas: Canvas) -> None:
        form, hull = self.plan.form, bounds(self.shell)
        canvas.shape(
            "under" if form == "pier" or (form == "ship" and self.level > 0) else "hull", self.shell
        )
        if form == "pier":
            canvas.lines("paving", ruled(self.shell, 2 / 3, 90))
            for line in ruled(self.shell, 3, 90):
                for end in line:
                    canvas.circle("solid", end, 0.14)
        elif form == "ship" and self.level >= 0:
            canvas.lines("paving", ruled(self.shell, 0.5))
            if self.level == 0 and hull.right - self.rooms.right > 4:
                draw_piece(canvas, place("windlass", (hull.right - 3, hull.centre[1])))
        else:
            canvas.lines("paving", ruled(self.shell, 1, 90))

    def _wings(self, canvas: Canvas) -> None:
        """Broken off, as on an airline's seating plan."""
        hull = bounds(self.shell)
        root, middle = hull.left + 0.62 * hull.width, hull.centre[1]
        for way in (1, -1):
            side, tip = middle + way * hull.height / 2, middle + way * (hull.height / 2 + WING)
            torn = [(root - 3 - step, tip - way * 0.3 * (step % 2)) for step in range(6)]
            canvas.shape("under", [(root, side), *torn, (root - 7.4, side)])
            canvas.line("under", [(root - 6.4, side), (root - 7.1, tip - way * 0.1)])
            pod = around((root - 0.6, side + way * 1.9), 2.4, 1.1)
            canvas.shape("furniture", rounded(pod, (0.5, 0.2, 0.2, 0.5), 2))
            tail = (4.5, 1.5), (1, 5.5), (-0.3, 5.5), (0.6, 0)
            canvas.shape("under", [(hull.left + x, middle + way * y) for x, y in tail])

    def _railway(self, canvas: Canvas) -> None:
        left, _, right, _ = self.extent
        middle = self.rooms.centre[1]
        canvas.lines(
            "land", [((left, middle + y), (right, middle + y)) for y in (-1.2, -1.05, 1.05, 1.2)]
        )
        if not self._engine:
            return
        x = self.rooms.right + 0.7
        canvas.shape("solid", Box(x - 0.6, middle - 0.2, x, middle + 0.2).corners)
        canvas.shape(
            "hull",
            rounded(Box(x, middle - 2.2, x + ENGINE - 0.4, middle + 2.2), (0.3, 2, 2, 0.3), 5),
        )
        canvas.shape("furniture", Box(x + 0.3, middle - 1.9, x + 2, middle + 1.9).corners)
        canvas.shape(
            "furniture", rounded(Box(x + 2, middle - 1.2, x + 6, middle + 1.2), (0, 0.8, 0.8, 0), 3)
        )
        for along, radius in (2.8, 0.4), (3.9, 0.3), (5.1, 0.6):
            canvas.circle("door", (x + along, middle), radius)
        canvas.circle("solid", (x + 5.1, middle), 0.38)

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
