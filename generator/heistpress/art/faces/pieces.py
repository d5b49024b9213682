"""The pieces that faces are made of: DiceBear's Open Peeps, and our own clothes and props."""

import json
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import yaml

from heistpress import bundled
from heistpress.files.cache import as_read, remembered
from heistpress.files.yaml_tree import LOADER

STYLE = "open-peeps"
PROPS = bundled.CONTENT / "art" / "props.svg"
WARDROBE = bundled.CONTENT / "art" / "faces.yaml"
# The style's colours, as drawing.PAINTS names them. Any other is a tongue or the like.
_PAINTS = {"ink": "pen", "skin": "skin", "white": "skin", "headContrast": "hair"}

Piece = list[tuple[str, str]]  # the paint and the path data of each shape, from the bottom up


@cache
def kit() -> dict[str, Any]:
    """`pieces` by slot and name, and the `wardrobe` that chooses among them."""
    style = Path(str(files("dicebear_styles") / f"{STYLE}.json"))

    def read() -> dict[str, Any]:
        pieces = dict(_from_style(json.loads(style.read_bytes()))) | dict(_from_props())
        return {"pieces": pieces, "wardrobe": yaml.load(WARDROBE.read_bytes(), LOADER)}

    sources = as_read([style, PROPS, WARDROBE, Path(__file__)])
    found: dict[str, Any] = remembered(f"faces-{STYLE}", [sources], read)
    return found


def _from_style(style: dict[str, Any]) -> Iterator[tuple[str, dict[str, Piece]]]:
    for placed in style["canvas"]["elements"]:
        if placed["type"] == "component":
            variants = style["components"][placed["name"]]["variants"]
            yield (
                placed["name"],
                {
                    name: list(_shapes(variant["elements"], placed["attributes"]))
                    for name, variant in variants.items()
                },
            )


def _shapes(elements: list[Any], inherited: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for element in elements:
        own = inherited | element.get("attributes", {})
        if "d" in own:
            colour = own["fill"]["name"] if isinstance(own["fill"], dict) else own["fill"]
            shape = ElementTree.Element("path", d=own["d"])
            yield _PAINTS.get(colour, "grey"), _plain(shape, own["transform"])
        yield from _shapes(element.get("children", []), own)


def _from_props() -> Iterator[tuple[str, dict[str, Piece]]]:
    for slot in ElementTree.parse(PROPS).iterfind("{*}g"):
        yield (
            slot.attrib["id"],
            {
                prop.attrib["id"]: [(shape.attrib["class"], _plain(shape)) for shape in prop]
                for prop in slot
            },
        )


def _plain(shape: ElementTree.Element, transform: str = "translate(0 0)") -> str:
    """A shape, moved into place, in the steps that art/picture.py allows."""
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import SVGPath

    numbers = [*map(float, transform.partition("(")[2].rstrip(")").split())]
    matrix = numbers if transform.startswith("matrix") else [1, 0, 0, 1, *numbers]
    SVGPath.fromstring(ElementTree.tostring(shape), matrix).draw(pen := RecordingPen())
    letters = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "qCurveTo": "C", "closePath": "Z"}
    data, here = [], (0.0, 0.0)
    for step, points in pen.value:
        if step == "qCurveTo":
            (x, y), end = points
            handles = [((u + 2 * x) / 3, (v + 2 * y) / 3) for u, v in (here, end)]
            points = (*handles, end)
        here = points[-1] if points else here
        data.append(letters.get(step, "") + " ".join(f"{round(x)} {round(y)}" for x, y in points))
    return "".join(data)
