"""A plan as plain data: its rooms and links for programs, and its walls for online tables."""

from collections.abc import Iterator
from math import dist
from typing import Any

from heistpress.plans.brief import LEVELS, Brief, Secrets
from heistpress.plans.layout import for_players, lay_out
from heistpress.plans.plan import Link, Plan
from heistpress.plans.shapes import Line, area, beside, common

FLOORS = "Sub-basement,Basement,Ground floor,Upstairs,Two floors up,Three floors up"
DECKS = "Lowest deck,Lower deck,Main deck,Upper deck,Top deck,Aloft"
IN_SPACE = DECKS.replace("Aloft", "Topmost deck")
LEVEL_NAMES = {
    "ship": DECKS,
    "aircraft": DECKS,
    "underground": "Two levels down,One level down,Entrance level,One level up,Two up,Three up",
    "compound": FLOORS.replace("Ground floor", "Grounds"),
    "pier": FLOORS.replace("Ground floor", "Deck"),
}


def level_name(plan: Plan, level: int) -> str:
    names = IN_SPACE if plan.in_space else LEVEL_NAMES.get(plan.form, FLOORS)
    return names.split(",")[LEVELS.index(level)]


def plan_for(brief: Brief, secrets: Secrets | None) -> Plan:
    """The GM's copy if there are secrets, and otherwise the players'."""
    return for_players(lay_out(brief)) if secrets is None else lay_out(brief)


def listing(brief: Brief, secrets: Secrets | None = None) -> dict[str, Any]:
    plan, notes = plan_for(brief, secrets), dict(secrets.notes if secrets else ())

    def note(name: str) -> dict[str, str]:
        return {"note": notes[name]} if name in notes else {}

    rooms = [
        {
            "name": space.name,
            "kind": space.kind,
            "level": space.level,
            "zone": space.zone,
            "area": round(area(space.outline)),
            "windows": len(plan.windows.get(space.name, ())),
            **({"hidden": True} if space.hidden else {}),
            **note(space.name),
        }
        for space in plan.spaces.values()
    ]
    links = [
        {
            "from": link.start or "outside",
            "to": link.to,
            "kind": link.kind,
            **({"name": link.name, **note(link.name)} if link.name else {}),
            **({"hidden": True} if link.hidden else {}),
        }
        for link in plan.links
    ]
    if secrets is None:
        return {"rooms": rooms, "links": links}
    if secrets.has_odd_way:
        odd = {"from": secrets.odd_room, "to": secrets.prize_room, "kind": "duct"}
        links.append({**odd, "name": secrets.odd_way, **note(secrets.odd_way), "hidden": True})
    return {"rooms": rooms, "links": links, "prize_room": secrets.prize_room}


def doors_on(plan: Plan, level: int) -> list[Link]:
    """The openings in a level's walls."""
    return [
        link
        for link in plan.links
        if plan.spaces[link.to].level == level and link.kind not in ("stairs", "roof")
    ]


def walls_on(plan: Plan, level: int) -> list[Line]:
    """What blocks sight on a level, each stretch once, with gaps for the doors."""
    gaps, walls = [link.line for link in doors_on(plan, level)], list[Line]()
    for space in plan.on(level):
        for wall in () if space.open_air else space.walls:
            walls += list(_without(wall, gaps + walls))
    return walls


def _without(wall: Line, others: list[Line]) -> Iterator[Line]:
    spans = sorted(span for other in others if (span := common(wall, other)))
    at = 0.0
    for start, end in (*spans, (dist(*wall), 0)):
        if start - at > 0.02:
            yield beside(wall, at), beside(wall, start)
        at = max(at, end)
