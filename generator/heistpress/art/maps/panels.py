"""One level of a plan, or one part of a level, with its labels."""

from heistpress.art.maps import fabric, labels, marks
from heistpress.art.maps.canvas import Canvas
from heistpress.art.maps.furnishing import Furnished
from heistpress.art.maps.labels import Label, Setting
from heistpress.art.maps.marks import Mark
from heistpress.art.maps.pieces import draw_piece
from heistpress.art.maps.scenery import Scenery
from heistpress.plans.brief import Secrets
from heistpress.plans.plan import PRIVATE, Link, Plan, Space
from heistpress.plans.shapes import Box, Line, Point, around, bounds, facing, union

FLOORS = (
    "Sub-basement",
    "Basement",
    "Ground floor",
    "Upstairs",
    "Two floors up",
    "Three floors up",
)
DECKS = ("Lowest deck", "Lower deck", "Main deck", "Upper deck", "Top deck", "Aloft")
DEPTHS = (
    "Two levels down",
    "One level down",
    "Entrance level",
    "One level up",
    "Two levels up",
    "Three levels up",
)
TITLES = {"ship": DECKS, "aircraft": DECKS, "underground": DEPTHS}


def level_name(plan: Plan, level: int) -> str:
    return TITLES.get(plan.form, FLOORS)[level + 2]


def way_code(plan: Plan, link: Link) -> str:
    return f"W{plan.links.index(link) + 1}"


