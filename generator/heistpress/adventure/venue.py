"""The venue as a map needs it: what each room is like, its line in the key, and who is where."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from heistpress.adventure import room_words
from heistpress.adventure.room_tables import (
    PRIZE,
    Keyed,
    best_room,
    keyed_rooms,
    keyed_ways,
)
from heistpress.adventure.room_words import by_name, named, rooms_in, ways_in, words_for
from heistpress.engine.draws import pick, worked_out
from heistpress.engine.fields import IN_PASSING, Draw, Field, Fields, Slot, Values
from heistpress.engine.forms import ListOf, Number, Text, Texts, Word, repeats_allowed
from heistpress.engine.prose import Variable, with_article
from heistpress.errors import Mistake, unknown
from heistpress.plans.brief import FORMS, Room, Way
from heistpress.plans.guess import guess, guess_form, guess_way

LABEL = Text(limit=28, needed=True)
LAYOUT = Field(
    "venue.layout",
    Number(1, 9999),
    Draw(lambda slot: slot.stream.between(1, 9999)),
    "Another number draws another plan of the same rooms.",
    IN_PASSING,
)
Wishes = Callable[[Slot], Iterable[str]]


@dataclass(frozen=True, eq=False)
class Venue:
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
            keyed, found = self._keyed(slot), {}
            for name in slot[self.rooms]:
                room = keyed[name].room if name in keyed else guess(name)
                if words := typed.get(name.casefold()):
                    room = room_words.room_with(room, words)
                found[name] = words_for(room if found else room._replace(level=0, hidden=False))
            return found

        def check(lines: Texts, slot: Slot) -> None:
            for name in by_name(lines):
                self._on_the_map(name, slot)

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
            keyed = {**keyed_ways(tables, self.table, slot.key(self.entry)), **self._keyed(slot)}
            ours = [tables.keys(f"{self.table}.{notes}") for notes in ("key", "ways")]
            for thing in (*self.laid_out(slot), *ways_in(slot[self.ways])):
                note = typed.get(thing.name.casefold())
                if note is None or any(note in notes for notes in ours):
                    note = keyed[thing.name].note if thing.name in keyed else ""
                    by_kind = "room_notes" if isinstance(thing, Room) else "way_notes"
                    note = note or slot.stream.weighted(
                        tables.pool(by_kind, thing.kind), found.values()
                    )
                found[thing.name] = note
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
        if room not in slot[self.rooms]:
            raise Mistake(unknown(room, "one of venue.rooms", slot[self.rooms]))

    def best(self, wishes: Iterable[str], slot: Slot, turn: int = 0) -> str:
        return best_room(wishes, self.laid_out(slot), slot[self.prize_room], turn or slot.row)

    def located(self, make: Callable[[Slot], str]) -> Draw[str]:
        """For a field that names a room, and so follows a change of rooms."""
        return replace(
            worked_out(make),
            complete=lambda typed, slot: self._as_on_the_map(typed, slot) or make(slot),
            pool=lambda slot: dict.fromkeys(slot[self.rooms], 1),
        )

    def room(self, path: str, wishes: Wishes, help: str) -> Field[str]:
        draw = self.located(lambda slot: self.best(wishes(slot), slot))
        return Field(path, LABEL, draw, help, check=self._on_the_map)

    def posts(self, path: str, watchers: Field[Texts]) -> Field[Texts]:
        """A room for each guard, or each security measure."""

        def complete(typed: Texts, slot: Slot) -> Texts:
            rooms = []
            for turn, watcher in enumerate(slot[watchers]):
                wishes = slot.tables.detail(slot.tables.current(watcher), "room")
                usual = self.best(wishes or ["staff" if turn else PRIZE], slot, turn)
                room = self._as_on_the_map(typed[turn], slot) if turn < len(typed) else ""
                rooms.append(room or usual)
            return tuple(rooms)

        return Field(
            path,
            ListOf(LABEL, 0, 4, check=repeats_allowed),
            replace(worked_out(lambda slot: complete((), slot)), complete=complete),
            f"The room for each of {watchers.path}, in order.",
            check=lambda rooms, slot: [self._on_the_map(room, slot) for room in rooms],
        )

    @cached_property
    def odd_way(self) -> Field[str]:
        help = "A duct or the like, from odd_room to the prize: {odd}."
        return Field("venue.odd_way", Text(limit=40, needed=True), self.pick("odd_way"), help)

    @cached_property
    def odd_room(self) -> Field[str]:
        def wishes(slot: Slot) -> list[str]:
            sly = [way.room for way in ways_in(slot[self.ways])[1:]]
            taken = slot[self.rooms][0], slot[self.prize_room]
            return [*(room for room in sly if room not in taken), "staff", "public"]

        return self.room("venue.odd_room", wishes, "Where the odd way starts: {oddroom}.")

    @property
    def fields(self) -> Fields:
        return self.form, self.plan, self.ways, self.key, self.odd_way, self.odd_room

    @property
    def variables(self) -> dict[str, Variable]:
        def the(field: Field[str]) -> Variable:
            return lambda values, path: with_article(values[field])

        def lobby(values: Values, path: str) -> str:
            return with_article(values[self.rooms][0])

        return {
            "vault": the(self.prize_room),
            "odd": the(self.odd_way),
            "oddroom": the(self.odd_room),
            "lobby": lobby,
        }
