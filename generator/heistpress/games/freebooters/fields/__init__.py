"""Every key of a Freebooters heist file, and the placeholders that its text may use."""

from heistpress.engine import headings
from heistpress.engine.crew import CREW, CREWMATES, PLAYERS
from heistpress.engine.forms import PART_OF_A_NAME
from heistpress.engine.outline import Outline
from heistpress.engine.prose import Variable, surname_of
from heistpress.games.freebooters.fields import crew, dice, job, opposition

OUTLINE = Outline(
    fields=(
        headings.title("claims.motifs", job.CLAIM, "The mission's name."),
        PLAYERS,
        *opposition.FIELDS,
        *job.FIELDS,
        *crew.FIELDS,
        dice.DICE,
        headings.BRIEFING,
        headings.NOTES,
    ),
    lists=(CREW,),
    lookups=dict.fromkeys(("given_names", "surnames", "motifs"), PART_OF_A_NAME),
    sections={
        "place": "Where the mission goes.",
        "faction": "Who holds the claim.",
        "face": "Who speaks for the faction.",
        "contact": "Who brings the job, to open the drama phase.",
        "approaches": "The detail that each approach asks for. The crew chooses.",
        "objectives": "Two objectives that pull against each other.",
        "fallout": "What follows, by the result of the fallout roll.",
        "crew": "The players' side.",
    },
)

VARIABLES: dict[str, Variable] = {
    "place": opposition.PLACE,
    "about": opposition.ABOUT,
    "faction": opposition.FACTION,
    "face": opposition.FACE,
    "surname": surname_of(opposition.FACE),
    "prize": job.CLAIM,
    "claim": job.SHORT,
    "contact": job.CONTACT,
    "ship": crew.SHIP,
    "next": CREWMATES["next"],
}
