"""Places that stand on the ground, or lie under it."""

from dataclasses import replace
from itertools import pairwise

from heistpress.art.cover import crowns, planting, roofs
from heistpress.art.cover.manners import Build
from heistpress.art.cover.pens import arc
from heistpress.art.cover.planting import GROUND, IN_FRONT
from heistpress.art.cover.scene import PLASTER, RED, Scene, Stroke, View, convex_hull, level, on
from heistpress.art.cover.walls import raise_walls
from heistpress.plans.plan import Plan, Space
from heistpress.plans.shapes import Box, Point, area, around, beside, facing, rounded, ruled, union

STOREY = 3.5  # squares. Higher than life, as a poster would have it.


def footprint(plan: Plan) -> Box:
    return union(space.box for space in plan.spaces.values())


def front_of(plan: Plan) -> Point:
    """The way that the front door faces, to the nearest quarter."""
    line = plan.links[0].line
    (x, y), (u, v) = facing(line), facing(line, -1)
    return (round(u - x), 0) if abs(u - x) > abs(v - y) else (0, round(v - y))


def indoors(plan: Plan, number: int) -> list[Space]:
    return [space for space in plan.on(number) if not space.open_air]


def storeys(scene: Scene, plan: Plan, build: Build, storey: float, base: float = 0) -> None:
    """Every level from the ground up, with its roofs, and the crown on the highest."""
    numbers = [number for number in plan.levels if number >= 0]
    bare: list[tuple[int, Space]] = []
    for layer, number in enumerate(numbers):
        rooms, z = indoors(plan, number), base + layer * storey
        above = [space.box.grown(-0.2) for space in plan.spaces.values() if space.level > number]
        raise_walls(scene, plan, rooms, build, z, z + storey, layer)
        bare += [(layer + 1, r) for r in rooms if roofs.takes_a_roof(r) and not r.box.hits(above)]
        for space in plan.on(number):
            if space.open_air and space.number:
                _open_air(scene, space, z, layer, build)
            if layer:
                _stilts(scene, space, indoors(plan, numbers[layer - 1]), z - storey, z, layer - 1)
    x, y = footprint(plan).centre
    bare.sort(
        key=lambda each: (-each[0], abs(each[1].box.centre[0] - x) + abs(each[1].box.centre[1] - y))
    )
    for rank, (layer, room) in enumerate(bare):
        z, box = base + layer * storey, room.box
        scene.begin(layer, box.grown(-0.2).corners)
        if rank:
            roofs.put_on(scene, room, z, build)
        else:
            outline = convex_hull(room.outline)
            scene.solid([level(outline, z), level(outline, z + 0.5)])
            crowns.CROWNS[build.crown](
                scene, box.centre, z + 0.5, min(box.width / 2, box.height / 2, 2.8) - 0.2
            )


