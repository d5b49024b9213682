"""A map's colours, and the pens that it is drawn with."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from heistpress.art.maps.paths import UNITS


@dataclass(frozen=True)
class Style:
    """The colours are any that SVG takes, CSS variables included."""

    accent: str = "#c8102e"
    ink: str = "#111"
    paper: str = "#fff"
    soft: str = "#666"  # planting, water and hatching
    line: str = "#c4c4c4"  # the grid, and the shadow of the walls
    tint: str = "#ececec"  # floors that are not public
    masonry: str = ""  # the thick of an outer wall, if it isn't ink
    ink_saver: bool = False
    shadows: bool = True  # where the ornament has them
    text: float = 2.4  # mm; no lettering is smaller
    tappable: bool = False  # Gives each room a group with a data-room number, for scripts.


PAPER = Style()


class Pen(NamedTuple):
    fill: str = ""  # the name of a colour in Style
    stroke: str = ""
    squares: float = 0.0  # the line's width
    least: float = 0.0  # and its least width in mm
    dashes: tuple[float, ...] = ()  # in widths
    round: bool = False


# From the bottom up.
PENS = {
    "paper": Pen("paper"),
    "land": Pen("", "soft", 0.02, 0.14, round=True),
    "pavement": Pen("", "line", 0.025, 0.16),
    "neighbour": Pen("paper", "soft", 0.06, 0.28),
    "kerb": Pen("", "soft", 0.09, 0.4),
    "roofing": Pen("", "line", 0.03, 0.18),
    "under": Pen("paper", "ink", 0.03, 0.2),
    "hull": Pen("paper", "ink", 0.11, 0.4),
    "fence": Pen("", "ink", 0.05, 0.25, (7, 2, 1, 2)),
    "roof edge": Pen("", "soft", 0.44, 1.3),
    "roof": Pen("paper", "paper", 0.36, 0.9),
    "slates": Pen("", "line", 0.02, 0.12),
    "overhang": Pen("", "soft", 0.03, 0.2, (4, 3)),
    "pillar": Pen("ink"),
    "shadow": Pen("line"),
    "open": Pen("paper"),
    "open staff": Pen("tint"),
    "paving": Pen("", "line", 0.025, 0.16),
    "railing": Pen("", "ink", 0.04, 0.22),
    "tree": Pen("paper", "soft", 0.03, 0.18, round=True),
    "outer wall": Pen("", "masonry", 0.4, 1.2),
    "floor": Pen("paper"),
    "floor staff": Pen("tint"),
    "grid": Pen("", "line", 0.015, 0.1),
    "hatch": Pen("", "soft", 0.015, 0.1),
    "furniture": Pen("paper", "ink", 0.025, 0.15, round=True),
    "wall": Pen("", "ink", 0.11, 0.4),
    "secure wall": Pen("", "ink", 0.2, 0.7),
    "gap": Pen("paper"),
    "door": Pen("paper", "ink", 0.025, 0.16),
    "swing": Pen("", "ink", 0.02, 0.14),
    "solid": Pen("ink"),
    "dashed": Pen("", "ink", 0.03, 0.2, (4, 3)),
    "leader": Pen("", "ink", 0, 0.16),
    "watched": Pen("", "accent", 0.04, 0.25, (3, 2.5)),
    "prize": Pen("", "accent", 0.1, 0.5),
    "round": Pen("", "accent", 0.12, 0.6, (0.01, 2), round=True),
    "plate": Pen("paper"),
    "plate staff": Pen("tint"),
    "badge": Pen("paper", "ink", 0, 0.25),
    "number": Pen("ink"),
    "mark": Pen("paper", "accent", 0, 0.3),
    "accent": Pen("accent"),
}
SAVED = ("shadow", "slates")  # by the ink saver
SMALL = ("furniture", "tree", "door")  # No stroke of these is long.


@lru_cache(maxsize=256)
def paint(name: str, style: Style, scale: float) -> str:
    """A pen's attributes, at so many mm to the square."""
    pen = PENS[name]
    fill = "paper" if pen.fill == "tint" and style.ink_saver else pen.fill
    found = f' fill="{getattr(style, fill)}"' if fill else ""
    width = max(pen.squares, pen.least / scale) * UNITS
    if pen.stroke:
        found += f' stroke="{getattr(style, pen.stroke) or style.ink}" stroke-width="{width:.1f}"'
        found += ' stroke-linecap="round" stroke-linejoin="round"' * pen.round
    if pen.dashes:
        found += f' stroke-dasharray="{" ".join(f"{d * width:.2f}" for d in pen.dashes)}"'
    return found
