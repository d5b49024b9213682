"""The strip under a map that explains its signs, and the compass."""

from collections.abc import Iterator

from heistpress.art.maps import fabric, lettering, orbit
from heistpress.art.maps.canvas import Canvas
from heistpress.art.maps.marks import Mark, draw_mark
from heistpress.art.maps.panels import way_code
from heistpress.art.maps.themes import ORNAMENTS
from heistpress.engine.prose import capital
from heistpress.plans.brief import Secrets
from heistpress.plans.plan import PRIVATE, Plan
from heistpress.plans.shapes import Box, Point, around, polar, ruled

ROW = 1.75  # ems
SIGN = 2.3
Entry = tuple[Mark, str]
Placed = tuple[Entry, float, int]


def entries(plan: Plan, secrets: Secrets | None, key: bool) -> list[Entry]:
    """Only the signs that this map uses."""
    spaces = plan.spaces.values()
    found = [(Mark("number", str(s.number)), s.name) for s in spaces if s.number and key]
    found += [(Mark("way", way_code(plan, k)), k.name) for k in plan.links if k.name and key]
    found.append((Mark("square"), "Square: 1.5 m, 5 ft"))
    if any(space.zone == "staff" for space in spaces):
        found.append((Mark("staff"), "Staff only"))
    if any(space.kind == PRIVATE for space in spaces):
        found.append((Mark("private"), "Private"))
    if any(space.zone == "secure" for space in spaces):
        found.append((Mark("sealed" if plan.in_space else "locked"), "Locked"))
    if plan.in_space:
        docked = {way.kind in orbit.DOCKED for way in orbit.outer_ways(plan)}
        found += [(Mark("airlock"), "Airlock")] * (False in docked)
        found += [(Mark("bay"), "Docking bay")] * (True in docked) + [(Mark("duct"), "Duct")]
    if any(link.hidden and link.start and link.kind == "door" for link in plan.links):
        found.append((Mark("secret"), "Secret door"))
    if any(link.hidden and link.name for link in plan.links):
        found.append((Mark("hidden"), "Hidden way"))
    if secrets:
        signs = (
            (secrets.prize_room, Mark("prize"), "Prize"),
            (secrets.has_odd_way, Mark("odd"), _odd_way(plan, secrets)),
            (secrets.guards, Mark("guard", "G"), "Guard"),
            (secrets.guards, Mark("round"), "Round"),
            (secrets.security, Mark("security", "S"), "Security"),
            (secrets.cast, Mark("cast", "A"), "Cast"),
        )
        found += [(mark, words) for used, mark, words in signs if used]
    return found


def _odd_way(plan: Plan, secrets: Secrets) -> str:
    if not secrets.has_odd_way:
        return ""
    start, end = (plan.spaces[room].number for room in (secrets.odd_room, secrets.prize_room))
    return f"{capital(secrets.odd_way)}, {start} to {end}"


