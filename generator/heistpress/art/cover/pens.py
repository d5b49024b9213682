"""The cover's pens, and flat shapes to draw with them."""

from collections.abc import Iterable
from math import cos, dist, radians, sin

from heistpress.art import picture
from heistpress.art.cover.scene import Stroke
from heistpress.art.picture import Paint, Palette
from heistpress.plans.shapes import Point, area

UNITS = 20  # to the mm
FINEST = 0.4  # mm: a cheap printer thickens finer lines
DARKNESS = {"ink": 1, "accent": 0.7, "pencil": 0.5, "grey": 0.3, "tint": 0.08}
PENS = {
    **{colour: Paint(colour, "ink", 5.5) for colour in ("paper", "accent", "grey", "tint")},
    "ink": Paint("shade", "ink", 5.5),
    # Without outlines.
    "black": Paint("ink"),
    "white": Paint("paper"),
    "red": Paint("accent"),
    "haze": Paint("tint"),
    "dusk": Paint("grey"),
    "distance": Paint("tint", "grey", 4),
    "night": Paint("ink"),
    "glow": Paint("paper"),
    "figure": Paint("ink"),
    "backdrop": Paint("accent"),
    # Open lines.
    "hair": Paint("", "pencil", 4),
    "line": Paint("", "ink", 6),
    "pole": Paint("", "ink", 12),
    "chalk": Paint("", "paper", 5),
    "thread": Paint("", "accent", 8),
}
SAVING_INK = {
    **dict.fromkeys(("ink", "accent", "grey", "tint"), PENS["paper"]),
    **dict.fromkeys(("black", "white", "dusk"), Paint("paper", "ink", 3.2)),
    **dict.fromkeys(("red", "backdrop"), Paint("paper", "accent", 6)),
    "chalk": PENS["hair"],
    "haze": Paint("paper"),
    "distance": Paint("paper", "grey", 4),
    "night": Paint(),
}


def drawn(strokes: Iterable[Stroke], palette: Palette, scale: float = 1, to: Point = (0, 0)) -> str:
    """As SVG. `scale` makes mm of the strokes' own units, and `to` is in mm."""
    paints = PENS | SAVING_INK if palette.ink_saver else PENS
    k, left, top = scale * UNITS, to[0] * UNITS, to[1] * UNITS
    paths = []
    for pen, shapes in strokes:
        end = "Z" if PENS[pen].fill else ""
        data = [picture.through([(left + x * k, top + y * k) for x, y in s], end) for s in shapes]
        if data and any(paints[pen]):
            paths.append(picture.path("".join(data), paints[pen], palette))
    return "".join(paths)


def ink_in(strokes: Iterable[Stroke], scale: float = 1) -> tuple[float, float]:
    """Roughly, in mm² of black: what the shadows would take if they were black, and the rest."""
    shadows = rest = 0.0
    for pen, shapes in strokes:
        fill, stroke, width = PENS[pen]
        for shape in shapes:
            if fill == "shade":
                shadows += abs(area(tuple(shape))) * scale**2
            elif fill in DARKNESS:
                rest += abs(area(tuple(shape))) * scale**2 * DARKNESS[fill]
            if stroke in DARKNESS:
                length = sum(map(dist, shape, shape[1:])) * scale
                rest += length * max(width / UNITS, FINEST) * DARKNESS[stroke]
    return shadows, rest


def arc(
    centre: Point, across: float, up: float, start: float = 0, end: float = 360, steps: int = 16
) -> list[Point]:
    turns = (radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(centre[0] + across * cos(turn), centre[1] + up * sin(turn)) for turn in turns]


def star(centre: Point, radius: float, points: int = 4, waist: float = 0.22) -> list[Point]:
    reach = (radius, radius * waist) * points
    turns = (radians(180 * step / points) for step in range(2 * points))
    return [
        (centre[0] + r * sin(t), centre[1] + r * cos(t)) for r, t in zip(reach, turns, strict=True)
    ]


def cloud(centre: Point, width: float) -> list[Point]:
    """Flat underneath."""
    x, y = centre
    lobes = (
        (0.36, 0.14, 0, 110),
        (0.12, 0.2, 35, 120),
        (-0.12, 0.24, 62, 150),
        (-0.37, 0.13, 75, 180),
    )
    return [
        point
        for along, size, start, end in lobes
        for point in arc((x + along * width, y), size * width, size * width, start, end, 6)
    ]
