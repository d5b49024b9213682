"""Every key of a Pros & Cons heist file, and the placeholders that its text may use."""

from heistpress.adventure import handouts, room_tables
from heistpress.adventure.campaign import LOG
from heistpress.adventure.cast import PEOPLE
from heistpress.adventure.content import CONTENT
from heistpress.adventure.getaways import WAYS_OUT
from heistpress.adventure.leads import CLUE_FORMS, WAYS
from heistpress.adventure.night import TIMETABLE
from heistpress.adventure.parts import RIGHT_HAND
from heistpress.engine import headings
from heistpress.engine.crew import CREW, CREWMATES, PLAYERS
from heistpress.engine.forms import PART_OF_A_NAME
from heistpress.engine.outline import Outline
from heistpress.engine.prose import Variable, surname_of
from heistpress.games.pros_and_cons.fields import (
    campaign,
    crew,
    mark,
    prize,
    pull,
    run_sheet,
    start,
    twists,
    venue,
)

OUTLINE = Outline(
    fields=(
        headings.title("prizes.motifs", prize.ITEM, "The heist's name."),
        PLAYERS,
        twists.HOURS,
        twists.PACE,
        *campaign.FIELDS,
        pull.PULL,
        *mark.FIELDS,
        *prize.FIELDS,
        *venue.FIELDS,
        *run_sheet.FIELDS,
        *start.FIELDS,
        *crew.FIELDS,
        *twists.ANSWERS,
        twists.DECK,
        CONTENT,
        *handouts.FIELDS,
        headings.COVER,
        headings.BRIEFING,
        headings.NOTES,
    ),
    lists=(handouts.HANDOUTS, LOG, CREW, PEOPLE.rows, TIMETABLE.rows, WAYS.rows, WAYS_OUT.rows),
    lookups={
        **dict.fromkeys(
            ("given_names", "surnames", "motifs", "vault", "bay", "quarters"), PART_OF_A_NAME
        ),
        **dict.fromkeys(("lead.form", "person_lead.form", "building_lead.form"), CLUE_FORMS),
        **room_tables.LOOKUPS,
        "for": prize.HAULS,
    },
    sections={
        "mark": "Who the crew is up against.",
        "prize": "What they are after.",
        "venue": "Where the prize is.",
        "cast": "Who is there. Add people of your own, with any of these keys.",
        "night": "The occasion.",
        "night.timetable": "The last row puts the prize out of reach.",
        "leads": "Ways to the prize, for the crew to find.",
        "getaways": "Ways out.",
        "endings": "Read the one that fits.",
        "start": "The first scene. These are offers: the table's own answers come first.",
        "start.alternatives": "Two more answers to each question.",
        "handouts": "Letters, clippings and pictures, each printed on a sheet of its own.",
        "crew": "The players' side.",
        "answers": "A spare answer to each twist, for a stuck table.",
    },
)

VARIABLES: dict[str, Variable] = {
    "mark": mark.MARK,
    "surname": surname_of(mark.MARK),
    "who": pull.WHO,
    "identity": mark.IDENTITY,
    "racket": mark.RACKET,
    "victims": mark.VICTIMS,
    "hand": lambda values, path: run_sheet.CAST.full_name(values, RIGHT_HAND) or values[mark.HAND],
    "what": pull.WHAT,
    "item": prize.ITEM,
    "prize": prize.SHORT,
    "load": prize.LOAD,
    "job": prize.JOB,
    "hook": prize.HOOK,
    "venue": venue.VENUE,
    "about": venue.ABOUT,
    **venue.SITE.variables,
    **run_sheet.CAST.variables,
    **campaign.VARIABLES,
    **CREWMATES,
}
