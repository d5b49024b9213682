"""Draws what is built: floors, walls, doors, windows and stairs."""

from dataclasses import replace
from itertools import pairwise
from math import dist
from typing import NamedTuple

from heistpress.art.maps.canvas import Canvas
from heistpress.art.maps.caves import hewn
from heistpress.art.maps.floors import swings
from heistpress.art.maps.paths import whole
from heistpress.art.maps.themes import ORNAMENTS
from heistpress.plans.plan import PRIVATE, Link, Plan, Space
from heistpress.plans.shapes import (
    Line,
    Polygon,
    beside,
    bounds,
    common,
    edges,
    facing,
    polar,
    ruled,
    stretch,
)

OUTER = 0.2  # How far an outer wall stands out from its room, in squares.
JAMB = 0.12
MINIATURES = 20  # mm to the square, or more


def band(line: Line, start: float, end: float) -> Polygon:
    """The strip that runs beside a line, from one distance on its right to another."""
    ((x, y), (u, v)), length = line, dist(*line)
    dx, dy = (y - v) / length, (u - x) / length
    a, b, c, d = dx * start, dy * start, dx * end, dy * end
    return (x + a, y + b), (u + a, v + b), (u + c, v + d), (x + c, y + d)


def floor_pen(space: Space, pen: str) -> str:
    return pen if space.zone == "public" or space.kind == PRIVATE else f"{pen} staff"


class Finish(NamedTuple):
    shadows: bool
    bare: tuple[str, ...]  # the zones and kinds whose floors aren't squared


def finish_of(canvas: Canvas, plan: Plan, level: int) -> Finish:
    on_land = level >= 0 and plan.form in ("building", "tower", "compound") and not plan.in_space
    shadows = on_land and canvas.style.shadows and ORNAMENTS[plan.ornament].shadows
    if canvas.scale > MINIATURES:
        return Finish(shadows, ("stairs",))
    # With no tint to tell them by, only staff floors are squared.
    return Finish(shadows, ("stairs", PRIVATE, *["public"] * canvas.style.ink_saver))


def draw_built(
    canvas: Canvas, plan: Plan, spaces: tuple[Space, ...], links: tuple[Link, ...], finish: Finish
) -> None:
    for space in spaces:
        rough = plan.surroundings == "rock" and not space.open_air and space.kind != "stairs"
        shown = replace(space, outline=hewn(plan, space)) if rough else space
        canvas.shared(_draw_space, shown, finish)
        canvas.shared(_draw_windows, *plan.windows.get(space.name, ()))
        flights = {k.line: k for k in plan.links_of(space.name) if k.kind == "stairs"}
        for link in flights.values():
            draw_stairs(canvas, plan, space, link)
    for link in links:
        if link.kind != "stairs":
            draw_opening(canvas, plan, link)


def _draw_space(canvas: Canvas, space: Space, finish: Finish) -> None:
    outline = space.outline
    if space.kind == PRIVATE:
        canvas.lines("hatch", ruled(outline, 0.4, -45))
    if space.open_air:
        canvas.shape(floor_pen(space, "open"), outline)
        if space.kind != "corridor":
            _trace(canvas, "wall" if space.zone == "secure" else "railing", space)
        return
    if finish.shadows:
        canvas.shape("shadow", [(x + 0.42, y + 0.42) for x, y in outline])
    canvas.shape(floor_pen(space, "floor"), outline)
    _trace(canvas, "outer wall", space)
    _trace(canvas, "secure wall" if space.zone == "secure" else "wall", space)
    if space.kind not in finish.bare and space.zone not in finish.bare:
        canvas.lines("grid", (*ruled(outline, 1), *ruled(outline, 1, 90)))


def _draw_windows(canvas: Canvas, *windows: Line) -> None:
    for window in windows:
        canvas.shape("door", band(window, -OUTER, 0.05))
        canvas.line("door", band(window, -0.075, 0)[:2])


def _trace(canvas: Canvas, pen: str, space: Space) -> None:
    if len(space.walls) == len(space.outline):
        canvas.shape(pen, space.outline)
    else:  # A room that runs right round a tower: its rim, without the seam.
        canvas.shape(pen, [p for p, _ in space.walls if max(map(abs, p)) > 2])


