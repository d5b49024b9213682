"""Where the prize is."""

from dataclasses import replace

from heistpress.adventure.mapped import as_spelt, check_on_the_map
from heistpress.adventure.room_tables import Keyed
from heistpress.adventure.venue import LABEL, LAYOUT, Venue
from heistpress.engine.draws import loosely, one_of, pick, several, worked_out
from heistpress.engine.fields import IN_PASSING, PUBLIC, Draw, Field, Fields, Slot
from heistpress.engine.forms import PHRASE, TEXT, ListOf, Texts, Word, at_commas
from heistpress.engine.tables import ANY, Pool
from heistpress.games.pros_and_cons.fields.mark import IDENTITY
from heistpress.games.pros_and_cons.fields.prize import SIZE
from heistpress.games.pros_and_cons.fields.pull import WHO
from heistpress.plans.brief import SHAPES
from heistpress.plans.guess import guess

# Where a prize of each size is kept.
STORES = {"small": "venues.vault", "large": "venues.bay", "living": "venues.quarters"}
MOST_ROOMS = 12
UP_TO_FOUR = ListOf(TEXT, 1, 4)

VENUE = Field("venue.name", PHRASE, pick("venues", WHO), "Its name: {venue}.", PUBLIC)
ABOUT = Field("venue.about", PHRASE, pick("venues.about", VENUE), "What it is: {about}.", PUBLIC)
SHAPE = Field(
    "venue.shape",
    Word(SHAPES),
    loosely(pick("venues.shape", VENUE)),
    f"The plan's outline: {', '.join(SHAPES)}.",
    IN_PASSING,
)


def _stores(slot: Slot) -> list[Pool]:
    return [slot.tables.pool(table, slot.key(VENUE)) for table in STORES.values()]


def _rooms(slot: Slot) -> Texts:
    """The arrival room, a few more, and a room for each size of prize: the plan shows all three."""
    pool, stream = slot.tables.pool("venues.rooms", slot.key(VENUE)), slot.stream
    rooms = [next(iter(pool)), *map(stream.weighted, _stores(slot))]
    if wanted := slot.clue("venue.prize_room"):
        rooms.append(wanted)
    rooms = list(dict.fromkeys(rooms))
    rooms += stream.sample(pool, stream.between(8, MOST_ROOMS) - len(rooms), avoid=rooms)
    return (rooms[0], *stream.shuffled(rooms[1:]))


def _rooms_fit(rooms: Texts, slot: Slot) -> bool:
    own = slot.tables.pool("venues.rooms", slot.key(VENUE))
    return set(rooms) <= set(own).union(*_stores(slot))


def _rooms_of_another(rooms: Texts, slot: Slot) -> bool:
    # Room names recur from venue to venue, so only a whole set shows where it came from.
    if not slot.given(VENUE) or _rooms_fit(rooms, slot):
        return False
    groups = [slot.tables.groups[table] for table in ("venues.rooms", *STORES.values())]
    return any(
        set(rooms) <= set().union(*(group.get(venue, ()) for group in groups))
        for venue in groups[0]
        if venue != ANY and rooms[0] in groups[0][venue]
    )


ROOMS = Field(
    "venue.rooms",
    ListOf(LABEL, 4, MOST_ROOMS, at_commas),
    Draw(_rooms, _rooms_fit, _rooms_of_another, table="venues.rooms", by=(VENUE,)),
    f"4 to {MOST_ROOMS} rooms. The front door opens into the first.",
    IN_PASSING,
)


def _entrances(slot: Slot) -> Texts:
    """The front door, and one or two sly ways in."""
    pool = slot.tables.pool("venues.entrances", slot.key(VENUE))
    front = next(iter(pool))
    return (front, *slot.stream.sample(pool, slot.stream.between(1, 2), avoid=[front]))


ENTRANCES = Field(
    "venue.entrances",
    ListOf(LABEL, 2, 3),
    replace(several(2, "venues.entrances", VENUE), make=_entrances),
    "Two or three ways in, the front door first.",
    IN_PASSING,
)


