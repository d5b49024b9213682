"""The players' copy at one inch to the square, for miniatures, cut into sheets."""

from dataclasses import replace
from itertools import product
from math import floor
from typing import NamedTuple

from heistpress.art.maps.canvas import Canvas, Style
from heistpress.art.maps.labels import Type
from heistpress.art.maps.panels import Panel, panels_of
from heistpress.plans.brief import Brief
from heistpress.plans.listing import plan_for
from heistpress.plans.shapes import Box, Point, union

INCH = 25.4
ACROSS, DOWN = 10, 7  # squares to a sheet, which suits Letter and A4 alike
OVERLAP = 0.15  # beyond each edge
LETTERING = 6  # mm
TINT = "#f9f9f9"  # One floor may cover a whole sheet.
MASONRY = "#bbb"  # Its walls are 5 mm thick.


class Tile(NamedTuple):
    level: str
    row: int
    column: int
    svg: str


def poster_tiles(brief: Brief, style: Style) -> list[Tile]:
    """Each is 262 × 185 mm. Sheets with no room or label on them are left out."""
    panels = panels_of(plan_for(brief, None), None)
    style = replace(style, text=LETTERING, tint=TINT, masonry=MASONRY, shadows=False)
    return [tile for panel in panels for tile in _tiles(panel, style)]


def _covering(boxes: list[Box], origin: Point) -> list[Box]:
    """The sheets that these boxes lie on, in reading order, if one has a corner at `origin`."""
    x, y = origin
    places = {
        (row, column)
        for left, top, right, bottom in boxes
        for row in range(floor((top - y) / DOWN), floor((bottom - y) / DOWN) + 1)
        for column in range(floor((left - x) / ACROSS), floor((right - x) / ACROSS) + 1)
    }
    sheet = Box(x, y, x + ACROSS, y + DOWN)
    return [sheet.moved(column * ACROSS, row * DOWN) for row, column in sorted(places)]


def _tiles(panel: Panel, style: Style) -> list[Tile]:
    canvas = Canvas(style, INCH)
    rooms = [space.box.grown(0.2) for space in panel.spaces]

    def wanted(leeway: float = 0) -> list[Box]:
        return rooms + [label.box.grown(leeway) for label in panel.labels]

    def cost(origin: Point) -> tuple[int, float]:
        sheets = _covering(wanted(2 * OVERLAP), origin)
        (x, y), (u, v) = union(sheets).centre, union(rooms).centre
        return len(sheets), abs(x - u) + abs(y - v)

    # Sheets meet in the middle of squares, where there are no walls, and no label lies across.
    panel.letter(Type(canvas.em))
    origin = min(((x + 0.5, y + 0.5) for x, y in product(range(ACROSS), range(DOWN))), key=cost)
    seams = [
        seam.grown(OVERLAP)
        for sheet in _covering([panel.extent.grown(ACROSS)], origin)
        for seam in (sheet._replace(right=sheet.left), sheet._replace(bottom=sheet.top))
    ]
    panel.letter(Type(canvas.em), clear_of=seams)
    sheets = _covering(wanted(), origin)
    panel.draw(canvas, whole := union(sheets), [])
    for x, y in sorted({corner for sheet in sheets for corner in sheet.corners}):
        canvas.circle("mark", (x, y), 0.08)
        canvas.lines("mark", [((x - 0.14, y), (x + 0.14, y)), ((x, y - 0.14), (x, y + 0.14))])
    title = ", ".join(panel.title())
    return [
        Tile(
            title,
            row=round((sheet.top - whole.top) / DOWN) + 1,
            column=round((sheet.left - whole.left) / ACROSS) + 1,
            svg=canvas.svg(sheet.grown(OVERLAP), f"Map: {title}", cropped=True),
        )
        for sheet in sheets
    ]
