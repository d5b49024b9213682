"""A pier on its piles."""

from heistpress.art.cover import planting
from heistpress.art.cover.buildings import storeys
from heistpress.art.cover.manners import Build
from heistpress.art.cover.pens import arc
from heistpress.art.cover.planting import UNDERFOOT
from heistpress.art.cover.scene import RED, Scene, Spot, View, level
from heistpress.art.cover.ships import sea, shell_of
from heistpress.plans.plan import Plan
from heistpress.plans.shapes import around, bounds, ruled


def pier(plan: Plan, build: Build, hand: int) -> Scene:
    deck, z = shell_of(plan, 0), 3
    box = bounds(deck)
    scene = Scene(box, View((0, hand), 36, 15, 2), hand)
    sea(scene, box, build)
    scene.begin(UNDERFOOT, deck)
    for line in ruled(tuple(deck), 2.6, 90):
        scene.draw("pole", *([(*end, 0), (*end, z)] for end in line))
        scene.draw(
            "hair",
            *(
                [(u, v, 0.5 + (z - 1) * up), (u - 2.6, v, z - 0.5 - (z - 1) * up)]
                for u, v in line
                if u - 2.6 > box.left
                for up in (0, 1)
            ),
        )
    scene.solid([level(deck, z - 0.5), level(deck, z)], RED._replace(top="paper"), smooth=True)
    scene.draw("hair", *(level(line, z) for line in ruled(tuple(deck), 1, 90)))
    if build.says("funfair|fair|amusement|amusements|pleasure"):
        _big_wheel(scene, (box.centre[0] + 5, box.centre[1] - hand * box.height / 2, z))
    planting.railing(scene, tuple(deck), z, 0)
    storeys(scene, plan, build, 3, z)
    return scene


def _big_wheel(scene: Scene, foot: Spot) -> None:
    rim = arc((0, 9.5), 7.5, 7.5, steps=24)
    cars = [list(around((x, y - 0.6), 1.1, 0.9).corners) for x, y in rim[:-1:2]]
    spokes = [[rim[step], rim[step + 12]] for step in range(0, 12, 2)]
    scene.begin(UNDERFOOT + 0.1, [foot[:2]])
    frame = [(-3, 0), (0, 9.5), (3, 0)]
    scene.cutout(
        foot,
        1,
        [
            ("line", [*spokes, arc((0, 9.5), 5, 5, steps=24)]),
            ("pole", [rim, frame]),
            ("accent", cars),
        ],
    )
