"""Pros & Cons, as the rest of heistpress sees it."""

from heistpress.adventure import handouts
from heistpress.engine.game import Game, Part
from heistpress.engine.setting import Theme
from heistpress.games.pros_and_cons import checks, fields, sequel, table_page, views
from heistpress.games.pros_and_cons.fields import mark, pull

PARTS = (
    Part("briefing", "Briefing", "players", default=True),
    Part("characters", "Character", "players", default=True, each="member", ready_made=True),
    Part(
        "blank-characters",
        "Blank character",
        "players",
        generic=True,
        each="player",
        replaces="characters",
    ),
    Part("crew", "The crew", "players", default=True, ready_made=True),
    Part("blank-crew", "Blank crew sheet", "players", generic=True, replaces="crew"),
    Part("rules", "How to play", "players", default=True, generic=True),
    Part("tracker", "Twist tracker", "players", default=True, generic=True),
    handouts.FOR_PLAYERS,
    Part("map", "Map", "players", needs="has_map"),
    Part("poster", "Poster map", "players", layout="wide"),
    Part("tents", "Name tent", "players", layout="cutout", each="member", ready_made=True),
    Part("passes", "Passes", "players", layout="cutout"),
    Part("twist-cards", "Twist cards", "players", generic=True, layout="wide"),
    Part("crew-cards", "Ace and problem cards", "players", generic=True, layout="wide"),
    Part("pocket", "Pocket rulebook", "players", generic=True, layout="wide", large_print=False),
    Part("dossier", "Dossier", "gm", default=True),
    Part("dossier", "Opening scene", "gm", "opening", default=True),
    Part("deck", "The deck", "gm", default=True),
    Part("venue", "The venue", "gm", default=True),
    Part("run-sheet", "Run sheet", "gm", default=True),
    Part("endings", "How it ends", "gm", default=True),
    handouts.TABLES,
    handouts.HELD_BACK,
    Part("generator", "Pull a heist", "gm", generic=True),
    Part("strip", "Draw strip", "gm", layout="cutout"),
    Part("cards", "Stacked deck", "gm", layout="wide"),
    Part("cast-cards", "Cast cards", "gm", layout="wide"),
    Part("clues", "Clues", "gm", layout="cutout"),
    Part("standees", "Standees", "gm", layout="cutout"),
)

GAME = Game(
    key="pros-and-cons",
    name="Pros & Cons",
    outline=fields.OUTLINE,
    variables=fields.VARIABLES,
    pronouns=mark.PRONOUNS,
    parts=PARTS,
    theme=Theme(),
    derive=views.derive,
    odds=checks.odds,
    odds_text=checks.odds_text,
    facets={"mark": "mark.who", "prize": "prize.what", "players": "players", "pace": "pace"},
    headline=("mark.identity", "prize.item", "venue.name"),
    searched=(
        *("mark.who", "mark.identity", "prize.what", "prize.item", "prize.job"),
        *("venue.name", "venue.about", "venue.form"),
    ),
    varied={"players": ("3", "4", "5"), "pace": ("short", "standard", "long")},
    helpers=views.HELPERS,
    views=views.views,
    table_rules=table_page.table_rules,
    table_data=table_page.table_data,
    sequel=sequel.next_heist,
    portraits={
        "mark": ("look", "identity"),
        "crew.members.*": ("role", "energy"),
        "cast.*": ("role",),
    },
    setting="venue",
    printed_tables=(
        *(pick.table for pick in pull.PICKS.values()),
        "roles",
        "energies",
        "aces",
        "problems",
    ),
    optional_words=("directing", "twists.?.questions.?"),
    tidy=pull.agree,
)
