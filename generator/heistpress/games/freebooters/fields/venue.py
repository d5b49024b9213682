"""The site of the mission: the place's own building, with a room added for the claim."""

from dataclasses import replace

from heistpress.adventure.mapped import as_spelt, check_on_the_map
from heistpress.adventure.room_tables import Keyed, described
from heistpress.adventure.room_words import rooms_in
from heistpress.adventure.venue import LABEL, LAYOUT, Venue
from heistpress.engine.draws import group_of, loosely, one_of, pick, several
from heistpress.engine.fields import IN_PASSING, PUBLIC, Draw, Field, Fields, Slot, Values
from heistpress.engine.forms import PHRASE, TEXT, ListOf, Texts, Word, at_commas
from heistpress.engine.prose import with_article
from heistpress.engine.tables import Pool
from heistpress.games.freebooters.fields.job import CLAIM
from heistpress.games.freebooters.fields.opposition import FACTION, PLACE
from heistpress.plans.brief import SHAPES

MOST_ROOMS, MOST_ENTRANCES = 12, 3
ROOM_TRAITS = ("kind", "size", "feature")  # that a claim may give its room
UP_TO_FOUR = ListOf(TEXT, 1, 4)
_place_rooms, _claim_rooms = group_of("places.rooms", PLACE), group_of("claims.room", CLAIM)

VENUE = Field("venue.name", PHRASE, pick("places.site", PLACE), "Its name: {venue}.", PUBLIC)
ABOUT = Field("venue.about", PHRASE, pick("places.site_about", PLACE), "What it is.", PUBLIC)
SHAPE = Field(
    "venue.shape",
    Word(SHAPES),
    loosely(pick("places.shape", PLACE)),
    f"The plan's outline: {', '.join(SHAPES)}.",
    IN_PASSING,
)


def _with_claim(rooms: Pool, claim_room: str) -> Texts:
    return tuple(dict.fromkeys([*list(rooms)[: MOST_ROOMS - 1], claim_room]))


def _rooms(slot: Slot) -> Texts:
    usual = slot.stream.weighted(_claim_rooms(slot))
    return _with_claim(_place_rooms(slot), slot.clue("venue.prize_room") or usual)


def _rooms_fit(rooms: Texts, slot: Slot) -> bool:
    return any(rooms == _with_claim(_place_rooms(slot), room) for room in _claim_rooms(slot))


def _rooms_of_another(rooms: Texts, slot: Slot) -> bool:
    if not (slot.given(PLACE) or slot.given(CLAIM)) or _rooms_fit(rooms, slot):
        return False
    places = slot.tables.groups["places.rooms"].values()
    ours = rooms[-1] in slot.tables.keys("claims.room")
    return ours and any(rooms == _with_claim(pool, rooms[-1]) for pool in places)


ROOMS = Field(
    "venue.rooms",
    ListOf(LABEL, 4, MOST_ROOMS, at_commas),
    Draw(_rooms, _rooms_fit, _rooms_of_another, table="places.rooms", by=(PLACE,)),
    f"4 to {MOST_ROOMS} rooms. The front door opens into the first.",
    IN_PASSING,
)
_entrances = several(MOST_ENTRANCES, "places.entrances", PLACE)
ENTRANCES = Field(
    "venue.entrances",
    ListOf(LABEL, 2, MOST_ENTRANCES),
    replace(_entrances, make=lambda slot: tuple(_entrances.pool(slot))[:MOST_ENTRANCES]),
    "Two or three ways in, the front door first.",
    IN_PASSING,
)


def _prize_rooms(slot: Slot) -> Pool:
    rooms = slot[ROOMS]
    return dict.fromkeys([room for room in rooms if room in _claim_rooms(slot)] or rooms[-1:], 1)


def _as_spelt(typed: str, slot: Slot) -> str:
    return as_spelt(typed, slot[ROOMS]) or typed


def _room_of_another(room: str, slot: Slot) -> bool:
    if room not in slot.tables.keys("claims.room") or not slot.given(ROOMS):
        return False
    moved_on = _rooms_of_another(slot[ROOMS], slot) and room not in _claim_rooms(slot)
    return moved_on or room not in slot[ROOMS]


PRIZE_ROOM = Field(
    "venue.prize_room",
    LABEL,
    replace(one_of(_prize_rooms, table="claims.room"), stray=_room_of_another, complete=_as_spelt),
    "The room where the claim is: {vault}.",
    check=lambda room, slot: check_on_the_map(room, slot[ROOMS]),
)


def _claims_own(slot: Slot) -> dict[str, Keyed]:
    """Whatever kind of room a claim has, it lies deep in the site."""
    tables = slot.tables
    return {
        name: Keyed(room._replace(zone="secure", level=0), tables.first(name, "note"))
        for name in _claim_rooms(slot)
        for room in [described(tables, name, name)]
    }


SITE = Venue("places", PLACE, VENUE, ABOUT, SHAPE, ROOMS, ENTRANCES, PRIZE_ROOM, _claims_own)


def strongroom(values: Values, path: str) -> str:
    """Where the faction locks things away: the secure room that is not the claim's."""
    secure = [room.name for room in rooms_in(values[SITE.plan]) if room.zone == "secure"]
    claims = values[PRIZE_ROOM]
    return with_article(next((name for name in secure if name != claims), claims))


GUARDS = Field("venue.guards", UP_TO_FOUR, several(2, "factions.guards", FACTION), "Up to four.")
SECURITY = Field(
    "venue.security", UP_TO_FOUR, several(2, "factions.security", FACTION), "Up to four."
)

FIELDS: Fields = (
    VENUE,
    ABOUT,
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
)