def draw_opening(canvas: Canvas, plan: Plan, link: Link) -> None:
    to, start = plan.spaces[link.to], plan.spaces.get(link.start)
    line = stretch(link.line, JAMB, dist(*link.line) - 2 * JAMB)
    if link.kind == "roof":
        return _skylight(canvas, line)
    if link.hidden and start:
        canvas.shape("mark", band(line, -0.13, 0.13))
        return canvas.line("mark", band(line, -0.13, 0.13)[::2])
    reach = OUTER + 0.04
    inner = reach if to.open_air else 0.12
    canvas.shape("gap", band(line, -(reach if not start or start.open_air else 0.12), inner))
    if link.kind == "arch":
        return None
    if link.kind in ("door", "gate") and swings(plan):
        return canvas.shared(door_leaves, line, "solid" if to.zone == "secure" else "swing")
    if link.kind in ("shutter", "water", "tunnel"):
        return canvas.line("dashed", line)
    return canvas.shape(
        "solid" if to.zone == "secure" and start else "door", band(line, -0.06, 0.06)
    )


def door_leaves(canvas: Canvas, line: Line, pen: str) -> None:
    """Each leaf stands open, with the arc that it sweeps. A locked door's is filled in."""
    length = dist(*line)
    double = length > 1.3
    leaf = min(0.8, length / 2 if double else length)
    for hinge, way in ((0, 1), (length, -1))[: 1 + double]:
        tip, shut = beside(line, hinge, leaf), beside(line, hinge + way * leaf)
        bend, (x, y) = (
            beside(line, hinge + way * leaf * 0.93, leaf * 0.93),
            whole(beside(line, hinge)),
        )
        canvas.curve(pen, (tip, shut), (bend,), f"L{x} {y}z" if pen == "solid" else "")
        canvas.shape("solid", band(stretch(line, hinge - 0.03, 0.06), 0, leaf))


def _skylight(canvas: Canvas, line: Line) -> None:
    corners = band(line, 0.15, 0.8)
    canvas.shape("dashed", corners)
    canvas.lines("dashed", [(corners[0], corners[2]), (corners[1], corners[3])])


def draw_stairs(canvas: Canvas, plan: Plan, space: Space, link: Link) -> None:
    if space.kind == "stairs":
        return _flights(canvas, plan, space)
    well = bounds(link.line)
    centre, radius = well.centre, well.width / 2 - 0.08
    pen = "mark" if link.hidden else "door"
    canvas.circle(pen, centre, radius)
    canvas.lines(pen, [(centre, polar(centre, radius, turn)) for turn in range(120, 421, 30)])
    return canvas.circle("solid", centre, 0.1)


def _flights(canvas: Canvas, plan: Plan, space: Space) -> None:
    """Two flights from the door, and the half landing where they turn."""
    door = next(link.line for link in plan.links_of(space.name) if link.kind != "stairs")
    foot = next(wall for wall in edges(space.box.corners) if common(wall, door))
    wide = dist(*foot)
    deep = space.box.width * space.box.height / wide
    turn = deep - 1
    treads = [turn - 0.28 * step for step in range(int(min(turn - 0.3, 2.6) / 0.28) + 1)]
    canvas.lines("furniture", [(beside(foot, 0, y), beside(foot, wide, y)) for y in treads])
    well = beside(foot, wide / 2, turn), beside(foot, wide / 2, treads[-1])
    canvas.shape("solid", band(well, -0.05, 0.05))
    left, right, tip = wide / 4, 3 * wide / 4, turn - 0.9
    walk = (left, treads[-1]), (left, turn + 0.5), (right, turn + 0.5), (right, tip)
    canvas.lines("furniture", pairwise(beside(foot, *point) for point in walk))
    head = (right - 0.17, tip), (right + 0.17, tip), (right, tip - 0.4)
    canvas.shape("solid", [beside(foot, *point) for point in head])


def arrow_size(em: float) -> float:
    return min(0.75, 1.15 * em)


def draw_arrow(canvas: Canvas, link: Link, threshold: Line) -> None:
    """Points at a way in from outside. A hidden way's is hollow."""
    if link.kind == "tunnel":
        for along in (JAMB, dist(*link.line) - JAMB):
            canvas.line("dashed", [beside(link.line, along, -0.2), beside(link.line, along, -1.2)])
    size, middle = arrow_size(canvas.em), dist(*threshold) / 2
    back = [beside(threshold, middle + way * size * 0.55, -0.4 - size) for way in (-1, 1)]
    canvas.shape("mark" if link.hidden else "accent", [*back, facing(threshold, -0.4)])
