"""Draws a floor plan: its lines as path data, and where each label and marker goes."""

import textwrap
from typing import Any

from heistpress.engine.chance import Stream
from heistpress.engine.heist import Heist
from heistpress.games.pros_and_cons import floorplan
from heistpress.games.pros_and_cons.floorplan import BOW, DOOR, STERN, WIDTH, Box, Door, Plan

LETTER = 1.5  # the width of a label's letter, at most, in mm
CAPTION_LETTER = 1.55


def _outline(box: Box) -> str:
    return f"M{box.left} {box.top}H{box.right}V{box.bottom}H{box.left}Z"


def _gap(door: Door) -> str:
    return f"M{door.x} {door.y}{'h' if door.level else 'v'}{DOOR}"


def _swing(door: Door, plan: Plan) -> str:
    """The open leaf and its arc, inside the larger room."""
    room = max((plan.rooms[index] for index in door.rooms), key=lambda b: b.width * b.height)
    inward = DOOR if (room.top == door.y if door.level else room.left == door.x) else -DOOR
    arc = f"a{DOOR} {DOOR} 0 0 {int((inward > 0) != door.level)}"
    if door.level:
        return f"M{door.x} {door.y}v{inward}{arc} {DOOR} {-inward}"
    return f"M{door.x} {door.y}h{inward}{arc} {-inward} {DOOR}"


def _windows(plan: Plan) -> str:
    """One in the middle of each end wall, and of each long outside wall without a way in."""
    top, bottom = min(r.top for r in plan.rooms), max(r.bottom for r in plan.rooms)
    left, right = min(r.left for r in plan.rooms), max(r.right for r in plan.rooms)
    taken = {(door.rooms[0], door.y) for door in plan.entrances}
    lines = []
    for index, room in enumerate(plan.rooms):
        for y in {top, bottom} & {room.top, room.bottom}:
            if (index, y) not in taken:
                lines.append(f"M{room.left + room.width // 2 - 5} {y}h10")
        for x in {left, right} & {room.left, room.right} if plan.shape != "hull" else ():
            lines.append(f"M{x} {room.top + room.height // 2 - 4}v8")
    return "".join(sorted(lines))


def _surround(plan: Plan) -> str:
    """A vessel's hull, or a courtyard's paving and fountain."""
    if yard := plan.yard:
        x, y = yard.left + yard.width // 2, yard.top + yard.height // 2
        rings = "".join(
            f"M{x - r} {y}a{r} {r} 0 0 1 {2 * r} 0a{r} {r} 0 0 1 {-2 * r} 0" for r in (5, 3)
        )
        return _outline(Box(yard.left + 3, yard.top + 3, yard.right - 3, yard.bottom - 3)) + rings
    if plan.shape != "hull":
        return ""
    top, bottom = min(r.top for r in plan.rooms), max(r.bottom for r in plan.rooms)
    stern, bow, middle = 1 + STERN, WIDTH - 1 - BOW, (top + bottom) // 2
    planks = "".join(
        f"M{bow} {middle + dy}h{length}"
        for dy, length in ((-24, 9), (-12, 16), (0, 21), (12, 16), (24, 9))
    )
    return (
        f"M{stern} {top}Q{stern - 2 * STERN} {middle} {stern} {bottom}"
        f"M{bow} {top}Q{bow + 16} {top + 14} {bow + BOW} {middle}"
        f"Q{bow + 16} {bottom - 14} {bow} {bottom}{planks}"
    )


def _way_in(door: Door, name: str) -> dict[str, Any]:
    outward = -1 if door.y < floorplan.HEIGHT // 2 else 1
    x, reach = door.x + DOOR / 2, len(name) * CAPTION_LETTER / 2 + 1
    return {
        "name": name,
        "arrow": f"M{x} {door.y + outward}l2 {3.5 * outward}h-4Z",
        "x": round(min(max(x, reach), WIDTH - reach), 1),
        "y": door.y + (8 if outward > 0 else -6),
    }


def _room(box: Box, name: str) -> dict[str, Any]:
    room = int((box.width - 9) / LETTER)
    lines = [name] if len(name) <= room else textwrap.wrap(name, room)
    return {
        "name": name,
        "lines": lines,
        "x": box.left + box.width / 2,
        "y": box.top + box.height / 2,
    }


def blueprint(heist: Heist) -> tuple[dict[str, Any], dict[str, Any]]:
    """The plan that everyone sees, and the GM's marks on it. The marks never move a wall."""
    names, ways = heist["venue.rooms"], heist["venue.entrances"]
    stream = Stream("plan", str(heist["venue.layout"]))
    plan = floorplan.lay_out(heist["venue.shape"], len(names), len(ways), stream)
    doors = plan.doors + plan.entrances
    rooms = [_room(box, name) for box, name in zip(plan.rooms, names, strict=True)]
    drawing = {
        "size": (WIDTH, floorplan.HEIGHT),
        "walls": "".join(map(_outline, plan.rooms)),
        "gaps": "".join(map(_gap, doors)),
        "windows": _windows(plan),
        "fine": "".join(_swing(door, plan) for door in doors) + _surround(plan),
        "rooms": rooms,
        "ways": [_way_in(door, name) for door, name in zip(plan.entrances, ways, strict=True)],
    }

    # One of each watches the prize; the rest are spread about.
    prize = names.index(heist["venue.prize_room"])
    chance = Stream("marks", heist.seed, str(heist["venue.layout"]))
    beside = [sum(door.rooms) - prize for door in plan.doors if prize in door.rooms]
    guarded = chance.pick(beside)
    rest = chance.shuffled(set(range(len(rooms))) - {prize, guarded}) * 3
    posts = {
        "G": ([guarded, *rest[::2]], heist["venue.guards"]),
        "S": ([prize, *rest[1::2]], heist["venue.security"]),
    }
    key: dict[str, list[dict[str, str]]] = {"G": [], "S": []}
    markers: dict[int, list[str]] = {prize: ["★"]}
    for letter, (places, texts) in posts.items():
        for number, (index, text) in enumerate(zip(places, texts, strict=False), 1):
            markers.setdefault(index, []).append(f"{letter}{number}")
            key[letter].append({"code": f"{letter}{number}", "room": names[index], "text": text})
    box = plan.rooms[prize]
    inner = _outline(Box(box.left + 1, box.top + 1, box.right - 1, box.bottom - 1))
    return drawing, {"markers": markers, "prize": inner, "guards": key["G"], "security": key["S"]}
