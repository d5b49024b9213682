"""Copies faces, covers and maps straight into a PDF.

WeasyPrint styles every element of an SVG and reads its paths number by number, which would double
the time of a packet. The paths of art/picture.py are PDF operators in all but their order. So each
drawing becomes one element of a kind that we add to WeasyPrint's, and paint ourselves.
"""

import re
from functools import lru_cache
from typing import Any
from xml.etree import ElementTree

from weasyprint.svg import TAGS
from weasyprint.svg.utils import color

from heistpress.art.maps.canvas import LINEWORK, WORDS
from heistpress.art.picture import DRAWING
from heistpress.pdf import linework

_DRAWINGS = re.compile(f"{re.escape(DRAWING)}(.*?)</g></svg>")
_MAPS = re.compile(f"{re.escape(LINEWORK)}(.*?){re.escape(WORDS)}")
_STEP = re.compile(r"([MLCZ])([-\d ]*)")
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_ROUND_ENDS_AND_CORNERS = b"1 J 1 j"
_colour = lru_cache(maxsize=32)(color)


def folded(body: str) -> str:
    TAGS["drawing"], TAGS["linework"] = _paint, _paint_map
    return _MAPS.sub(_fold_map, _DRAWINGS.sub(_fold, body))


def _fold_map(lines: re.Match[str]) -> str:
    shapes = lines[1].replace("&", "&amp;")
    return f"<linework shapes='<g>{shapes}</g>'></linework><g>"


def _paint_map(svg: Any, node: Any, font_size: float) -> None:
    linework.paint(svg.stream, ElementTree.fromstring(node.get("shapes")))


def _fold(drawing: re.Match[str]) -> str:
    shapes = drawing[1].replace("&", "&amp;")
    return f"<drawing shapes='<g>{shapes}</g>'></drawing></svg>"


def _paint(svg: Any, node: Any, font_size: float) -> None:
    svg.stream.stream.append(_ROUND_ENDS_AND_CORNERS)
    _group(svg.stream, ElementTree.fromstring(node.get("shapes")))


def _trace(stream: Any, path: ElementTree.Element, operator: str) -> None:
    steps = [f"{at} {_OPERATORS[step]}" for step, at in _STEP.findall(path.attrib["d"])]
    stream.stream.append(" ".join([*steps, operator]).encode())


def _group(
    stream: Any, group: ElementTree.Element, clip: ElementTree.Element | None = None
) -> None:
    stream.push_state()
    if matrix := group.get("transform"):
        stream.transform(*map(float, matrix.removeprefix("matrix(").rstrip(")").split()))
    if clip is not None:
        _trace(stream, clip, "W n")
    for element in group:
        if element.tag == "clipPath":
            clip = element[0]
        elif element.tag == "g":
            _group(stream, element, clip if element.get("clip-path") else None)
        else:
            _shape(stream, element)
    stream.pop_state()


def _shape(stream: Any, path: ElementTree.Element) -> None:
    fill, stroke = path.attrib["fill"], path.get("stroke")
    if fill != "none":
        stream.set_color(_colour(fill))
    if stroke:
        stream.set_color(_colour(stroke), stroke=True)
        stream.set_line_width(float(path.attrib["stroke-width"]))
    _trace(stream, path, "S" if fill == "none" else "B*" if stroke else "f*")
