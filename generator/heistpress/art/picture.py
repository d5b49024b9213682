"""The small part of SVG that faces and covers are written in.

It has paths of absolute, whole-number M, L, C and Z steps, in groups that move or clip them.
pdf/drawings.py copies just that much straight into a PDF, which is far quicker than laying it out.
"""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from heistpress.art.maps.canvas import NOT_IN_XML
from heistpress.files.names import short_hash
from heistpress.plans.shapes import Box, Point

DRAWING = '<g class="drawing" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">'
KAPPA = 0.5523  # of a radius, from the end of a quarter circle to its handle


class Palette(NamedTuple):
    """A picture keeps its colours on a dark page, where a face would become its own negative."""

    accent: str = "#c8102e"
    ink_saver: bool = False
    ink: str = "#111"
    paper: str = "#fff"
    grey: str = "#b4b4b4"
    tint: str = "#ececec"
    pencil: str = "#808080"  # fine lines
    shade: str = "#111"  # the dark side of a building


class Paint(NamedTuple):
    """Colours are named as in Palette."""

    fill: str = ""
    stroke: str = ""
    width: float = 0


def path(data: str, paint: Paint, palette: Palette) -> str:
    fill = escape(getattr(palette, paint.fill)) if paint.fill else "none"
    if not paint.stroke:
        return f'<path d="{data}" fill="{fill}"/>'
    stroke = escape(getattr(palette, paint.stroke))
    return f'<path d="{data}" fill="{fill}" stroke="{stroke}" stroke-width="{paint.width:g}"/>'


def through(points: Iterable[Point], end: str = "Z") -> str:
    return "M" + "L".join([f"{round(x)} {round(y)}" for x, y in points]) + end


def circle(centre: Point, radius: float) -> str:
    x, y, r, k = round(centre[0]), round(centre[1]), round(radius), round(radius * KAPPA)
    return (
        f"M{x + r} {y}C{x + r} {y + k} {x + k} {y + r} {x} {y + r}"
        f"C{x - k} {y + r} {x - r} {y + k} {x - r} {y}"
        f"C{x - r} {y - k} {x - k} {y - r} {x} {y - r}"
        f"C{x + k} {y - r} {x + r} {y - k} {x + r} {y}Z"
    )


def moved(body: str, to: Point, scale: float = 1, mirrored: bool = False) -> str:
    across = -scale if mirrored else scale
    return f'<g transform="matrix({across:.4f} 0 0 {scale:.4f} {to[0]:.0f} {to[1]:.0f})">{body}</g>'


def clipped(body: str, outline: str) -> str:
    name = f"clip-{short_hash(outline)}"
    return (
        f'<clipPath id="{name}"><path d="{outline}"/></clipPath>'
        f'<g clip-path="url(#{name})">{body}</g>'
    )


def svg(body: str, view: Box, label: str) -> str:
    """It has no size of its own. Shapes in one path that overlap leave a hole."""
    # With a photograph in it, it is more than pdf/drawings.py can copy.
    group = DRAWING.replace("drawing", "mixed") if "<image " in body else DRAWING
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" role="img" '
        f'aria-label="{escape(NOT_IN_XML.sub(" ", label))}" '
        f'viewBox="{view.left:g} {view.top:g} {view.width:g} {view.height:g}">'
        f"{group}{body}</g></svg>"
    )


def to_png(picture: str, width: int, background: str | None = None) -> bytes:
    from resvg_py import svg_to_bytes

    return bytes(svg_to_bytes(picture, width=width, background=background, skip_system_fonts=True))
