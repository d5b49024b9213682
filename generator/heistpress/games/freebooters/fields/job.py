"""The job: its claim, its contact, its objectives, and what can go wrong."""

from heistpress.engine import people
from heistpress.engine.draws import pick, several
from heistpress.engine.fields import IN_PASSING, PUBLIC, Draw, Field, Fields
from heistpress.engine.forms import NAME, PHRASE, TEXT, ListOf, Word
from heistpress.games.freebooters.fields.dice import ENGAGEMENT
from heistpress.games.freebooters.fields.opposition import FACE, FACTION, PLACE
from heistpress.games.freebooters.play import APPROACHES
from heistpress.games.freebooters.rolls import OUTCOMES

CLAIM = Field(
    "claim", PHRASE, pick("claims"), "What the faction holds and the crew wants: {prize}.", PUBLIC
)
SHORT = Field(
    "claim_short", PHRASE, pick("claims.short", CLAIM), "Its short name: {claim}.", IN_PASSING
)
CONTACT = Field("contact.name", NAME, people.name(unlike=FACE), "Their name: {contact}.", PUBLIC)
CONTACT_IS = Field("contact.who", PHRASE, pick("contacts"), "Who they are.", PUBLIC)
MEETING = Field("contact.meeting", TEXT, pick("contacts.meeting", CONTACT_IS), "The opening scene.")
POLITICS = Field(
    "objectives.politics",
    PHRASE,
    pick("claims.politics", CLAIM),
    "Whom to win over or bring down.",
    PUBLIC,
)
PROFIT = Field(
    "objectives.profit",
    PHRASE,
    pick("claims.politics.profit", POLITICS),
    "What to come away with.",
    PUBLIC,
)
LOAD = Field(
    "objectives.load",
    PHRASE,
    pick("claims.politics.load", POLITICS),
    "What the profit comes to, when it is carried out: {load}.",
)
PERIL = Field("peril", PHRASE, pick("places.perils", PLACE), "What the peril clock counts down to.")
AFTERMATH = Field(
    "peril_aftermath", TEXT, pick("places.perils.aftermath", PERIL), "What it leaves behind."
)


def _approach(name: str) -> Field[str]:
    """Some ways in come from the place, some from the faction, and the rest suit any job."""
    if name in ("invade", "transport"):
        draw = pick(f"places.{name}", PLACE)
    elif name in ("ambush", "debate", "sneak"):
        draw = pick(f"factions.{name}", FACTION)
    else:
        draw = pick("approach_hooks", group=name)
    return Field(f"approaches.{name}", TEXT, draw)


FIELDS: Fields = (
    CLAIM,
    SHORT,
    Field(
        "claim_worth", TEXT, pick("claims.worth", CLAIM), "What holding it gives the crew.", PUBLIC
    ),
    Field("claim_handover", TEXT, pick("claims.handover", CLAIM), "What makes it theirs."),
    CONTACT,
    CONTACT_IS,
    MEETING,
    Field("contact.opportunity", TEXT, pick("opportunities"), "What they bring."),
    Field(
        "approach",
        Word(APPROACHES),
        Draw(lambda slot: slot.stream.pick(APPROACHES)),
        "The one to suggest, of the nine below.",
    ),
    *map(_approach, APPROACHES),
    POLITICS,
    PROFIT,
    Field(
        "objectives.tension",
        TEXT,
        pick("claims.politics.tension", POLITICS),
        "Why both is hard.",
        PUBLIC,
    ),
    LOAD,
    ENGAGEMENT,
    PERIL,
    Field("peril_first", TEXT, pick("places.perils.first", PERIL), "The sign at a quarter full."),
    Field(
        "peril_sign", TEXT, pick("places.perils.sign", PERIL), "What the crew notices at half full."
    ),
    Field("peril_third", TEXT, pick("places.perils.third", PERIL), "And at three quarters."),
    Field("peril_doom", TEXT, pick("places.perils.doom", PERIL), "What happens when it fills."),
    AFTERMATH,
    Field("bargains", ListOf(TEXT, 1, 6), several(4, "bargains"), "Planar bargains to offer."),
    *(Field(f"fallout.{name}", TEXT, pick("fallout", group=name)) for name in OUTCOMES),
)
