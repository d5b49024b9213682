"""Stamps for the things on the land, a few of each sort. Those that vary in size give a radius."""

from functools import cache

from heistpress.art.maps.paths import Stamp
from heistpress.plans.shapes import polar, ruled

ORIGIN = (0, 0)
TUFT = (
    Stamp()
    .line([(-0.09, 0), (-0.18, -0.24)])
    .line([ORIGIN, (0, -0.24)])
    .line([(0.09, 0), (0.18, -0.24)])
    .data
)
WAVE = Stamp().curve([(-0.5, 0), ORIGIN, (0.5, 0)], [(-0.25, 0.28), (0.25, 0.28)]).data


def _crown(radius: float, luck: float) -> Stamp:
    lobes = 5 + int(radius * 7)
    turns = [luck * 900 + 360 * (i + 0.25 * (i * luck * 37 % 1)) / lobes for i in range(lobes)]
    points = [polar(ORIGIN, radius * 0.82, turn) for turn in (*turns, turns[0])]
    return Stamp().curve(
        points, [polar(ORIGIN, radius * 1.22, turn + 180 / lobes) for turn in turns]
    )


@cache
def shrub(sort: int) -> str:
    return _crown(0.26 + sort / 50, sort / 7).data


@cache
def tree(sort: int) -> tuple[float, str]:
    radius = 0.55 + sort / 30
    inner = [polar(ORIGIN, radius * 0.42, turn) for turn in (-10, 45, 100)]
    bends = [polar(ORIGIN, radius * 0.68, turn) for turn in (18, 72)]
    return radius, _crown(radius, sort / 13).curve(inner, bends).data


@cache
def stone(sort: int) -> tuple[float, str]:
    """A boulder with one face in shade, and a pebble beside it."""
    radius, luck = 0.55 + sort / 30, (sort + 1) / 13
    rim = [
        polar(ORIGIN, radius * (0.5 + luck * 71 * i % 0.3), 60 * i + luck * 53 * i % 30)
        for i in range(6)
    ]
    shade = (*rim[:3], polar(ORIGIN, 0.1 * radius, 200))
    stamp = Stamp().line(rim, closed=True).line((shade[0], shade[3], shade[2]))
    for line in ruled(shade, 0.16, -45):
        stamp.line(line)
    return radius, stamp.circle(polar(ORIGIN, 0.9 * radius, luck * 4000), 0.1).data


@cache
def bundle(degrees: int) -> str:
    stamp = Stamp()
    for offset in (-0.18, 0, 0.18):
        middle = polar(ORIGIN, offset, degrees)
        stamp.line([polar(middle, 0.3, degrees + turn) for turn in (90, -90)])
    return stamp.data


@cache
def star(bright: bool) -> str:
    reach = (0.3, 0.07) if bright else (0.04, 0.04)
    return Stamp().line([polar(ORIGIN, reach[i % 2], 45 * i) for i in range(8)], closed=True).data
