"""What a place in space has in place of grounds: ducts, airlocks, docking bays and engines."""

from math import dist

from heistpress.art.maps.canvas import Canvas
from heistpress.art.maps.fabric import OUTER, band
from heistpress.art.maps.pieces import draw_piece, place
from heistpress.plans.plan import Link, Plan, Space
from heistpress.plans.shapes import Box, Line, Polygon, beside, bounds, holds, ruled, stretch

LOCK = 1.0  # How far an airlock stands out from its wall, in squares.
SEGMENT = 0.5  # of a duct
DOCKED = ("gate", "water", "shutter")
STOWED = ("pod", "canisters", "cargo", "canisters", "cargo")


def outer_ways(plan: Plan) -> list[Link]:
    return [link for link in plan.links if not link.start and link.kind != "roof"]


def draw_way(canvas: Canvas, way: Link) -> None:
    (draw_bay if way.kind in DOCKED else draw_airlock)(canvas, way.line)


def draw_airlock(canvas: Canvas, line: Line, depth: float = LOCK) -> None:
    """A chamber with cut corners, and a wheel for its outer door."""
    wide, cut = dist(*line), 0.25 * depth
    rim = (0, 0), (0, cut - depth), (cut, -depth), (wide - cut, -depth), (wide, cut - depth)
    canvas.shape("hull", [beside(line, *point) for point in (*rim, (wide, 0))])
    middle, reach = beside(line, wide / 2, -0.58 * depth), 0.22 * depth
    canvas.circle("door", middle, reach)
    canvas.circle("solid", middle, reach / 3)


def draw_bay(canvas: Canvas, line: Line, depth: float = LOCK) -> None:
    """A striped apron between two clamps."""
    wide, apron = dist(*line), band(line, -0.7 * depth, 0)
    canvas.shape("under", apron)
    canvas.lines("leader", ruled(apron, 0.25 * depth, 45))
    for along, way in (0, 1), (wide, -1):
        arm = (0, 0), (-0.2, 0), (-0.2, -0.8), (0.15, -1.05), (0.25, -0.9), (0, -0.7)
        canvas.shape("solid", [beside(line, along + way * u * depth, v * depth) for u, v in arm])


def draw_duct(canvas: Canvas, segment: Polygon) -> None:
    canvas.shape("tree", segment)


def draw_ducts(
    canvas: Canvas, plan: Plan, spaces: list[Space], hull: Polygon, keep_clear: list[Box]
) -> None:
    """Along the outside of every wall that has nothing else there."""
    taken = keep_clear + [bounds(band(way.line, -LOCK, 0)).grown(0.1) for way in outer_ways(plan)]
    for space in (space for space in spaces if not space.open_air):
        for wall in space.walls:
            count = round((length := dist(*wall)) / SEGMENT)
            for step in range(count):
                part = stretch(wall, step * length / count, length / count)
                segment = band(part, -OUTER - 0.42, -OUTER - 0.1)
                box = bounds(segment)
                indoors = any(other.covers(*corner) for other in spaces for corner in segment)
                if not (indoors or box.hits(taken)) and (not hull or holds(hull, box)):
                    draw_duct(canvas, segment)


def draw_hull(canvas: Canvas, hull: Polygon, taken: list[Box]) -> None:
    """Plated, with pods and cargo wherever there are no rooms."""
    canvas.shape("hull", hull)
    canvas.lines("paving", (*ruled(hull, 2), *ruled(hull, 2, 90)))
    left, top, right, bottom = bounds(hull)
    for column in range(int(left), int(right), 3):
        for row in (-2.4, 0, 2.4):
            name = STOWED[int(column + row) % len(STOWED)]
            piece = place(name, (column + 0.5, (top + bottom) / 2 + row))
            if not piece.box.grown(0.8).hits(taken) and holds(hull, piece.box.grown(0.2)):
                draw_piece(canvas, piece)


def draw_engines(canvas: Canvas, body: Box) -> None:
    """Three nozzles at the stern, which is to the west."""
    for share in (-0.22, 0, 0.22):
        x, y, half = body.left, body.centre[1] + share * body.height, 0.095 * body.height
        bell = (x + 1, y - half / 2), (x - 0.2, y - half / 2), (x - 1.3, y - half)
        canvas.shape("under", [*bell, *((u, 2 * y - v) for u, v in reversed(bell))])
        canvas.line("under", [(x - 1, y - 0.86 * half), (x - 1, y + 0.86 * half)])
