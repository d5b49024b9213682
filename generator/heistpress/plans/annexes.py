"""Rooms that are reached through another: lofts and cellars, and rooms behind a false wall."""

import re
from collections.abc import Collection, Sequence
from math import dist

from heistpress.plans.brief import OPEN_AIR, ZONES, Room
from heistpress.plans.draft import NO_THOROUGHFARE, Draft
from heistpress.plans.plan import Link, Space
from heistpress.plans.shapes import (
    Box,
    Line,
    area,
    around,
    bounds,
    crossings,
    cut,
    edges,
    facing,
    holds,
    stretch,
)

SPIRAL = 1.4  # squares across
STAIR_HOUSES = {
    "public": ("Porch", "Shelter"),
    "staff": ("Stores", "Outbuilding", "Tool shed", "Lumber room"),
    "train": ("Vestibule",),
}
LIVED_IN = ("bedroom", "dormitory", "lounge", "library", "dining", "bath")
NOISY = ("plant", "workshop", "dock", "lab", "laundry", "cell")
NOTHING_OVER = ("greenhouse", "pool", "chapel", "theatre")
# Things that have neither a loft nor a cellar, whatever they are used for.
FLIMSY = re.compile(
    r"\b(caravan|tent|marquee|van|bus|trailer|wagon|container|kiosk|booth|stall|run|cage|pen)s?\b",
    re.IGNORECASE,
)


def unfitness(draft: Draft, host: Room | Space, room: Room) -> float:
    """How bad it would be to reach a room through this one. From 10 up, it breaks a rule."""
    step = ZONES.index(room.zone) - ZONES.index(host.zone)
    on_the_way = host.name in (draft.aside, draft.arrival.name)
    return (
        10 * (step not in (0, 1) or (room.zone == "secure" and on_the_way))
        + 10 * (host.kind in NO_THOROUGHFARE and not room.hidden)
        + 10 * (host.kind in OPEN_AIR and (room.level > 0 or room.hidden))
        + abs(step - (room.zone == "secure"))
        + abs(draft.areas[host.name] - draft.areas[room.name]) / 15
    )


def _unlikely(host: Room, room: Room) -> bool:
    """Whether nobody would build the room over or under this one."""
    if room.level < 0:
        return host.kind in ("water", "pool", "greenhouse", "deck") or bool(
            FLIMSY.search(host.name)
        )
    unquiet = room.kind in LIVED_IN and host.kind in NOISY
    return unquiet or host.kind in NOTHING_OVER or bool(FLIMSY.search(host.name))


def _stair_house(draft: Draft, room: Room) -> Room:
    """What a room stands over or under, when no room of the brief will do."""
    public = room.zone == "public"
    names = STAIR_HOUSES["train" if draft.plan.form == "train" else "public" if public else "staff"]
    if room.kind in LIVED_IN and room.level > 0 and draft.plan.form != "train":
        names = ("Lodge", *names)
    name = next((name for name in names if name not in draft.areas), names[0])
    return draft.extra(name, "passage" if public else "store", 0, "public" if public else "staff")


def find_stairs(
    draft: Draft, rooms: Sequence[Room], busy: Collection[str]
) -> tuple[list[Room], dict[Room, str]]:
    """For a place on one level: its rooms, and which of them each other room is over or under.

    Where none will do, a room is added for the stair.
    """
    ground, hosts = [room for room in rooms if room.level == 0], dict[Room, str]()
    for room in sorted(rooms, key=lambda room: abs(room.level))[len(ground) :]:
        taken = {host for guest, host in hosts.items() if guest.level * room.level > 0}
        lower = [r for r in hosts if r.level * room.level > 0 and abs(r.level) < abs(room.level)]
        free = [host for host in ground + lower if host.name not in {*taken, *busy}]
        free = [host for host in free if draft.plan.form == "train" or not _unlikely(host, room)]
        host = min(free, key=lambda host: unfitness(draft, host, room), default=None)
        if host is None or unfitness(draft, host, room) >= 10:
            host = _stair_house(draft, room)
            ground.append(host)
        draft.areas[host.name] = max(draft.areas[host.name], min(draft.areas[room.name], 23))
        hosts[room] = host.name
    return ground, hosts


