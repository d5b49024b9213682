"""Places in space: a station on its dish, a vessel under way, and a rock with rooms in it."""

from math import cos, radians, sin

from heistpress.art.cover import crowns, roofs
from heistpress.art.cover.buildings import STOREY, footprint, front_of, storeys
from heistpress.art.cover.manners import Build
from heistpress.art.cover.pens import arc
from heistpress.art.cover.planting import BEHIND, IN_FRONT, UNDERFOOT
from heistpress.art.cover.scene import RED, Ring, Scene, Skin, Spot, Stroke, View, level, tube
from heistpress.art.cover.ships import DECK, bow_first
from heistpress.plans.plan import Plan
from heistpress.plans.shapes import Box, ruled

HULL = Skin("paper", "grey", "paper")
SHUTTLE: list[Stroke] = [
    ("thread", [[(-1.3, 0.05), (-2.8, 0.05)], [(-1.3, 0.3), (-2.2, 0.3)]]),
    ("accent", [[(-1.1, 0.9), (-0.7, 0.9), (-0.2, 0.4), (-1, 0.4)]]),
    ("paper", [[(-1, -0.1), (-1, 0.45), (0.4, 0.45), (1.3, 0), (1.1, -0.1)]]),
    ("black", [[(0.15, 0.4), (0.4, 0.4), (0.85, 0.15), (0.15, 0.15)]]),
]


def _oval(box: Box, share: float, z: float, sides: int = 24) -> list[Spot]:
    """At a share of 1, it goes round the box's corners."""
    (x, y), across, down = box.centre, 0.71 * share * box.width, 0.71 * share * box.height
    turns = (radians(360 * step / sides) for step in range(sides))
    return [(x + across * cos(turn), y + down * sin(turn), z) for turn in turns]


def _panel(scene: Scene, box: Box, z: float) -> None:
    scene.draw("ink", level(box.corners, z))
    cells = (*ruled(box.corners, 1.3), *ruled(box.corners, 1.3, 90))
    scene.draw("chalk", *(level(line, z) for line in cells))


def _ribs(scene: Scene, faces: list[Ring]) -> None:
    scene.draw("hair", *([face[0], face[3]] for face in faces))


def _shuttle(scene: Scene, box: Box, z: float) -> None:
    corner = max(box.grown(2).corners, key=lambda at: scene.at((at[0], at[1], 0)))
    scene.begin(IN_FRONT, [corner])
    scene.cutout((*corner, z), 1.4, SHUTTLE)


def station(plan: Plan, build: Build, hand: int) -> Scene:
    """Its decks stand on a dish, with a spindle and solar panels below."""
    box, tall = footprint(plan), plan.form == "tower"
    scene, (x, y) = Scene(box, View(front_of(plan), 28, 12, 4), hand), box.centre
    scene.begin(UNDERFOOT, box.corners)
    scene.draw("pole", [(x, y, -5), (x, y, -10)])
    scene.solid([_oval(box, 0.06, -8), _oval(box, 0.16, -4)], RED, smooth=True)
    across = abs(front_of(plan)[1]) > 0
    for way in (-1, 1):
        near, far = sorted((way * 3, way * (0.45 * max(box.width, box.height) + 4)))
        wing = Box(near, -2.2, far, 2.2) if across else Box(-2.2, near, 2.2, far)
        scene.draw("pole", [(x, y, -6.5), (*wing.moved(x, y).centre, -6.5)])
        _panel(scene, wing.moved(x, y), -6.5)
    _ribs(scene, scene.solid([_oval(box, 0.3, -4.5), _oval(box, 1.05, -1.2)], HULL, smooth=True))
    rim = scene.solid(
        [_oval(box, 1.05, -1.2), _oval(box, 1.05, 0)], RED._replace(top="paper"), True
    )
    scene.draw("chalk", *([face[0], face[3]] for face in rim))
    storeys(scene, plan, build, STOREY + tall)
    _shuttle(scene, box, -4)
    return scene


