"""A Pros & Cons heist can be run from start to end."""

import re
from collections import Counter

import pytest
import yaml

from heistpress import make_heist
from heistpress.api import source_of
from heistpress.files.heist_file import load_request
from support.heists import many, texts

GAME = "pros-and-cons"
SETTINGS = {(): 500, ("1920s",): 500, ("starship",): 60, ("family",): 60}  # and how many seeds
HAULS = {"small", "large", "living", "beast", "delivery", "fixed"}
NEW = (
    r"prize\.(tie|handling)|cast\.\d\.(role|wants|knows|voice)|night\.(occasion|timetable\.\d\.what)"
    r"|leads\.\d\.(way|clue)|alarm|getaways\.\d\.(how|snag)|endings\.\w+|start\.link"
    r"|crew\.(problem_truth|members\.\d\.epilogue)|venue\.troubles"
)


def tables_of(packs):
    return load_request(source_of(game=GAME, tables=packs)).tables


@pytest.mark.parametrize("packs", SETTINGS)
def test_everyone_and_everything_is_on_the_map(packs):
    for heist in many(GAME, SETTINGS[packs], packs):
        facts = heist.to_dict()
        rooms, cast = facts["venue"]["rooms"], facts["cast"]
        assert [p["part"] for p in cast] == ["right hand", "security", "insider", "wild card"]
        assert cast[0]["name"] == facts["mark"]["right_hand"]
        assert len(facts["night"]["timetable"]) == 4 and len(facts["alarm"]) == 3
        assert all(row["room"] in rooms for row in cast + facts["night"]["timetable"])
        sources = rooms + [person["name"].split()[-1] for person in cast]
        assert [lead["source"] in sources for lead in facts["leads"]] == [True] * 3, heist.seed
        assert len({lead["source"] for lead in facts["leads"]}) == 3, heist.seed
        exits = rooms + facts["venue"]["entrances"]
        assert [way["exit"] in exits for way in facts["getaways"]] == [True] * 2, heist.seed
        assert facts["getaways"][0]["how"] != facts["getaways"][1]["how"]


@pytest.mark.parametrize("packs", SETTINGS)
def test_each_venue_has_its_own_night_staff_and_ways_out(packs):
    tables = tables_of(packs)
    for venue in tables.keys("venues"):
        for detail in ("occasion", "chief", "insider", "person_lead", "building_lead", "caught"):
            assert tables.groups[f"venues.{detail}"].get(venue), (venue, detail)
        for detail in ("endgames", "getaways"):
            hauls = (tables.detail(e, "for") for e in tables.groups[f"venues.{detail}"][venue])
            assert set().union(*hauls) == HAULS, (venue, detail)


def test_every_kind_of_mark_is_tied_to_every_kind_of_prize():
    cards = ["A", *map(str, range(2, 11)), "J", "Q", "K", "joker"]
    ties = tables_of(()).groups["ties"]
    assert len({tie for who in cards for what in cards for tie in ties[f"{who} {what}"]}) >= 196


def test_no_sentence_is_in_more_than_one_heist_in_five():
    seen = Counter()
    for heist in many(GAME)[:200]:
        drawn = (v for path, v in heist.raw.items() if re.fullmatch(NEW, path))
        whole = " / ".join(v if isinstance(v, str) else " / ".join(v) for v in drawn)
        seen.update(set(re.split(r"(?<=[.?!]) | / ", whole)) - {"/", ""})
    assert len(seen) > 2000 and max(seen.values()) <= 40


def test_what_players_read_names_no_secret():
    """The cast and the prize's room are the GM's to reveal."""
    secret = r"(?i)\{(aide|chief|insider|wild|hand|vault|odd|oddroom|load)\}"
    for packs in SETTINGS:
        for heist in many(GAME, SETTINGS[packs], packs):
            public = (str(heist.raw[p]) for p in heist.raw if p in heist.game.public_paths)
            assert [text for text in public if re.search(secret, text)] == []


def test_nothing_modern_is_in_the_1920s():
    modern = (
        r"(?i)\b(phones?|smartphone|cameras?|computers?|laptop|e-?mail|internet|lasers?|wi-?fi)\b"
    )
    drawn = {t for h in many(GAME, 500, ("1920s",)) for p, t in texts(h) if re.fullmatch(NEW, p)}
    assert [text for text in drawn if re.search(modern, text)] == []


def test_a_delivery_is_not_carried_out(write):
    heist = make_heist(write("seed: a\nprize: {what: joker, item: a stuffed pike}"))
    assert (heist["prize.haul"], heist["prize.load"]) == ("delivery", "your tools")
    assert "the prize" not in heist["getaways.1.how"] + heist["getaways.2.how"]


@pytest.mark.parametrize(
    ("hours", "pace"), [(1, "short"), (2, "short"), (3, "standard"), (4, "long")]
)
def test_hours_pick_the_pace(run, write, hours, pace):
    assert run.json("show", "--hours", hours)["pace"] == pace
    assert make_heist(write(f"hours: {hours}"))["pace"] == pace


def test_content_notes_follow_what_was_drawn(write):
    heist = make_heist(write("mark: {who: A}\nvenue: {name: the Night Deposit}\ncontent: [clowns]"))
    assert heist["content"][0] == "clowns" and "alcohol" in heist["content"]


def test_the_gm_adds_replaces_and_removes_people(write):
    text = """
        seed: a
        leave_out: [wild card]
        cast:
          - {name: Pia Oduya, role: the caterer}
          - {name: Tom Quist, part: security}
    """
    facts = make_heist(write(text)).to_dict()
    assert [p["part"] for p in facts["cast"]] == ["extra", "security", "right hand", "insider"]
    assert all(facts["cast"][0][key] for key in ("wants", "knows", "voice", "room"))
    assert "Quist" in facts["alarm"][1]


def test_a_new_venue_in_a_full_file_brings_its_own_night(run, tmp_path):
    run("new", "--seed", "velvet-otter-42", "-o", path := tmp_path / "a.yaml")
    tree = yaml.safe_load(path.read_bytes())
    tree["mark"]["who"], tree["venue"]["name"] = "A", "the Night Deposit"
    path.write_text(yaml.safe_dump(tree, sort_keys=False))
    facts = make_heist(path).to_dict()
    assert facts["night"]["event"] == "The Anniversary Robbery"
    assert facts["night"]["timetable"][0]["when"] == "Opening time"
    assert not re.search(
        "(?i)donkey|collie|farm", str([facts[k] for k in ("cast", "alarm", "leads")])
    )


def test_a_guard_or_device_with_no_post_is_still_there(write):
    text = "mark: {who: A}\nvenue:\n  name: the Night Deposit\n  guards: [a goose]\n  security: "
    posted = """["alarm pedals that also summon a waiter",
        "dye packs in everything, tip jar included",
        time locks set by a clock kept ten minutes fast]"""
    assert make_heist(write(text + posted))["venue.unposted"] == [
        "steel shutters, still dented where you got under them"
    ]


@pytest.mark.parametrize(
    ("room", "said"),
    [
        ("Attic", "the Attic"),
        ("The Snug", "the Snug"),
        ("Committee room B", "Committee room B"),
        ("Under the stairs", "the space under the stairs"),
    ],
)
def test_a_room_as_a_sentence_has_it(write, room, said):
    text = f"venue: {{rooms: [Hall, Den, Shed, {room}], prize_room: {room}}}\nnotes: In {{vault}}."
    assert make_heist(write(text))["notes"] == f"In {said}."