def _in_use(draft: Draft, space: Space) -> list[Box]:
    """The floor that a space's doors and stairs need."""
    return [
        bounds(link.line)
        if link.kind == "stairs"
        else bounds(stretch(link.line, 0.1, dist(*link.line) - 0.2)).grown(0.05)
        for link in draft.plan.links_of(space.name)
    ]


def _stairwell(draft: Draft, host: Space) -> Box:
    """A corner of a room for a spiral stair: where there is one already, or far from doors."""
    for link in draft.plan.links_of(host.name):
        if link.kind == "stairs":
            return bounds(link.line)
    doors = [facing(link.line) for link in draft.plan.links_of(host.name)]
    spots = [
        around(corner, SPIRAL, SPIRAL)
        for inset in (0.85, 1.5, 2.5)
        for corner in host.box.grown(-inset).corners
    ]
    spots += [around(facing(side, 1.2), SPIRAL, SPIRAL) for side in edges(host.box.corners)]
    inside = [spot for spot in spots if holds(host.outline, spot)][:4]
    middle = around(host.box.centre, *[min(SPIRAL, host.box.height)] * 2)
    return max(
        inside or [middle], key=lambda spot: min([99, *(dist(spot.centre, d) for d in doors)])
    )


def stack(draft: Draft, room: Room, host: Space) -> None:
    """Puts a room right over or under another, with a stair between them."""
    well = _stairwell(draft, host)
    outline, (left, top, right, bottom) = host.outline, host.box
    length = max(4, round(draft.areas[room.name] / (bottom - top)))
    if length < right - left - 1:  # It needs only the end that has the stair.
        start = min(max(left, well.left // 1), right - length)
        outline = cut(outline, edges(Box(start, top, start + length, bottom).corners))
    space = draft.add(room, outline, part=len(draft.plan.spaces))
    draft.plan.links.append(Link(host.name, space.name, "stairs", well.diagonal))


def hide_level(draft: Draft, rooms: Sequence[Room]) -> None:
    """A level that nobody knows of: its rooms in a row, by a hidden stair from the nearest."""
    first, seen = rooms[0], [space for space in draft.plan.spaces.values() if space.number]
    host = min(seen, key=lambda s: unfitness(draft, s, first) + 4 * abs(s.level - first.level))
    well = _stairwell(draft, host)
    x, top, last = well.left // 1, well.top // 1, None
    for room in rooms:
        width = max(4, round(draft.areas[room.name] / 4))
        space = draft.add(room, Box(x, top, x + width, top + 4).corners)
        if last:
            draft.join(last, space)
        else:
            draft.plan.links.append(Link(host.name, space.name, "stairs", well.diagonal, "", True))
        x, last = x + width, space


def wall_off(draft: Draft, room: Room, host: Space) -> None:
    """Cuts a hidden room out of one end of another, which on the players' copy keeps it all."""
    in_use, (left, top, right, bottom) = _in_use(draft, host), host.box
    knives: list[Line] = [((x, 1), (x, 0)) for x in range(int(left) + 1, int(right + 0.5))]
    knives += [((0, y), (1, y)) for y in range(int(top) + 1, int(bottom + 0.5))]
    wanted = area(host.outline) * min(0.5, draft.areas[room.name] / draft.areas[host.name])

    def cost(knife: Line) -> float:
        secret, rest = cut(host.outline, [knife]), cut(host.outline, [knife[::-1]])
        if len(secret) < 3 or len(rest) < 3 or crossings(host.outline, knife) > 2:
            return 9999
        box, kept = bounds(secret), bounds(rest)
        thin = sum(
            max(0, 3 - side) ** 2 for side in (box.width, box.height, kept.width, kept.height)
        )
        return 500 * box.hits(in_use) + 6 * thin + abs(area(secret) - wanted)

    knife = min((way for knife in knives for way in (knife, knife[::-1])), key=cost)
    space = draft.add(room, cut(host.outline, [knife]), host.part)
    rest = draft.change(host, cut(host.outline, [knife[::-1]]), host.whole or host.outline)
    draft.join(rest, space, central=True)
