"""A Freebooters mission can be run from start to end."""

import re

import pytest

from heistpress import make_heist
from heistpress.files.packs import own_tables
from heistpress.games.freebooters.game import GAME
from support.heists import many
from support.pdfs import printed, squeezed

OWN_DETAILS = {
    "places": "site rooms key ways occasion timetable endgames insider person_lead getaways caught",
    "places.perils": "first sign third doom aftermath",
    "claims": "room handover",
    "claims.politics": "figure load politics_obstacles profit_obstacles clean costly",
    "factions": "aide chief guards security wary search rival grudge favour finale",
    "secrets": "lead",
    "callings": "epilogue",
}


@pytest.mark.parametrize("table", OWN_DETAILS)
def test_every_entry_has_details_of_its_own(table):
    tables = own_tables(GAME)
    for detail in OWN_DETAILS[table].split():
        assert tables.keys(table).keys() - tables.groups[f"{table}.{detail}"].keys() == set()


def test_every_faction_is_the_rival_of_another():
    tables = own_tables(GAME)
    rivals = {name: tables.first(name, "rival") for name in tables.keys("factions")}
    assert set(rivals.values()) == set(rivals)
    assert all(name != rival for name, rival in rivals.items())


def test_only_the_place_says_how_its_strongroom_is_shut():
    """A faction's measure is inside the room, which may have no door at all."""
    tables = own_tables(GAME)
    inside = [s for s in tables.keys("factions.security") if "secure" in tables.detail(s, "room")]
    assert len(inside) > 30
    assert [text for text in inside if re.search(r"\b(door|lock|hatch)s?\b", text)] == []


def test_everyone_and_everything_is_on_the_map():
    for heist in many("freebooters", 200):
        facts = heist.to_dict()
        venue, cast, obstacles = facts["venue"], facts["cast"], facts["obstacles"]
        assert [len(rows) for rows in obstacles.values()] == [3, 3]
        placed = cast + facts["night"]["timetable"] + obstacles["politics"] + obstacles["profit"]
        assert {row["room"] for row in placed} <= set(venue["rooms"])
        assert {way["exit"] for way in facts["getaways"]} <= {*venue["entrances"]}
        assert venue["prize_room"] == venue["rooms"][-1]
        assert sum("secure" in words for words in venue["plan"].values()) == 2, heist.seed


def test_a_claim_brings_its_room_its_figure_and_its_obstacles(write):
    text = """
        game: freebooters
        place: {name: the Brass Shallows}
        claim: the only toll gate between yesterday and today
        objectives: {politics: Win the commuters’ backing by throwing the gate open.}
    """
    facts = make_heist(write(text)).to_dict()
    assert (facts["venue"]["name"], facts["venue"]["prize_room"]) == (
        "the Tuning House",
        "Midnight turnstile",
    )
    assert facts["cast"][3]["role"].startswith("a commuter")
    assert [(o["room"], o["position"], o["cost"]) for o in facts["obstacles"]["profit"]] == [
        ("Tuner’s office", "controlled", "peril"),
        ("Muffled room", "risky", "harm"),
        ("Midnight turnstile", "desperate", "peril"),
    ]
    assert facts["obstacles"]["politics"][0]["room"] == facts["cast"][3]["room"]


@pytest.mark.parametrize("key", ["claim", "place.name"])
def test_another_claim_or_place_typed_into_a_full_file_takes_the_map_with_it(run, write, key):
    old, other = (make_heist(seed=seed, game="freebooters") for seed in ("one", "two"))
    run("new", "--game", "freebooters", "--seed", "one", "-o", (path := write("")), "--force")
    write(path.read_text("utf-8").replace(f": {old[key]}\n", f": {other[key]}\n"))
    rooms = make_heist(path)["venue.rooms"]
    site, claim = (old, other) if key == "claim" else (other, old)
    assert rooms == [*site["venue.rooms"][:-1], claim["venue.prize_room"]]


def test_the_gm_can_add_an_obstacle(run, write):
    text = "game: freebooters\nobstacles: {profit: [{}, {}, {}, {what: A goose., cost: harm}]}"
    goose = make_heist(write(text)).to_dict()["obstacles"]["profit"][3]
    assert (goose["what"], goose["position"], goose["cost"]) == ("A goose.", "risky", "harm")
    assert "position" in run.refuses("show", write(text.replace("cost: harm", "position: safe")))


@pytest.mark.pdf
def test_the_packet_has_all_that_play_needs(packet, write):
    path = write("game: freebooters\nface: {name: Ada Vane, look: blue as a plate}")
    heist, pages = make_heist(path), list(map(squeezed, printed(packet(path))))
    [sheet] = [page for page in pages if "ifthecrewdoesnothing" in page]
    for key in ("obstacles.profit.3.consequence", "peril_first", "peril_third", "cast.4.knows"):
        assert squeezed(heist[key]) in sheet
    assert squeezed(heist["claim_handover"]) in pages[pages.index(sheet) - 1]
    assert squeezed(heist["contact.who"]) in pages[0]
    assert not any("lookforblue" in page for page in pages)