def rock(plan: Plan, build: Build, hand: int) -> Scene:
    """An asteroid, with portholes, and a way in on top."""
    box, chance = Box(-10, -10, 10, 10), build.chance
    scene = Scene(box, View((0, 1), 28, 12, 4), hand)
    rim = [
        (u * k, v * k)
        for u, v in arc((0, 0), 11, 7.5, steps=17)[:-1]
        for k in [0.86 + 0.2 * chance.fraction()]
    ]
    shadow = [*rim[9:], *rim[:2], (6, -1), (1, -4)]
    pits = [
        arc(at, r, 0.6 * r, steps=10)
        for at, r in (((-6.5, -1.5), 1.4), ((6, 2), 1.2), ((-2, -3), 0.8))
    ]
    lit = [
        arc((-4.5 + 1.8 * step, 2.6 - 1.9 * row), 0.5, 0.5, steps=10)
        for row in (0, 1)
        for step in range(5 - row)
    ]
    scene.begin(0, box.corners)
    scene.cutout(
        (0, 0, 0), 1, [("paper", [rim]), ("grey", [shadow]), ("tint", pits), ("accent", lit)]
    )
    seams = [
        [rim[step], (0.72 * rim[step][0] + 1, 0.66 * rim[step][1])] for step in range(0, 17, 2)
    ]
    scene.cutout(
        (0, 0, 0),
        1,
        [
            ("hair", seams),
            ("line", [[(-5.6, 3.5), (3.8, 3.5), (3.8, 1.7), (2, -0.2), (-5.6, -0.2), (-5.6, 3.5)]]),
        ],
    )
    scene.begin(1, box.corners)
    roofs.block(scene, Box(-3, -2, 3, 2), 6.2, 8, RED)
    crowns.CROWNS[build.crown](scene, (0, 0), 8, 1.8)
    _shuttle(scene, box.grown(-1), -3)
    return scene


def vessel(plan: Plan, build: Build, hand: int) -> Scene:
    """Its decks ride on a long hull, with three engines astern."""
    box = footprint(plan).grown(0.8)
    scene, y = bow_first(box.grown(4), hand, 13, 1), box.centre[1]
    half = box.height / 2
    scene.begin(BEHIND + 0.05, box.corners)
    for side, z in (-0.8, -1.5), (0, -2.5), (0.8, -1.5):
        middle, stern = y + hand * side * half, box.left - 1
        scene.solid(
            tube(middle, z, [(stern - 9, 0.05), (stern - 3.5, 1.1)]), Skin(*["accent"] * 3), True
        )
        scene.solid(
            tube(middle, z, [(stern - 3.2, 1.7), (stern - 1, 1), (stern + 3, 1)]), HULL, True
        )
    scene.begin(UNDERFOOT, box.corners)
    fin = (0, 0), (6, 0), (0.5, 7), (-2, 7)
    scene.draw("accent", [(box.left - 1 + u, y, v) for u, v in fin])

    def wing(side: int) -> None:
        """Swept back, with a pod at its tip."""
        root, tip, x = y + side * half, y + side * (half + 6), box.left + 1
        scene.draw(
            "grey",
            [(x, root, -1), (x + 0.6 * box.width, root, -1), (x + 2, tip, -3), (x - 2, tip, -3)],
        )
        scene.draw("thread", *([(x - 5.5, tip, z), (x - 10, tip, z)] for z in (-3.4, -2.6)))
        scene.solid(tube(tip, -3, [(x - 5, 0.8), (x - 3, 1.2), (x + 3, 1.2)]), HULL, smooth=True)
        scene.solid(tube(tip, -3, [(x + 3, 1.2), (x + 5, 0.8), (x + 6, 0.1)]), RED, smooth=True)

    def frame(share: float, z: float) -> Ring:
        nose = box.right + 9 * share
        side = (box.left - 1, 0.8), (box.left + 2, 1), (box.right, 1), (nose - 3, 0.5), (nose, 0.05)
        return [(u, y + way * share * half * v, z) for way in (1, -1) for u, v in side[::way]]

    wing(-hand)
    _ribs(scene, scene.solid([frame(0.55, -4.5), frame(1, -1.6)], HULL, smooth=True))
    scene.solid([frame(1, -1.6), frame(1, -0.8)], RED, smooth=True)
    scene.solid([frame(1, -0.8), frame(1, 0)], HULL, smooth=True)
    wing(hand)
    storeys(scene, plan, build, DECK)
    scene.begin(0, [(box.right + 1, y), (box.right + 5, y)])
    crowns.bubble(scene, (box.right + 3, y), 0, min(half / 2, 2.2))
    return scene


FORMS = {
    **dict.fromkeys(("building", "compound", "tower", "pier"), station),
    **dict.fromkeys(("ship", "aircraft", "train"), vessel),
    "underground": rock,
}
