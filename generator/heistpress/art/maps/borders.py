"""The ornament round a map's edge. It is 2 mm wide at most."""

from math import dist

from heistpress.art.maps import fabric
from heistpress.art.maps.canvas import Canvas
from heistpress.plans.shapes import Box, Point, beside, edges, stretch


def chart(canvas: Canvas, page: Box) -> None:
    """A chart's edge: two rules, with a row of studs between them."""
    wide = 0.8 / canvas.scale
    outer = page.grown(-0.2 / canvas.scale)
    canvas.shape("railing", outer.corners)
    canvas.shape("railing", outer.grown(-wide).corners)
    for side in zip(outer.corners, outer.corners[1:] + outer.corners[:1], strict=True):
        length = max(abs(side[0][0] - side[1][0]), abs(side[0][1] - side[1][1]))
        count = int(length * canvas.scale / 6)
        for step in range(count + 1) if not canvas.style.ink_saver else ():
            part = stretch(side, step * (length - wide) / count, wide)
            canvas.shape("accent", fabric.band(part, 0, wide))


def _cornered(canvas: Canvas, box: Box, corner: list[Point]) -> list[Point]:
    """A box's outline. Each corner is given in mm, along the next side and in from it."""
    mm = 1 / canvas.scale
    return [beside(side, u * mm, v * mm) for side in edges(box.corners) for u, v in corner]


def deco(canvas: Canvas, page: Box) -> None:
    """Two rules, the inner with stepped corners."""
    outer = page.grown(-0.2 / canvas.scale)
    canvas.shape("railing", outer.corners)
    steps: list[Point] = [(0, 3), (0.7, 3), (0.7, 0.7), (3, 0.7), (3, 0)]
    canvas.shape("prize", _cornered(canvas, outer.grown(-0.9 / canvas.scale), steps))


def circuit(canvas: Canvas, page: Box) -> None:
    """A screen's edge, with cut corners and a scale."""
    mm = 1 / canvas.scale
    outer = page.grown(-0.3 * mm)
    canvas.shape("railing", _cornered(canvas, outer, [(0, 3), (3, 0)]))
    for side in edges(outer.corners):
        marks = range(10, int(dist(*side) / mm) - 8, 5)
        canvas.lines("leader", [(beside(side, at * mm), beside(side, at * mm, mm)) for at in marks])
        canvas.line(
            "prize", [beside(side, u * mm, v * mm) for u, v in ((0, 8), (0, 3), (3, 0), (8, 0))]
        )


def bunting(canvas: Canvas, page: Box) -> None:
    mm = 1 / canvas.scale
    outer = page.grown(-0.2 * mm)
    canvas.shape("railing", outer.corners)
    for side in edges(outer.corners):
        for at in range(4, int(dist(*side) / mm) - 6, 6):
            flag = (at, 0), (at + 2.6, 0), (at + 1.3, 1.8)
            pen = "accent" if at % 12 == 4 and not canvas.style.ink_saver else "mark"
            canvas.shape(pen, [beside(side, u * mm, v * mm) for u, v in flag])


BORDERS = {border.__name__: border for border in (chart, deco, circuit, bunting)}
