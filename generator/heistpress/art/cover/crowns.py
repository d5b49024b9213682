"""The one thing on top by which a place is known. Each stands on a flat roof at `z`."""

from collections.abc import Callable
from math import cos, radians, sin

from heistpress.art.cover.pens import arc, cloud, star
from heistpress.art.cover.roofs import block
from heistpress.art.cover.scene import BLACK, RED, Scene, Skin, Spot, Stroke, hoop, level, on
from heistpress.plans.shapes import Point, around


def flag(scene: Scene, foot: Spot, size: float = 2) -> None:
    pennant = [(0, 1), (0.3, 0.98), (0.55, 0.84), (0.9, 0.85), (0.55, 0.68), (0.3, 0.72), (0, 0.64)]
    scene.cutout(foot, size, [("line", [[(0, 0), (0, 1)]]), ("accent", [pennant])])


def smoke(scene: Scene, mouth: Spot, size: float, way: float = 1) -> None:
    puffs = [
        cloud((way * x, y), width)
        for x, y, width in ((0.2, 0.1, 0.6), (0.9, 0.32, 1), (1.9, 0.55, 1.4))
    ]
    scene.cutout(mouth, size, [("paper", [puff]) for puff in puffs])


def dome(scene: Scene, at: Point, z: float, radius: float) -> None:
    drum = scene.solid([hoop(at, radius, z), hoop(at, radius, z + 2.2)], smooth=True)
    slot = (0.3, 0.25), (0.7, 0.25), (0.7, 0.8), (0.3, 0.8)
    scene.draw("black", *([on(face, *corner) for corner in slot] for face in drum))
    slopes = [radians(degrees) for degrees in (0, 20, 40, 60, 80)]
    rings = [hoop(at, 1.06 * radius * cos(t), z + 2.2 + 1.15 * radius * sin(t)) for t in slopes]
    faces = scene.solid(rings, RED, smooth=True)
    scene.draw("hair", *([face[0], face[3]] for face in faces))
    flag(scene, (*at, z + 2.2 + 1.13 * radius))


def _tower(scene: Scene, at: Point, z: float, side: float, height: float) -> None:
    """Square, with a clock on each face."""
    for face in block(scene, around(at, side, side), z, z + height):
        middle = 1 - 0.55 * side / height
        dial = arc((0.5, middle), 0.32, 0.32 * side / height, steps=12)
        hands = (0.5, middle + 0.24 * side / height), (0.5, middle), (0.36, middle + 0.03)
        scene.draw("paper", [on(face, *point) for point in dial])
        scene.draw("line", [on(face, *point) for point in hands])


def _cap(scene: Scene, at: Point, z: float, side: float, height: float) -> None:
    eaves = around(at, side, side).corners
    scene.solid([level(eaves, z), level([at] * 4, z + height)], RED)


def spire(scene: Scene, at: Point, z: float, radius: float) -> None:
    _tower(scene, at, z, 1.3 * radius, 4)
    _cap(scene, at, z + 4, 1.45 * radius, 5.5)


def belfry(scene: Scene, at: Point, z: float, radius: float) -> None:
    _tower(scene, at, z, 1.3 * radius, 3.6)
    _cap(scene, at, z + 3.6, 1.7 * radius, 2)
    flag(scene, (*at, z + 5.5), 1.7)


def turret(scene: Scene, at: Point, z: float, radius: float, height: float = 3.6) -> None:
    faces = scene.solid([hoop(at, radius, z), hoop(at, radius, z + height)], smooth=True)
    slit = (
        (0.2, 1 - 2 / height),
        (0.8, 1 - 2 / height),
        (0.8, 1 - 0.9 / height),
        (0.2, 1 - 0.9 / height),
    )
    scene.draw("black", *([on(face, *corner) for corner in slit] for face in faces[::2]))
    top = z + height + 2.3 * radius
    scene.solid([hoop(at, 1.25 * radius, z + height), hoop(at, 0, top)], RED, smooth=True)
    flag(scene, (*at, top - 0.1), 1.5)


def turrets(scene: Scene, at: Point, z: float, radius: float) -> None:
    turret(scene, at, z, 0.75 * radius)


