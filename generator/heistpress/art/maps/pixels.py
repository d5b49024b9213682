"""Maps as PNG, and as the Universal VTT files that online tables import."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from math import atan2, ceil, floor
from typing import Any

from heistpress import bundled
from heistpress.art.maps.canvas import PAPER, Canvas, Style
from heistpress.art.maps.labels import Type
from heistpress.art.maps.panels import Panel
from heistpress.plans.brief import Brief, Secrets
from heistpress.plans.listing import doors_on, level_name, plan_for, walls_on
from heistpress.plans.shapes import Box, Point, facing, union

PIXELS = 70  # to the square, as in Roll20
FORMAT = 0.3


def to_png(svg: str, width: int = 2400) -> bytes:
    import resvg_py

    fonts = [str(path) for path in sorted((bundled.TEMPLATES / "fonts").glob("*.ttf"))]
    # The machine's own fonts take time to load, and are only needed for other scripts.
    ours = max(svg) < "\u0530"
    return bytes(
        resvg_py.svg_to_bytes(
            svg, background="#fff", skip_system_fonts=ours, width=width, dpi=96, font_files=fonts
        )
    )


def universal_vtt(
    brief: Brief,
    secrets: Secrets | None = None,
    style: Style = PAPER,
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each level's name and file. They share one frame, so that stairs line up."""
    plan, scale = plan_for(brief, secrets), 25.4
    style = replace(style, text=0.36 * scale)
    panels = {level: Panel(plan, plan.on(level), secrets) for level in plan.levels}
    for panel in panels.values():
        panel.letter(Type(style.text / scale))
    left, top, right, bottom = union(panel.extent for panel in panels.values()).grown(1)
    frame = Box(floor(left), floor(top), ceil(right), ceil(bottom))

    def point(at: Point) -> dict[str, float]:
        return {"x": round(at[0] - frame.left, 3), "y": round(at[1] - frame.top, 3)}

    for level, panel in panels.items():
        canvas, name = Canvas(style, scale), level_name(plan, level)
        panel.draw(canvas, frame, [])
        doors = [link.line for link in doors_on(plan, level) if link.kind != "arch"]
        picture = to_png(canvas.svg(frame, name), int(frame.width) * PIXELS)
        file = {
            "format": FORMAT,
            "resolution": {
                "map_origin": {"x": 0, "y": 0},
                "map_size": {"x": frame.width, "y": frame.height},
                "pixels_per_grid": PIXELS,
            },
            "line_of_sight": [[point(p), point(q)] for p, q in walls_on(plan, level)],
            "objects_line_of_sight": [],
            "portals": [
                {
                    "position": point(facing((p, q))),
                    "bounds": [point(p), point(q)],
                    "rotation": round(atan2(q[1] - p[1], q[0] - p[0]), 6),
                    "closed": True,
                    "freestanding": False,
                }
                for p, q in doors
            ],
            "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
            "lights": [],
            "image": b64encode(picture).decode(),
        }
        yield name, file
