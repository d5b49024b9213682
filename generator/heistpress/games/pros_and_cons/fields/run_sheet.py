"""What moves on the night: the cast, the timetable, the leads, the alarm and the endings."""

from dataclasses import replace

from heistpress.adventure import parts
from heistpress.adventure.cast import Cast
from heistpress.adventure.getaways import getaway_fields
from heistpress.adventure.leads import lead_fields
from heistpress.adventure.night import night_fields
from heistpress.engine.draws import in_order, joined, one_of, pick
from heistpress.engine.fields import Field, Fields
from heistpress.engine.forms import TEXT, ListOf
from heistpress.games.pros_and_cons.fields import mark
from heistpress.games.pros_and_cons.fields.prize import HAUL, ITEM
from heistpress.games.pros_and_cons.fields.pull import REASON
from heistpress.games.pros_and_cons.fields.venue import SITE

_RIGHT_HAND = one_of(lambda slot: {slot.key(mark.HAND_IS): 1}, table="right_hands")
CAST = Cast(
    SITE,
    roles={
        parts.RIGHT_HAND: replace(_RIGHT_HAND, mirrors=lambda slot: [mark.HAND_IS]),
        parts.SECURITY: SITE.pick("chief"),
        parts.INSIDER: SITE.pick("insider"),
        parts.WILD_CARD: pick("identities.wild", mark.IDENTITY),
    },
    others=(mark.MARK, mark.HAND),
    hand=mark.HAND,
)
ALARM = Field(
    "alarm",
    ListOf(TEXT, 1, 5),
    in_order(
        pick("strength_tells.wary", mark.STRENGTH_TELL),
        SITE.pick("search"),
        joined(SITE.pick("lockdown"), pick("strength_tells.cornered", mark.STRENGTH_TELL)),
    ),
    "Three steps, from suspicion to lockdown.",
)

FIELDS: Fields = (
    *CAST.fields,
    *night_fields(SITE, HAUL),
    *lead_fields(SITE, pick("weakness_tells.lead", mark.WEAKNESS_TELL)),
    *getaway_fields(SITE, HAUL),
    Field(
        "endings.clean",
        TEXT,
        joined(pick("prizes.clean", ITEM, HAUL), pick("reason_endings", REASON)),
        "If they get clean away.",
    ),
    Field("endings.costly", TEXT, pick("prizes.costly", ITEM, HAUL), "If they win, at a price."),
    Field("endings.caught", TEXT, SITE.pick("caught"), "If they are caught."),
    ALARM,
    parts.LEAVE_OUT,
)
