"""A tower: on each level, rooms like slices of a cake round a core with a spiral stair."""

from collections.abc import Sequence
from itertools import pairwise

from heistpress.plans.brief import Room
from heistpress.plans.corridors import on_level
from heistpress.plans.draft import Draft
from heistpress.plans.plan import Link
from heistpress.plans.shapes import Box, Point, Polygon, polar, tidy

SLICES = 8
MOST_SECURE = 4  # The slices that touch the back of the core.
CORE = Box(-2, -2, 2, 2)
# Where the slices meet the core, clockwise from the left.
SPOKES = ((-2, 0), (-2, -2), (0, -2), (2, -2), (2, 0), (2, 2), (0, 2), (-2, 2))


def fits_a_tower(rooms: Sequence[Room]) -> bool:
    floors = [[room for room in rooms if room.level == level] for level in {r.level for r in rooms}]
    return all(
        secure <= MOST_SECURE and len(floor) - secure <= SLICES - MOST_SECURE * bool(secure)
        for floor in floors
        for secure in [sum(room.zone == "secure" for room in floor)]
    )


def _rim(radius: int, spoke: int, round_: bool) -> list[Point]:
    """The outer wall of one slice."""
    if round_:
        return [polar((0, 0), radius, 180 + 45 * spoke + 15 * step) for step in range(4)]
    flat = radius - 2
    points = [
        (-radius, 0),
        (-radius, -flat),
        (1 - radius, 1 - radius),
        (-flat, -radius),
        (0, -radius),
    ]
    for _ in range(spoke % SLICES // 2):
        points = [(-y, x) for x, y in points]
    return [*points[2:]] if spoke % 2 else [*points[:3]]


def _slice(radius: int, first: int, count: int, round_: bool) -> Polygon:
    spokes = range(first, first + count)
    rim = [point for spoke in spokes for point in _rim(radius, spoke, round_)]
    return tidy([*rim, *(SPOKES[spoke % SLICES] for spoke in range(first + count, first - 1, -1))])


def _shares(draft: Draft, rooms: list[Room]) -> tuple[int, list[int]]:
    """The first slice, and how many each room takes, with every secure room at the back."""
    shares = [1] * len(rooms)
    secure = sum(room.zone == "secure" for room in rooms)
    for _ in range(SLICES - len(rooms)):
        between = sum(shares[1 : secure - 1]) if secure > 2 else 0
        free = [i for i in range(len(rooms)) if not 0 < i < secure - 1 or between < 2]
        shares[min(free, key=lambda i: (shares[i] + 0.5) / draft.areas[rooms[i].name])] += 1
    if secure > 1:
        return (2 if sum(shares[1 : secure - 1]) < 2 else 1) - shares[0], shares
    return 2 - (shares[0] + 1) // 2 if secure else 6 - (shares[0] + 1) // 2, shares


def lay_tower(draft: Draft, rooms: Sequence[Room]) -> None:
    round_ = draft.chance.fraction() < 0.6
    radius, landings = 5, []
    for level in sorted({room.level for room in rooms}, reverse=True):
        here = [room for room in rooms if room.level == level]
        here.sort(key=lambda room: (room.zone != "secure", room != draft.arrival))
        wanted = (sum(draft.areas[room.name] for room in here) + 16) / (3.1 if round_ else 3.7)
        radius = max(radius, min(8, round(wanted**0.5)), 6 + (len(here) > 4) if here[1:] else 0)
        beyond = (room for room in rooms if room.level * level >= level * level)
        public = level == 0 or any(room.zone == "public" for room in beyond)
        guarded = public and here[0].zone == "secure"
        zone = "public" if public else "staff"
        stairs = draft.extra(on_level("Stairs", level), "corridor", level, zone)
        front = back = draft.add(stairs, CORE._replace(top=-1 if guarded else -2).corners)
        landings.append(front)
        if guarded:
            lobby = draft.extra(on_level("Service lobby", level), "corridor", level, "staff")
            back = draft.add(lobby, CORE._replace(bottom=-1).corners)
            draft.plan.links.append(Link(back.name, front.name, "door", ((-2, -1), (-1, -1))))
        first, shares = _shares(draft, here)
        for room, share in zip(here, shares, strict=True):
            space = draft.add(room, _slice(radius, first, share, round_))
            if room.zone == "secure" or not draft.join(front, space, central=True):
                draft.join(back, space, central=True)
            first += share
    for high, low in pairwise(landings):
        draft.plan.links.append(Link(low.name, high.name, "stairs", ((-1, -1), (1, 1))))
