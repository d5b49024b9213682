"""Makes a building's floors agree, so that no room hangs in the air."""

from collections.abc import Iterator, Sequence

from heistpress.plans.brief import OPEN_AIR, Room
from heistpress.plans.draft import Draft
from heistpress.plans.rows import NARROWEST, WAYS_THROUGH, Deal
from heistpress.plans.shapes import Box, union

OUTWARDS = (-1, 0), (0, -1), (1, 0), (0, 1)  # from each side of a box


def share_the_load(draft: Draft, rooms: Sequence[Room]) -> None:
    """Before dealing: a floor that is smaller than the one above grows, and that one shrinks."""
    above: list[str] = []
    for level in range(max(room.level for room in rooms), -1, -1):
        here = [room for room in rooms if room.level == level]
        roofed = [room.name for room in here if room.kind not in OPEN_AIR]
        load, own = (sum(draft.areas[name] for name in names) for names in (above, roofed))
        if 0 < own < load:
            growth = min(1.6, load / own)
            for names, factor in (roofed, growth), (above, max(0.7, growth * own / load)):
                draft.areas |= {name: round(draft.areas[name] * factor) for name in names}
        above = [room.name for room in here]


def settle(draft: Draft, upper: Deal, lower: Deal) -> None:
    """After dealing: moves outside walls, in on the upper floor and out on the lower."""
    support = lower.roofed
    for room, box in upper.boxes.items():
        if _hanging(box, support):
            upper.boxes[room] = min(
                _resized(draft, upper, room, support, outwards=False),
                key=lambda new: 2 * _hanging(new, support) - new.width * new.height,
            )
    load = [box for box in upper.footprint if _hanging(box, support)]
    for room, box in lower.boxes.items():
        near = [other for other in load if box.grown(0.5).hits([other])]
        for _ in range(2 if near and room.kind not in OPEN_AIR else 0):
            lower.boxes[room] = min(
                _resized(draft, lower, room, near, outwards=True),
                key=lambda new: new.width * new.height - 3 * sum(map(new.overlap, near)),
            )


def _hanging(box: Box, support: list[Box]) -> float:
    return box.width * box.height - sum(map(box.overlap, support))


def _resized(
    draft: Draft, deal: Deal, room: Room, guides: list[Box], outwards: bool
) -> Iterator[Box]:
    """The room as it is, and with one wall moved into line with a wall of the other floor."""
    yield (box := deal.boxes[room])
    if room.kind in WAYS_THROUGH:
        return
    others = [other for other in deal.footprint if other != box]
    wanted, halls = draft.areas[room.name], [deal.front, deal.back or deal.front]
    for side in range(4):
        for at in {guide[side] for guide in guides}:
            step = (at - box[side]) * (1 if side > 1 else -1)
            if not 0 < (step if outwards else -step) <= 4:
                continue
            new = box._replace(**{Box._fields[side]: at})
            narrow, long = sorted((new.width, new.height))
            if narrow < NARROWEST or long > 2.4 * narrow or not 0.55 < narrow * long / wanted < 2:
                continue
            # Only a wall that has nothing behind it may come in.
            swept = new if outwards else union([box, box.moved(*OUTWARDS[side])])
            if not swept.hits(others) and _frontage(new, halls) == _frontage(box, halls):
                yield new


def _frontage(box: Box, halls: list[Box]) -> list[bool]:
    """Which stretches of corridor a room has space for a door to."""
    return [any(box.moved(*step).overlap(hall) >= 1 for step in OUTWARDS) for hall in halls]
