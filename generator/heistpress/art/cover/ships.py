"""A ship under steam or sail. In a plan, its bow points east."""

from collections.abc import Iterator
from math import dist, radians, sin

from heistpress.art.cover import crowns, planting
from heistpress.art.cover.buildings import indoors
from heistpress.art.cover.manners import Build
from heistpress.art.cover.pens import arc
from heistpress.art.cover.planting import BEHIND, IN_FRONT
from heistpress.art.cover.scene import (
    BLACK,
    PLASTER,
    RED,
    Ring,
    Scene,
    Skin,
    Spot,
    View,
    convex_hull,
    hoop,
    level,
    on,
)
from heistpress.art.cover.walls import raise_walls
from heistpress.plans.plan import Plan
from heistpress.plans.shapes import Box, Point, bounds, ruled

DECK = 2.3  # squares high
FREEBOARD, SHEER = 3.4, 2.2  # the top of the hull, and of its paint


def shell_of(plan: Plan, number: int) -> list[Point]:
    shells = [shell.outline for shell in plan.shells if shell.level == number]
    return convex_hull(
        p for outline in shells or [s.outline for s in plan.on(number)] for p in outline
    )


def bow_first(box: Box, hand: int, pitch: float, stretch: float) -> Scene:
    """The bow comes towards us, away from the mark."""
    return Scene(box, View((0, hand), 27, pitch, 1.7, stretch), hand)


def sea(scene: Scene, box: Box, build: Build) -> None:
    def spread(reach: float) -> float:
        return (build.chance.fraction() - 0.5) * reach

    rows = [box.top - 2, box.top - 5, box.bottom + 2, box.bottom + 5]
    along = range(int(box.left), int(box.right) + 3, 5)
    planting.waves(scene, ((x + spread(3), y + spread(2)) for y in rows for x in along), BEHIND)


def ship(plan: Plan, build: Build, hand: int) -> Scene:
    deck = shell_of(plan, 0)
    box = bounds(deck)
    scene, (x, y) = bow_first(box, hand, 10, 1.2), box.centre
    sea(scene, box, build)

    def hull(z: float) -> Ring:
        share = z / FREEBOARD
        return [
            (
                x - 0.7 * (1 - share) + (u - x) * (0.87 + 0.13 * share),
                y + (v - y) * (0.85 + 0.15 * share),
                z,
            )
            for u, v in deck
        ]

    scene.begin(0, deck)
    skin = (
        PLASTER
        if build.says("yacht|superyacht|ferry|ark")
        else RED
        if build.says("red|lightship")
        else BLACK
    )
    scene.solid([hull(0), hull(0.5)], RED, smooth=True)
    scene.solid([hull(0.5), hull(SHEER)], skin, smooth=True)
    sides = scene.solid([hull(SHEER), hull(FREEBOARD)], Skin(shaded="paper"), smooth=True)
    scene.draw("black", *_portholes(sides))
    scene.draw("hair", *(level(line, FREEBOARD) for line in ruled(tuple(deck), 1.6)))
    z, top = FREEBOARD, box
    cabins = build._replace(
        windows="arched" if build.antique else "ribbon" if skin is PLASTER else "round"
    )
    for layer, number in enumerate((n for n in plan.levels if n >= 0), 1):
        outline = shell_of(plan, number)
        if number:
            scene.begin(layer - 0.5, outline)
            scene.solid([level(outline, z - 0.25), level(outline, z)], smooth=True)
        planting.railing(scene, tuple(outline), z, layer)
        if rooms := indoors(plan, number):
            raise_walls(scene, plan, rooms, cabins, z, z + DECK, layer)
            z, top = z + DECK, bounds(p for room in rooms for p in room.outline)
    if build.antique or build.says("sail|sailing|schooner|clipper"):
        _sails(scene, box, top, z)
    else:
        _funnels(scene, box, top, z, build)
    return scene


def _portholes(sides: list[Ring]) -> Iterator[Ring]:
    for face in sides:
        length = dist(face[0], face[1])
        for step in range(count := int(length / 1.3)):
            yield [
                on(face, *p) for p in arc(((step + 0.5) / count, 0.5), 0.2 / length, 0.22, steps=8)
            ]


def _funnels(scene: Scene, hull: Box, top: Box, z: float, build: Build) -> None:
    x, y = top.centre
    scene.begin(IN_FRONT, top.corners)
    if build.says("lightship"):
        crowns.turret(scene, (x, y), z, 1.3, 4.5)
    else:
        for along in ((0,), (-1.8, 1.8), (-3, 0, 3))[min(int(top.width / 6), 2)]:
            for low, high, skin in (0, 3, RED), (3, 3.8, BLACK):
                rings = [hoop((x + along - 0.2 * up, y), 1, z + up) for up in (low, high)]
                scene.solid(rings, skin, smooth=True)
        crowns.smoke(scene, (x - 1, y, z + 4.1), 2.2, -1)
    truck = max(top.right - 0.7, x + 2), y, z + 6.5
    scene.draw(
        "pole",
        [(truck[0], y, z), truck],
        [(truck[0], y - 1.5, z + 4.5), (truck[0], y + 1.5, z + 4.5)],
    )
    crowns.flag(scene, truck, 1.5)
    _bunting(scene, truck, (hull.right, y, FREEBOARD + 0.7))


def _bunting(scene: Scene, start: Spot, end: Spot, count: int = 11) -> None:
    band = [start, end, (*end[:2], end[2] - 1), (*start[:2], start[2] - 1)]
    scene.draw("line", [start, end])
    pennant = (0.15, 0), (0.85, 0), (0.5, 1)
    flags = ([on(band, (n + u) / count, v) for u, v in pennant] for n in range(count - 1))
    scene.draw("accent", *flags)


def _sail(foot: Spot, height: float, half: float, hand: int) -> Ring:
    """Square, braced round, and full of wind."""
    (x, y, z), steps = foot, range(5)
    fore, aft = (
        [
            (
                x + way * half / 2 + 0.9 * sin(radians(45 * n)),
                y - hand * way * half,
                z + height * n / 4,
            )
            for n in steps
        ]
        for way in (1, -1)
    )
    return [*fore, *aft[::-1]]


def _sails(scene: Scene, hull: Box, top: Box, z: float) -> None:
    y, truck = hull.centre[1], (0.0, 0.0, 0.0)
    scene.begin(IN_FRONT, hull.corners)
    for share, height in (0.2, 8), (0.46, 10.5), (0.72, 9):
        x = hull.left + share * hull.width
        truck = x, y, z + height
        scene.draw("pole", [(x, y, z if top.left < x < top.right else FREEBOARD), truck])
        for low, high, half in (0.08, 0.48, 3.6), (0.52, 0.78, 2.8), (0.81, 0.97, 1.9):
            sail = _sail((x, y, z + height * low), height * (high - low), half, scene.hand)
            scene.draw("accent" if share == 0.46 and low < 0.1 else "paper", sail)
        crowns.flag(scene, truck, 1.4)
    sprit = hull.right + 2.5, y, FREEBOARD + 1.8
    scene.draw("pole", [(hull.right - 1, y, FREEBOARD), sprit])
    _bunting(scene, truck, sprit)
