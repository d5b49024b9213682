"""Who and what is where in a venue: the fields that name a room."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property

from heistpress.adventure.mapped import Mapped
from heistpress.adventure.room_tables import PRIZE, best_room
from heistpress.adventure.room_words import ways_in
from heistpress.engine.draws import worked_out
from heistpress.engine.fields import IN_PASSING, PUBLIC, Draw, Field, Fields, Slot, Values
from heistpress.engine.forms import ListOf, Number, Text, Texts, repeats_allowed
from heistpress.engine.pictures import PAGE, picture
from heistpress.engine.prose import Variable, with_article

LABEL = Text(limit=28, needed=True)
LAYOUT = Field(
    "venue.layout",
    Number(1, 9999),
    Draw(lambda slot: slot.stream.between(1, 9999)),
    "Another number draws another plan of the same rooms.",
    IN_PASSING,
)
GMS_PLAN = picture("venue.picture", "the plan, for you alone", side=PAGE)
PLAYERS_PLAN = picture("venue.players_picture", "the plan, for the players", PUBLIC, PAGE)
Wishes = Callable[[Slot], Iterable[str]]


class Venue(Mapped):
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
            check=self._rooms_on_the_map,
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
        mapped = self.form, self.plan, self.ways, self.key, self.odd_way, self.odd_room
        return (*mapped, GMS_PLAN, PLAYERS_PLAN)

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
