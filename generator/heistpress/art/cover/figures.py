"""The crew, as cut-paper silhouettes who creep and run towards the place."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from heistpress.art.cover.pens import arc
from heistpress.art.cover.scene import Stroke, convex_hull
from heistpress.engine.chance import Stream
from heistpress.plans.shapes import Point


class Pose(NamedTuple):
    """A figure is 100 high and faces right. Limbs run from the body outwards."""

    head: Point
    chest: Point
    hip: Point
    arms: tuple[Sequence[Point], Sequence[Point]]
    legs: tuple[Sequence[Point], Sequence[Point]]
    carries: Sequence[Point] = ()


POSES = (
    # Running with a case, on tiptoe with a sack, pointing, crouching with a torch, and leaping.
    Pose((20, 86), (13, 71), (0, 46), ([(28, 60), (42, 70)], [(-8, 68), (-22, 56)]),
         ([(24, 36), (17, 8), (28, 4)], [(-14, 24), (-38, 20), (-41, 9)]),
         [(-36, 52), (-14, 57), (-11, 42), (-33, 37)]),
    Pose((17, 84), (8, 70), (-3, 46), ([(22, 58), (17, 72)], [(24, 66), (36, 72)]),
         ([(22, 46), (24, 22), (35, 16)], [(2, 24), (-9, 7), (-1, 0)]),
         [(8, 76), *arc((-17, 70), 15, 14, 50, 340, 9)]),
    Pose((3, 91), (1, 75), (0, 48), ([(20, 77), (41, 86)], [(-16, 62), (-5, 52)]),
         ([(11, 26), (15, 2), (25, 0)], [(-5, 25), (-14, 2), (-5, 0)])),
    Pose((25, 68), (14, 57), (-10, 40), ([(27, 45), (42, 48)], [(-2, 60), (-18, 56)]),
         ([(15, 29), (12, 2), (23, 0)], [(-17, 17), (-38, 9), (-34, 0)]),
         [(40, 45), (40, 51), (52, 55), (52, 43)]),
    Pose((13, 92), (8, 77), (0, 52), ([(24, 76), (36, 90)], [(-12, 78), (-29, 84)]),
         ([(23, 42), (40, 22), (49, 28)], [(-15, 32), (-34, 13), (-30, 2)])),
)  # fmt: skip
TRILBY = [(-15, 0), (-15, 3), (-8, 5), (-7, 14), (5, 16), (8, 7), (16, 7), (16, 4)]
TRICORN = [(-15, 8), (-7, 7), (-2, 14), (5, 13), (8, 8), (16, 9), (8, 2), (-8, 2)]
PONYTAIL = [(-4, 6), (-13, 10), (-23, 1), (-13, 2), (-5, 0)]
HELMET = arc((0, 1), 12, 12, steps=14)
AERIAL = [*arc((0, 1), 12, 12, 140, 480, 14), (-11, 23)]
CLOCHE = [(-11, -4), *arc((0, 2), 9, 10, 180, 0, 6), (14, 1)]
CAP = [*arc((0, 3), 8, 8, 180, 20, 6), (17, 5), (17, 3)]
BUNCHES = [(-4, 4), (-15, 11), (-18, 1), (-5, 1)]
# By a theme's style of face.
HATS: dict[str, list[Sequence[Point]]] = {
    "modern": [TRILBY, TRILBY, PONYTAIL],
    "antique": [TRICORN, TRICORN, PONYTAIL],
    "twenties": [TRILBY, TRILBY, CLOCHE],
    "spacers": [HELMET, HELMET, AERIAL],
    "children": [CAP, BUNCHES, PONYTAIL],
}
CHILDS_HEAD = 1.6  # times a grown-up's, for the same height


def _limb(joints: Sequence[Point], widths: Sequence[float]) -> Iterator[list[Point]]:
    for (start, wide), (end, narrow) in pairwise(zip(joints, widths, strict=False)):
        yield convex_hull([*arc(start, wide, wide, steps=6), *arc(end, narrow, narrow, steps=6)])


def _figure(pose: Pose, hat: Sequence[Point], k: float) -> Iterator[Stroke]:
    x, y = pose.head
    yield "red", [list(pose.carries)] * bool(pose.carries)
    parts = [arc(pose.head, 7 * k, 8 * k, steps=12), [(x + k * u, y + k * v) for u, v in hat]]
    parts += _limb([pose.head, pose.chest, pose.hip], (2, 8, 6.5))
    for arm, leg in zip(pose.arms, pose.legs, strict=True):
        parts += [
            *_limb([pose.chest, *arm], (4.5, 3, 2)),
            *_limb([pose.hip, *leg], (6.5, 4, 2.2, 1.4)),
        ]
    yield from (("figure", [part]) for part in parts)


def crew(
    count: int, start: Point, end: Point, height: float, style: str, chance: Stream
) -> Iterator[Stroke]:
    """In file, along a line on the page."""
    poses, hats = chance.shuffled(POSES), chance.shuffled(HATS[style])
    head = CHILDS_HEAD if style == "children" else 1
    k = min(height, 1.25 * (end[0] - start[0]) / count) / 100
    for number in range(count):
        x, y = (a + (b - a) * (number + 0.5) / count for a, b in zip(start, end, strict=True))
        for pen, shapes in _figure(poses[number % len(poses)], hats[number % len(hats)], head):
            yield pen, [[(x + u * k, y - v * k) for u, v in shape] for shape in shapes]
