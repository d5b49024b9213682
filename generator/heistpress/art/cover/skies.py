"""The skies that are not an ordinary night. Lengths are mm."""

from collections.abc import Iterator

from heistpress.art.cover.pens import arc, cloud, star
from heistpress.art.cover.scene import Stroke
from heistpress.engine.chance import Stream
from heistpress.plans.shapes import Box, polar


def daylight(sky: Box, chance: Stream) -> Iterator[Stroke]:
    sun = sky.right - 14 - 8 * chance.fraction(), sky.top + 14
    yield "thread", [[polar(sun, 8, turn), polar(sun, 11.5, turn)] for turn in range(0, 360, 30)]
    yield "paper", [arc(sun, 6, 6, steps=28)]
    for share in (0.4, 0.58, 0.74):
        x, y = sky.width * (share + 0.06 * chance.fraction()), 9 + 12 * chance.fraction()
        yield "paper", [[(u, 2 * y - v) for u, v in cloud((x, y), 14 + 9 * chance.fraction())]]
        x, y = x + 12, y + 6
        wings = [
            *arc((x - 1.5, y), 1.5, 1.2, 220, 360, 4),
            *arc((x + 1.5, y), 1.5, 1.2, 180, 320, 4),
        ]
        yield "line", [wings]


def sunburst(sky: Box, chance: Stream) -> Iterator[Stroke]:
    """Rays from behind the place, as on a poster."""
    foot = sky.left + 0.66 * sky.width, sky.bottom
    turns = range(184 + chance.between(0, 3), 355, 12)
    yield "haze", [[foot, polar(foot, 300, turn), polar(foot, 300, turn + 6)] for turn in turns]
    for share in (0.42, 0.56, 0.83, 0.95):
        at = sky.width * share, 6 + 0.3 * sky.height * chance.fraction()
        yield "red", [star(at, 1.8 + 1.6 * chance.fraction())]


def space(sky: Box, chance: Stream) -> Iterator[Stroke]:
    """Stars, a ringed moon, and the banded edge of a giant planet."""
    count = int(sky.width * sky.height / 130)
    spots = [(sky.width * chance.fraction(), sky.height * chance.fraction()) for _ in range(count)]
    yield "black", [arc(at, 0.3, 0.3, steps=5) for at in spots[count // 5 :]]
    yield "black", [star(at, 1.2 + 1.4 * chance.fraction()) for at in spots[: count // 5]]
    radius = 0.62 * sky.width
    centre = sky.width * (0.72 + 0.15 * chance.fraction()), 0.5 * sky.height + radius
    for band, share in enumerate((1, 0.95, 0.92, 0.84, 0.8, 0.7)):
        pen = "tint" if band == 0 else "glow" if band % 2 else "haze"
        yield pen, [arc(centre, radius * share**0.4, radius * share, 180, 360, 48)]
    x, y = sky.right - 16 - 10 * chance.fraction(), sky.top + 11
    yield "paper", [arc((x, y), 5, 5, steps=28)]
    yield "thread", [[(x + u, y + v - 0.3 * u) for u, v in arc((0, 0), 10, 2, -60, 240, 24)]]
