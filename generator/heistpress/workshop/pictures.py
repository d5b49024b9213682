"""A heist's pictures. They reach the page after its words, because they are slower to draw."""

from functools import lru_cache
from typing import NamedTuple

from heistpress.adventure.site import site_of
from heistpress.adventure.venue import LAYOUT
from heistpress.art.maps.canvas import Style
from heistpress.art.maps.sheet import Frame, draw_map
from heistpress.engine.heist import Heist
from heistpress.plans.brief import Brief, Secrets

MAP = "map"
ON_PAPER = Frame(190, 130)


class Picture(NamedTuple):
    name: str
    kind: str
    label: str
    rerolls: str  # the field that draws another


def pictures_in(heist: Heist) -> dict[str, list[Picture]]:
    """By the section that shows them."""
    return {"venue": [Picture(MAP, MAP, "map", LAYOUT.path)]}


def drawn(heist: Heist) -> dict[str, str]:
    return {MAP: _map(*site_of(heist), heist.game.accent[0])}


@lru_cache(maxsize=8)
def _map(brief: Brief, secrets: Secrets, accent: str) -> str:
    return draw_map(brief, secrets, Style(accent=accent), ON_PAPER)