class Panel:
    def __init__(self, plan: Plan, spaces: list[Space], secrets: Secrets | None) -> None:
        """`secrets` is None for the players' copy."""
        self.plan, self.spaces, self.secrets = plan, spaces, secrets
        self.scenery = Scenery(plan, spaces)
        self.rooms = [Furnished(plan, s) for s in spaces if s.kind not in ("corridor", "stairs")]
        names = {space.name for space in spaces}
        self.links = [link for link in plan.links if names & {link.start, link.to}]
        self.ways = [link for link in self.links if link.name]
        self.labels: list[Label] = []
        self.strays = 0  # labels that had to go outside their rooms
        self.extent = self.scenery.extent
        self._arrows: list[Box] = []

    def title(self, brief: bool) -> str:
        plan, first = self.plan, self.spaces[0]
        if first.level and first.part:
            host = plan.spaces[
                next(link for link in self.links if link.to == first.name and link.start).start
            ]
            name = "a private room" if host.kind == PRIVATE else host.name
            name = str(host.number) if host.number and (brief or self.secrets) else name
            return f"{'Above' if first.level > 0 else 'Below'} {name}"
        if plan.form == "train" and not first.level:
            return "Continued" if first.part else "Rear of the train"
        if plan.form in ("compound", "pier") and not first.level:
            return "Grounds" if plan.form == "compound" else "Deck"
        return level_name(plan, first.level)

    def letter(self, em: float, brief: bool = False, ways: bool = True) -> None:
        """Places the labels, `em` squares high. `brief` leaves the names to a key."""
        self.labels, self.strays = [], 0
        self._arrows = [
            around(facing(way.line, -0.4 - size / 2), size, size)
            for way in self.ways * ways
            for size in [min(0.75, 1.15 * em)]
        ]
        taken = [space.box.grown(0.3) for space in self.spaces] + self._arrows
        for way in self.ways * ways:
            options = labels.settings(
                way_code(self.plan, way) if brief else way.name, None, "text-bold"
            )
            setting, box, _ = labels.outside(
                [way.line], options, em, 0.45 + min(0.75, 1.15 * em), taken
            )
            self.labels.append(Label(setting, box, colour="accent"))
            taken.append(box)
        for room in self.rooms:
            self._name(room, em, brief, taken)
        self.extent = union(
            [self.scenery.extent, *self._arrows, *(label.box for label in self.labels)]
        )

    def _name(self, room: Furnished, em: float, brief: bool, taken: list[Box]) -> None:
        space = room.floor.space
        number = (
            Mark("number", str(space.number)) if space.number and (brief or self.secrets) else None
        )
        if space.kind == PRIVATE:
            wanted = [] if brief else [labels.settings("Private", None, "text-italic")]
        else:
            wanted = (
                [labels.settings(space.name, number)]
                if not brief
                else [[Setting(mark=number)]] * bool(number)
            )
        if self.secrets:
            wanted += [[Setting(mark=mark)] for mark in marks.marks_of(self.secrets, space.name)]
        placed: list[Box] = []
        near = room.floor.middle if space.kind == PRIVATE else room.name_at
        if len(wanted) > 1:  # The name moves aside, if that is the only way to get the marks in.
            x, box = space.box.centre[0], space.box
            nears = (
                near,
                (x, box.top),
                (x, box.bottom),
                (box.left, box.top),
                (box.right, box.bottom),
            )
            near = next((at for at in nears if labels.all_fit(room, wanted, em, at)), near)
        for options in wanted:
            found = labels.inside(room, options, em, near, placed)
            if not found and options[0].lines and number:
                # The number stays in the room, and its name goes outside.
                alone = labels.inside(room, [Setting(mark=number)], em, near, placed)
                if alone:
                    placed.append(alone[1])
                    self.labels.append(Label(*alone))
                    options = labels.settings(space.name)
            if found:
                placed.append(found[1])
                self.labels.append(Label(*found, fabric.floor_pen(space, "plate")))
            elif space.kind != PRIVATE:
                setting, box, leader = labels.outside(
                    self._outer_walls(space), options, em, 0.6, taken
                )
                taken.append(box)
                self.labels.append(Label(setting, box, leader=leader))
                self.strays += 1

    def _outer_walls(self, space: Space) -> list[Line]:
        free = [w for w in space.walls if not any(s.covers(*facing(w, -0.3)) for s in self.spaces)]
        return free or space.walls

    def draw(self, canvas: Canvas, page: Box, keep_clear: list[Box]) -> None:
        plan, names = self.plan, [label.box for label in self.labels if label.setting.lines]
        doorsteps = [
            bounds((*link.line, facing(link.line, -2.5))).grown(0.1)
            for link in self.links
            if not link.start
        ]
        self.scenery.draw(
            canvas, page, keep_clear + doorsteps + [label.box for label in self.labels]
        )
        for space in self.spaces:
            fabric.draw_space(canvas, plan, space)
            flights = {k.line: k for k in plan.links_of(space.name) if k.kind == "stairs"}
            for link in flights.values():
                fabric.draw_stairs(canvas, plan, space, link)
        for room in self.rooms:
            for piece in room.pieces:
                if not piece.box.grown(-0.08).hits(names):
                    draw_piece(canvas, piece)
        for link in self.links:
            if link.kind != "stairs":
                fabric.draw_opening(canvas, plan, link)
        for way in self.ways if self._arrows else ():
            fabric.draw_arrow(canvas, way)
        if self.secrets:
            self._draw_secrets(canvas, self.secrets)
        for label in self.labels:
            label.draw(canvas)

    def _draw_secrets(self, canvas: Canvas, secrets: Secrets) -> None:
        used = marks.guards_round(self.plan, secrets)
        for space in self.spaces:
            marks.draw_cover(canvas, space, secrets)
            if space.name in used:
                marks.draw_round(canvas, space, used[space.name])
        ends: list[Point] = [
            label.box.centre for label in self.labels if label.setting.mark == Mark("odd")
        ]
        if len(ends) == 2:
            canvas.line("odd", ends)


def panels_of(plan: Plan, secrets: Secrets | None) -> list[Panel]:
    """The entrance level first, then upwards, then downwards."""
    groups: dict[tuple[bool, int, int], list[Space]] = {}
    for space in plan.spaces.values():
        groups.setdefault((space.level < 0, abs(space.level), space.part), []).append(space)
    return [Panel(plan, spaces, secrets) for _, spaces in sorted(groups.items())]
