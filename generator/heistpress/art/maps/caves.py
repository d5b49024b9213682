"""Rock walls: a room's outline made ragged, except at its doors and where it meets another."""

from math import dist

from heistpress.plans.plan import Plan, Space
from heistpress.plans.shapes import Point, Polygon, beside, bounds, edges, luck_at

BULGE = 0.5  # squares, at most


def hewn(plan: Plan, space: Space) -> Polygon:
    """It only ever goes outwards, so that labels and furniture stay clear of it."""
    others = [other for other in plan.on(space.level) if other is not space]
    doors = [bounds(link.line).grown(0.45) for link in plan.links_of(space.name)]
    points: list[Point] = []
    for wall in edges(space.outline):
        length = dist(*wall)
        count = max(2, round(length / 0.6))
        points.append(wall[0])
        for step in range(1, count):
            along = step * length / count
            x, y = beside(wall, along)
            probes = [beside(wall, along + aside, -0.3) for aside in (-0.5, 0, 0.5)]
            fixed = any(a < x < c and b < y < d for a, b, c, d in doors) or any(
                other.covers(*probe) for other in others for probe in probes
            )
            out = 0 if fixed else BULGE * luck_at(x, y, plan.layout)
            points.append(beside(wall, along, -out))
    return tuple(points)
