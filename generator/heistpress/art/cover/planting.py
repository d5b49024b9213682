"""What stands round a place: trees, lamps, fences and waves."""

from collections.abc import Iterable
from math import dist

from heistpress.art.cover.manners import Build
from heistpress.art.cover.pens import arc
from heistpress.art.cover.scene import Scene, Stroke, level, on
from heistpress.plans.shapes import Box, Point, Polygon, edges, polar

GROUND, BEHIND, UNDERFOOT, IN_FRONT = -2, -1, -0.9, 99  # layers


def _frond(degrees: float) -> list[Point]:
    (x, y), (u, v) = polar((0.08, 0.82), 0.4, degrees), polar((0.08, 0.82), 0.22, degrees)
    return [(0.08, 0.82), (u, v + 0.07), (x, y - 0.1), (u, v - 0.02)]


_VEINS: list[list[Point]] = [
    [(0, 0.3), (0, 0.8)],
    [(0, 0.45), (0.13, 0.6)],
    [(0, 0.55), (-0.12, 0.7)],
]
_FIR = [(0.04, 0), (0.04, 0.12), (0.27, 0.12), (0.1, 0.42), (0.2, 0.42), (0.06, 0.7), (0.13, 0.7)]
# Each is one high.
TREES: dict[str, list[Stroke]] = {
    "round": [
        ("pole", [[(0, 0), (0, 0.4)]]),
        ("tint", [arc((0, 0.62), 0.3, 0.33)]),
        ("line", _VEINS),
    ],
    "cypress": [
        ("black", [[*arc((0, 0.3), 0.12, 0.3, 170, 370, 8), (0, 1.1)]]),
        ("chalk", [[(0, 0.15), (0, 0.65)]]),
    ],
    "pine": [("black", [[*_FIR, (0, 1.05), *((-x, y) for x, y in reversed(_FIR))]])],
    "palm": [
        ("pole", [[(0, 0), (0, 0.3), (0.03, 0.6), (0.08, 0.82)]]),
        *(("black", [_frond(degrees)]) for degrees in (-25, 15, 55, 120, 165, 205)),
    ],
    "lamp": [
        ("pole", [[(0, 0), *arc((-0.1, 0.72), 0.1, 0.1, 0, 180, 5)]]),
        ("accent", [[(-0.2, 0.74), (-0.28, 0.62), (-0.12, 0.62)]]),
    ],
}


def tree(scene: Scene, at: Point, layer: float, height: float, build: Build, z: float = 0) -> None:
    scene.begin(layer, [(at[0] - 0.4, at[1] - 0.3), (at[0] + 0.4, at[1] + 0.3)])
    scene.cutout((*at, z), height, TREES[build.tree])


def trees_round(scene: Scene, box: Box, build: Build, height: float = 6) -> None:
    """In clumps at the corners, and none that would hide the front."""
    corners = sorted(box.grown(1.2).corners, key=scene.nearness)
    for (x, y), count in zip(corners, (2, 2, 2, 1), strict=True):
        in_front = scene.nearness((x, y)) > 0
        if not in_front and (x, y) == min(corners, key=lambda at: scene.at((at[0], at[1], 0))):
            continue  # it would be in the mark's face
        for step in range(count):
            at = x + 1.9 * step * (1 if x < box.left else -1), y
            size = height * (0.7 + 0.4 * build.chance.fraction()) * (0.7 if in_front else 1)
            tree(scene, at, IN_FRONT if in_front else BEHIND, size, build)


def railing(scene: Scene, outline: Polygon, z: float, layer: float, height: float = 0.7) -> None:
    for edge in edges(outline):
        face, count = [*level(edge, z), *level(edge[::-1], z + height)], int(dist(*edge) / 1.2) + 1
        scene.begin(layer, edge)
        posts = ([on(face, step / count, 0), on(face, step / count, 1)] for step in range(count))
        scene.draw("hair", face[2:], *posts)


def waves(scene: Scene, places: Iterable[Point], layer: float, z: float = 0) -> None:
    crests = [point for x in (-1, 0, 1) for point in arc((x, 0.3), 0.5, 0.32, 180, 360, 4)]
    for at in places:
        scene.begin(layer, [at])
        scene.cutout((*at, z), 0.9, [("hair", [crests])])
