"""An airship or an aeroplane, above the clouds."""

from math import cos, radians, sin

from heistpress.art.cover.buildings import indoors
from heistpress.art.cover.manners import Build
from heistpress.art.cover.pens import arc, cloud
from heistpress.art.cover.planting import IN_FRONT
from heistpress.art.cover.scene import RED, Scene, Skin, level, tube
from heistpress.art.cover.ships import DECK, bow_first, shell_of
from heistpress.art.cover.walls import raise_walls
from heistpress.plans.plan import Plan
from heistpress.plans.shapes import bounds


def aircraft(plan: Plan, build: Build, hand: int) -> Scene:
    """An airship with the main deck slung under it, unless the words say that it has wings."""
    deck = shell_of(plan, 0)
    box = bounds(deck)
    winged = not build.antique and build.says("plane|aeroplane|airplane|airliner|jet|flying boat")
    scene, (x, y) = bow_first(box.grown(4), hand, 18 if winged else 3, 1), box.centre
    half, radius = box.width * (0.6 if winged else 0.75), 2.6 if winged else 5.6
    z = 1 if winged else DECK + radius - 0.9
    scene.begin(0, deck)
    scene.cutout(
        (x - 6, y, -4.5), 1, [("paper", [cloud((0, 0), 13)]), ("paper", [cloud((17, 1), 9)])]
    )
    if not winged:
        scene.solid(
            [
                level([(x + (u - x) * 0.85, y + (v - y) * 0.6) for u, v in deck], -1.1),
                level(deck, 0),
            ],
            RED,
            True,
        )
        raise_walls(scene, plan, indoors(plan, 0), build._replace(windows="ribbon"), 0, DECK, 1)
    scene.begin(IN_FRONT, deck)

    def fin(root: float, chord: float, out: float, up: float, pen: str) -> None:
        shape = (0, 0), (chord, 0), (0.15 * chord, 1), (-0.25 * chord, 1)
        scene.draw(pen, [(root + u, y + hand * out * v, z + up * v) for u, v in shape])

    for up in (1.25,) if winged else (1.1, -1.1):
        fin(x - half + 1, 8, 0, up * 5.4, "accent")
    if winged:
        fin(x - 1, 7, -15, 1.5, "grey")
    stations = [
        (x - half * cos(radians(t)), radius * sin(radians(t)) ** 0.8 + 0.01)
        for t in range(0, 180, 16)
    ]
    faces = scene.solid(tube(y, z, stations, 18), Skin("paper", "grey", "paper"), smooth=True)
    scene.draw("hair", *([face[0], face[3]] for face in faces))
    fin(x - half + 1, 5, 6, 0, "ink")
    if winged:
        scene.draw(
            "red",
            *(
                [
                    (u, y + hand * radius, z + 0.8 + v)
                    for u, v in arc((x + n, 0), 0.35, 0.4, steps=8)
                ]
                for n in range(-5, 9, 2)
            ),
        )
        scene.draw(
            "grey",
            [
                (x - 1 + u, y + hand * (radius + 12 * v), z - 0.6 + v)
                for u, v in ((0, 0), (7, 0), (1, 1), (-1.5, 1))
            ],
        )
    return scene
