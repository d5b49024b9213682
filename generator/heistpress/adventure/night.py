"""Why it has to be tonight, and what happens if the crew does nothing."""

from collections.abc import Iterable

from heistpress.adventure.parts import HOURS, Parted
from heistpress.adventure.venue import Venue
from heistpress.engine.draws import joined, one_of, pick
from heistpress.engine.fields import PUBLIC, Draw, Field, Fields, Slot
from heistpress.engine.forms import NAME, PHRASE, TEXT
from heistpress.engine.tables import ANY, Pool

TIMETABLE = Parted("night.timetable", "row", HOURS, most=4, own=("what",))
*_EARLIER, LAST = HOURS


def suited(entries: Iterable[str], haul: Field[str] | None, slot: Slot) -> list[str]:
    """The entries whose `for` lists the prize's haul, or that have no `for`."""
    hauls = {entry: slot.tables.detail(entry, "for") for entry in entries}
    return [entry for entry, own in hauls.items() if not (haul and own) or slot[haul] in own]


def night_fields(venue: Venue, haul: Field[str] | None = None) -> Fields:
    programme, endgames = venue.pick("timetable"), venue.pick("endgames")

    def endgame(slot: Slot) -> str:
        spare = slot.tables.pool(endgames.table, ANY)
        return (suited(endgames.pool(slot), haul, slot) or suited(spare, haul, slot) or [*spare])[0]

    def usual_row(slot: Slot) -> str:
        part, rows = slot[TIMETABLE.part], [*programme.pool(slot)]
        if part == LAST:
            return endgame(slot)
        return rows[min(HOURS.index(part), len(rows) - 1)] if part in HOURS else ""

    def row_from(table: Draw[str]) -> Draw[str]:
        return one_of(lambda slot: {usual_row(slot): 1}, table=table.table)

    def usual_time(slot: Slot) -> Pool:
        return slot.tables.detail(usual_row(slot), "when") or slot.tables.pool("spare_times")

    def deadline(slot: Slot) -> Pool:
        return slot.tables.detail(endgame(slot), "deadline") or {"": 1}

    times = dict.fromkeys(_EARLIER, one_of(usual_time, table=f"{programme.table}.when"))
    rows = dict.fromkeys(_EARLIER, row_from(programme)) | {LAST: row_from(endgames)}
    occasion = joined(venue.pick("occasion"), one_of(deadline, table=f"{endgames.table}.deadline"))
    return (
        Field("night.event", NAME, venue.pick("event"), "What the night is called.", PUBLIC),
        Field("night.occasion", TEXT, occasion, "Why it has to be tonight.", PUBLIC),
        Field("night.pass", TEXT, venue.pick("pass"), "The words on the invitation.", PUBLIC),
        TIMETABLE.field(
            "what",
            PHRASE,
            TIMETABLE.by_part(rows, pick("spare_events", distinct=True)),
            "What happens if the crew does nothing.",
        ),
        TIMETABLE.field(
            "when",
            NAME,
            TIMETABLE.by_part(times | {LAST: venue.pick("last_when")}, pick("spare_times")),
            "A time, or a name for the moment.",
        ),
        venue.room(
            f"{TIMETABLE.path}.*.room",
            lambda slot: slot.tables.detail(usual_row(slot), "room") or ["public"],
            "Where {surname} is.",
        ),
        TIMETABLE.part,
    )
