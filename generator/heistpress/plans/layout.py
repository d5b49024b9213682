"""From a brief to a plan, and from that plan to what the players may see of it."""

from dataclasses import replace
from functools import lru_cache

from heistpress.plans import annexes, openings
from heistpress.plans.brief import Brief, Room
from heistpress.plans.corridors import lay_corridors
from heistpress.plans.draft import Draft, by_zone, free_name
from heistpress.plans.plan import OUTSIDE, PRIVATE, Plan
from heistpress.plans.shapes import union
from heistpress.plans.towers import fits_a_tower, lay_tower
from heistpress.plans.trains import lay_train

PAGE = 1.8  # How much wider than high the space for a map is.


def _settled(brief: Brief) -> Brief:
    """With a name for each room that is its own, and an arrival room that can be arrived in."""
    rooms: list[Room] = []
    for room in brief.rooms:
        rooms.append(room._replace(name=free_name(room.name, (each.name for each in rooms))))
    zone = "staff" if rooms[0].zone == "staff" else "public"
    rooms[0] = rooms[0]._replace(level=0, zone=zone, hidden=False)
    names = {room.name for room in rooms}
    ways = [way if way.room in names else way._replace(room=rooms[0].name) for way in brief.ways]
    ways[0] = ways[0]._replace(room=rooms[0].name, hidden=False)
    return brief._replace(rooms=tuple(rooms), ways=tuple(ways))


def _false_walls(draft: Draft, seen: list[Room]) -> dict[Room, str]:
    """The room that each hidden room is cut from, which is made larger for it."""
    hosts: dict[Room, str] = {}
    for room in draft.brief.rooms:
        if room.hidden and (near := [host for host in seen if host.level == room.level]):
            used = [*hosts.values()]
            host = min(
                near, key=lambda h: annexes.unfitness(draft, h, room) + 6 * used.count(h.name)
            )
            hosts[room] = host.name
            draft.areas[host.name] += min(draft.areas[room.name], 23)
    return hosts


def _better_on_end(plan: Plan) -> bool:
    """Whether the levels would be drawn larger with a quarter turn, on a page's wide box."""
    boxes = [union(space.box for space in plan.on(level)).grown(1.5) for level in plan.levels]

    def scale(sizes: list[tuple[float, float]]) -> float:
        (across, down), *rest = sorted(sizes, reverse=True)
        widths, heights = [w for w, _ in rest], [h + 1 for _, h in rest]
        in_a_row = min(PAGE / (across + sum(widths)), 1 / max([down + 1, *heights]))
        piled = min(PAGE / (across + max(widths, default=0)), 1 / max(down + 1, sum(heights)))
        return max(in_a_row, piled)

    upright = scale([(box.width, box.height) for box in boxes])
    return scale([(box.height, box.width) for box in boxes]) > 1.04 * upright


def _turn(plan: Plan) -> None:
    for name, space in plan.spaces.items():
        plan.spaces[name] = replace(space, outline=tuple((-y, x) for x, y in space.outline))
    for index, link in enumerate(plan.links):
        (a, b), (c, d) = link.line
        plan.links[index] = replace(link, line=((-b, a), (-d, c)))


def _open_up(plan: Plan, brief: Brief) -> None:
    """What the players see is placed first, so that nothing makes way for a secret."""
    secret = [way for way in brief.ways if way.hidden or plan.spaces[way.room].hidden]
    known = [way for way in brief.ways if way not in secret]
    for index, way in enumerate(known):
        openings.add_way(plan, way, front=index == 0)
    driven_into = {way.room for way in known if way.kind in ("door", "gate")}
    for space in sorted(plan.spaces.values(), key=lambda s: (s.hidden, s.zone == "secure")):
        if space.kind in ("garage", "dock") and space.name not in driven_into:
            openings.add_shutter(plan, space)
    for way in secret:
        openings.add_way(plan, way)


@lru_cache(maxsize=8)
def lay_out(brief: Brief) -> Plan:
    """The GM's plan. It is shared between callers, so leave it as it is."""
    draft = Draft(brief := _settled(brief))
    plan, seen = draft.plan, [room for room in brief.rooms if not room.hidden]
    walled = _false_walls(draft, seen)
    stacked: dict[Room, str] = {}
    if brief.form in ("train", "compound", "pier"):
        seen, stacked = annexes.find_stairs(draft, seen, walled.values())
    if brief.form == "train":
        lay_train(draft, seen)
    elif brief.form == "tower" and fits_a_tower(seen):
        lay_tower(draft, seen)
    else:
        lay_corridors(draft, seen)
    if brief.form in ("building", "underground") and _better_on_end(plan):
        _turn(plan)
    for room, host in stacked.items():
        annexes.stack(draft, room, plan.spaces[host])
    for room, host in walled.items():
        annexes.wall_off(draft, room, plan.spaces[host])
    for level in sorted({room.level for room in brief.rooms} - {*plan.levels}, key=abs):
        annexes.hide_level(draft, by_zone(room for room in brief.rooms if room.level == level))
    _open_up(plan, brief)
    plan.spaces = dict(sorted(plan.spaces.items(), key=lambda item: item[1].number or 999))
    openings.add_windows(plan)
    return plan


@lru_cache(maxsize=8)
def for_players(plan: Plan) -> Plan:
    """What a visitor could learn. Secure rooms are all alike, and hidden things never were."""
    seen = [space for space in plan.spaces.values() if not space.hidden]
    known = [space for space in seen if space.zone != "secure"]
    secure = [space for space in seen if space.zone == "secure"]
    copy, names = replace(plan, spaces={}, windows={}), {OUTSIDE: OUTSIDE}
    for number, space in enumerate(known, 1):
        names[space.name] = space.name
        copy.spaces[space.name] = replace(
            space, outline=space.whole or space.outline, whole=(), number=space.number and number
        )
    for count, space in enumerate(sorted(secure, key=lambda s: (s.level, s.whole or s.outline)), 1):
        names[space.name] = name = free_name(f"Private room {count}", copy.spaces)
        outline = space.whole or space.outline
        copy.spaces[name] = replace(
            space, name=name, kind=PRIVATE, outline=outline, whole=(), number=0, feature=""
        )
    copy.links = [
        replace(link, start=names[link.start], to=names[link.to])
        for link in plan.links
        if not link.hidden
        and not (link.kind == "shutter" and plan.spaces[link.to].zone == "secure")
    ]
    openings.add_windows(copy)
    return copy
