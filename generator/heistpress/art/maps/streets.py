"""What a building in town stands among: a pavement and a road before it, and its neighbours."""

from math import ceil

from heistpress.art.maps.canvas import Canvas
from heistpress.art.maps.pieces import draw_piece, place
from heistpress.art.maps.themes import FURNITURE
from heistpress.plans.plan import Plan
from heistpress.plans.shapes import Box, Line, Point, around, bounds, facing, luck_at, ruled

PAVEMENT, ROAD, ALLEY = 1.2, 3.6, 0.8  # squares across
FRONTAGE, FLANK = 3.1, 1.6  # what a map must leave for the street, and for next door
REACH = 5


class Street:
    """Works as if the street ran along the bottom of the building, and turns what it draws."""

    def __init__(self, plan: Plan, building: Box) -> None:
        self.plan, door = plan, plan.links[0].line
        (x, y), (u, v) = facing(door), facing(door, -1)
        sideways = abs(u - x) > abs(v - y)
        self.out = (1 if u > x else -1, 0) if sideways else (0, 1 if v > y else -1)
        self.building = self._upright(building)
        self.doorstep = self._upright(bounds(door))

    def _upright(self, box: Box) -> Box:
        dx, dy = self.out
        return bounds([(x * dy - y * dx, x * dx + y * dy) for x, y in box.diagonal])

    def _point(self, x: float, y: float) -> Point:
        dx, dy = self.out
        return x * dy + y * dx, y * dy - x * dx

    def _box(self, box: Box) -> Box:
        return bounds([self._point(x, y) for x, y in box.diagonal])

    @property
    def frontage(self) -> Box:
        left, top, right, bottom = self.building
        return self._box(Box(left - FLANK, top, right + FLANK, bottom + FRONTAGE))

    def _plot(self, page: Box, others: list[Box]) -> Box:
        """As far each way as the page and the other floors allow."""
        plot, page = list(self._upright(self.frontage)), self._upright(page.grown(-0.2))
        taken = [self._upright(box) for box in others]
        for side, way, most in (0, -1, REACH), (2, 1, REACH), (3, 1, 1.5), (1, -1, 3.5):
            limit = plot[side] + way * most
            strip = Box(*plot)._replace(
                **{Box._fields[side]: limit, Box._fields[side - 2]: plot[side]}
            )
            stops = [box[side - 2] - way * 0.4 for box in taken if strip.hits([box])]
            plot[side] = way * max(
                way * plot[side], min(way * n for n in (limit, page[side], *stops))
            )
        return Box(*plot)

    def draw(self, canvas: Canvas, page: Box, others: list[Box], keep_clear: list[Box]) -> None:
        plot, building = self._plot(page, others), self.building
        front, kerb = building.bottom, building.bottom + PAVEMENT

        def line(pen: str, *ends: Point) -> None:
            canvas.line(pen, [self._point(*end) for end in ends])

        line("kerb", (plot.left, kerb), (plot.right, kerb))
        for y in front, front + PAVEMENT / 2, kerb - 0.14:
            line("pavement", (plot.left, y), (plot.right, y))
        for x in range(ceil(plot.left), ceil(plot.right)):
            line("pavement", (x, front), (x, kerb))
            if x % 2 and x + 1 < plot.right and kerb + ROAD / 2 < plot.bottom:
                line("neighbour", (x, kerb + ROAD / 2), (x + 1, kerb + ROAD / 2))
        for edge in self.doorstep.left, self.doorstep.right:
            line("pavement", (edge, self.doorstep.bottom), (edge, front))
        self._draw_traffic(canvas, plot, kerb, keep_clear)
        for block in self._neighbours(plot):
            if not (box := self._box(block)).hits(keep_clear):
                canvas.shape("neighbour", box.corners)
                canvas.lines(
                    "roofing",
                    _roof(box) if min(box.width, box.height) > 2 else ruled(box.corners, 0.3, 45),
                )

    def _draw_traffic(self, canvas: Canvas, plot: Box, kerb: float, keep_clear: list[Box]) -> None:
        vehicle = FURNITURE[self.plan.furniture].get("car", "car")
        for x in range(ceil(plot.left / 4) * 4, int(plot.right) - 3, 4):
            if luck_at(x, 1, self.plan.layout) < 0.45:
                piece = place(vehicle, self._point(x + 1.5, kerb + 0.8), 90 * self.out[0], 0.9)
                if not piece.box.hits(keep_clear):
                    draw_piece(canvas, piece)
            elif not around(lamp := self._point(x + 0.5, kerb - 0.35), 0.5, 0.5).hits(keep_clear):
                canvas.circle("door", lamp, 0.18)
                canvas.circle("solid", lamp, 0.07)

    def _neighbours(self, plot: Box) -> list[Box]:
        """A terrace across the alley on each side, and another behind."""
        left, top, right, bottom = self.building
        blocks = []
        for start, end in (plot.left, left - ALLEY), (right + ALLEY, plot.right):
            for near, far in self._terrace(-bottom, -top):
                blocks.append(Box(start, -far, end, -near))
        for start, end in self._terrace(plot.left, plot.right):
            blocks.append(Box(start, plot.top, end, top - ALLEY))
        return [block for block in blocks if min(block.width, block.height) > 0.7]

    def _terrace(self, start: float, end: float) -> list[tuple[float, float]]:
        houses = []
        while start < end:
            stop = start + 3 + 2.5 * luck_at(start, 2, self.plan.layout)
            houses.append((start, stop := end if stop > end - 2 else stop))
            start = stop
        return houses


def _roof(box: Box) -> list[Line]:
    """A ridge with a hip at each end."""
    hip = min(box.width, box.height) / 2
    (a, b, c, d), (w, x, y, z) = box.corners, box.grown(-hip).corners
    return [(a, w), (b, x), (c, y), (d, z), (w, y)]
