"""Ways out that are on the map, and that the prize fits through."""

from heistpress.adventure.night import suited
from heistpress.adventure.parts import GETAWAYS, Parted
from heistpress.adventure.room_tables import LOBBY, PRIZE
from heistpress.adventure.venue import Venue
from heistpress.engine.draws import detail, group_of, one_of
from heistpress.engine.fields import Field, Fields, Slot
from heistpress.engine.forms import PHRASE, TEXT
from heistpress.engine.tables import ANY, Pool

WAYS_OUT = Parted("getaways", "getaway", GETAWAYS, most=3, own=("how", "exit"))


def getaway_fields(venue: Venue, haul: Field[str] | None = None) -> Fields:
    usual = venue.pick("getaways")

    def exits(slot: Slot) -> dict[str, str]:
        rooms, entrances = slot[venue.rooms], slot[venue.entrances]
        return {
            **{name: name for name in (*rooms, *entrances)},
            "front": entrances[0],
            "side": entrances[1],
            LOBBY: rooms[0],
            PRIZE: slot[venue.prize_room],
        }

    def open_ones(slot: Slot) -> Pool:
        there, tables = exits(slot), slot.tables
        typed = slot.clue(f"{WAYS_OUT.path}.*.exit").casefold()

        def usable(pool: Pool) -> list[str]:
            ways = {how: there.get(tables.first(how, "exit")) for how in suited(pool, haul, slot)}
            return [how for how, way in ways.items() if way and typed in ("", way.casefold())]

        found = usable(usual.pool(slot))
        if len(found) < (1 if typed else slot.row):
            found += usable(tables.pool(usual.table, ANY))
        return dict.fromkeys(found, 1) or tables.pool("spare_getaways")

    def exit_of(slot: Slot) -> str:
        there = exits(slot)
        return there.get(slot.tables.first(slot.key(how), "exit"), there["side"])

    how = WAYS_OUT.field(
        "how", PHRASE, one_of(open_ones, distinct=True, table=usual.table), "How they get out."
    )
    return (
        how,
        WAYS_OUT.field(
            "exit", PHRASE, venue.located(exit_of), "The way in, or room, that it uses."
        ),
        WAYS_OUT.field(
            "snag", TEXT, detail("snag", how, group_of("spare_snags")), "What is wrong with it."
        ),
        WAYS_OUT.part,
    )
