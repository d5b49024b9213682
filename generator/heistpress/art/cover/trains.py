"""A train on a viaduct, with its engine coming out of the picture."""

from heistpress.art.cover import crowns, roofs
from heistpress.art.cover.buildings import footprint
from heistpress.art.cover.manners import Build
from heistpress.art.cover.pens import arc
from heistpress.art.cover.scene import BLACK, RED, Scene, Skin, View, hoop, on, tube
from heistpress.plans.plan import Plan
from heistpress.plans.shapes import Box
from heistpress.plans.trains import WIDTH

ENGINE = 15  # squares long
HALF = 1.8  # of a car's width
FLOOR, EAVES = 1.2, 5


def train(plan: Plan, build: Build, hand: int) -> Scene:
    box = footprint(plan)
    box, y = box._replace(right=box.right + ENGINE), box.centre[1]
    scene = Scene(box, View((0, hand), 56, 4, 0.72), hand)
    scene.begin(0, box.corners)
    _viaduct(scene, box, y + hand * (HALF + 0.6), y - hand * (HALF + 0.6))
    for car in sorted(space.box for space in plan.on(0) if space.box.height > WIDTH - 0.1):
        _car(scene, Box(car.left, y - HALF, car.right, y + HALF), y + hand * HALF, build)
    _engine(scene, box.right - ENGINE + 0.7, y, y + hand * HALF)
    return scene


def _viaduct(scene: Scene, box: Box, near: float, far: float) -> None:
    left, right, span = box.left - 1, box.right + 1.5, 7
    scene.draw("tint", [(left, near, 0), (right, near, 0), (right, far, 0), (left, far, 0)])
    scene.draw("paper", [(left, near, 0), (right, near, 0), (right, near, -6), (left, near, -6)])
    scene.draw("ink", [(right, far, 0), (right, near, 0), (right, near, -6), (right, far, -6)])
    middles = [right - span * (n + 0.55) for n in range(int((right - left) / span))]
    arch = [(-2.5, -6), (2.5, -6), *arc((0, -3.7), 2.5, 2.5, 0, 180, 8)]
    scene.draw("grey", *([(x + u, near, z) for u, z in arch] for x in middles))
    scene.draw("hair", [(left, near, -0.6), (right, near, -0.6)])


def _wheels(scene: Scene, places: list[float], near: float, radius: float, pen: str) -> None:
    rims = [[(u, near, z) for u, z in arc((x, radius), radius, radius, steps=12)] for x in places]
    scene.draw(pen, *rims)
    scene.draw("chalk", *([rim[step], rim[step + 6]] for rim in rims for step in (0, 2, 4)))


def _car(scene: Scene, box: Box, near: float, build: Build) -> None:
    _wheels(
        scene, [box.left + 1, box.left + 2.5, box.right - 2.5, box.right - 1], near, 0.65, "ink"
    )
    roofs.block(scene, box, FLOOR, 2.5, RED)
    side = roofs.block(scene, box, 2.5, EAVES)[0]
    count = int(box.width / 1.4)
    panes = [Box((n + 0.18) / count, 0.2, (n + 0.82) / count, 0.8) for n in range(count)]
    scene.draw("black", *([on(side, *corner) for corner in pane.corners] for pane in panes))
    curve = arc((box.centre[1], EAVES), HALF, 0.9, 0, 180, 6)
    scene.solid(
        [[(x, y, z) for y, z in curve] for x in box[::2]], Skin("grey", "ink", "grey"), True
    )


def _engine(scene: Scene, x: float, y: float, near: float) -> None:
    nose = x + ENGINE - 2.5
    roofs.block(scene, Box(x, y - HALF, nose + 0.6, y + HALF), FLOOR, 2, BLACK)
    cab = roofs.block(scene, Box(x, y - HALF, x + 3.4, y + HALF), 2, 6, RED)
    scene.draw(
        "white", *([on(face, *p) for p in Box(0.2, 0.55, 0.8, 0.85).corners] for face in cab)
    )
    scene.solid(
        tube(y, 3.6, [(x + 3.4, 1.6), (nose - 2.5, 1.6)]), Skin("paper", "grey"), smooth=True
    )
    scene.solid(tube(y, 3.6, [(nose - 2.5, 1.65), (nose, 1.65)]), BLACK, smooth=True)
    scene.draw("chalk", [*(ring := tube(y, 3.6, [(nose, 1.25)])[0]), ring[0]])
    scene.draw("paper", tube(y, 3.6, [(nose, 0.5)])[0])
    scene.solid([hoop((x + 6, y), 0.7, 5.1), hoop((x + 6, y), 0.5, 6)], RED, smooth=True)
    scene.solid([hoop((nose - 1.3, y), 0.5, 5.1), hoop((nose - 1.3, y), 0.85, 7.2)], BLACK, True)
    crowns.smoke(scene, (nose - 1.3, y, 7.3), 3.2, -1)
    _wheels(scene, [x + 2.6, x + 5.6, x + 8.6], near, 1.4, "accent")
    _wheels(scene, [nose - 1.2], near, 0.7, "accent")
    scene.draw("pole", [(x + 2.6, near, 0.9), (nose - 2, near, 0.9)])
    plough = [
        (nose + 0.6, y + way * HALF, z) for way, z in ((1, 0.1), (1, 1.6), (-1, 1.6), (-1, 0.1))
    ]
    scene.solid([plough, [(nose + 2.4, y, 0.1)] * 4], RED)
