"""A whole map: every level at one scale, as large as the box allows, with a legend."""

from heistpress.art.maps import legend, lettering
from heistpress.art.maps.canvas import Canvas, Style
from heistpress.art.maps.panels import Panel, panels_of
from heistpress.plans.brief import Brief, Secrets
from heistpress.plans.listing import plan_for
from heistpress.plans.shapes import Box, around, union

LARGEST = 8.5  # mm to the square
TITLE = 1.9  # ems high
GUTTER = 2.0  # mm
Size = tuple[float, float]


def draw_map(
    brief: Brief,
    secrets: Secrets | None = None,
    style: Style = Style(),  # noqa: B008 (it is frozen)
    width: float = 190,
    height: float = 112,
    narrow: bool = False,
    key: bool = True,
) -> str:
    """The GM's copy if there are `secrets`, and otherwise the players'. Sizes are in mm.

    A `narrow` map numbers its rooms, lists their names underneath unless `key` is off, and is no
    higher than it needs to be. So does any map whose names have no hope of fitting.
    """
    plan = plan_for(brief, secrets)
    panels = panels_of(plan, secrets)
    edge = 2.5 if style.ornament == "chart" else 0.3
    found = legend.entries(plan, secrets, narrow and key, not style.ink_saver)
    rows = 1 + max(row for _, _, row in legend.flow(found, (width - 2 * edge) / style.text))
    strip = rows * legend.ROW * style.text
    room = width - 2 * edge, max(height / 3, height - 2 * edge - strip - 1)
    fit = _Fit(panels, style, room, narrow)
    if not narrow and fit.strays > len(brief.rooms) / 2 + 2:
        return draw_map(brief, secrets, style, width, height, True, key)
    scale, spots = fit.scale, fit.spots
    if narrow:
        room = room[0], union(spots).height
        height = room[1] + strip + 1 + 2 * edge
    canvas = Canvas(style, scale)
    spots = [Box(*((n + edge) / scale for n in spot)) for spot in _spread(spots, room)]
    field = Box(*(n / scale for n in (edge, edge, edge + room[0], edge + room[1])))
    compass = _compass_place(field, spots, canvas)
    for panel, spot in zip(panels, spots, strict=True):
        others = [other for other in spots if other is not spot] + ([compass] if compass else [])
        _draw_panel(canvas, panel, spot, field, others, narrow, fit.turned)
    if compass and not fit.turned:
        legend.draw_compass(canvas, compass)
    legend.draw_legend(canvas, found, field._replace(top=field.bottom + 1 / scale))
    page = Box(0, 0, width / scale, height / scale)
    if style.ornament == "chart":
        legend.draw_border(canvas, page)
    return canvas.svg(page, "Map: " + ", ".join(s.name for s in plan.spaces.values() if s.number))


class _Fit:
    """The largest scale at which the panels fit, and where each then goes, in mm."""

    def __init__(self, panels: list[Panel], style: Style, room: Size, narrow: bool) -> None:
        self.panels, self.text, self.room, self.narrow = panels, style.text, room, narrow
        self.turned, self.scale = False, LARGEST
        self._shrink()
        if narrow:
            upright, self.turned, self.scale = self.scale, True, LARGEST
            self._shrink()
            if self.scale < 1.2 * upright:
                self.turned, self.scale = False, upright
        while True:
            for panel in panels:
                panel.letter(self.text / self.scale, narrow)
            if spots := self._pack():
                break
            # The labels are as large at any scale, so they will take up a little more of it.
            self.scale *= 0.97
            self._shrink()
        self.spots = spots
        self.strays = sum(panel.strays for panel in panels)

    def _shrink(self) -> None:
        while not self._pack():
            self.scale *= 0.97

    def _pack(self) -> list[Box] | None:
        sizes = []
        for panel in self.panels:
            across, down = panel.extent.width * self.scale, panel.extent.height * self.scale
            across, down = (down, across) if self.turned else (across, down)
            title = _title_width(panel, self.narrow) * self.text
            sizes.append((max(across, title), down + TITLE * self.text))
        # What can't be made to fit runs over, rather than shrinking to nothing.
        room = self.room if self.scale > 1 else (max(self.room[0], *(w for w, _ in sizes)), 1e6)
        return _pack(sizes, room, by_rows=True) or _pack(sizes, room, by_rows=False)


def _title_width(panel: Panel, narrow: bool) -> float:
    return lettering.width(panel.title(narrow).upper(), "label")


def _pack(sizes: list[Size], room: Size, by_rows: bool) -> list[Box] | None:
    """Puts each box at the first free corner, going along rows or down columns."""
    placed: list[Box] = []
    for width, height in sizes:
        xs, ys = (
            [0, *(box.right + GUTTER for box in placed)],
            [0, *(box.bottom + GUTTER for box in placed)],
        )
        free = [
            box
            for x in xs
            if x + width <= room[0]
            for y in ys
            if y + height <= room[1]
            if not (box := Box(x, y, x + width, y + height)).grown(GUTTER - 0.01).hits(placed)
        ]
        if not free:
            return None
        placed.append(min(free, key=lambda box: (box.top, box.left) if by_rows else box))
    return placed


def _spread(boxes: list[Box], room: Size) -> list[Box]:
    """Lets each box drift to the middle of the space that it has, across and then down."""
    for axis in (0, 1):
        for _ in range(4):
            for index in reversed(range(len(boxes))):
                box, other = boxes[index], 1 - axis
                level = [
                    b
                    for b in boxes
                    if b is not box and b[other] < box[other + 2] and box[other] < b[other + 2]
                ]
                low = max([0, *(b[axis + 2] for b in level if b[axis] < box[axis])])
                high = min([room[axis], *(b[axis] for b in level if b[axis] > box[axis])])
                shift = (low + high - box[axis] - box[axis + 2]) / 2
                boxes[index] = box.moved(0, shift) if axis else box.moved(shift)
    return boxes


def _compass_place(field: Box, spots: list[Box], canvas: Canvas) -> Box | None:
    side = (7 if canvas.style.ornament == "chart" else 4.6) * canvas.em
    corners = [around(corner, side, side) for corner in field.grown(-side / 2 - 0.2).corners]
    return next((corners[i] for i in (1, 2, 3, 0) if not corners[i].hits(spots)), None)


def _draw_panel(
    canvas: Canvas,
    panel: Panel,
    spot: Box,
    field: Box,
    others: list[Box],
    narrow: bool,
    turned: bool,
) -> None:
    em = canvas.em
    title = around(
        (spot.centre[0], spot.bottom - 0.8 * em), _title_width(panel, narrow) * em, 1.4 * em
    )
    canvas.text(panel.title(narrow).upper(), title.centre, "label")
    canvas.line("railing", [(title.left, title.bottom), (title.right, title.bottom)])
    (x, y), (u, v) = (spot.centre[0], spot.centre[1] - TITLE * em / 2), panel.extent.centre
    origin = (x - v, y + u) if turned else (x - u, y - v)

    def on_plan(box: Box) -> Box:
        left, top, right, bottom = box.moved(-origin[0], -origin[1])
        return Box(-bottom, left, -top, right) if turned else Box(left, top, right, bottom)

    canvas.origin, canvas.turned = origin, turned
    panel.draw(canvas, on_plan(field), [on_plan(box) for box in (*others, title.grown(0.2))])
    canvas.origin, canvas.turned = (0, 0), False
