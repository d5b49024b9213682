"""The venue as a map needs it: what each room and way in is like, and its line in the key."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from heistpress.adventure import room_words
from heistpress.adventure.room_tables import (
    Keyed,
    best_room,
    keyed_rooms,
    keyed_ways,
    past_the_lobby,
)
from heistpress.adventure.room_words import by_name, named, rooms_in, ways_in, words_for
from heistpress.engine.draws import pick, worked_out
from heistpress.engine.fields import IN_PASSING, Draw, Field, Slot
from heistpress.engine.forms import Texts, Word
from heistpress.errors import Mistake, unknown
from heistpress.plans.brief import FORMS, Room, Way
from heistpress.plans.guess import guess, guess_form, guess_way


def _reached(way: Way, rooms: Iterable[Room]) -> list[str]:
    """Where such a way in could lead: best on a level that suits it, and behind the scenes."""
    levels = {"roof": (2, 1), "tunnel": (-1, 0), "water": (-1, 0)}.get(way.kind, (0,))
    ranked = sorted(rooms, key=lambda room: (room.level not in levels, room.zone != "staff"))
    return [room.name for room in ranked if not room.hidden]


def as_spelt(typed: str, rooms: Texts) -> str | None:
    """The room that was typed in any letter case, as the map has it."""
    return next((room for room in rooms if room.casefold() == typed.casefold()), None)


def check_on_the_map(room: str, rooms: Texts) -> None:
    if room not in rooms:
        raise Mistake(unknown(room, "one of venue.rooms", rooms))


@dataclass(frozen=True, eq=False)
class Mapped:
    """`table` holds the venues, and `entry` is the field that is drawn from it."""

    table: str
    entry: Field[str]
    name: Field[str]
    about: Field[str]
    shape: Field[str]
    rooms: Field[Texts]
    entrances: Field[Texts]
    prize_room: Field[str]
    # Rooms that the game knows more about than their names or the venue's key can tell.
    special: Callable[[Slot], Mapping[str, Keyed]]

    def pick(self, detail: str) -> Draw[str]:
        return pick(f"{self.table}.{detail}", self.entry)

    def _keyed(self, slot: Slot) -> Mapping[str, Keyed]:
        return {**self.special(slot), **keyed_rooms(slot.tables, self.table, slot.key(self.entry))}

    @cached_property
    def form(self) -> Field[str]:
        def make(slot: Slot) -> str:
            guessed = guess_form(slot[self.name]), guess_form(slot[self.about])
            afloat = "ship" if slot[self.shape] == "hull" else "building"
            own = slot.tables.first(slot.key(self.entry), "form")
            return own or next((form for form in guessed if form != "building"), afloat)

        def stray(form: str, slot: Slot) -> bool:
            about = slot.given(self.about)
            return bool(about and self.about.draw.stray(about, slot) and form != make(slot))

        draw = replace(worked_out(make), stray=stray, table=f"{self.table}.form")
        return Field("venue.form", Word(FORMS), draw, f"{', '.join(FORMS)}.", IN_PASSING)

    def _by_name(self, make: Callable[[Slot, Mapping[str, str]], dict[str, str]]) -> Draw[Texts]:
        """One line for each room or way in, where `make` is given those that were typed."""

        def complete(lines: Texts, slot: Slot) -> Texts:
            typed = {name.casefold(): text for name, text in by_name(lines).items()}
            whole = named(make(slot, typed).items())
            # A line for a room that isn't there is kept for the check, unless an edit left it.
            here = {name.casefold() for name in by_name(whole)}
            return whole + named(
                (name, text)
                for name, text in by_name(lines).items()
                if name.casefold() not in here and not self._left_behind(name, slot)
            )

        return replace(worked_out(lambda slot: complete((), slot)), complete=complete)

    def _left_behind(self, name: str, slot: Slot) -> bool:
        """Whether `name` was on the map before the list of rooms was changed."""
        if slot.before and name in (*slot.before[self.rooms], *slot.before[self.entrances]):
            return True
        ours = (slot.tables.keys(f"{self.table}.{names}") for names in ("key.room", "ways.way"))
        return bool(slot.given(self.rooms)) and any(name in names for names in ours)

    def _all_on_the_map(self, lines: Texts, slot: Slot) -> None:
        names = (*slot[self.rooms], *slot[self.entrances])
        for name in by_name(lines).keys() - names:
            raise Mistake(unknown(name, "one of venue.rooms or venue.entrances", names))

    @cached_property
    def plan(self) -> Field[Texts]:
        def make(slot: Slot, typed: Mapping[str, str]) -> dict[str, str]:
            keyed, found = self._keyed(slot), dict[str, str]()
            for name in slot[self.rooms]:
                room = keyed[name].room if name in keyed else guess(name)
                if words := typed.get(name.casefold()):
                    room = room_words.room_with(room, words)
                found[name] = words_for(room if found else room._replace(level=0, hidden=False))
            return found

        def check(lines: Texts, slot: Slot) -> None:
            self._rooms_on_the_map(by_name(lines), slot)

        help = "What each room is like: a kind, a size, a level, a zone, and perhaps hidden."
        draw = self._by_name(make)
        return Field("venue.plan", room_words.ROOM_WORDS, draw, help, IN_PASSING, check)

    def laid_out(self, slot: Slot) -> tuple[Room, ...]:
        return rooms_in(slot[self.plan])[: len(slot[self.rooms])]

    @cached_property
    def ways(self) -> Field[Texts]:
        def make(slot: Slot, typed: Mapping[str, str]) -> dict[str, str]:
            keyed = keyed_ways(slot.tables, self.table, slot.key(self.entry))
            lobby, *rest = self.laid_out(slot)
            outer = [lobby, *(room for room in rest if room.zone != "secure")]
            found: dict[str, str] = {}
            for turn, name in enumerate(slot[self.entrances]):
                way, _, wishes = keyed.get(name) or (guess_way(name), "", ("staff", "public"))
                wishes = [*past_the_lobby(wishes, slot[self.rooms]), *_reached(way, outer[1:])]
                way = usual = way._replace(room=best_room(wishes, outer, "", turn))
                if words := typed.get(name.casefold()):
                    way = room_words.way_with(way, words)
                    way = way._replace(room=self._as_on_the_map(way.room, slot) or usual.room)
                found[name] = words_for(way if turn else Way(name, way.kind, lobby.name))
            return found

        def check(lines: Texts, slot: Slot) -> None:
            for way in ways_in(lines):
                if way.name not in slot[self.entrances]:
                    raise Mistake(unknown(way.name, "one of venue.entrances", slot[self.entrances]))
                self._on_the_map(way.room, slot)

        help = "What each way in is, and the room that it leads into."
        return Field(
            "venue.ways", room_words.WAY_WORDS, self._by_name(make), help, IN_PASSING, check
        )

    @cached_property
    def key(self) -> Field[Texts]:
        def make(slot: Slot, typed: Mapping[str, str]) -> dict[str, str]:
            tables, found = slot.tables, dict[str, str]()
            ways = keyed_ways(tables, self.table, slot.key(self.entry))
            written = {name: way.note for name, way in ways.items()}
            written |= {name: room.note for name, room in self._keyed(slot).items()}
            ours = [tables.keys(f"{self.table}.{notes}") for notes in ("key", "ways")]
            things = [(room.name, "room_notes", room.kind) for room in self.laid_out(slot)]
            things += [(way.name, "way_notes", way.kind) for way in ways_in(slot[self.ways])]
            for name, spares, kind in things:
                note = typed.get(name.casefold())
                if note is None or any(note in notes for notes in ours):
                    spare = tables.pool(spares, kind)
                    note = written.get(name) or slot.stream.weighted(spare, found.values())
                found[name] = note
            return found

        def fits(lines: Texts, slot: Slot) -> bool:
            drawn = by_name(draw.make(slot))
            spare = {*slot.tables.keys("room_notes"), *slot.tables.keys("way_notes")}
            typed = by_name(lines)
            return typed.keys() == drawn.keys() and all(
                note == drawn[name] or {note, drawn[name]} <= spare for name, note in typed.items()
            )

        draw = self._by_name(make)
        help = "A line for each room and way in: something to notice and something to use."
        return Field(
            "venue.key",
            room_words.LINES,
            replace(draw, fits=fits),
            help,
            check=self._all_on_the_map,
        )

    def _as_on_the_map(self, typed: str, slot: Slot) -> str:
        """A room as the map spells it; nothing, if an edit took it away; or else as typed."""
        for room in slot[self.rooms]:
            if typed.casefold() in (room.casefold(), f"the {room.casefold()}"):
                return room
        return "" if self._left_behind(typed, slot) else typed

    def _on_the_map(self, room: str, slot: Slot) -> None:
        check_on_the_map(room, slot[self.rooms])

    def _rooms_on_the_map(self, rooms: Iterable[str], slot: Slot) -> None:
        for room in rooms:
            self._on_the_map(room, slot)
