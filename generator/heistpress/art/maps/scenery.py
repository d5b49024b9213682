"""What lies round the rooms: hulls, fences, paths and the land."""

from math import dist

from heistpress.art.maps import orbit, vehicles
from heistpress.art.maps.canvas import Canvas
from heistpress.art.maps.fabric import OUTER, band
from heistpress.art.maps.land import Land
from heistpress.art.maps.streets import Street
from heistpress.art.maps.themes import ORNAMENTS
from heistpress.art.maps.vehicles import ENGINE, WING
from heistpress.plans.plan import Link, Plan, Space
from heistpress.plans.shapes import (
    Box,
    Line,
    Polygon,
    around,
    bounds,
    contains,
    facing,
    holds,
    union,
)

STEPS = 1.0  # squares
VESSELS = ("ship", "aircraft", "train")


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
            and not plan.in_space
            and plan.form == "train"
            and all(space.box.right <= self.rooms.right for space in plan.on(0))
        )
        self.keep_clear: list[Box] = []  # of labels
        if self._engine:
            self.extent = self.extent._replace(right=self.extent.right + ENGINE + 0.5)
            self.keep_clear.append(self.extent._replace(left=self.rooms.right))
        if plan.in_space:
            self.extent = self.extent.grown(0.3)
            if plan.form in VESSELS:
                self.extent = self.extent._replace(left=self.extent.left - 0.7)
        elif ground and plan.form == "aircraft":
            self.extent = self.extent._replace(
                top=self.extent.top - WING, bottom=self.extent.bottom + WING
            )
        self._street = None
        if ground and plan.surroundings == "street":
            overhead = (space.box for space in plan.on(1) if not space.hidden)
            self._street = Street(plan, union([self.rooms, *overhead]).grown(OUTER + 0.1))
            self.extent = union([self.extent, self._street.frontage])
        self._buried = plan.form == "underground" or (
            self.level < 0
            and not (self.shell or plan.in_space)
            and plan.form not in ("train", "pier", "ship", "aircraft")
        )
        if self._buried:
            self.extent = self.extent.grown(0.4)

    def _has_steps(self, way: Link) -> bool:
        """A door that is not at ground level has an outside stair. In space, it is an airlock."""
        if self.plan.in_space:
            return way.kind != "roof"
        on_land = self.plan.form in ("building", "compound", "tower")
        return on_land and self.level != 0 and way.kind in ("door", "gate")

    def draw_steps(self, canvas: Canvas, way: Link) -> None:
        if self._has_steps(way) and self.plan.in_space:
            orbit.draw_way(canvas, way)
        elif self._has_steps(way):
            for out in (STEPS + OUTER - 0.25 * step for step in range(4)):
                canvas.shape("furniture", band(way.line, -out, -OUTER))

    def threshold(self, way: Link) -> Line:
        """Where a way in begins: at the wall, at the end of its steps, or in a compound's fence."""
        if self._has_steps(way):
            start, end, *_ = band(way.line, -STEPS, 0)
            return start, end
        if self.plan.form != "compound" or not self.shell or way.kind != "gate":
            return way.line
        reach = 0.25
        while contains(self.shell, facing(way.line, -reach)):
            reach += 0.25
        path = band(way.line, -reach, -0.3)
        return way.line if bounds(path).hits(s.box for s in self.spaces) else (path[0], path[1])

    def draw(self, canvas: Canvas, page: Box, others: list[Box], keep_clear: list[Box]) -> None:
        form, land = self.plan.form, Land(canvas, self.plan, self.spaces, self.shell, keep_clear)
        for space in self.spaces:
            if space.open_air:
                land.draw_open_air(space)
        if self.plan.in_space:
            self._draw_space(canvas, land, page, keep_clear)
            return
        if self.shell:
            self._draw_shell(canvas, keep_clear)
        engraved = ORNAMENTS[self.plan.ornament].engraved and form in ("building", "tower")
        if self._buried or engraved:
            land.draw_hatching(self._buried, 0.55 if self.plan.surroundings == "rock" else 0.24)
        if self.level != 0 or self._buried:
            return
        if form == "train":
            vehicles.draw_track(canvas, self.extent, self.rooms.centre[1])
            if self._engine:
                vehicles.draw_engine(canvas, self.rooms.right, self.rooms.centre[1])
        elif form == "aircraft":
            vehicles.draw_wings(canvas, self.shell)
        elif form in ("ship", "pier"):
            land.draw_water(page)
        elif self._street:
            self._street.draw(canvas, page, others, keep_clear)
        else:
            land.draw_planting(page)
            self._paths(canvas, page)

    def _draw_space(self, canvas: Canvas, land: Land, page: Box, keep_clear: list[Box]) -> None:
        if self.shell and self.plan.form in ("compound", "pier"):
            self._draw_inner_fence(canvas)
        if self.shell:
            orbit.draw_hull(canvas, self.shell, keep_clear + [space.box for space in self.spaces])
        if self.plan.form in VESSELS and self.level == 0 and not self.spaces[0].part:
            orbit.draw_engines(canvas, bounds(self.shell or self.rooms.corners))
        if self._buried:
            land.draw_hatching(rock=True, out=0.75)
        else:
            land.draw_stars(page)
        here = {space.name for space in self.spaces}
        for way in orbit.outer_ways(self.plan):
            if way.to in here and not way.name:  # those with names are drawn with their arrows
                orbit.draw_way(canvas, way)
        orbit.draw_ducts(canvas, self.plan, self.spaces, self.shell, keep_clear)

    def _draw_inner_fence(self, canvas: Canvas) -> None:
        """From the staff gate to the boundary, or anybody could walk round it."""
        lanes = {space.name: space.box for space in self.spaces if space.kind == "corridor"}
        for link in self.plan.links:
            if link.start in lanes and link.to in lanes:
                x = link.line[0][0]
                for pen, box in ("fence", bounds(self.shell)), ("wall", lanes[link.to]):
                    canvas.line(pen, [(x, box.top), (x, box.bottom)])

    def _draw_shell(self, canvas: Canvas, keep_clear: list[Box]) -> None:
        rooms = tuple(sorted(bounds(s.whole or s.outline) for s in self.spaces if not s.hidden))
        if self.plan.form in ("compound", "pier"):
            self._draw_inner_fence(canvas)
        if self.plan.form == "compound":
            canvas.shape("fence", self.shell)
        elif self.plan.form == "pier":
            canvas.shared(vehicles.draw_pier, self.shell)
        elif self.plan.form == "ship" and self.level >= 0:
            vehicles.draw_deck(canvas, self.shell, self.level == 0, rooms, keep_clear)
        else:
            vehicles.draw_hull(canvas, self.shell, rooms, keep_clear)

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
