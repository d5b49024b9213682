"""The forms that are rooms along a corridor: buildings, bunkers, hulls, compounds and piers."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from heistpress.plans.brief import Room
from heistpress.plans.draft import AREAS, NO_THOROUGHFARE, Draft
from heistpress.plans.plan import Link, Shell, Space
from heistpress.plans.rows import Deal, Dealer, Manner
from heistpress.plans.shapes import Box, Polygon, around, cut, edges, rounded, tidy, union
from heistpress.plans.storeys import settle, share_the_load

MANNERS = {
    "ship": Manner(corridor=1, depth=3, length=3.6),
    "aircraft": Manner(corridor=1, depth=3, length=3.5),
    "underground": Manner(gap=1),
    "compound": Manner(corridor=3, gap=2, shape="ranges"),
    "pier": Manner(corridor=3, gap=1, shape="pier", length=2.4),
}
# A building's rooms are along a corridor, along one that branches, or round a hall.
PASSAGES = ("straight", "branching", "branching", "branching", "hall", "hall")
HALL = 3  # squares across
YARD = 5  # squares across, where a compound stands round one
# The corridor's name, before and behind the staff door.
NAMES = {
    "ship": ("Passage", "Crew passage"),
    "aircraft": ("Aisle", "Crew aisle"),
    "underground": ("Tunnel", "Inner tunnel"),
    "compound": ("Lane", "Back lane"),
    "pier": ("Boardwalk", "Staff boardwalk"),
}
LEVEL_WORDS = {-2: "Lowest ", -1: "Lower ", 1: "Upper ", 2: "Second upper ", 3: "Third upper "}


def on_level(name: str, level: int) -> str:
    return (LEVEL_WORDS.get(level, "") + name).capitalize()


def lay_corridors(draft: Draft, rooms: Sequence[Room]) -> None:
    form, shape = draft.plan.form, draft.brief.shape
    manner = MANNERS.get(form) or Manner(shape=shape, length=2.3 if shape == "hull" else 1.6)
    if (form, shape) == ("compound", "court"):
        manner = manner._replace(corridor=YARD)
    passages = draft.chance.pick(PASSAGES) if form == "building" else "straight"
    if passages == "hall":
        manner = manner._replace(corridor=HALL, length=1.3)
    levels = sorted({room.level for room in rooms}, key=abs)
    zone = "public" if any(room.level and room.zone == "public" for room in rooms) else "staff"
    if not manner.gap:
        share_the_load(draft, rooms)
    deals: dict[int, Deal] = {}
    for level in levels:
        here = [room for room in rooms if room.level == level]
        if len(levels) > 1:  # The stairs are dealt with the public rooms, whoever may use them.
            here.append(draft.extra(on_level("Stairs", level), "stairs", level, "public"))
        if passages == "branching" and level == 0 and len(here) > 3:
            here.append(Room("", "corridor", "tiny", level, "public"))
            draft.areas[""] = AREAS["tiny"]
        under = deals.get(level - 1 if level > 0 else 0) or deals.get(0)
        plain = manner._replace(shape="block") if level else manner
        deals[level] = Dealer(draft, plain, here).best(under)
    if not (manner.gap or manner.depth):
        for low, high in reversed(list(pairwise(sorted(level for level in levels if level >= 0)))):
            settle(draft, deals[high], deals[low])
    mirror = form in ("building", "underground", "compound") and draft.chance.fraction() < 0.5
    deals = {level: deal.placed(-1 if mirror else 1, 0) for level, deal in deals.items()}
    everything = union(box for deal in deals.values() for box in deal.footprint)
    for level, deal in deals.items():
        shell = _shell(form, union(deal.footprint) if level > 0 else everything, level, manner)
        if shell:
            draft.plan.shells.append(Shell(level, shell))
        _build(draft, deals, level, shell if manner.depth else (), zone)
    flights = [s for s in draft.plan.spaces.values() if s.kind == "stairs" and not s.number]
    for foot, head in pairwise(sorted(flights, key=lambda space: space.level)):
        draft.plan.links.append(Link(foot.name, head.name, "stairs", foot.box.diagonal))


def _shell(form: str, rooms: Box, level: int, manner: Manner) -> Polygon:
    left, top, right, bottom = rooms
    if form == "compound":
        return rounded(rooms.grown(1.5), (2, 2, 2, 2))
    if form == "pier":
        return rounded(Box(left - 1, top - 1, right + 1, bottom + 1), (0, 3, 3, 0), 4)
    if not manner.depth:
        return ()
    half, middle = manner.depth + manner.corridor / 2, manner.corridor / 2
    # Half of the outline from stern to bow: how far along, and what share of the beam.
    if level > 0:
        stern = [(-1.5, 0.5), (-1, 0.78), (0, 0.95), (1, 1)]
        bow = [(-2.5, 1), (-0.5, 0.9), (1, 0.66), (2, 0.35), (2.4, 0)]
    elif form == "ship":
        stern = [(-2.4, 0.4), (-2, 0.68), (-0.8, 0.92), (1, 1)]
        bow = [(-2, 1), (0, 0.95), (2, 0.82), (4, 0.58), (5.6, 0.3), (7, 0)]
    else:
        stern = [(-6, 0.12), (-3, 0.52), (0, 0.86), (2, 1)]
        bow = [(-2, 1), (0, 0.9), (1.6, 0.68), (2.8, 0.38), (3.4, 0)]
    short = min(1, rooms.width / 6)
    side = [(left + x * short, y) for x, y in stern] + [(right + x * short, y) for x, y in bow]
    port = [(x, middle - half * share) for x, share in side]
    return (*port, *((x, middle + half * share) for x, share in reversed(side) if share))


def _outline(draft: Draft, deal: Deal, room: Room, load: list[Box]) -> Polygon:
    """A room's box, with a bay or an apse where it stands clear and has no `load` on it."""
    box, form = deal.boxes[room], draft.plan.form
    luck = draft.chance.fraction()
    plain = room.kind in ("stairs", "garage", "dock", "store", "plant", "yard", "workshop")
    if form == "underground":
        plain = room.kind == "stairs" or (draft.plan.surroundings != "rock" and luck < 0.72)
    elif plain or room.zone == "secure" or luck < (0.3 if room.zone == "public" else 0.7):
        plain = True
    if plain or min(box.width, box.height) < 4:
        return box.corners
    others = [other for other in deal.footprint if other != box] + load
    apse = luck > 0.72 and min(box.width, box.height) > 4
    for radius in (2, 1) if apse else (1,):
        free = [not around(corner, 2 * radius, 2 * radius).hits(others) for corner in box.corners]
        pairs = [i for i in range(4) if free[i] and free[i - 1]]
        if pairs:
            if draft.plan.surroundings == "rock":
                sizes = [draft.chance.pick((0.6, 1, 0.8 * radius + 0.4)) * each for each in free]
                return rounded(box, sizes)
            radii = [radius * (i in (pairs[-1], (pairs[-1] - 1) % 4)) for i in range(4)]
            return rounded(box, radii, 4 if radius > 1 else 1)
    return box.corners


