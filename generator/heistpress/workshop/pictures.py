"""A heist's pictures. They reach the page after its words, because they are slower to draw."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from heistpress.adventure.site import site_of
from heistpress.adventure.venue import GMS_PLAN, LAYOUT
from heistpress.art.cover.cover import cover_of, draw_cover
from heistpress.art.faces.choosing import faces_of, people_in
from heistpress.art.faces.drawing import portrait
from heistpress.art.maps.canvas import Style
from heistpress.art.maps.sheet import Frame, draw_map
from heistpress.art.own import whole
from heistpress.art.picture import Palette
from heistpress.engine.fields import IN_PASSING
from heistpress.engine.headings import COVER
from heistpress.engine.heist import Heist
from heistpress.engine.locks import under
from heistpress.engine.pictures import PictureFile
from heistpress.plans.brief import Brief, Secrets
from heistpress.workshop.sections import FRONT

# In mm, as on paper. The stylesheets give their places the same shapes.
MAP_SIZE, COVER_SIZE = (190, 130), (160, 100)


class Spot(NamedTuple):
    """A place for a picture on the page."""

    name: str
    kind: str  # cover, map, face, or own if we draw nothing there
    section: str
    label: str
    own: str = ""  # the field for the GM's own picture
    rerolls: str = ""  # the field that draws another
    holds: tuple[str, ...] = ()  # the fields that it is drawn from


def spots_in(heist: Heist) -> dict[str, Spot]:
    outline, venue = heist.game.outline, under("venue", heist.raw)
    plan = ("venue.name", *(path for path in venue if outline[path].seen is IN_PASSING))
    spots = [
        Spot("cover", "cover", FRONT, "cover", COVER.path),
        Spot("map", "map", "venue", "map", GMS_PLAN.path, LAYOUT.path, plan),
        *_faces(heist),
    ]
    placed = {spot.own for spot in spots}
    for path in heist.raw:
        if isinstance(outline[path].form, PictureFile) and path not in placed:
            label = outline[path].help.partition(":")[0].removeprefix("Your own ")
            spots.append(Spot(path, "own", path.rpartition(".")[0], label, path))
    return {spot.name: spot for spot in spots}


def _faces(heist: Heist) -> Iterator[Spot]:
    for person in people_in(heist):
        path = person.path
        described = heist.game.portraits[
            heist.game.outline[f"{path}.name"].path.removesuffix(".name")
        ]
        paths = (f"{path}.{key}" for key in ("name", "pronouns", "likeness", *described))
        own = f"{path}.picture" if f"{path}.picture" in heist.raw else ""
        holds = tuple(filter(heist.raw.__contains__, paths))
        yield Spot(path, "face", path, f"face of {person.name}", own, f"{path}.likeness", holds)


def drawn(heist: Heist) -> dict[str, str]:
    """Each spot's SVG, by its name."""
    palette = Palette(heist.setting.theme.accent)
    faces = {face.person.path: portrait(face, palette) for face in faces_of(heist)}
    found = {}
    for name, spot in spots_in(heist).items():
        if spot.kind == "face":
            found[name] = faces[name]
        elif own := heist.pictures.get(str(heist.raw[spot.own])):
            size = COVER_SIZE if spot.kind == "cover" else MAP_SIZE
            found[name] = whole(own, *size, f"Your {spot.label}")
        elif spot.kind == "cover":
            found[name] = cover(heist)
        elif spot.kind == "map":
            found[name] = _map(*site_of(heist), palette.accent)
    return found


def cover(heist: Heist) -> str:
    return draw_cover(
        cover_of(heist, faces_of(heist)), Palette(heist.setting.theme.accent), *COVER_SIZE
    )


@lru_cache(maxsize=8)
def _map(brief: Brief, secrets: Secrets, accent: str) -> str:
    return draw_map(brief, secrets, Style(accent=accent), Frame(*MAP_SIZE))
