"""Every key of a Pros & Cons heist file, in the order that `new` writes them."""

from heistpress.engine import common
from heistpress.engine.common import Name, Pronouns, Title
from heistpress.engine.fields import NAME_LIMIT, Choice, Field, Number, Pick, Several, Word
from heistpress.engine.prose import Variable, surname
from heistpress.games.pros_and_cons.card_fields import CharacterCard, Deck, Pull, Pulled
from heistpress.games.pros_and_cons.cards import FACES
from heistpress.games.pros_and_cons.deck import PACES
from heistpress.games.pros_and_cons.floorplan import LABEL_LIMIT, SHAPES
from heistpress.games.pros_and_cons.story_fields import (
    MOST_ROOMS,
    STORES,
    AceForm,
    Aces,
    Alternatives,
    Entrances,
    PrizeRoom,
    Rooms,
    Scene,
)

WHO, ITEM, VENUE, SCENE = (
    ("mark.who",),
    ("prize.item", "prize.what"),
    ("venue.name",),
    ("start.scene",),
)
ROLE = ("crew.members.*.role",)
STARTS = {"where": "places", "target": "targets", "disguise": "disguises", "obstacle": "obstacles"}
BY_SUIT = "A suit, an entry of the table, or your own words."

# fmt: off
KIND = Pulled("mark.who", "A rank (K), an entry of the table, or your own words.",
              table="marks", by_rank=True, detail="mark.identity", details="identities")
JUSTIFICATION = Pulled("mark.justification", BY_SUIT, table="justifications", position=1)
STRENGTH = Pulled("mark.strength", BY_SUIT, table="strengths", position=2)
WEAKNESS = Pulled("mark.weakness", BY_SUIT, table="weaknesses", position=3)
WHAT = Pulled("prize.what", "A rank (8), an entry of the table, or your own words.",
              table="prize_kinds", position=4, by_rank=True, detail="prize.item", details="prizes")
REASON = Pulled("prize.reason", BY_SUIT, table="reasons", position=4)
PULL = Pull("pull", "The five cards on the dossier. The mark and prize below overrule them.",
            size=(1, 20), picks=(KIND, JUSTIFICATION, STRENGTH, WEAKNESS, WHAT, REASON))

