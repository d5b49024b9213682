"""One level of a plan, or one part of a level, with its labels."""

from collections.abc import Sequence

from heistpress.art.maps import fabric, marks, other_floors, rounds
from heistpress.art.maps.canvas import Canvas
from heistpress.art.maps.furnishing import furnish
from heistpress.art.maps.labels import Label, Type
from heistpress.art.maps.marks import Mark
from heistpress.art.maps.naming import Namer
from heistpress.art.maps.pieces import draw_piece, stays
from heistpress.art.maps.scenery import Scenery
from heistpress.plans.brief import Secrets
from heistpress.plans.listing import level_name
from heistpress.plans.plan import PRIVATE, Link, Plan, Space
from heistpress.plans.shapes import Box, bounds, facing, union


def way_code(plan: Plan, link: Link) -> str:
    return f"W{plan.links.index(link) + 1}"


class Panel:
    def __init__(self, plan: Plan, spaces: list[Space], secrets: Secrets | None) -> None:
        """`secrets` is None for the players' copy."""
        self.plan, self.spaces, self.secrets = plan, spaces, secrets
        self.scenery = Scenery(plan, spaces)
        self.rooms = [(s, furnish(plan, s)) for s in spaces if s.kind not in ("corridor", "stairs")]
        names = {space.name for space in spaces}
        self.links = [link for link in plan.links if link.start in names or link.to in names]
        self.ways = {link: self.scenery.threshold(link) for link in self.links if link.name}
        self.labels: list[Label] = []
        self.strays = 0  # rooms whose labels had to go outside
        self.overhang = other_floors.overhanging(plan, spaces)
        self.roofs: list[Space] = []  # of the floors below, if there is room to show them
        self.extent = self.scenery.extent

    @property
    def ground(self) -> Box:
        """What it takes up without its labels."""
        return union(
            [self.scenery.extent, *(space.box.grown(0.3) for space in self.roofs + self.overhang)]
        )

    def title(self, keyed: bool = False) -> tuple[str, ...]:
        """Its level, and for a room that is reached through another, which one."""
        plan, first = self.plan, self.spaces[0]
        if first.level and first.part:
            stairs = next(link for link in self.links if link.to == first.name and link.start)
            host = plan.spaces[stairs.start]
            name = "a private room" if host.kind == PRIVATE else host.name
            name = f"room {host.number}" if host.number and (keyed or self.secrets) else name
            return level_name(plan, first.level), f"{'over' if first.level > 0 else 'under'} {name}"
        if plan.form == "train" and not first.level:
            return ("Continued" if first.part else "The rear",)
        return (level_name(plan, first.level),)

    def letter(
        self, type_: Type, keyed: bool = False, rooms: bool = True, clear_of: Sequence[Box] = ()
    ) -> None:
        """Places the labels. A `keyed` panel has numbers, and leaves the names to the legend."""
        namer = Namer(self.spaces, type_, self.scenery.keep_clear, clear_of)
        namer.ways([(at, self._way_label(way, keyed)) for way, at in self.ways.items()])
        for space, room in self.rooms if rooms else ():
            signs = [Mark("number", str(space.number))] * bool(space.number)
            if self.secrets:
                signs += marks.marks_of(self.secrets, space.name)
            name = "Private" if space.kind == PRIVATE else space.name
            namer.room(space, room, "" if keyed else name, signs if keyed or self.secrets else [])
        self.labels, self.strays = namer.labels, namer.strays
        self.extent = union([self.ground, *namer.outdoors])

    def _way_label(self, way: Link, keyed: bool) -> str:
        code = way_code(self.plan, way)
        return code if keyed else f"{code} {way.name}" if self.secrets else way.name

    def draw(self, canvas: Canvas, page: Box, others: list[Box]) -> None:
        """`others` are the other things on the page."""
        plan, names = self.plan, [label.box for label in self.labels if label.setting.lines]
        doorsteps = [
            bounds((*line, facing(line, -2.5))).grown(0.1)
            for line in (*self.ways.values(), *(k.line for k in self.links if not k.start))
        ]
        keep_clear = others + doorsteps + [label.box for label in self.labels]
        self.scenery.draw(canvas, page, others, keep_clear)
        canvas.shared(other_floors.draw_roofs, *self.roofs)
        other_floors.draw_overhang(canvas, self.overhang, self.spaces)
        finish = fabric.finish_of(canvas, plan, self.spaces[0].level)
        canvas.shared(fabric.draw_built, plan, tuple(self.spaces), tuple(self.links), finish)
        for space, room in self.rooms:
            if space.number:
                canvas.room(space.number, space.name, space.outline)
            for piece in room.pieces:
                if stays(piece, names):
                    draw_piece(canvas, piece)
        for way, threshold in self.ways.items():
            self.scenery.draw_steps(canvas, way)
            fabric.draw_arrow(canvas, way, threshold)
        if self.secrets:
            self._draw_secrets(canvas, self.secrets)
        for label in self.labels:
            label.draw(canvas)

    def _draw_secrets(self, canvas: Canvas, secrets: Secrets) -> None:
        used = rounds.guards_round(self.plan, secrets)
        alone = [label for label in self.labels if not (label.setting.lines or label.leader)]
        posts = [label.box.centre for label in alone if label.setting.marks[0].kind == "guard"]
        things = {space: room.boxes for space, room in self.rooms}
        for space in self.spaces:
            marks.draw_cover(canvas, space, secrets)
            if space.name in used:
                here = [post for post in posts if space.covers(*post)]
                rounds.draw_round(canvas, space, used[space.name], here[:1], things.get(space, []))


def panels_of(plan: Plan, secrets: Secrets | None) -> list[Panel]:
    """The entrance level first, then upwards, then downwards."""
    groups: dict[tuple[bool, int, int], list[Space]] = {}
    for space in plan.spaces.values():
        groups.setdefault((space.level < 0, abs(space.level), space.part), []).append(space)
    return [Panel(plan, spaces, secrets) for _, spaces in sorted(groups.items())]
