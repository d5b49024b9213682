"""What a floor shows of the others: the roofs below it, and whatever overhangs it."""

from heistpress.art.maps.canvas import Canvas
from heistpress.plans.plan import Plan, Space
from heistpress.plans.shapes import around, ruled


def below(plan: Plan, spaces: list[Space]) -> list[Space]:
    """The rooms whose roofs are seen from these."""
    level = spaces[0].level
    if plan.form not in ("building", "tower"):
        return []
    return [s for s in plan.spaces.values() if 0 <= s.level < level and not s.open_air]


def overhanging(plan: Plan, spaces: list[Space]) -> list[Space]:
    """The rooms upstairs that reach beyond a building's ground floor."""
    if plan.form != "building" or spaces[0].level:
        return []
    return [
        room
        for room in plan.on(1)
        if sum(room.box.overlap(space.box) for space in spaces) < room.box.width * room.box.height
    ]


def draw_overhang(canvas: Canvas, rooms: list[Space], spaces: list[Space]) -> None:
    """As an arcade: a broken line, with a pillar at each corner."""
    for room in rooms:
        canvas.shape("overhang", room.outline)
        for corner in room.outline if len(room.outline) < 7 else room.outline[::2]:
            pillar = around(corner, 0.34, 0.34)
            if not pillar.grown(0.3).hits(space.box for space in spaces):
                canvas.shape("pillar", pillar.corners)


def draw_roofs(canvas: Canvas, *roofs: Space) -> None:
    for space in roofs:
        canvas.shape("roof edge", space.outline)
        canvas.shape("roof", space.outline)
        canvas.lines("slates", ruled(space.outline, 0.33))
