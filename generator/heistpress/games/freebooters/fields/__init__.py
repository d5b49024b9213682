"""Every key of a Freebooters heist file, and the placeholders that its text may use."""

from heistpress.adventure import handouts, room_tables
from heistpress.adventure.campaign import LOG
from heistpress.adventure.cast import PEOPLE
from heistpress.adventure.content import CONTENT
from heistpress.adventure.getaways import WAYS_OUT
from heistpress.adventure.leads import CLUE_FORMS, WAYS
from heistpress.adventure.night import TIMETABLE
from heistpress.engine import headings
from heistpress.engine.crew import CREW, CREWMATES, PLAYERS
from heistpress.engine.forms import PART_OF_A_NAME
from heistpress.engine.outline import Outline
from heistpress.engine.prose import Variable, surname_of
from heistpress.games.freebooters.fields import (
    campaign,
    crew,
    dice,
    job,
    obstacles,
    opposition,
    run_sheet,
    venue,
)

OUTLINE = Outline(
    fields=(
        headings.title("claims.motifs", job.CLAIM, "The mission's name."),
        PLAYERS,
        *campaign.FIELDS,
        *opposition.FIELDS,
        *job.FIELDS,
        *venue.FIELDS,
        *run_sheet.FIELDS,
        *obstacles.FIELDS,
        *crew.FIELDS,
        dice.DICE,
        CONTENT,
        *handouts.FIELDS,
        headings.COVER,
        headings.BRIEFING,
        headings.NOTES,
    ),
    lists=(
        handouts.HANDOUTS,
        LOG,
        CREW,
        PEOPLE.rows,
        TIMETABLE.rows,
        WAYS.rows,
        WAYS_OUT.rows,
        *obstacles.LISTS,
    ),
    lookups={
        **dict.fromkeys(("given_names", "surnames", "motifs"), PART_OF_A_NAME),
        **dict.fromkeys(("lead.form", "person_lead.form", "building_lead.form"), CLUE_FORMS),
        **room_tables.LOOKUPS,
        **{f"room.{trait}": room_tables.LOOKUPS[f"key.{trait}"] for trait in venue.ROOM_TRAITS},
        "position": obstacles.POSITION,
        "cost": obstacles.COST,
    },
    sections={
        "place": "Where the mission goes.",
        "faction": "Who holds the claim.",
        "face": "Who speaks for the faction.",
        "contact": "Who brings the job, to open the drama phase.",
        "approaches": "The detail that each approach asks for. The crew chooses.",
        "objectives": "Two objectives that pull against each other.",
        "fallout": "What follows, by the result of the fallout roll.",
        "venue": "The site where the claim is.",
        "cast": "Who is there. Add people of your own, with any of these keys.",
        "night": "The occasion.",
        "night.timetable": "The last row puts the claim out of reach.",
        "leads": "Ways to the claim, for the crew to find.",
        "getaways": "Ways out.",
        "endings": "Read the one that fits.",
        "obstacles": "Three or more for each objective.",
        "handouts": "Letters, clippings and pictures, each printed on a sheet of its own.",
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
    "load": job.LOAD,
    "venue": venue.VENUE,
    "strongroom": venue.strongroom,
    **venue.SITE.variables,
    **run_sheet.CAST.variables,
    **campaign.VARIABLES,
    "next": CREWMATES["next"],
}
