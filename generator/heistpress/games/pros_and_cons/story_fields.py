"""Fields of the venue, the starting point and the crew that are more than one pick."""

from __future__ import annotations

from dataclasses import dataclass

from heistpress.engine.drawing import Slot
from heistpress.engine.fields import Choice, Pick, Several, Value, listed
from heistpress.engine.tables import ANY, Pool, Tables
from heistpress.errors import Mistake, unknown

# Where a prize of each size is kept.
STORES = {"small": "venues.vault", "large": "venues.bay", "living": "venues.quarters"}
MOST_ROOMS = 12


@dataclass(frozen=True)
class Rooms(Several):
    """The arrival room, a few more, and a room for each size of prize: the plan shows all three."""

    def split(self, text: str, tables: Tables) -> list[str]:
        return [name.strip() for name in text.split(",") if name.strip()]

    def stores(self, slot: Slot) -> list[Pool]:
        return [slot.tables.pool(table, slot.key("venue.name")) for table in STORES.values()]

    def draw(self, slot: Slot) -> Value:
        pool, stream = self.pool(slot), slot.stream
        rooms = [next(iter(pool)), *map(stream.weighted, self.stores(slot))]
        if wanted := slot.clue("venue.prize_room"):
            rooms.append(wanted)
        rooms = list(dict.fromkeys(rooms))
        rooms += stream.sample(pool, stream.between(8, MOST_ROOMS) - len(rooms), avoid=rooms)
        return (rooms[0], *stream.shuffled(rooms[1:]))

    def fits(self, value: Value, slot: Slot) -> bool:
        return set(listed(value)) <= set(self.pool(slot)).union(*self.stores(slot))

    def stray(self, value: Value, slot: Slot) -> bool:
        # Room names recur from venue to venue, so only a whole set shows where it came from.
        if not slot.given("venue.name") or self.fits(value, slot):
            return False
        groups = [slot.tables.groups[table] for table in (self.table, *STORES.values())]
        return any(
            set(value) <= set().union(*(group.get(venue, ()) for group in groups))
            for venue in groups[0]
            if venue != ANY and value[0] in groups[0][venue]
        )


@dataclass(frozen=True)
class Entrances(Several):
    """The front door, and one or two sly ways in."""

    def draw(self, slot: Slot) -> Value:
        front = next(iter(pool := self.pool(slot)))
        return (front, *slot.stream.sample(pool, slot.stream.between(1, 2), avoid=[front]))


@dataclass(frozen=True)
class PrizeRoom(Pick):
    strict: bool = False

    def pool(self, slot: Slot) -> Pool:
        rooms = slot.items("venue.rooms")
        usual = slot.tables.pool(STORES[slot.text("prize.size")], slot.key("venue.name"))
        return dict.fromkeys([room for room in rooms if room in usual] or rooms[-1:], 1)

    def complete(self, value: Value, slot: Slot) -> Value:
        rooms = slot.items("venue.rooms")
        return next((room for room in rooms if room.casefold() == str(value).casefold()), value)

    def stray(self, value: Value, slot: Slot) -> bool:
        ours = any(value in slot.tables.keys(table) for table in STORES.values())
        return ours and bool(slot.given("venue.rooms")) and value not in slot.items("venue.rooms")

    def check(self, value: Value, slot: Slot) -> None:
        if value not in (rooms := slot.items("venue.rooms")):
            raise Mistake(unknown(str(value), "one of venue.rooms", rooms))


@dataclass(frozen=True)
class Scene(Pick):
    """The kind of place where play opens. The other answers are drawn to suit it."""

    strict: bool = False

    def draw(self, slot: Slot) -> Value:
        if where := slot.clue("start.where"):
            return slot.tables.keys("places").get(where, ANY)
        return super().draw(slot)

    def parse(self, text: str, tables: Tables) -> str:
        return text.casefold()


@dataclass(frozen=True)
class Alternatives(Several):
    """Two more answers to a starting question."""

    strict: bool = False
    to: str = ""

    def draw(self, slot: Slot) -> Value:
        return tuple(slot.stream.sample(self.pool(slot), self.count, avoid=slot.items(self.to)))

    def fits(self, value: Value, slot: Slot) -> bool:
        return super().fits(value, slot) and slot[self.to] not in value

    def pool(self, slot: Slot) -> Pool:
        return slot.tables.pool(self.table, slot.key("start.scene"))


@dataclass(frozen=True)
class Aces(Choice):
    def split(self, text: str, tables: Tables) -> list[str]:
        parts = [part.strip() for part in text.split(",")]
        return parts if all(self.known(part, tables) for part in parts) else [text]

    def draw(self, slot: Slot) -> Value:
        return self.complete((), slot)

    def complete(self, value: Value, slot: Slot) -> Value:
        return (*value, *slot.stream.sample(self.pool(slot), 2 - len(value), avoid=value))


@dataclass(frozen=True)
class AceForm(Pick):
    """What one of the two aces comes to in this heist."""

    position: int = 0

    def pool(self, slot: Slot) -> Pool:
        return slot.tables.pool(self.table, *slot.items("crew.aces")[self.position :][:1])

    def draw(self, slot: Slot) -> Value:
        return slot.stream.weighted(
            self.pool(slot), slot.items("crew.first_ace") if self.position else ()
        )
