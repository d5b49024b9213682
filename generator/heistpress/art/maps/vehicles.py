"""The parts of a ship, pier, aircraft or train that aren't rooms."""

from functools import lru_cache
from itertools import product

from heistpress.art.maps.canvas import Canvas
from heistpress.art.maps.pieces import Placed, draw_piece, place
from heistpress.plans.shapes import Box, Polygon, around, bounds, holds, rounded, ruled

ENGINE = 7  # squares long
WING = 3
CARGO = ("crates", "barrels", "crates", "vats", "crate")


def draw_pier(canvas: Canvas, deck: Polygon) -> None:
    canvas.shape("under", deck)
    canvas.lines("paving", ruled(deck, 2 / 3, 90))
    for line in ruled(deck, 3, 90):
        for end in line:
            canvas.circle("solid", end, 0.14)


def draw_hull(canvas: Canvas, hull: Polygon, rooms: tuple[Box, ...], keep_clear: list[Box]) -> None:
    """Seen from inside, with its frames, and cargo stowed wherever there are no rooms."""
    canvas.shared(_draw_boards, hull, "hull", 1, 90)
    left, top, right, bottom = bounds(hull)
    canvas.line("paving", [(left, (top + bottom) / 2), (right, (top + bottom) / 2)])
    _draw_gear(canvas, _cargo(hull, rooms), keep_clear)


def draw_deck(
    canvas: Canvas, hull: Polygon, main: bool, rooms: tuple[Box, ...], keep_clear: list[Box]
) -> None:
    """Planks, with a windlass, hatches and boats wherever there are no rooms."""
    canvas.shared(_draw_boards, hull, "hull" if main else "under", 0.5, 0)
    _draw_gear(canvas, _deck_gear(hull, main, rooms), keep_clear)


def _draw_boards(canvas: Canvas, hull: Polygon, pen: str, gap: float, degrees: int) -> None:
    canvas.shape(pen, hull)
    canvas.lines("paving", ruled(hull, gap, degrees))


def _draw_gear(canvas: Canvas, gear: list[Placed], keep_clear: list[Box]) -> None:
    for piece in gear:
        if not piece.box.grown(0.3).hits(keep_clear):
            draw_piece(canvas, piece)


@lru_cache(maxsize=8)
def _cargo(hull: Polygon, rooms: tuple[Box, ...]) -> list[Placed]:
    box = bounds(hull)
    spots = product(range(int(box.left), int(box.right), 2), (-2.5, -1, 1, 2.5))
    cargo = [
        place(CARGO[int(x * 1.5 + y * 2.3) % len(CARGO)], (x + 0.5, box.centre[1] + y), 0, 0.9)
        for x, y in spots
    ]
    return [p for p in cargo if not p.box.grown(0.3).hits(rooms) and holds(hull, p.box.grown(0.2))]


@lru_cache(maxsize=8)
def _deck_gear(hull: Polygon, main: bool, rooms: tuple[Box, ...]) -> list[Placed]:
    box, taken, found = bounds(hull), list(rooms), []
    middle, along = box.centre[1], range(int(box.left) + 1, int(box.right))
    gear = [place("windlass", (box.right - 3.5, middle))] * main
    gear += [place("lifeboat", (x, y)) for x in along for y in (box.top + 0.9, box.bottom - 0.9)]
    gear += [place("hold", (x, middle)) for x in along if main]
    for piece in gear:
        if not piece.box.grown(0.3).hits(taken) and holds(hull, piece.box.grown(0.15)):
            found.append(piece)
            taken.append(piece.box.grown(0.9))
    return found


def draw_wings(canvas: Canvas, fuselage: Polygon) -> None:
    """Broken off, as on an airline's seating plan."""
    hull = bounds(fuselage)
    root, middle = hull.left + 0.62 * hull.width, hull.centre[1]
    for way in (1, -1):
        side, tip = middle + way * hull.height / 2, middle + way * (hull.height / 2 + WING)
        torn = [(root - 3 - step, tip - way * 0.3 * (step % 2)) for step in range(6)]
        canvas.shape("under", [(root, side), *torn, (root - 7.4, side)])
        canvas.line("under", [(root - 6.4, side), (root - 7.1, tip - way * 0.1)])
        pod = around((root - 0.6, side + way * 1.9), 2.4, 1.1)
        canvas.shape("furniture", rounded(pod, (0.5, 0.2, 0.2, 0.5), 2))
        tail = (4.5, 1.5), (1, 5.5), (0, 5.5), (0.6, 0)
        canvas.shape("under", [(hull.left + x, middle + way * y) for x, y in tail])


def draw_track(canvas: Canvas, extent: Box, middle: float) -> None:
    rails = (-1.2, -1.05, 1.05, 1.2)
    canvas.lines("land", [((extent.left, middle + y), (extent.right, middle + y)) for y in rails])


def draw_engine(canvas: Canvas, x: float, middle: float) -> None:
    def part(start: float, end: float, half: float) -> Box:
        return Box(x + start, middle - half, x + end, middle + half)

    canvas.shape("solid", part(0.1, 0.7, 0.2).corners)
    canvas.shape("hull", rounded(part(0.7, ENGINE + 0.3, 2.2), (0.3, 2, 2, 0.3), 5))
    canvas.shape("furniture", part(1, 2.7, 1.9).corners)
    canvas.shape("furniture", rounded(part(2.7, 6.7, 1.2), (0, 0.8, 0.8, 0), 3))
    for along, radius in (3.5, 0.4), (4.6, 0.3), (5.8, 0.6):
        canvas.circle("door", (x + along, middle), radius)
    canvas.circle("solid", (x + 5.8, middle), 0.38)
