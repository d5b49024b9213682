"""What the tables say of a venue's rooms and ways in, and which room a line of theirs means."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from heistpress.engine.forms import Form, Word
from heistpress.engine.tables import Tables
from heistpress.plans.brief import FEATURES, KINDS, LEVELS, SIZES, WAY_KINDS, ZONES, Room, Way
from heistpress.plans.guess import guess, guess_way

LOBBY, PRIZE = "lobby", "prize"
_YES_OR_NO = Word(("true", "false"))
# What a pack may write in the details that the code reads.
LOOKUPS: dict[str, Form[str]] = {
    "key.kind": Word(KINDS),
    "key.size": Word(SIZES),
    "key.level": Word(tuple(map(str, LEVELS))),
    "key.zone": Word(ZONES),
    "key.feature": Word(FEATURES),
    "key.hidden": _YES_OR_NO,
    "ways.kind": Word(WAY_KINDS),
    "ways.hidden": _YES_OR_NO,
}


class Keyed(NamedTuple):
    room: Room
    note: str


class KeyedWay(NamedTuple):
    way: Way
    note: str
    rooms: Sequence[str]  # that it may lead into, best first


def described(tables: Tables, entry: str, name: str) -> Room:
    """A room from an entry's details. Those that it lacks are guessed from the room's name."""
    guessed = guess(name)
    return Room(
        name,
        kind=tables.first(entry, "kind") or guessed.kind,
        size=tables.first(entry, "size") or guessed.size,
        level=int(tables.first(entry, "level") or guessed.level),
        zone=tables.first(entry, "zone") or guessed.zone,
        hidden=tables.first(entry, "hidden") == "true",
        feature=tables.first(entry, "feature"),
    )


@lru_cache(maxsize=512)
def keyed_rooms(tables: Tables, table: str, venue: str) -> Mapping[str, Keyed]:
    notes = {tables.first(note, "room"): note for note in tables.pool(f"{table}.key", venue)}
    return {name: Keyed(described(tables, note, name), note) for name, note in notes.items()}


@lru_cache(maxsize=512)
def keyed_ways(tables: Tables, table: str, venue: str) -> Mapping[str, KeyedWay]:
    found = {}
    for note in tables.pool(f"{table}.ways", venue):
        name = tables.first(note, "way")
        kind = tables.first(note, "kind") or guess_way(name).kind
        way = Way(name, kind, "", tables.first(note, "hidden") == "true")
        found[name] = KeyedWay(way, note, list(tables.detail(note, "room")))
    return found


def best_room(wanted: Iterable[str], rooms: Sequence[Room], prize: str, turn: int = 0) -> str:
    """The first of `wanted` that is on the map: a name, a kind, a zone, `lobby` or `prize`.

    Each `turn` takes another of the rooms that suit, so that people spread out.
    """
    for wish in wanted:
        if wish == LOBBY:
            break
        if wish == PRIZE and prize:
            return prize
        if suited := [room.name for room in rooms if room.name == wish] or [
            room.name for room in rooms if wish in (room.kind, room.zone) and room.name != prize
        ]:
            return suited[turn % len(suited)]
    return rooms[0].name


def past_the_lobby(wanted: Iterable[str], rooms: Sequence[str]) -> list[str]:
    """Without the lobby, unless that is the first choice: it ends a list only to be safe."""
    return [wish for rank, wish in enumerate(wanted) if not rank or wish not in (LOBBY, rooms[0])]
