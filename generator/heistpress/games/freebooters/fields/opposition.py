"""Where the mission goes, and who holds the claim there."""

from heistpress.engine import people
from heistpress.engine.draws import loosely, pick, several
from heistpress.engine.fields import PUBLIC, Field, Fields
from heistpress.engine.forms import NAME, PHRASE, TEXT, Entry, ListOf
from heistpress.engine.pictures import likeness, picture
from heistpress.engine.pronouns import Pronouns

PLACE = Field(
    "place.name", Entry("places"), pick("places"), "A plane or a district: {place}.", PUBLIC
)
ABOUT = Field("place.about", PHRASE, pick("places.about", PLACE), "What it is: {about}.", PUBLIC)
FACTION = Field("faction.name", Entry("factions"), pick("factions"), "Its name: {faction}.", PUBLIC)
PRONOUNS = Field(
    "face.pronouns",
    Pronouns(),
    people.pronouns_of("face.name"),
    "Any set, such as she/her, they/them or xe/xem/xyr.",
    PUBLIC,
)
FACE = Field(
    "face.name",
    NAME,
    people.name(PRONOUNS),
    "Other text says {face} or {surname}, and follows a change here.",
    PUBLIC,
)
RIVAL = Field(
    "faction.rival",
    PHRASE,
    loosely(pick("factions.rival", FACTION)),
    "Who gains if it loses.",
    PUBLIC,
)
LOOK = Field("face.look", PHRASE, pick("looks"), "What people notice first.", PUBLIC)
SECRET = Field("face.secret", TEXT, pick("secrets"), "Something that the crew could learn and use.")

FIELDS: Fields = (
    PLACE,
    ABOUT,
    Field("place.law", TEXT, pick("places.law", PLACE), "Its one strange rule.", PUBLIC),
    Field(
        "place.sights",
        ListOf(TEXT, 1, 4),
        several(3, "places.sights", PLACE),
        "Things to describe.",
    ),
    Field(
        "place.hazards",
        ListOf(TEXT, 1, 4),
        several(2, "places.hazards", PLACE),
        "Obstacles that the place sets.",
    ),
    FACTION,
    Field("faction.about", PHRASE, pick("factions.about", FACTION), "What it is.", PUBLIC),
    RIVAL,
    Field("faction.wants", TEXT, pick("factions.wants", FACTION), "What it is after."),
    Field(
        "faction.obstacles",
        ListOf(TEXT, 1, 5),
        several(3, "factions.obstacles", FACTION),
        "Obstacles that it sets.",
    ),
    FACE,
    PRONOUNS,
    likeness("face"),
    picture("face.picture", "them", PUBLIC),
    Field(
        "face.post", PHRASE, pick("factions.titles", FACTION), "Their post in the faction.", PUBLIC
    ),
    LOOK,
    Field("face.manner", TEXT, pick("manners"), "Something for you to act out."),
    SECRET,
)
