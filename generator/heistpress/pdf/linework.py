"""Paints a map's paths, as art/maps/canvas.py writes them, with PDF's own operators."""

import re
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.svg.utils import color

_STEP = re.compile(r"([A-Za-z])([-\d ]*)")
_NUMBER = re.compile(r"-?\d+")
_colour = lru_cache(maxsize=32)(color)


def paint(stream: Any, layers: Element) -> None:
    for layer in layers:
        stream.push_state()
        matrix = layer.attrib["transform"].removeprefix("matrix(").rstrip(")")
        stream.transform(*map(float, matrix.split()))
        for path in layer:
            _paint_path(stream, path)
        stream.pop_state()


def _paint_path(stream: Any, path: Element) -> None:
    fill, stroke, settings = path.get("fill"), path.get("stroke"), ""
    if fill:
        stream.set_color(_colour(fill))
    if stroke:
        stream.set_color(_colour(stroke), stroke=True)
        ends, dashes = int("stroke-linecap" in path.attrib), path.get("stroke-dasharray", "")
        settings = f"{path.get('stroke-width')} w {ends} J {ends} j 4 M [{dashes}] 0 d "
    operator = "B" if fill and stroke else "f" if fill else "S"
    stream.stream.append(f"{settings}{_operators(path.attrib['d'])} {operator}".encode())


@lru_cache(maxsize=128)
def _operators(data: str) -> str:
    found: list[str] = []
    x = y = 0
    start = x, y
    for step, numbers in _STEP.findall(data):
        n = [*map(int, _NUMBER.findall(numbers))]
        if step in "Mm":
            if found and found[-1].endswith("m"):
                found.pop()
            start = x, y = (n[0], n[1]) if step == "M" else (x + n[0], y + n[1])
            found.append(f"{x} {y} m")
        elif step in "hvlL":
            dx, dy = (n[0], 0) if step == "h" else (0, n[0]) if step == "v" else n
            x, y = (dx, dy) if step == "L" else (x + dx, y + dy)
            found.append(f"{x} {y} l")
        elif step == "z":
            x, y = start
            found.append("h")
        else:
            found.append((_bend if step == "q" else _half_circle)(x, y, n))
            x, y = x + n[-2], y + n[-1]
    return " ".join(found)


def _bend(x: int, y: int, n: list[int]) -> str:
    a, b, c, d = n
    first = f"{x + 2 * a / 3:.1f} {y + 2 * b / 3:.1f}"
    return f"{first} {x + (2 * a + c) / 3:.1f} {y + (2 * b + d) / 3:.1f} {x + c} {y + d} c"


def _half_circle(x: int, y: int, n: list[int]) -> str:
    """Clockwise, to a point that is level with this one."""
    r = n[-2] // 2
    k = 0.5523 * r
    return (
        f"{x} {y - k:.1f} {x + r - k:.1f} {y - r} {x + r} {y - r} c "
        f"{x + r + k:.1f} {y - r} {x + 2 * r} {y - k:.1f} {x + 2 * r} {y} c"
    )
