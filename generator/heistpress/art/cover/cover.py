"""Puts the cover together. It is made from the players' plan and public fields alone."""

from copy import deepcopy
from functools import lru_cache
from typing import NamedTuple

from heistpress.adventure.site import site_of
from heistpress.art import picture
from heistpress.art.cover import aircraft, backdrop, buildings, figures, orbit, piers, ships, trains
from heistpress.art.cover.manners import Build, build_for
from heistpress.art.cover.pens import UNITS, drawn, ink_in
from heistpress.art.cover.scene import Scene, Stroke
from heistpress.art.faces.choosing import Face
from heistpress.art.faces.drawing import FRAME, bust, darkness
from heistpress.art.picture import Palette
from heistpress.engine.chance import Stream
from heistpress.engine.crew import PLAYERS
from heistpress.engine.heist import Heist
from heistpress.engine.setting import Theme
from heistpress.plans.brief import Brief
from heistpress.plans.listing import plan_for
from heistpress.plans.shapes import Box, Point

FORMS = {
    "building": buildings.building,
    "compound": buildings.compound,
    "tower": buildings.tower,
    "underground": buildings.underground,
    "ship": ships.ship,
    "aircraft": aircraft.aircraft,
    "pier": piers.pier,
    "train": trains.train,
}
LIFTS = {"aircraft": 0.6, "train": 0.2}  # shares of the height to spare
# To keep the page light, a dark mark is drawn smaller, and large shadows greyer.
SCENE_INK, MARK_INK = 1750, 1150  # mm² of black
IN_SIGHT = 0.3  # the share of what is drawn of a place that nothing covers
PALEST_SHADOW = 0.33
BACKDROP = 0.17  # what the spotlight adds to a face's darkness
HORIZONS = {
    "ship": "sea",
    "pier": "sea",
    "train": "mountains",
    "aircraft": "mountains",
    "underground": "hills",
}


class Cover(NamedTuple):
    brief: Brief
    place: str
    about: str
    mark: Face
    players: int
    theme: Theme


def cover_of(heist: Heist, faces: list[Face]) -> Cover:
    name, about = (str(heist.filled(f"{heist.game.setting}.{key}")) for key in ("name", "about"))
    return Cover(
        site_of(heist)[0], name, about, faces[0], heist.drawn[PLAYERS], heist.setting.theme
    )


@lru_cache(maxsize=1)
def _scene(brief: Brief, place: str, about: str, scenery: str) -> tuple[Scene, Build]:
    """It is the same at every size."""
    chance = Stream("cover", place, str(brief.layout))
    hand = chance.pick((1, 1, -1))
    build = build_for(f"{about} {place}", scenery, chance)
    forms = orbit.FORMS if build.scenery == "orbit" else FORMS
    return forms[brief.form](plan_for(brief, None), build, hand), build


def draw_cover(cover: Cover, palette: Palette, width: float, height: float) -> str:
    """An SVG to be shown at so many mm. It is composed with the mark on the left."""
    brief, frame = cover.brief, Box(0, 0, width, height)
    scene, build = _scene(brief, cover.place, cover.about, cover.theme.cover)
    build = build._replace(chance=deepcopy(build.chance))
    chance, hand, afloat = build.chance, scene.hand, build.scenery == "orbit"

    room, dark = min(0.29 * height, 0.155 * width), darkness(cover.mark) + BACKDROP
    radius = min(room, (MARK_INK / dark) ** 0.5 / 2)
    centre = 1.12 * room + 1, max(1.12 * room + 1, 0.33 * height)
    extent, stage = scene.extent(), Box(centre[0] + 0.9 * radius, 2.5, width - 2, height - 6)
    scale = min(stage.width / extent.width, stage.height / extent.height)
    to = stage.centre[0] - scale * extent.centre[0], stage.bottom - scale * extent.bottom
    lift = 0.5 if afloat else LIFTS.get(brief.form, 0.15)
    to = to[0], to[1] - lift * (stage.height - scale * extent.height)
    if scene.surface is None:
        ground = height * (0.86 if brief.form == "aircraft" else 0.64)
    else:
        ground = to[1] + scale * scene.surface
    land = [*backdrop.horizon(frame, ground, HORIZONS.get(brief.form, build.horizon), chance)]
    if scene.surface is not None:
        land += backdrop.earth(frame, ground, chance)
    outline, spotlight = backdrop.spotlight(centre, radius, build, chance)
    sky = backdrop.sky(frame if afloat else frame._replace(bottom=ground), build, chance)
    behind = [*sky, *([] if afloat else land)]

    body = drawn(behind + spotlight, palette) + _mark(cover.mark, centre, outline, palette)
    place = scene.strokes()
    shadows, rest = ink_in(place, scale)
    spare = (SCENE_INK - ink_in(behind)[1]) / IN_SIGHT - rest
    body += drawn(place, palette._replace(shade=_shadow(spare, shadows)), scale, to)
    body += drawn(_foreground(frame, 2.3 * room, cover.players, cover.theme.faces, chance), palette)
    view = Box(0, 0, round(width * UNITS), round(height * UNITS))
    body = picture.clipped(body, picture.through(view.corners))
    if hand < 0:
        body = picture.moved(body, (view.right, 0), mirrored=True)
    label = f"{cover.mark.person.name} looms over {cover.place}, as the crew creeps up."
    return picture.svg(body, view, label)


def _mark(face: Face, centre: Point, outline: list[Point], palette: Palette) -> str:
    """Cut off by the spotlight below, and free to rise out of it above."""
    x, y = centre
    radius = max(v for _, v in outline) - y
    lower = sorted(point for point in outline if point[1] > y)
    window = [
        (lower[0][0] - 9, -9),
        (lower[0][0] - 9, y),
        *lower,
        (lower[-1][0] + 9, y),
        (lower[-1][0] + 9, -9),
    ]
    scale = 2.12 * radius * UNITS / FRAME.width
    corner = x * UNITS - scale * FRAME.centre[0], (y + radius) * UNITS - scale * FRAME.bottom
    clip = picture.through((u * UNITS, v * UNITS) for u, v in window)
    edge = drawn([("thread", [lower])], palette)
    return picture.clipped(picture.moved(bust(face, palette), corner, scale), clip) + edge


def _shadow(spare: float, wanted: float) -> str:
    """Black, or the grey that spreads the ink that is left over all the shadows."""
    darkness = min(max(spare / (wanted + 1), PALEST_SHADOW), 1)
    return "#" + f"{round(255 - 238 * darkness):02x}" * 3


def _foreground(frame: Box, reach: float, players: int, style: str, chance: Stream) -> list[Stroke]:
    """A ledge, with the crew on it."""
    bottom = frame.bottom
    start, end = (1, bottom - 1.8), (reach, bottom - 0.8)
    ledge = [(0, start[1]), end, (frame.right, bottom - 0.4), (frame.right, bottom), (0, bottom)]
    return [
        ("figure", [ledge]),
        *figures.crew(players, start, end, 0.19 * frame.height, style, chance),
    ]
