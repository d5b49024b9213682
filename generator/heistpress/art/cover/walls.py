"""A level's outside walls, with the windows and doors that the plan gives them."""

from collections.abc import Sequence
from itertools import product
from math import dist

from heistpress.art.cover.manners import Build
from heistpress.art.cover.pens import arc
from heistpress.art.cover.scene import Ring, Scene, level, on
from heistpress.plans.plan import OUTSIDE, Plan, Space
from heistpress.plans.shapes import Box, Line, Point, beside, common, facing

# Across, in squares from the middle; and up, as a share of the storey.
WINDOWS: dict[str, Sequence[Point]] = {
    "paned": Box(-0.42, 0.28, 0.42, 0.76).corners,
    "ribbon": Box(-0.78, 0.34, 0.78, 0.74).corners,
    "arched": [(-0.42, 0.22), (0.42, 0.22), *arc((0, 0.66), 0.42, 0.15, 0, 180, 4)],
    "round": arc((0, 0.55), 0.36, 0.19, steps=8),
}
DOOR = [(-0.7, 0), (0.7, 0), *arc((0, 0.55), 0.7, 0.2, 0, 180, 6)]
BRICKS = [(-0.7, 0.62), (0.1, 0.62)], [(-0.3, 0.52), (0.5, 0.52)], [(-0.6, 0.42), (0, 0.42)]


def raise_walls(
    scene: Scene,
    plan: Plan,
    spaces: Sequence[Space],
    build: Build,
    base: float,
    top: float,
    layer: float,
    floors: int = 1,
) -> None:
    """Rooms that stand side by side, as a box with a flat top."""
    for space in spaces:
        near = [o for o in spaces if o is not space and space.box.grown(0.3).hits([o.box])]
        for wall in space.walls:
            face = [*level(wall, base), *level(wall[::-1], top)]
            side = scene.side(face, (*facing(wall, 1), base))
            probes = (beside(wall, dist(*wall) * share, -0.2) for share in (0.04, 0.5, 0.96))
            if side and not all(any(other.covers(*probe) for other in near) for probe in probes):
                scene.begin(layer, wall)
                scene.draw("ink" if side == "shaded" else "paper", face)
                _pierce(scene, plan, space, wall, face, build, side == "shaded", floors)
    if spaces:
        scene.begin(layer + 0.1, spaces[0].outline)
        scene.draw("tint", *(level(space.outline, top) for space in spaces))


def _pierce(
    scene: Scene,
    plan: Plan,
    space: Space,
    wall: Line,
    face: Ring,
    build: Build,
    shaded: bool,
    floors: int,
) -> None:
    length = dist(*wall)

    def middles(lines: Sequence[Line]) -> list[float]:
        return [sum(span) / 2 for line in lines if (span := common(wall, line))]

    def placed(shape: Sequence[Point], middle: float, floor: int = 0) -> Ring:
        along = (min(max((middle + u) / length, 0.04), 0.96) for u, _ in shape)
        return [on(face, a, (floor + v) / floors) for a, (_, v) in zip(along, shape, strict=True)]

    windows = middles(plan.windows.get(space.name, ()))
    ways = (link for link in plan.links_of(space.name) if link.start == OUTSIDE)
    doors = middles([link.line for link in ways if link.kind in ("door", "gate", "shutter")])
    lit: list[Ring] = []
    dark: list[Ring] = []
    for floor in range(floors):
        for middle in windows + doors * bool(floor):
            is_lit = build.chance.fraction() < 0.45
            (lit if is_lit else dark).append(placed(WINDOWS[build.windows], middle, floor))
    scene.draw("white" if shaded else "black", *dark)
    scene.draw("red", *lit)
    if build.windows == "paned" and not shaded:
        bars = [(0, 0.28), (0, 0.76)], [(-0.42, 0.55), (0.42, 0.55)]
        scene.draw("chalk", *(placed(bar, middle) for middle in windows for bar in bars))
    scene.draw("accent", *(placed(DOOR, middle) for middle in doors))
    cornice = 1 - 0.09 / floors
    lines: list[Ring] = [[on(face, 0, cornice), on(face, 1, cornice)]]
    if length > 2.5 and not windows and not doors:
        patches = product((0.5,) if length < 5.5 else (0.25, 0.72), range(floors), BRICKS)
        lines += [placed(brick, length * share, floor) for share, floor, brick in patches]
    scene.draw("chalk" if shaded else "hair", *lines)
