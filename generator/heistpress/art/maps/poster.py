"""The players' copy at one inch to the square, for miniatures, cut into sheets."""

from dataclasses import replace
from math import ceil

from heistpress.art.maps import lettering
from heistpress.art.maps.canvas import PAPER, Canvas, Style
from heistpress.art.maps.labels import Type
from heistpress.art.maps.panels import Panel, panels_of
from heistpress.plans.brief import Brief
from heistpress.plans.listing import plan_for
from heistpress.plans.shapes import Box, around, union

INCH = 25.4
ACROSS, DOWN = 7, 9  # squares to a sheet, which suits Letter and A4 alike
OVERLAP = 0.2
FOOT = 0.4
ADVICE = "Print at 100%. Lay the crosses of neighbouring sheets on one another."


def poster_sheets(brief: Brief, style: Style = PAPER, title: str = "") -> list[str]:
    """An SVG for each sheet, 188 × 249 mm. Sheets with nothing on them are left out."""
    panels = panels_of(plan_for(brief, None), None)
    return [sheet for panel in panels for sheet in _sheets(panel, style, title)]


def _sheets(panel: Panel, style: Style, title: str) -> list[str]:
    canvas = Canvas(replace(style, text=6), INCH)
    panel.letter(Type(canvas.em))
    # The sheets cover the rooms; scenery may run off the edge.
    wanted = [space.box for space in panel.spaces] + [label.box for label in panel.labels]
    whole = union(wanted)
    columns, rows = ceil(whole.width / ACROSS), ceil(whole.height / DOWN)
    page = around(whole.centre, columns * ACROSS, rows * DOWN)
    panel.draw(canvas, page, [])
    body, sheets = canvas.body(), []
    for row in range(rows):
        for column in range(columns):
            tile = Box(0, 0, ACROSS, DOWN).moved(page.left + column * ACROSS, page.top + row * DOWN)
            if tile.hits(wanted):
                where = f"row {row + 1} of {rows}, sheet {column + 1} of {columns}"
                name = f"{panel.title()}: {where}"
                sheets.append(_sheet(body, tile, " · ".join(filter(None, (title, name))), style))
    return sheets


def _sheet(body: str, tile: Box, name: str, style: Style) -> str:
    canvas, shown = Canvas(replace(style, text=2.8), INCH), tile.grown(OVERLAP)
    foot = Box(shown.left - 1, shown.bottom, shown.right + 1, shown.bottom + FOOT + 1)
    canvas.shape("plate", foot.corners)
    for x, y in tile.corners:
        canvas.circle("mark", (x, y), 0.09)
        canvas.lines("mark", [((x - 0.18, y), (x + 0.18, y)), ((x, y - 0.18), (x, y + 0.18))])
    size = min(1, ACROSS / (lettering.width(name, "text-bold") * canvas.em))
    canvas.text(name, (tile.centre[0], foot.top + 0.14), "text-bold", size=size)
    canvas.text(ADVICE, (tile.centre[0], foot.top + 0.29))
    return canvas.svg(shown._replace(bottom=foot.top + FOOT), name, body + canvas.body())
