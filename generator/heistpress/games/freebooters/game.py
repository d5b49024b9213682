"""Freebooters, as the rest of heistpress sees it."""

from heistpress.adventure import handouts
from heistpress.engine.game import Game, Part
from heistpress.engine.setting import Theme
from heistpress.games.freebooters import fields, rolls, sequel, table_page, views
from heistpress.games.freebooters.fields import opposition

PARTS = (
    Part("briefing", "Briefing", "players", default=True),
    Part("ship", "The ship", "players", default=True),
    Part("characters", "Character", "players", default=True, each="member", ready_made=True),
    Part(
        "blank-characters",
        "Blank character",
        "players",
        generic=True,
        each="player",
        replaces="characters",
    ),
    Part("mission", "Mission sheet", "players", default=True),
    Part("map", "Map", "players", default=True, needs="has_map"),
    Part("blank-mission", "Blank mission sheet", "players", generic=True),
    Part("rules", "How to play", "players", default=True, generic=True),
    Part("rules", "House rules", "players", "house-rules", default=True, generic=True),
    Part("downtime", "Downtime", "players", default=True, generic=True),
    handouts.FOR_PLAYERS,
    Part("clocks", "Clocks", "players", generic=True),
    Part("poster", "Poster map", "players", layout="wide"),
    Part("tents", "Name tent", "players", layout="cutout", each="member", ready_made=True),
    Part("passes", "Passes", "players", layout="cutout"),
    Part("pocket", "Pocket rulebook", "players", generic=True, layout="wide", large_print=False),
    Part("dossier", "GM sheet", "gm", default=True),
    Part("venue", "The site", "gm", default=True),
    Part("run-sheet", "Run sheet", "gm", default=True),
    Part("dossier", "Running the mission", "gm", "running", default=True),
    Part("endings", "How it ends", "gm", default=True),
    handouts.TABLES,
    handouts.HELD_BACK,
    Part("strip", "Dice strip", "gm", default=True, layout="cutout"),
    Part("cast-cards", "Cast cards", "gm", layout="wide"),
    Part("clues", "Clues", "gm", layout="cutout"),
    Part("standees", "Standees", "gm", layout="cutout"),
)

GAME = Game(
    key="freebooters",
    name="Freebooters",
    outline=fields.OUTLINE,
    variables=fields.VARIABLES,
    pronouns=opposition.PRONOUNS,
    parts=PARTS,
    theme=Theme(
        font="manifest",
        accent="#0b5d78",
        accent_on_black="#6cc9e6",
        ornament="chart",
        furniture="antique",
        surroundings="stones",
        cover="antique",
        faces="antique",
    ),
    optional_words=("directing",),
    derive=views.derive,
    odds=rolls.odds,
    odds_text=rolls.odds_text,
    facets={"mark": "faction.name", "prize": "claim", "players": "players"},
    headline=("faction.name", "claim", "place.name"),
    searched=(
        *("faction.name", "faction.about", "claim", "place.name", "place.about"),
        *("venue.name", "venue.about", "venue.form"),
    ),
    varied={"players": ("3", "4", "5")},
    helpers=views.HELPERS,
    views=views.views,
    table_rules=table_page.table_rules,
    table_data=table_page.table_data,
    sequel=sequel.next_mission,
    setting="place",
    portraits={
        "face": ("look", "post"),
        "crew.members.*": ("origin", "calling"),
        "cast.*": ("role",),
    },
)
