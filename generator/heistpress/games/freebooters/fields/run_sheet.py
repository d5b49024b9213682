"""What moves during the mission: the cast, the timetable, the leads, the alarm and the endings."""

from heistpress.adventure import parts
from heistpress.adventure.cast import Cast
from heistpress.adventure.getaways import getaway_fields
from heistpress.adventure.leads import lead_fields
from heistpress.adventure.night import night_fields
from heistpress.engine.draws import in_order, pick
from heistpress.engine.fields import Field, Fields
from heistpress.engine.forms import TEXT, ListOf
from heistpress.games.freebooters.fields.job import CONTACT, POLITICS
from heistpress.games.freebooters.fields.opposition import FACE, FACTION, SECRET
from heistpress.games.freebooters.fields.venue import SITE

CAST = Cast(
    SITE,
    roles={
        parts.RIGHT_HAND: pick("factions.aide", FACTION),
        parts.SECURITY: pick("factions.chief", FACTION),
        parts.INSIDER: SITE.pick("insider"),
        parts.WILD_CARD: pick("claims.politics.figure", POLITICS),
    },
    others=(FACE, CONTACT),
)
ALARM = Field(
    "alarm",
    ListOf(TEXT, 1, 5),
    in_order(
        pick("factions.wary", FACTION), pick("factions.search", FACTION), SITE.pick("lockdown")
    ),
    "Three steps, from suspicion to lockdown.",
)

FIELDS: Fields = (
    *CAST.fields,
    *night_fields(SITE),
    *lead_fields(SITE, pick("secrets.lead", SECRET)),
    *getaway_fields(SITE),
    Field("endings.clean", TEXT, pick("claims.politics.clean", POLITICS), "If both are met."),
    Field("endings.costly", TEXT, pick("claims.politics.costly", POLITICS), "If one is met."),
    Field("endings.caught", TEXT, SITE.pick("caught"), "If they are caught."),
    ALARM,
    parts.LEAVE_OUT,
)