FIELDS: tuple[Field, ...] = (
    Title("title", "The heist's name.", ITEM, "titles", NAME_LIMIT, motifs="prizes.motifs"),
    common.PLAYERS,
    Word("pace", "How soon the finale comes: any, short, standard or long.", words=tuple(PACES)),
    PULL,

    Name("mark.name", "Other text says {mark} or {surname}, and follows a change here.",
         ("mark.pronouns",)),
    Pronouns("mark.pronouns", "she/her, he/him or they/them.", of="mark.name"),
    KIND,
    Pick("mark.identity", "Finishes “The mark is …”.", WHO, "identities"),
    Pick("mark.look", "What people notice first.", table="looks"),
    Pick("mark.manner", "Something for you to act out.", table="manners"),
    JUSTIFICATION,
    Pick("mark.justification_tell", "How the justification shows.",
         ("mark.justification",), "justification_tells"),
    STRENGTH,
    Pick("mark.strength_tell", "How the strength shows.", ("mark.strength",), "strength_tells"),
    WEAKNESS,
    Pick("mark.weakness_tell", "How the weakness shows.", ("mark.weakness",), "weakness_tells"),
    Pick("mark.lever", "How the crew could use it.",
         ("mark.weakness_tell",), "weakness_tells.lever"),
    Name("mark.right_hand", "The name of the mark's right hand: {hand}.", unlike="mark.name"),
    Pick("mark.right_hand_is", "Who the right hand is.", WHO, "right_hands"),

    WHAT,
    Pick("prize.item", "The thing itself.", ("prize.what",), "prizes"),
    Pick("prize.short", "Its short name: {prize}.", ITEM, "prizes.short"),
    Pick("prize.job", "Finishes “You have come to …”: {job}.", ITEM, "prizes.job"),
    Word("prize.size", "small, large or living.", ITEM, "prizes.size", words=tuple(STORES)),
    Pick("prize.kept", "How it is kept. The players don't see this.", ITEM, "prizes.kept"),
    Pick("prize.impossible", "Why nobody has done it.", ITEM, "prizes.impossible"),
    REASON,
    Pick("hook", "What ties this crew to this mark.", ("prize.reason",), "hooks"),

    Pick("venue.name", "Its name: {venue}.", WHO, "venues"),
    Pick("venue.about", "What it is: {about}.", VENUE, "venues.about"),
    Word("venue.shape", f"The plan's outline: {', '.join(SHAPES)}.", VENUE, "venues.shape",
         words=SHAPES),
    Number("venue.layout", "Another number draws another plan of the same rooms."),
    Rooms("venue.rooms", f"4 to {MOST_ROOMS} rooms. The front door opens into the first.",
          VENUE, "venues.rooms", LABEL_LIMIT, (4, MOST_ROOMS)),
    Entrances("venue.entrances", "Two or three ways in, the front door first.",
              VENUE, "venues.entrances", LABEL_LIMIT, (2, 3)),
    PrizeRoom("venue.prize_room", "One of the rooms.",
              ("venue.rooms", "prize.size", *VENUE), limit=LABEL_LIMIT),
    Several("venue.guards", "Up to four.", VENUE, "venues.guards", size=(1, 4), count=3),
    Several("venue.security", "Up to four.", VENUE, "venues.security", size=(1, 4), count=3),
    Several("venue.complications", "One for each suit.",
            VENUE, "venues.complications", size=(1, 4), count=4),
    Several("venue.breaks", "Lucky breaks, one for each suit.",
            VENUE, "venues.breaks", size=(1, 4), count=4),

    Scene("start.scene", "The kind of place, which the answers are drawn to suit.", WHO, "scenes"),
    Pick("start.where", "Where the crew is.", SCENE, "places", strict=False),
    Pick("start.target", "What they are lifting first.", SCENE, "targets", strict=False),
    Pick("start.disguise", "How they are disguised.", SCENE, "disguises", strict=False),
    Pick("start.obstacle", "What has just gone wrong.", SCENE, "obstacles", strict=False),
    *(Alternatives(f"start.alternatives.{key}", "", (f"start.{key}", *SCENE), table, size=(1, 2),
                   to=f"start.{key}") for key, table in STARTS.items()),

    Aces("crew.aces", "Two entries of the table, or your own.", table="aces", size=(1, 2)),
    AceForm("crew.first_ace", "What the first ace comes to.", ("crew.aces",), "ace_forms"),
    AceForm("crew.second_ace", "And the second.", ("crew.aces",), "ace_forms", position=1),
    Choice("crew.problem", "The big problem: an entry of the table, or your own.",
           table="problems"),
    Pick("crew.problem_form", "What it comes to.", ("crew.problem",), "problem_forms"),
    common.HANDLE,
    Choice("crew.members.*.role", "Driver, Hacker, Hitter, Grifter, Mastermind or Thief.",
           table="roles", distinct=True, closed="a role"),
    Choice("crew.members.*.energy", "Off-kilter, No-nonsense, High-energy, Down-to-earth,"
           " Go-getter, Posh or Versatile.", table="energies", distinct=True, closed="an energy"),
    CharacterCard("crew.members.*.card", "A 2 to 9 of any suit. High suits a pro, low a con."),
    Pick("crew.members.*.fits", "Tasks that earn the role's card.", ROLE, "role_fits"),
    Pick("crew.members.*.hook", "A past or a want.", ROLE, "role_hooks", distinct=True),
    Pick("crew.members.*.kit", "One thing in their pocket.", ROLE, "role_kit", distinct=True),
    Pick("crew.members.*.play", "How to play them.",
         ("crew.members.*.energy",), "energy_lines", distinct=True),
    common.BOND,

    *(Pick(f"answers.{face}_{nth}", "", table="twist_answers", group=f"{rank}{nth}")
      for rank, face in FACES.items() for nth in range(1, 5)),
    Deck("deck", "All 54 cards, top first.", ("pace",), size=(1, 200)),
    common.BRIEFING,
    common.NOTES,
)
# fmt: on

SECTIONS = {
    "mark": "Who the crew is up against.",
    "prize": "What they are after.",
    "venue": "Where the prize is.",
    "start": "The first scene. These are offers: the table's own answers come first.",
    "start.alternatives": "Two more answers to each question.",
    "crew": "The players' side.",
    "answers": "A spare answer to each twist, for a stuck table.",
}

VARIABLES: dict[str, Variable] = {
    "mark": "mark.name",
    "surname": lambda values, path: surname(str(values["mark.name"])),
    "who": "mark.who",
    "identity": "mark.identity",
    "hand": "mark.right_hand",
    "what": "prize.what",
    "item": "prize.item",
    "prize": "prize.short",
    "job": "prize.job",
    "hook": "hook",
    "venue": "venue.name",
    "about": "venue.about",
    **common.CREW_VARIABLES,
}
