"""What templates know of a heist's map, as `plan`. Nothing is drawn until a template asks."""

from dataclasses import replace
from functools import cache
from typing import Any

from markupsafe import Markup

from heistpress.adventure.site import site_of
from heistpress.adventure.venue import GMS_PLAN, PLAYERS_PLAN
from heistpress.art.maps import key
from heistpress.art.maps.canvas import Style
from heistpress.art.maps.poster import Tile, poster_tiles
from heistpress.art.maps.sheet import Frame, draw_map
from heistpress.art.own import whole
from heistpress.engine.heist import Heist
from heistpress.engine.pictures import Picture
from heistpress.pages.styles import Styles
from heistpress.plans.brief import Brief, Secrets

COLOURS = {"line": "map-grid"} | {name: name for name in ("accent", "ink", "paper", "soft", "tint")}
# In mm at the size of its lettering, which a phone then shows at 11px or more.
PHONE = Frame(72, 170, narrow=True)


def map_views(heist: Heist, sheet: Styles) -> tuple[dict[str, Any], dict[str, Any]]:
    """For everyone, and for the GM. Our plan would only mislead players once the GM has another."""
    brief, secrets = site_of(heist)
    gms, players = (heist.pictures.get(heist.drawn[each]) for each in (GMS_PLAN, PLAYERS_PLAN))
    return (
        {
            "plan": plan_view(brief, None, sheet) | _own_plan(players, sheet),
            "has_map": bool(players or not gms),
        },
        {"plan": plan_view(brief, secrets, sheet) | _own_plan(gms, sheet)},
    )


def _own_plan(own: Picture | None, sheet: Styles) -> dict[str, Any]:
    if own is None:
        return {}

    def draw(height: float = 0, width: float = 0, lettering: float = 0) -> Markup:
        width = width or sheet.size("width")
        height = min(height or sheet.size("map-height"), width * own.height / own.width)
        return Markup(whole(own, width, height, "A plan of the place"))

    return {"draw": draw, "for_phone": draw}


def plan_view(brief: Brief, secrets: Secrets | None, sheet: Styles) -> dict[str, Any]:
    """The GM's copy if there are `secrets`, and otherwise the players'."""
    look = sheet.look
    colours: dict[str, Any] = {
        part: sheet.variables.get(name, f"var(--{name})") for part, name in COLOURS.items()
    }
    style = Style(
        **colours, ink_saver=look.ink_saver, text=sheet.size("map-lettering"), tappable=look.web
    )

    @cache
    def draw(height: float = 0, width: float = 0, lettering: float = 0) -> Markup:
        frame = Frame(width or sheet.size("width"), height or sheet.size("map-height"), look.narrow)
        return Markup(draw_map(brief, secrets, replace(style, text=lettering or style.text), frame))

    @cache
    def for_phone() -> Markup:
        return Markup(draw_map(brief, secrets, replace(style, text=Style.text), PHONE))

    def tiles() -> list[Tile]:
        return [tile._replace(svg=Markup(tile.svg)) for tile in poster_tiles(brief, style)]

    return {"draw": draw, "for_phone": for_phone, "tiles": tiles, **key.key_of(brief, secrets)}