def stacks(scene: Scene, at: Point, z: float, radius: float) -> None:
    feet = [((at[0] + way * radius / 2, at[1] + way * radius / 2), 6.5 + way) for way in (-1, 1)]
    for foot, height in sorted(feet, key=lambda each: scene.nearness(each[0])):
        scene.solid([hoop(foot, 0.85, z), hoop(foot, 0.6, z + height - 1.4)], smooth=True)
        scene.solid([hoop(foot, 0.6, z + height - 1.4), hoop(foot, 0.55, z + height)], RED, True)
    smoke(scene, (*feet[1][0], z + 7.6), 2.6)


def mast(scene: Scene, at: Point, z: float, radius: float) -> None:
    block(scene, around(at, 1.3 * radius, 1.3 * radius), z, z + 1.3)
    lattice = [((0.8 - 0.125 * step) * (-1) ** step, step) for step in range(7)]
    waves = [
        arc((0, 6.4), r, r, turn - 35, turn + 35, 5) for r in (0.9, 1.5, 2.1) for turn in (0, 180)
    ]
    legs = [(-0.8, 0), (0, 6.4), (0.8, 0)]
    strokes: list[Stroke] = [
        ("line", [lattice]),
        ("pole", [legs]),
        ("thread", waves),
        ("accent", [arc((0, 6.4), 0.35, 0.35)]),
    ]
    scene.cutout((*at, z + 1.3), 0.9, strokes)


def sign(scene: Scene, at: Point, z: float, radius: float) -> None:
    """A stepped fin with a star in lights."""
    for step, (side, skin) in enumerate(((1.6, BLACK), (1.1, RED), (0.6, BLACK))):
        faces = block(
            scene,
            around(at, side * radius, side * radius),
            z + 1.4 * step,
            z + 1.4 * (step + 1),
            skin,
        )
        scene.draw(
            "chalk", *([on(f, u, 0.15), on(f, u, 0.85)] for f in faces for u in (0.25, 0.5, 0.75))
        )
    rays = [
        [arc((0, 1), r, r, turn, turn, 1)[0] for r in (1.15, 1.55)] for turn in range(-30, 211, 30)
    ]
    strokes: list[Stroke] = [
        ("line", rays),
        ("accent", [star((0, 1), 1.1, 5, 0.45)]),
        ("white", [star((0, 1), 0.5, 5, 0.45)]),
    ]
    scene.cutout((*at, z + 3.9), 1.7, strokes)


def dish(scene: Scene, at: Point, z: float, radius: float) -> None:
    block(scene, around(at, radius, radius), z, z + 1)
    bowl = [(0.8 * u + 0.6 * v, 3 + 0.8 * v - 0.6 * u) for u, v in arc((0, 0), 2.6, 1.4, 180, 360)]
    strokes: list[Stroke] = [
        ("pole", [[(-1, 0), (-0.6, 2), (0.6, 0)]]),
        ("line", [[bowl[2], (1.2, 4.6), bowl[-3]]]),
        ("paper", [bowl]),
        ("accent", [arc((1.2, 4.6), 0.3, 0.3)]),
        ("thread", [arc((1.2, 4.6), r, r, 15, 90, 5) for r in (0.9, 1.5)]),
    ]
    scene.cutout((*at, z + 1), 0.9, strokes)


def bubble(scene: Scene, at: Point, z: float, radius: float) -> None:
    """A dome of glass."""
    scene.solid([hoop(at, radius, z), hoop(at, radius, z + 0.7)], RED, smooth=True)
    slopes = [radians(degrees) for degrees in (0, 22, 44, 66, 88)]
    rings = [hoop(at, radius * cos(t), z + 0.7 + 1.1 * radius * sin(t)) for t in slopes]
    scene.draw("hair", *scene.solid(rings, Skin(shaded="grey"), smooth=True))


CROWNS: dict[str, Callable[[Scene, Point, float, float], None]] = {
    crown.__name__: crown
    for crown in (dome, spire, belfry, turrets, stacks, mast, sign, dish, bubble)
}
