"""What pierces the outside walls: the ways in, the doors of garages, and windows."""

from math import dist

from heistpress.plans.brief import Way
from heistpress.plans.plan import OUTSIDE, PRIVATE, Link, Plan, Space
from heistpress.plans.shapes import Line, beside, bounds, facing, stretch

DARK = ("vault", "closet", "theatre", "cell", "plant", "garage", "dock", "casino", PRIVATE)


def _way_in(plan: Plan, space: Space, width: float, front: bool) -> Line:
    """The best stretch of outside wall: with open ground before it, away from other doors."""
    others = [other for other in plan.on(space.level) if other is not space]
    doors = [link for name in (space.name, OUTSIDE) for link in plan.links_of(name)]
    taken = [
        facing(link.line)
        for link in doors
        if plan.spaces[link.to].level == space.level or link.start
    ]
    options = []
    for wall in space.walls:
        length = dist(*wall)
        wide = min(width, length if length < 2.5 else length - 1)
        spare = length - wide
        for start in {spare / 2, *((0.5, spare - 0.5) if spare >= 2 else ())}:
            line = stretch(wall, start, wide)
            (x, y), (_, out) = facing(line), facing(line, -1)
            crowd = sum(max(0, 2.6 - dist((x, y), door)) for door in taken)
            cost = 5 * crowd + 8 * (width - wide) + 40 * (wide < 0.9) + 0.4 * abs(start - spare / 2)
            options.append((cost - (2 * (out - y) if front else abs(out - y)), line))
    best, found = 999.0, options[0][1]
    for cost, line in sorted(options):
        if cost >= best:
            break
        ends = stretch(line, 0, 0.2), stretch(line, dist(*line) - 0.2, 0.2)
        probes = [(facing(end, -0.3), 100) for end in ends]
        probes += [(facing(line, -1.5), 20), (facing(line, -3.5), 5)]
        cost += sum(fine for point, fine in probes if any(o.covers(*point) for o in others))
        if cost < best:
            best, found = cost, line
    return found


def add_way(plan: Plan, way: Way, front: bool = False) -> None:
    space = plan.spaces[way.room]
    wide = way.kind == "gate" or (front and way.kind == "door" and plan.form == "building")
    line = _way_in(plan, space, 2 if wide else 1, front)
    link = Link(OUTSIDE, way.room, way.kind, line, way.name, way.hidden or space.hidden)
    plan.links.insert(sum(bool(other.name) for other in plan.links), link)


def add_shutter(plan: Plan, space: Space) -> None:
    """A garage's or dock's own door, which a visitor sees unless the room is secure."""
    line = _way_in(plan, space, 2, front=False)
    plan.links.append(Link(OUTSIDE, space.name, "shutter", line, "", space.hidden))


def add_windows(plan: Plan) -> None:
    for level in plan.levels:
        if plan.form == "underground" or level < -(plan.form in ("ship", "aircraft")):
            continue
        roofed = [space for space in plan.on(level) if not space.open_air]
        for space in roofed:
            if not (space.hidden or space.kind in DARK or "windowless" in space.name.casefold()):
                plan.windows[space.name] = _windows(plan, space, roofed)


def _windows(plan: Plan, space: Space, roofed: list[Space]) -> list[Line]:
    near = space.box.grown(0.5)
    others = [other for other in roofed if other is not space and near.hits([other.box])]
    doors = [bounds(link.line).grown(0.3) for link in plan.links_of(space.name)]
    pitch = 2.0 if space.zone == "public" else 2.5
    if space.kind == "greenhouse" or plan.form in ("train", "aircraft"):
        pitch = 1.3
    found = []
    for index, wall in enumerate(space.walls):
        length = dist(*wall)
        if length < 1.25 or (length < 2.2 and len(space.walls) > 8 and index % 2):
            continue
        count = max(1, int(length / pitch))
        for step in range(count):
            middle = (step + 0.5) * length / count
            points = beside(wall, middle - 0.4, -0.2), beside(wall, middle + 0.4, -0.2)
            if any(other.covers(*point) for other in others for point in points):
                continue
            line = stretch(wall, middle - 0.45, 0.9)
            if not bounds((*line, points[0])).hits(doors):
                found.append(line)
    return found
