"""Every key of a Freebooters heist file, in the order that `new` writes them."""

from heistpress.engine import common
from heistpress.engine.common import Name, Pronouns, Title
from heistpress.engine.fields import NAME_LIMIT, Choice, Field, Pick, Several
from heistpress.engine.prose import Variable, surname
from heistpress.games.freebooters.dice_fields import Actions, Approach, Dice, Drives, Engagement
from heistpress.games.freebooters.play import ACTIONS, APPROACHES
from heistpress.games.freebooters.rolls import OUTCOMES

PLACE, FACTION, CLAIM = ("place.name",), ("faction.name",), ("claim",)
POLITICS, CALLING = ("objectives.politics",), ("crew.members.*.calling",)
PRE_ROLLED = 180


def _approach(name: str) -> Pick:
    """Some ways in come from the place, some from the faction, and the rest suit any job."""
    path = f"approaches.{name}"
    if name in ("invade", "transport"):
        return Pick(path, "", PLACE, f"places.{name}")
    if name in ("ambush", "debate", "sneak"):
        return Pick(path, "", FACTION, f"factions.{name}")
    return Pick(path, "", table="approach_hooks", group=name)


# fmt: off
FIELDS: tuple[Field, ...] = (
    Title("title", "The mission's name.", CLAIM, "titles", NAME_LIMIT, motifs="claims.motifs"),
    common.PLAYERS,

    Choice("place.name", "A plane or a district: {place}.", table="places"),
    Pick("place.about", "What it is: {about}.", PLACE, "places.about"),
    Pick("place.law", "Its one strange rule.", PLACE, "places.law"),
    Several("place.sights", "Things to describe.", PLACE, "places.sights", size=(1, 4), count=3),
    Several("place.hazards", "Obstacles that the place sets.",
            PLACE, "places.hazards", size=(1, 4)),

    Choice("faction.name", "Its name: {faction}.", table="factions"),
    Pick("faction.about", "What it is.", FACTION, "factions.about"),
    Pick("faction.wants", "What it is after.", FACTION, "factions.wants"),
    Several("faction.obstacles", "Obstacles that it sets.",
            FACTION, "factions.obstacles", size=(1, 5), count=3),

    Name("face.name", "Other text says {face} or {surname}, and follows a change here.",
         ("face.pronouns",)),
    Pronouns("face.pronouns", "she/her, he/him or they/them.", of="face.name"),
    Pick("face.post", "Their post in the faction.", FACTION, "factions.titles"),
    Pick("face.look", "What people notice first.", table="looks"),
    Pick("face.manner", "Something for you to act out.", table="manners"),
    Pick("face.secret", "Something that the crew could learn and use.", table="secrets"),

    Pick("claim", "What the faction holds and the crew wants: {prize}.", table="claims"),
    Pick("claim_short", "Its short name: {claim}.", CLAIM, "claims.short"),
    Pick("claim_worth", "What holding it gives the crew.", CLAIM, "claims.worth"),

    Name("contact.name", "Their name: {contact}.", unlike="face.name"),
    Pick("contact.who", "Who they are.", table="contacts"),
    Pick("contact.meeting", "The opening scene.", ("contact.who",), "contacts.meeting"),
    Pick("contact.opportunity", "What they bring.", table="opportunities"),

    Approach("approach", "The one to suggest, of the nine below.", words=APPROACHES),
    *map(_approach, APPROACHES),
    Pick("objectives.politics", "Whom to win over or bring down.", CLAIM, "claims.politics"),
    Pick("objectives.profit", "What to come away with.", POLITICS, "claims.politics.profit"),
    Pick("objectives.tension", "Why both is hard.", POLITICS, "claims.politics.tension"),
    Engagement("engagement", "A pre-rolled engagement roll: its dice.", size=(1, 6)),
    Pick("peril", "What the peril clock counts down to.", PLACE, "places.perils"),
    Pick("peril_sign", "What the crew notices at half full.", ("peril",), "places.perils.sign"),
    Pick("peril_doom", "What happens when it fills.", ("peril",), "places.perils.doom"),
    Several("bargains", "Planar bargains to offer.", table="bargains", size=(1, 6), count=4),
    *(Pick(f"fallout.{name}", "", table="fallout", group=name) for name in OUTCOMES),

    Choice("crew.ship", "The crew's ship: {ship}.", table="ships", limit=NAME_LIMIT),
    Pick("crew.quirk", "Its quirk.", ("crew.ship",), "ships.quirk"),
    common.HANDLE,
    Choice("crew.members.*.calling", "Their trade.",
           table="callings", limit=NAME_LIMIT, distinct=True),
    Pick("crew.members.*.origin", "What they are.", table="origins", distinct=True),
    Pick("crew.members.*.hook", "A past or a want.", CALLING, "callings.hooks"),
    Actions("crew.members.*.actions", "Dots, as in [Study 2, Sway 1].",
            CALLING, size=(1, len(ACTIONS))),
    Drives("crew.members.*.drives", "Three things that they live for.",
           table="drives", size=(1, 3)),
    Several("crew.members.*.gear", "Loadout choices of their trade.",
            CALLING, "callings.gear", size=(1, 6), count=5),
    Several("crew.members.*.supplies", "And everyday ones.",
            table="common_gear", size=(1, 6), count=4),
    common.BOND,

    Dice("dice", "Pre-rolled dice, dealt in order.", size=(20, PRE_ROLLED), count=PRE_ROLLED),
    common.BRIEFING,
    common.NOTES,
)
# fmt: on

SECTIONS = {
    "place": "Where the mission goes.",
    "faction": "Who holds the claim.",
    "face": "Who speaks for the faction.",
    "contact": "Who brings the job, to open the drama phase.",
    "approaches": "The detail that each approach asks for. The crew chooses.",
    "objectives": "Two objectives that pull against each other.",
    "fallout": "What follows, by the result of the fallout roll.",
    "crew": "The players' side.",
}

VARIABLES: dict[str, Variable] = {
    "place": "place.name",
    "about": "place.about",
    "faction": "faction.name",
    "face": "face.name",
    "surname": lambda values, path: surname(str(values["face.name"])),
    "prize": "claim",
    "claim": "claim_short",
    "contact": "contact.name",
    "ship": "crew.ship",
    "next": common.CREW_VARIABLES["next"],
}