def _stilts(
    scene: Scene, space: Space, below: list[Space], low: float, top: float, layer: int
) -> None:
    for corner in space.outline[:: len(space.outline) // 5 + 1]:
        if not around(corner, 0.5, 0.5).hits(room.box for room in below):
            scene.begin(layer, around(corner, 0.3, 0.3).corners)
            scene.draw("pole", [(*corner, low), (*corner, top)])


def _open_air(scene: Scene, space: Space, z: float, layer: int, build: Build) -> None:
    scene.begin(layer - 0.5, space.outline)
    scene.draw("accent" if space.kind == "water" else "paper", level(space.outline, z))
    scene.draw("hair", *(level(line, z) for line in ruled(space.outline, 1)))
    planting.railing(scene, space.outline, z, layer)
    x, y = space.box.centre
    if build.scenery == "orbit":
        scene.begin(layer, space.box.grown(-0.3).corners)
        crowns.bubble(scene, (x, y), z, min(space.box.width / 2, space.box.height / 2, 2.5))
    elif space.kind == "garden":
        for at in (x - 0.9, y - 0.6), (x + 0.9, y + 0.6):
            planting.tree(scene, at, layer, 3.2, build, z)
    elif space.kind != "water" and space.covers(x, y):
        scene.begin(layer, around((x, y), 1, 1).corners)
        parasol: list[Stroke] = [
            ("line", [[(0, 0), (0, 1)]]),
            ("accent", [arc((0, 0.8), 0.6, 0.35, 0, 180, 6)]),
        ]
        scene.cutout((x, y, z), 2.2, parasol)


def _lawn(scene: Scene, box: Box) -> None:
    lawn = rounded(box.grown(1.8), [2.5] * 4, 3)
    scene.begin(GROUND, lawn)
    scene.draw("paper", level(lawn, 0))


def _porch(scene: Scene, plan: Plan, build: Build) -> None:
    door = plan.links[0].line
    middle = (door[0][0] + door[1][0]) / 2, (door[0][1] + door[1][1]) / 2
    line = middle, door[1]
    if plan.spaces[plan.links[0].to].open_air:
        return
    half, z = 2.1 if build.crown == "dome" else 1.3, STOREY - 0.7
    scene.begin(-0.5, door)
    scene.draw(
        "red",
        level([beside(line, u, v) for u, v in ((-0.7, 0), (0.7, 0), (0.9, -2), (-0.9, -2))], 0),
    )
    scene.begin(0.5, [beside(line, u, -1) for u in (-half, half)])
    posts = (-1.8, -0.9, 0.9, 1.8) if build.crown == "dome" else (-1.15, 1.15)
    for at in sorted((beside(line, u, -1.3) for u in posts), key=scene.nearness):
        roofs.block(scene, around(at, 0.36, 0.36), 0, z)
    profile = (
        (-half, z),
        (half, z),
        (half, z + 0.3),
        (0, z + 0.3 + 0.45 * half * (build.roof != "flat")),
        (-half, z + 0.3),
    )
    ends = [[(*beside(line, u, out), v) for u, v in profile] for out in (0, -1.6)]
    scene.solid(ends, PLASTER if build.crown == "dome" else RED)


def building(plan: Plan, build: Build, hand: int) -> Scene:
    box = union(space.box for space in plan.spaces.values() if space.level >= 0)
    scene = Scene(box, View(front_of(plan), build.chance.between(26, 36), 15), hand)
    _lawn(scene, box)
    storeys(scene, plan, build, STOREY + 0.9 * (plan.levels[-1] == 0))
    _porch(scene, plan, build)
    planting.trees_round(scene, box, build)
    return scene


def compound(plan: Plan, build: Build, hand: int) -> Scene:
    box = footprint(plan)
    scene = Scene(box, View((0, 1), 38, 20, 2), hand)
    _lawn(scene, box)
    storeys(scene, plan, build, STOREY)
    for shell in plan.shells:
        planting.railing(scene, shell.outline, 0, 0, 1.3)
    planting.trees_round(scene, box, build, 7)
    return scene


def tower(plan: Plan, build: Build, hand: int) -> Scene:
    """Each level of the plan stands for several floors."""
    box, numbers = footprint(plan), [number for number in plan.levels if number >= 0]
    scene, floors, z = (
        Scene(box, View(front_of(plan), 20, 13, 14), hand),
        10 // len(numbers) + 1,
        0.0,
    )
    _lawn(scene, box.grown(3))
    for layer, number in enumerate(numbers):
        rooms = [replace(space, open_air=False) for space in plan.on(number)]
        height = 1.9 * floors if any(not s.open_air for s in plan.on(number)) else 1
        raise_walls(scene, plan, rooms, build, z, z + height, layer, floors)
        outline = convex_hull(point for room in rooms for point in room.outline)
        x, y = box.centre
        ledge = [(x + (u - x) * 1.07, y + (v - y) * 1.07) for u, v in outline]
        scene.begin(layer + 0.5, outline)
        z += height + 0.5
        scene.solid([level(ledge, z - 0.5), level(ledge, z)], RED._replace(top="paper"), True)
    crowns.CROWNS[build.crown](scene, box.centre, z, 3)
    planting.trees_round(scene, box.grown(2.5), build)
    return scene


def underground(plan: Plan, build: Build, hand: int) -> Scene:
    """With the earth cut away, and a shaft up to the winding gear."""
    box, drop = footprint(plan), 5.2
    scene = Scene(box, View((0, 1) if box.width > box.height else (1, 0), 16, 13, 6, 1.5), hand)
    stairs = next((s for s in plan.spaces.values() if s.kind == "stairs"), plan.on(0)[0])
    shaft, heights = (
        around(stairs.box.centre, 1.8, 1.8),
        [drop * n for n in range(len(plan.levels))],
    )
    for layer, (z, above) in enumerate(pairwise([*heights, heights[-1] + drop + 2])):
        rooms = plan.on(plan.levels[layer])
        lamps = {
            room.name: [wall for wall in room.walls if abs(area((*wall, room.box.centre))) > 2]
            for room in rooms
        }
        raise_walls(
            scene,
            replace(plan, windows=lamps),
            rooms,
            build._replace(windows="round"),
            z,
            z + 2.2,
            2 * layer,
        )
        scene.begin(2 * layer + 1, shaft.corners)
        for face in roofs.block(scene, shaft, z + 2.2, above, RED):
            scene.draw("chalk", [on(face, step % 2, step / 4) for step in range(5)])
    scene.begin(IN_FRONT, shaft.corners)
    roofs.block(scene, shaft.grown(0.9), above, above + 1.5)
    legs = [(-0.8, 0), (-0.3, 3), (0.3, 3), (0.8, 0)], [(0.3, 3), (3, -1.2)]
    bracing = [(-0.8, 0), (0.65, 1), (-0.5, 2), (0.3, 3)]
    wheel = arc((0, 3.3), 1, 1)
    spokes = [[wheel[step], wheel[step + 8]] for step in range(0, 8, 2)]
    gear: list[Stroke] = [
        ("pole", [*legs]),
        ("line", [bracing]),
        ("paper", [wheel]),
        ("line", spokes),
    ]
    scene.cutout((*shaft.centre, above + 1.5), 1.15, gear)
    scene.surface = scene.at((*shaft.centre, above - 0.3))[1]
    return scene
