"""Every key of a Pros & Cons heist file, and the placeholders that its text may use."""

from heistpress.engine import headings
from heistpress.engine.crew import CREW, CREWMATES, PLAYERS
from heistpress.engine.forms import PART_OF_A_NAME
from heistpress.engine.outline import Outline
from heistpress.engine.prose import Variable, surname_of
from heistpress.games.pros_and_cons.fields import crew, mark, prize, pull, start, twists, venue

OUTLINE = Outline(
    fields=(
        headings.title("prizes.motifs", prize.ITEM, "The heist's name."),
        PLAYERS,
        twists.PACE,
        pull.PULL,
        *mark.FIELDS,
        *prize.FIELDS,
        *venue.FIELDS,
        *start.FIELDS,
        *crew.FIELDS,
        *twists.ANSWERS,
        twists.DECK,
        headings.BRIEFING,
        headings.NOTES,
    ),
    lists=(CREW,),
    lookups=dict.fromkeys(
        ("given_names", "surnames", "motifs", "vault", "bay", "quarters"), PART_OF_A_NAME
    ),
    sections={
        "mark": "Who the crew is up against.",
        "prize": "What they are after.",
        "venue": "Where the prize is.",
        "start": "The first scene. These are offers: the table's own answers come first.",
        "start.alternatives": "Two more answers to each question.",
        "crew": "The players' side.",
        "answers": "A spare answer to each twist, for a stuck table.",
    },
)

VARIABLES: dict[str, Variable] = {
    "mark": mark.MARK,
    "surname": surname_of(mark.MARK),
    "who": pull.WHO,
    "identity": mark.IDENTITY,
    "hand": mark.HAND,
    "what": pull.WHAT,
    "item": prize.ITEM,
    "prize": prize.SHORT,
    "job": prize.JOB,
    "hook": prize.HOOK,
    "venue": venue.VENUE,
    "about": venue.ABOUT,
    **CREWMATES,
}
