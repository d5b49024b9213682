"""The GM's marks: the prize, guards and their round, security, the cast and the odd way."""

from itertools import pairwise
from math import dist
from string import ascii_uppercase as LETTERS
from typing import NamedTuple

from heistpress.art.maps import lettering
from heistpress.art.maps.canvas import Canvas
from heistpress.plans.brief import Secrets
from heistpress.plans.plan import Space
from heistpress.plans.shapes import Box, Point, beside, edges, polar

SIZE = 1.55  # ems across
INSET = 0.27  # squares, which parts a line from the wall even when both print black
STAR = [polar((0, 0.06), (0.62, 0.26)[i % 2], 36 * i - 90) for i in range(10)]
DIAMOND = [(0, -0.55), (0.55, 0), (0, 0.55), (-0.55, 0)]


class Mark(NamedTuple):
    kind: str  # prize, odd, guard, security, cast, or number
    words: str = ""

    @property
    def width(self) -> float:
        return max(SIZE, lettering.width(self.words, "text-bold") + 0.5)


def posts(secrets: Secrets) -> list[tuple[Mark, str]]:
    """Each guard, security measure and member of the cast, with its room."""
    return [
        *((Mark("guard", f"G{i}"), room) for i, room in enumerate(secrets.guards, 1)),
        *((Mark("security", f"S{i}"), room) for i, room in enumerate(secrets.security, 1)),
        *(
            (Mark("cast", letter), room)
            for letter, room in zip(LETTERS, secrets.cast, strict=False)
        ),
    ]


def marks_of(secrets: Secrets, room: str) -> list[Mark]:
    marks = [Mark("prize")] * (room == secrets.prize_room)
    if secrets.has_odd_way and room in (secrets.prize_room, secrets.odd_room):
        marks.append(Mark("odd"))
    return marks + [mark for mark, at in posts(secrets) if at == room]


def draw_mark(canvas: Canvas, mark: Mark, centre: Point) -> None:
    """Each kind has its own shape, so that it survives a mono printer."""
    size, half = SIZE * canvas.em, mark.width / SIZE / 2 - 0.03
    tag, colour = Box(-half, -0.42, half, 0.42), "accent"
    if mark.kind == "prize":
        canvas.circle("plate", centre, size / 2)
        canvas.glyph("accent", centre, STAR, size)
    elif mark.kind == "odd":
        canvas.glyph("mark", centre, DIAMOND, size * 0.9)
        canvas.glyph("accent", centre, DIAMOND, size * 0.42)
    elif mark.kind == "guard":
        shield = (*tag.corners[:2], (half, 0.36), (0, 0.56), (-half, 0.36))
        canvas.glyph("accent", centre, shield, size)
        colour = "paper"
    elif mark.kind == "security":
        canvas.glyph("mark", centre, tag.corners, size)
    elif mark.kind == "cast":
        canvas.circle("mark", centre, size * 0.45)
    else:
        canvas.circle("number", centre, size * 0.48)
        colour = "paper"
    if mark.words:
        canvas.text(mark.words, centre, "text-bold", colour)


def draw_cover(canvas: Canvas, space: Space, secrets: Secrets) -> None:
    """A line inside the walls of the prize's room, and of each room that security watches."""
    if space.name == secrets.prize_room:
        pen = "prize"
    elif space.name in secrets.security:
        pen = "watched"
    else:
        return
    inner = [
        (beside(wall, 0, INSET), beside(wall, dist(*wall), INSET)) for wall in edges(space.outline)
    ]
    corners = [_crossing(before, after) for before, after in pairwise((inner[-1], *inner))]
    canvas.shape(pen, corners)


def _crossing(one: tuple[Point, Point], other: tuple[Point, Point]) -> Point:
    ((a, b), (c, d)), ((e, f), (g, h)) = one, other
    slant = (c - a) * (h - f) - (d - b) * (g - e)
    along = ((e - a) * (h - f) - (f - b) * (g - e)) / slant if abs(slant) > 1e-6 else 1
    return a + (c - a) * along, b + (d - b) * along