def _prize_rooms(slot: Slot) -> Pool:
    rooms, usual = slot[ROOMS], slot.tables.pool(STORES[slot[SIZE]], slot.key(VENUE))
    return dict.fromkeys([room for room in rooms if room in usual] or rooms[-1:], 1)


def _as_spelt(typed: str, slot: Slot) -> str:
    """If an edit has taken the room away, the prize moves."""
    spelt = as_spelt(typed, slot[ROOMS])
    gone = slot.before and typed in slot.before[ROOMS]
    return spelt or (slot.stream.weighted(_prize_rooms(slot)) if gone else typed)


def _store_of_another(room: str, slot: Slot) -> bool:
    ours = any(room in slot.tables.keys(table) for table in STORES.values())
    return ours and bool(slot.given(ROOMS)) and room not in slot[ROOMS]


PRIZE_ROOM = Field(
    "venue.prize_room",
    LABEL,
    replace(one_of(_prize_rooms), stray=_store_of_another, complete=_as_spelt),
    "One of the rooms.",
    check=lambda room, slot: check_on_the_map(room, slot[ROOMS]),
)
GUARDS = Field("venue.guards", UP_TO_FOUR, several(3, "venues.guards", VENUE), "Up to four.")
SECURITY = Field("venue.security", UP_TO_FOUR, several(3, "venues.security", VENUE), "Up to four.")


def _unposted(slot: Slot) -> Texts:
    """A venue's other lines speak of all its guards and devices, of which only some have a post."""
    found: list[str] = []
    for posted in (GUARDS, SECURITY):
        own = slot.tables.groups[posted.draw.table].get(slot.key(VENUE), {})
        if (drawn := {*map(slot.tables.current, slot[posted])}) <= own.keys():
            found += [entry for entry in own if entry not in drawn][:1]
    return tuple(found)


def _unposted_elsewhere(typed: Texts, slot: Slot) -> bool:
    ours = {*slot.tables.keys(GUARDS.draw.table), *slot.tables.keys(SECURITY.draw.table)}
    return typed != _unposted(slot) and bool(typed) and {*typed} <= ours


def _reason_to_be_here(slot: Slot) -> Pool:
    tables = slot.tables
    lines = tables.detail(slot.key(IDENTITY), "at")
    return {line: 1 for line in lines if slot.key(VENUE) in tables.detail(line, "venue")} or {"": 1}


def _strongrooms(slot: Slot) -> dict[str, Keyed]:
    """Wherever a prize may be kept is secure, whatever it is called."""
    names = (name for store in _stores(slot) for name in store if name in slot[ROOMS][1:])
    return {name: Keyed(guess(name)._replace(zone="secure"), "") for name in names}


SITE = Venue("venues", VENUE, VENUE, ABOUT, SHAPE, ROOMS, ENTRANCES, PRIZE_ROOM, _strongrooms)

FIELDS: Fields = (
    VENUE,
    ABOUT,
    Field(
        "venue.tie",
        TEXT,
        one_of(_reason_to_be_here, table="identities.at"),
        "What the mark has to do with the place.",
    ),
    SHAPE,
    LAYOUT,
    ROOMS,
    ENTRANCES,
    PRIZE_ROOM,
    *SITE.fields,
    GUARDS,
    SITE.posts("venue.guard_rooms", GUARDS),
    SECURITY,
    SITE.posts("venue.security_rooms", SECURITY),
    Field(
        "venue.unposted",
        ListOf(TEXT, 0, 4),
        replace(worked_out(_unposted), stray=_unposted_elsewhere),
        "Guards and security that may turn up anywhere.",
    ),
    Field(
        "venue.troubles",
        UP_TO_FOUR,
        several(4, "venues.troubles", VENUE),
        "Complications that belong to this night, one for each suit.",
    ),
    Field(
        "venue.complications",
        UP_TO_FOUR,
        several(4, "venues.complications", VENUE),
        "One for each suit.",
    ),
    Field(
        "venue.breaks",
        UP_TO_FOUR,
        several(4, "venues.breaks", VENUE),
        "Lucky breaks, one for each suit.",
    ),
)
