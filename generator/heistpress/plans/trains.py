"""A train: open saloons and cars of compartments, from the public tail to the secure head."""

from collections.abc import Sequence
from math import ceil

from heistpress.plans.brief import ZONES, Room
from heistpress.plans.draft import NO_THOROUGHFARE, Draft
from heistpress.plans.plan import Space
from heistpress.plans.shapes import Box, rounded

WIDTH = 5
LONGEST_CAR = 11
LONGEST_PART = 50  # A longer train is drawn in several strips.


def _cars(draft: Draft, rooms: Sequence[Room]) -> list[list[Room]]:
    cars: list[list[Room]] = []
    order = sorted(
        rooms[1:],
        key=lambda room: (
            ZONES.index(room.zone) + 2 * (room.kind == "control" and room.zone != "public"),
            _is_saloon(draft, room),
        ),
    )
    for room in (rooms[0], *order):
        last = cars[-1] if cars else []
        if (
            last
            and not (_is_saloon(draft, room) or _is_saloon(draft, last[0]))
            and (room.zone == "public") == (last[0].zone == "public")
            and sum(_length(draft, each) for each in (*last, room)) <= LONGEST_CAR
        ):
            last.append(room)
        else:
            cars.append([room])
    return cars


def _is_saloon(draft: Draft, room: Room) -> bool:
    """Whether a room fills its car, so that everybody walks through it."""
    open_to_all = room.zone == "public" and room.kind not in NO_THOROUGHFARE
    return room == draft.arrival or (open_to_all and room.name != draft.aside)


def _length(draft: Draft, room: Room) -> int:
    return max(8 if _is_saloon(draft, room) else 3, min(10, round(draft.areas[room.name] / 4)))


def lay_train(draft: Draft, rooms: Sequence[Room]) -> None:
    cars = _cars(draft, rooms)
    lengths = [
        sum(_length(draft, room) for room in car) + 2 * (not _is_saloon(draft, car[0]))
        for car in cars
    ]
    total = sum(lengths) + len(cars) + 7  # with the engine
    strip = total / ceil(total / LONGEST_PART)
    x, gangway = 0, None
    for number, (car, length) in enumerate(zip(cars, lengths, strict=True), 1):
        part, box = int((x + length / 2) / strip), Box(x, 0, x + length, WIDTH)
        if _is_saloon(draft, car[0]):
            through = draft.add(car[0], rounded(box, [0.5] * 4, 2), part)
        else:
            through = _compartments(draft, car, box, number, part)
        if gangway:
            draft.join(gangway, through, central=True)
        x += length + 1
        if number < len(cars):
            link = draft.extra(f"Gangway {number}", "corridor", 0, through.zone)
            gangway = draft.add(link, Box(x - 1, 1.5, x, WIDTH - 1.5).corners, part)
            draft.join(through, gangway, central=True)


def _compartments(draft: Draft, car: list[Room], box: Box, number: int, part: int) -> Space:
    """Gives the corridor, which runs down one side from a vestibule at each end."""
    left, _, right, _ = box
    shell, side = rounded(box, [0.5] * 4, 2), WIDTH - 1
    notch = (left + 1, 0), (left + 1, side), (right - 1, side), (right - 1, 0)
    zone = "public" if car[0].zone == "public" else "staff"
    named = draft.extra(f"Car {number} corridor", "corridor", 0, zone)
    corridor = draft.add(named, (*shell[:3], *notch, *shell[3:]), part)
    x = left + 1
    for room in car:
        end = x + _length(draft, room)
        draft.join(corridor, draft.add(room, Box(x, 0, end, side).corners, part))
        x = end
    return corridor
