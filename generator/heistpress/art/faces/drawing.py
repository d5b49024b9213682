"""Draws a face."""

import re
from functools import cache

from heistpress.art import picture
from heistpress.art.faces.choosing import Face
from heistpress.art.faces.pieces import Piece, kit
from heistpress.art.own import filling
from heistpress.art.picture import Paint, Palette
from heistpress.plans.shapes import Box, area

FRAME = Box(10, 30, 770, 790)  # The bust runs on below it.
LINE = 11
# How a child's shapes are moved and scaled.
SMALL_BODY, LARGE_HEAD = ((156, 268), 0.6), ((-24, 8), 1.06)
# From the bottom up.
SLOTS = (
    "behind",
    "neck",
    "clothes",
    "head",
    "expression",
    "marks",
    "facialHair",
    "accessories",
    "hat",
)
PAINTS = {
    # The style's shapes, whose outlines are shapes too.
    "pen": Paint("ink"),
    "skin": Paint("paper"),
    "hair": Paint("grey"),
    # The classes in props.svg.
    **{colour: Paint(colour, "ink", LINE) for colour in ("ink", "paper", "grey", "accent")},
    "line": Paint("", "ink", LINE - 2),
    "chalk": Paint("", "paper", LINE - 3),
    "stripe": Paint("", "ink", 26),
}
SAVING_INK = {
    **dict.fromkeys(("ink", "grey", "accent"), PAINTS["paper"]),
    **dict.fromkeys(("chalk", "stripe"), PAINTS["line"]),
    "hair": Paint("paper"),
}
WEIGHTS = {"pen": 1, "ink": 0.9, "accent": 0.6, "grey": 0.3, "hair": 0.3}
DYES = {
    "white": {"hair": Paint("paper")},
    "red": dict.fromkeys(("hair", "pen"), Paint("accent", "ink", 7)),
}


def _shapes(slot: str, name: str) -> Piece:
    return [] if name == "none" else kit()["pieces"][slot][name]


@cache
def _piece(slot: str, name: str, dye: str, palette: Palette) -> str:
    paints = PAINTS | DYES.get(dye, {}) | (SAVING_INK if palette.ink_saver else {})
    return "".join(
        picture.path(data, paints[paint], palette) for paint, data in _shapes(slot, name)
    )


def bust(face: Face, palette: Palette) -> str:
    """The shapes of a head and shoulders that look to the right, to be seen through FRAME."""
    if face.person.picture:
        return filling(face.person.picture, FRAME)
    pieces, dyed = face.pieces, ("head", "facialHair")
    drawn = [
        _piece(slot, pieces[slot], pieces["dye"] if slot in dyed else "", palette) for slot in SLOTS
    ]
    if pieces["build"] == "child":
        body = SLOTS.index("head")
        return picture.moved("".join(drawn[:body]), *SMALL_BODY) + picture.moved(
            "".join(drawn[body:]), *LARGE_HEAD
        )
    return "".join(drawn)


def darkness(face: Face) -> float:
    """About how much of FRAME is inked by the hair and the clothes."""
    return sum(_inked(slot, face.pieces[slot]) for slot in SLOTS) / FRAME.width / FRAME.height


@cache
def _inked(slot: str, name: str) -> float:
    def enclosed(outline: str) -> float:
        numbers = [*map(float, re.findall(r"-?\d+", outline))]
        return area(
            tuple(zip(numbers[::2], (min(y, FRAME.bottom) for y in numbers[1::2]), strict=True))
        )

    # A hole runs the other way round from its shape, and so counts against it.
    return sum(
        WEIGHTS.get(paint, 0) * abs(sum(map(enclosed, data.split("M")[1:])))
        for paint, data in _shapes(slot, name)
    )


def portrait(face: Face, palette: Palette) -> str:
    """A square SVG."""
    return picture.svg(bust(face, palette), FRAME, f"Portrait of {face.person.name}")


def token(face: Face, palette: Palette, rim: str) -> str:
    """A round SVG, whose `rim` is one of the palette's colours."""
    radius = FRAME.width / 2
    inner = picture.circle(FRAME.centre, radius)
    body = picture.path(picture.circle(FRAME.centre, radius + 34), Paint(rim), palette)
    body += picture.path(inner, Paint("tint", "paper", 16), palette)
    body += picture.clipped(bust(face, palette), inner)
    return picture.svg(body, FRAME.grown(36), face.person.name)