def _build(
    draft: Draft, deals: dict[int, Deal], level: int, hull: Polygon, stairs_zone: str
) -> None:
    form, deal = draft.plan.form, deals[level]
    above = deals.get(level + 1) if form != "underground" else None
    load = above.footprint if above else []

    def add(room: Room, outline: Polygon) -> Space:
        return draft.add(room, cut(outline, edges(hull)) if hull else outline)

    def corridor(name: str, zone: str, box: Box) -> Space:
        space = add(draft.extra(on_level(name, level), "corridor", level, zone), box.corners)
        if form in ("compound", "pier"):
            draft.plan.spaces[space.name] = space = replace(space, open_air=True)
        return space

    spaces = [
        add(
            room._replace(zone=stairs_zone) if room.kind == "stairs" else room,
            box.corners if hull else _outline(draft, deal, room, load),
        )
        for room, box in deal.boxes.items()
        if room.kind != "corridor"
    ]
    public = level == 0 or any(space.zone == "public" and space.number for space in spaces)
    front_name, back_name = NAMES.get(form, ("Corridor", "Service corridor"))
    front = back = corridor(front_name, "public" if public else "staff", deal.front)
    if deal.back:
        back = corridor(back_name, "staff", deal.back)
        draft.join(front, back, central=True)
    for space in spaces:
        if space.kind == "stairs":
            draft.join(space, front, "arch" if public else "door")
    for room, box in deal.boxes.items():
        if room.kind == "corridor":
            front = draft.change(front, _branched(deal.front, box))
            back = back if deal.back else front
    for space in (space for space in spaces if space.kind != "stairs"):
        if space.name == draft.arrival.name:
            draft.join(space, front)
        elif space.zone == "public" or not draft.join(back, space):
            draft.join(front, space)
    _short_cuts(draft, spaces)


def _branched(corridor: Box, branch: Box) -> Polygon:
    (a, b, c, d), (w, x, y, z) = corridor.corners, branch.corners
    upwards = branch.top < corridor.top
    return tidy((a, z, w, x, y, b, c, d) if upwards else (a, b, c, x, y, z, w, d))


def _short_cuts(draft: Draft, spaces: list[Space]) -> None:
    """Doors between neighbours, so that there is more than one way round."""
    open_to = [
        space
        for space in spaces
        if space.number and space.zone != "secure" and space.kind not in NO_THOROUGHFARE
    ]
    for one, other in combinations(open_to, 2):
        serves = {one.kind, other.kind} in ({"kitchen", "dining"}, {"kitchen", "bar"})
        if serves or (one.zone == other.zone and draft.chance.fraction() < 0.6):
            draft.join(one, other, central=True)
