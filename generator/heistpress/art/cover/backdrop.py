"""What lies behind the place: the night, the horizon and the mark's spotlight. Lengths are mm."""

from collections.abc import Iterator
from math import sin

from heistpress.art.cover import skies
from heistpress.art.cover.manners import Build
from heistpress.art.cover.pens import arc, star
from heistpress.art.cover.scene import Stroke
from heistpress.engine.chance import Stream
from heistpress.plans.shapes import Box, Point, polar

RULING = 1.1
SPOTLIGHTS = {
    "night": ("disc", "target", "paper", "burst"),
    "jazz": ("burst", "target"),
    "orbit": ("hatch", "hatch", "target"),
    "daylight": ("rosette", "rosette", "paper"),
}


def sky(box: Box, build: Build, chance: Stream) -> Iterator[Stroke]:
    own = {"jazz": skies.sunburst, "orbit": skies.space, "daylight": skies.daylight}
    return own[build.scenery](box, chance) if build.scenery in own else _night(box, build, chance)


def _night(sky: Box, build: Build, chance: Stream) -> Iterator[Stroke]:
    """Ruled like an engraving, darkest overhead, with searchlights cut out of it."""
    downs = (sky.top + RULING * row + 0.07 * row**2 for row in range(40))
    rules = (
        Box(sky.left, y, sky.right, y + (0.15 if y < 9 else 0.1)) for y in downs if y < sky.bottom
    )
    yield "night", [list(rule.corners) for rule in rules]
    for share, degrees in () if build.antique else ((0.5, -72), (0.93, -112)):
        foot = sky.left + share * sky.width, sky.bottom + 8
        aim = degrees + chance.between(-14, 14)
        yield "glow", [[foot, polar(foot, 300, aim - 4.5), polar(foot, 300, aim + 4.5)]]
    for step in range(9):
        x = sky.left + sky.width * (0.36 + 0.62 * (step + chance.fraction()) / 9)
        y = sky.top + 4 + 0.55 * sky.height * chance.fraction()
        yield "paper", [star((x, y), 1.5 + 1.6 * chance.fraction())]
    x, y, r = sky.right - 14 - 14 * chance.fraction(), sky.top + 12, 7
    if build.antique:
        yield "paper", [arc((x, y), r * 0.8, r * 0.8, steps=28)]
        yield (
            "pole",
            [[(x + u, y + v - 0.3 * u) for u, v in arc((0, 0), 1.6 * r, 0.3 * r, -58, 238, 24)]],
        )
    else:
        yield (
            "paper",
            [
                [
                    *arc((x, y), r, r, -110, 140, 20),
                    *arc((x - 3.3, y - 0.9), 0.83 * r, 0.83 * r, 111, -81, 16),
                ]
            ],
        )


def horizon(frame: Box, y: float, kind: str, chance: Stream) -> Iterator[Stroke]:
    """From `y` down, the ground is bare paper."""
    top: list[Point] = []
    lights: list[list[Point]] = []
    x, phase = frame.left, 6 * chance.fraction()
    while x < frame.right and kind != "sea":
        wide, high = 5 + 7 * chance.fraction(), 4 + 15 * chance.fraction() ** 2
        if kind == "hills":
            wide = 3
            top.append((x, y - 7 - 4 * sin(x / 17 + phase) - 2 * sin(x / 7.3)))
        elif kind == "mountains":
            wide *= 2.2
            top += [(x, y - 4), (x + wide * 0.55, y - 8 - high)]
        elif kind == "skyscrapers":
            high += 5
            steps = (0, 0), (0.2, 0), (0.2, 3), (0.38, 3), (0.38, 5), (0.5, 9)
            top += [
                (x + wide * u, y - high - v)
                for u, v in (*steps, *((1 - u, v) for u, v in steps[::-1]))
            ]
        elif kind == "spires":
            peak = wide * chance.pick((0.4, 0.4, 1.5))
            top += [(x, y - high), (x + wide / 2, y - high - peak), (x + wide, y - high)]
        else:
            top += [(x, y - high - 3), (x + wide, y - high - 3)]
        if kind in ("city", "spires", "skyscrapers"):
            panes = (
                (x + u, y - v) for u in range(1, int(wide) - 1, 2) for v in range(3, int(high), 3)
            )
            lights += [
                list(Box(u, v, u + 1, v + 1.4).corners) for u, v in panes if chance.fraction() < 0.4
            ]
        x += wide
    if top:
        yield "distance", [[(frame.left, y), *top, (x, top[-1][1]), (x, y)]]
        yield "glow", lights
    yield "glow", [list(frame._replace(top=y).corners)]
    yield "line", [[(frame.left, y), (frame.right, y)]]
    if kind == "sea":
        depths = [y + 0.8 * row**1.45 for row in range(1, 12)]
        starts = ((frame.width * chance.fraction(), v) for v in depths for _ in range(3))
        yield "hair", [[(u, v), (u + 6 + 12 * chance.fraction(), v)] for u, v in starts]


