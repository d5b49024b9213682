"""Roofs, each over one room. `z` is the top of its walls."""

from collections.abc import Callable, Sequence
from math import dist

from heistpress.art.cover.manners import Build
from heistpress.art.cover.pens import arc
from heistpress.art.cover.scene import PLASTER, RED, Ring, Scene, Skin, convex_hull, hoop, level, on
from heistpress.plans.plan import Space
from heistpress.plans.shapes import Box, Point, area, around, edges

SLATE = Skin("grey", "ink", "paper")


def block(scene: Scene, box: Box, base: float, top: float, skin: Skin = PLASTER) -> list[Ring]:
    return scene.solid([level(box.corners, base), level(box.corners, top)], skin)


def _ribs(scene: Scene, faces: Sequence[Ring]) -> None:
    ribs = [
        [on(face, step / count, 0), on(face, step / count, 1)]
        for face in faces
        for count in [int(dist(face[0], face[1]) / 0.75)]
        for step in range(1, count)
    ]
    scene.draw("hair", *ribs)


def _inset(space: Space, by: float) -> tuple[list[Point], list[Point]]:
    """The eaves, and where they get to after sloping inwards so far."""
    eaves, (left, top, right, bottom) = convex_hull(space.outline), space.box.grown(-by)
    return eaves, [(min(max(x, left), right), min(max(y, top), bottom)) for x, y in eaves]


def _chimney(scene: Scene, at: Point, z: float, build: Build) -> None:
    if build.chance.fraction() < 0.55:
        block(scene, around(at, 0.8, 0.8), z - 0.3, z + 1.3, RED)


def hip(scene: Scene, space: Space, z: float, build: Build) -> None:
    half = min(space.box.width, space.box.height) / 2
    (eaves, ridge), top = _inset(space, half), z + min(half * 1.05, 3.2)
    _ribs(scene, scene.solid([level(eaves, z), level(ridge, top)], _tiles(space)))
    _chimney(scene, ridge[0], top, build)


def mansard(scene: Scene, space: Space, z: float, build: Build) -> None:
    eaves, flat_top = _inset(space, 0.8)
    faces = scene.solid([level(eaves, z), level(flat_top, z + 2)], SLATE)
    dormer = [(-0.35, 0.15), (0.35, 0.15), (0.35, 0.6), (0, 0.8), (-0.35, 0.6)]
    dormers = [
        [on(face, (step + 0.5) / count + u / length, v) for u, v in dormer]
        for face in faces
        for length in [dist(face[0], face[1])]
        for count in [int(length / 2.4)]
        for step in range(count)
    ]
    scene.draw("paper", *dormers)
    _chimney(scene, flat_top[0], z + 2.3, build)


def _tiles(space: Space) -> Skin:
    return RED if space.kind in ("hall", "ballroom", "chapel") else Skin("tint", "ink", "tint")


def _along(box: Box, z: float, profile: Sequence[Point]) -> list[Ring]:
    """The ends of a roof that runs the long way. Its `profile` goes from 0 to 1 across."""
    if box.width > box.height:
        return [[(x, box.top + u * box.height, z + v) for u, v in profile] for x in box[::2]]
    return [[(box.left + u * box.width, y, z + v) for u, v in profile] for y in box[1::2]]


def _ridged(scene: Scene, space: Space, z: float, profile: Sequence[Point], smooth: bool) -> None:
    ends, skin = _along(space.box, z, profile), _tiles(space)
    faces = scene.solid(ends, skin, smooth)
    _ribs(scene, [(face[1], face[2], face[3], face[0]) for face in faces])
    rise = max(v for _, v in profile)
    windows = _along(space.box, z, arc((0.5, rise * 0.4), 0.08, 0.42, steps=8))
    for end, window in zip(ends, windows, strict=True):
        if side := scene.side(end, (*space.box.centre, z)):
            scene.draw("ink" if side == "shaded" else "paper", end)
            scene.draw("accent", window)


def gable(scene: Scene, space: Space, z: float, build: Build) -> None:
    rise = min(space.box.width, space.box.height, 5.5) * 0.62
    _ridged(scene, space, z, [(0, 0), (0.5, rise), (1, 0)], smooth=False)


def barrel(scene: Scene, space: Space, z: float, build: Build) -> None:
    rise = min(space.box.width, space.box.height, 5.5) * 0.42
    _ridged(scene, space, z, arc((0.5, 0), 0.5, rise, 0, 180, 7), smooth=True)


def sawtooth(scene: Scene, space: Space, z: float, build: Build) -> None:
    left, top, _, bottom = space.box
    count = max(round(space.box.width / 2.4), 1)
    pitch = space.box.width / count
    for x in sorted(
        (left + n * pitch for n in range(count)), key=lambda x: scene.nearness((x, top))
    ):
        ends = [[(x, y, z), (x + pitch, y, z + 1.6), (x + pitch, y, z)] for y in (top, bottom)]
        scene.solid(ends, Skin("paper", "ink", "tint"))


def battlements(scene: Scene, space: Space, z: float, build: Build) -> None:
    for wall in sorted(edges(space.outline), key=lambda wall: sum(map(scene.nearness, wall))):
        face, count = [*level(wall, z), *level(wall[::-1], z + 0.9)], max(int(dist(*wall) / 1.1), 1)
        notch = (0, 1), (0.28, 1), (0.28, 0.4), (0.72, 0.4), (0.72, 1), (1, 1)
        teeth = [on(face, (step + u) / count, v) for step in range(count) for u, v in notch]
        shaded = scene.side(face, (*space.box.centre, z)) == "shaded"
        scene.draw("ink" if shaded else "paper", [face[1], face[0], *teeth])


def flat(scene: Scene, space: Space, z: float, build: Build) -> None:
    """With a skylight, a tank or a vent on it."""
    (x, y), (eaves, inner) = space.box.centre, _inset(space, 0.4)
    scene.solid([level(eaves, z), level(eaves, z + 0.45)], PLASTER)
    scene.draw("tint", level(inner, z + 0.45))
    z, thing = z + 0.45, build.chance.between(0, 3)
    if thing == 0:
        scene.draw("line", *([foot, (*foot[:2], z + 1)] for foot in hoop((x, y), 0.8, z, 5)))
        scene.solid([hoop((x, y), 0.9, z + 0.9), hoop((x, y), 0.9, z + 2.3)], smooth=True)
        scene.solid([hoop((x, y), 1, z + 2.3), hoop((x, y), 0, z + 3.1)], RED, smooth=True)
    elif thing == 1:
        block(scene, around((x, y), 1.6, 1.1), z, z + 0.8)
    else:
        base, ridge = around((x, y), 2.6, 1.8), around((x, y), 1.2, 0)
        _ribs(scene, scene.solid([level(base.corners, z), level(ridge.corners, z + 0.9)], RED))


Roof = Callable[[Scene, Space, float, Build], None]
ROOFS: dict[str, Roof] = {
    roof.__name__: roof for roof in (hip, mansard, gable, barrel, sawtooth, battlements, flat)
}


def takes_a_roof(space: Space) -> bool:
    """Corridors, and rooms that bend, are left flat."""
    box = space.box
    return min(box.width, box.height) >= 2.9 and area(space.outline) > 0.76 * box.width * box.height


def put_on(scene: Scene, space: Space, z: float, build: Build) -> None:
    is_square = area(space.outline) > 0.98 * space.box.width * space.box.height
    needs_square = build.roof in ("gable", "barrel", "sawtooth")
    ROOFS["hip" if needs_square and not is_square else build.roof](scene, space, z, build)
