"""The numbers and codes on a map, as plain lists to print beside it."""

from typing import Any

from heistpress.art.maps import marks
from heistpress.art.maps.panels import way_code
from heistpress.plans.brief import Brief, Secrets
from heistpress.plans.listing import level_name, plan_for


def key_of(brief: Brief, secrets: Secrets | None) -> dict[str, Any]:
    """Rooms and ways in; and on the GM's copy their notes, and who and what is where."""
    plan, secrets = plan_for(brief, secrets), secrets or Secrets()
    notes = dict(secrets.notes)
    rooms = [
        {
            "number": space.number,
            "name": space.name,
            "level": level_name(plan, space.level),
            "zone": space.zone,
            "hidden": space.hidden,
            "prize": space.name == secrets.prize_room,
            "codes": [mark.words for mark in marks.marks_of(secrets, space.name) if mark.words],
            "note": notes.get(space.name, ""),
        }
        for space in plan.spaces.values()
        if space.number
    ]

    def placed(code: str, room: str) -> dict[str, Any]:
        return {"code": code, "room": room, "number": plan.spaces[room].number}

    ways = [
        placed(way_code(plan, link), link.to)
        | {"name": link.name, "hidden": link.hidden, "note": notes.get(link.name, "")}
        for link in plan.links
        if link.name
    ]
    posts = marks.posts(secrets)
    places = {way["name"]: way["code"] for way in ways}
    places |= {room["name"]: room["number"] for room in rooms}
    return {"rooms": rooms, "ways": ways, "places": places} | {
        name: [placed(mark.words, room) for mark, room in posts if mark.kind == kind]
        for name, kind in {"guards": "guard", "security": "security", "cast": "cast"}.items()
    }