def earth(frame: Box, y: float, chance: Stream) -> Iterator[Stroke]:
    """Cut through, with its strata."""
    yield "black", [list(frame._replace(top=y, bottom=y + 0.9).corners)]
    along = range(int(frame.left), int(frame.right) + 6, 6)
    beds = range(int(y) + 8, int(frame.bottom), 11)
    seams = [[(x, v + 2.5 * sin(x / 19 + v) + chance.fraction()) for x in along] for v in beds]
    yield "haze", [top + low[::-1] for top, low in zip(seams[::2], seams[1::2], strict=False)]
    yield "hair", seams
    stones = [(frame.width * chance.fraction(), v + 4) for v in beds for _ in range(4)]
    yield "dusk", [arc(at, 1 + 1.5 * chance.fraction(), 1, steps=5) for at in stones]


def spotlight(
    centre: Point, r: float, build: Build, chance: Stream
) -> tuple[list[Point], list[Stroke]]:
    """The shape that the mark is seen in, and how it is drawn."""
    x, y = centre
    disc = arc(centre, r, r, steps=60)
    if build.antique:
        ticks = [
            [polar(centre, r * (0.93 if turn % 45 else 0.85), turn), polar(centre, r, turn)]
            for turn in range(0, 360, 9)
        ]
        inner = arc(centre, 0.85 * r, 0.85 * r, steps=60)
        points = star(centre, 1.16 * r, 8, 0.7)
        return inner, [
            ("paper", [points]),
            ("paper", [disc]),
            ("hair", ticks),
            ("backdrop", [inner]),
        ]
    kind = chance.pick(SPOTLIGHTS[build.scenery])
    if kind == "hatch":
        hatch = arc(centre, r, r, 22.5, 382.5, 8)
        return hatch, [
            ("paper", [arc(centre, r + 1.8, r + 1.8, 22.5, 382.5, 8)]),
            ("backdrop", [hatch]),
        ]
    if kind == "rosette":
        inner = arc(centre, 0.9 * r, 0.9 * r, steps=60)
        return inner, [("paper", [star(centre, 1.1 * r, 20, 0.9)]), ("backdrop", [inner])]
    if kind == "paper":
        corners = (-0.8, -0.62), (0.8, -0.8), (0.72, 0.85), (-0.86, 0.93)
        shape = [(x + r * (u + 0.06 * chance.fraction()), y + r * v) for u, v in corners]
        return shape, [("backdrop", [shape])]
    if kind == "disc":
        disc = arc(centre, 0.95 * r, 0.95 * r, steps=60)
    strokes: list[Stroke] = [("glow", [arc(centre, r + 1.8, r + 1.8, steps=60)])]
    if kind == "target":
        strokes.append(
            (
                "backdrop",
                [
                    arc(centre, r * share, r * share, steps=60)
                    for share in (1, 0.93, 0.84, 0.77, 0.68, 0.61, 0.52)
                ],
            )
        )
    elif kind == "burst":
        strokes.append(
            (
                "backdrop",
                [[centre, *arc(centre, r, r, turn, turn + 7.5, 1)] for turn in range(0, 360, 15)],
            )
        )
    else:
        strokes.append(("backdrop", [disc]))
    return disc, strokes