def flow(found: list[Entry], width: float) -> Iterator[Placed]:
    """Each entry, how far along it starts and its row, in a strip so many ems wide."""
    x, row, keyed = 0.0, 0, False
    listed = [words for mark, words in found if mark.kind in ("number", "way")]
    column = SIGN + 0.7 + max(map(lettering.width, listed), default=0)
    column = width / max(1, width // column)
    for mark, words in found:
        words = lettering.shortened(words, width - SIGN)
        was_keyed, keyed = keyed, mark.kind in ("number", "way")
        length = column if keyed else SIGN + 1 + lettering.width(words)
        if x and (x + length > width + 0.01 or was_keyed > keyed):
            x, row = 0, row + 1
        yield (mark, words), x, row
        x += length


def height(placed: list[Placed]) -> float:
    return (placed[-1][2] + 1) * ROW


def draw_legend(canvas: Canvas, placed: list[Placed], corner: Point) -> None:
    em = canvas.em
    for (mark, words), x, row in placed:
        x, y = corner[0] + x * em, corner[1] + (row + 0.5) * ROW * em
        _sign(canvas, mark, (x + em, y))
        canvas.text(words, (x + (SIGN + lettering.width(words) / 2) * em, y))


def _sign(canvas: Canvas, mark: Mark, centre: Point) -> None:
    (x, y), em = centre, canvas.em
    swatch = around(centre, 1.6 * em, 1.1 * em)
    if mark.kind == "square":
        canvas.shape("badge", around(centre, *[min(1, 1.4 * em)] * 2).corners)
    elif mark.kind in ("staff", "private"):
        canvas.shape("floor staff" if mark.kind == "staff" else "floor", swatch.corners)
        if mark.kind == "private":
            canvas.lines("hatch", ruled(swatch.corners, 0.3, -45))
        else:
            for turn in (0, 90):
                canvas.lines("grid", ruled(swatch.corners, em / 2, turn))
        canvas.shape("railing", swatch.corners)
    elif mark.kind == "locked":
        fabric.door_leaves(canvas, ((x + em / 2, y + em / 2), (x - em / 2, y + em / 2)), "solid")
    elif mark.kind == "sealed":
        canvas.shape("solid", around(centre, 1.4 * em, 0.25 * em).corners)
    elif mark.kind in ("airlock", "bay"):
        draw = orbit.draw_bay if mark.kind == "bay" else orbit.draw_airlock
        draw(canvas, ((x - 0.6 * em, y + 0.6 * em), (x + 0.6 * em, y + 0.6 * em)), 1.2 * em)
    elif mark.kind == "duct":
        for step in (-0.6, 0, 0.6):
            orbit.draw_duct(canvas, around((x + step * em, y), 0.6 * em, 0.45 * em).corners)
    elif mark.kind == "secret":
        slab = around(centre, 1.6 * em, 0.5 * em).corners
        canvas.shape("mark", slab)
        canvas.line("mark", slab[::2])
    elif mark.kind == "hidden":
        canvas.glyph("mark", centre, [(-0.5, -0.6), (0.6, 0), (-0.5, 0.6)], em)
    elif mark.kind == "round":
        canvas.line("round", [(x - em, y), (x + em, y)])
    elif mark.kind == "way":
        canvas.text(mark.words, centre, "text-bold", "accent")
    else:
        draw_mark(canvas, mark, centre)


def place_compass(canvas: Canvas, plan: Plan, field: Box, taken: list[Box]) -> Box | None:
    """Draws one in a free corner. A vehicle has no north, though a chart keeps its rose."""
    points = ORNAMENTS[plan.ornament].compass_points
    side = (7 if points > 4 else 4.6) * canvas.em
    corners = [around(corner, side, side) for corner in field.grown(-side / 2 - 0.2).corners]
    box = next((corners[i] for i in (1, 2, 3, 0) if not corners[i].hits(taken)), None)
    if not box or plan.in_space or (points < 8 and plan.form in ("ship", "train", "aircraft")):
        return None
    _compass(canvas, box, points)
    return box


def _compass(canvas: Canvas, box: Box, points: int) -> None:
    """A needle if it has two points, and otherwise a rose."""
    radius = box.width / 2 - 0.6 * canvas.em
    centre = box.centre[0], box.bottom - radius
    chart = points > 2
    canvas.circle("under", centre, radius * 0.72)
    if chart:
        canvas.circle("under", centre, radius * 0.6)
    for point in range(0, 360, 360 // points):
        turn = point - 90
        tip = polar(centre, radius * (0.62 if point % 90 else 1), turn)
        for pen, side in ("solid", 1), ("door", -1):
            shoulder = polar(centre, radius * 0.22, turn + side * (45 if chart else 90))
            canvas.shape(pen if chart or not point else "door", [centre, tip, shoulder])
    canvas.text("N", (centre[0], box.top + 0.55 * canvas.em), "text-bold")
