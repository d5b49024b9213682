"""A heist's pictures, for templates: `cover`, and `faces.mark`, `faces.crew[0]` and so on."""

from functools import cache
from typing import Any

from markupsafe import Markup

from heistpress.art.cover.cover import cover_of, draw_cover
from heistpress.art.faces.choosing import Person, faces_of
from heistpress.art.faces.drawing import portrait
from heistpress.art.own import whole
from heistpress.art.picture import Palette
from heistpress.engine.headings import COVER
from heistpress.engine.heist import Heist
from heistpress.pages.styles import Styles


def art_views(heist: Heist, sheet: Styles) -> tuple[dict[str, Any], dict[str, Any]]:
    """For everyone, and for the GM."""
    palette = Palette(sheet.variables.get("accent", sheet.theme.accent), sheet.look.ink_saver)
    faces = faces_of(heist)
    drawn = {face.person: Markup(portrait(face, palette)) for face in faces}

    @cache
    def at_size(width: float, height: float) -> Markup:
        if own := heist.pictures.get(heist.drawn[COVER]):
            return Markup(whole(own, width, height, f"The cover of {heist.title}"))
        return Markup(draw_cover(cover_of(heist, faces), palette, width, height))

    def cover(height: float = 0, width: float = 0) -> Markup:
        return at_size(width or sheet.size("width"), height or sheet.size("cover-usual"))

    public = {person: svg for person, svg in drawn.items() if person.public}
    return {"faces": _by_section(public), "cover": cover}, {"faces": _by_section(drawn)}


def _by_section(drawn: dict[Person, Markup]) -> dict[str, Any]:
    sections: dict[str, Any] = {"cast": []}
    for person, svg in drawn.items():
        section, in_a_list, _ = person.path.partition(".")
        sections[section] = [*sections.get(section, ()), svg] if in_a_list else svg
    return sections
