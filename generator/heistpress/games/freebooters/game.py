"""Freebooters, as the rest of heistpress sees it."""

from heistpress.engine.game import Game, Part
from heistpress.games.freebooters import fields, rolls, table_page, views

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
    Part("mission", "Mission sheet", "players", default=True),
    Part("blank-mission", "Blank mission sheet", "players", generic=True),
    Part("rules", "How to play", "players", default=True, generic=True),
    Part("downtime", "Downtime", "players", default=True, generic=True),
    Part("clocks", "Clocks", "players", generic=True),
    Part("tents", "Name tent", "players", layout="cutout", each="member", ready_made=True),
    Part("pocket", "Pocket rulebook", "players", generic=True, layout="wide", large_print=False),
    Part("dossier", "GM sheet", "gm", default=True),
    Part("dossier", "Running the mission", "gm", "running", default=True),
    Part("strip", "Dice strip", "gm", default=True, layout="cutout"),
)

GAME = Game(
    key="freebooters",
    name="Freebooters",
    fields=fields.FIELDS,
    sections=fields.SECTIONS,
    variables=fields.VARIABLES,
    pronouns="face.pronouns",
    parts=PARTS,
    display_font="manifest",
    accent=("#0b5d78", "#6cc9e6"),
    derive=views.derive,
    odds=rolls.odds,
    odds_text=rolls.odds_text,
    public=(
        *("title", "players", "briefing", "crew", "claim", "claim_worth", "objectives"),
        *("place.name", "place.about", "place.law", "faction.name", "faction.about"),
        *("face.name", "face.pronouns", "face.post", "face.look", "contact.name", "contact.who"),
    ),
    facets={"mark": "faction.name", "prize": "claim", "players": "players"},
    varied={"players": ("3", "4", "5")},
    helpers=views.HELPERS,
    views=views.views,
    table_rules=table_page.table_rules,
    table_data=table_page.table_data,
)
