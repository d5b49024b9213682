"""A map looks like its place, and says what a GM needs in words that a GM knows."""

import pytest

from heistpress.adventure.surroundings import situated
from heistpress.art.maps.canvas import PAPER, Canvas
from heistpress.art.maps.rounds import draw_round
from heistpress.art.maps.sheet import draw_map
from heistpress.plans.brief import Brief, Room, Secrets, Way
from heistpress.plans.layout import lay_out
from heistpress.plans.plan import Link, Space
from heistpress.plans.shapes import Box

ROOMS = (
    Room("Front hall", "hall", "medium", 0, "public"),
    Room("Tea caravan", "dining", "medium", 0, "staff"),
    Room("Boiler house", "plant", "medium", 0, "staff"),
    Room("Office", "office", "large", 0, "staff"),
    Room("Safe room", "vault", "small", 0, "secure"),
    Room("Night flat", "bedroom", "medium", 1, "staff"),
)


def place(form, layout=1):
    return Brief(form, "block", ROOMS, (Way("Front door", "door", "Front hall"),), layout)


@pytest.mark.parametrize(
    ("form", "words", "surroundings"),
    [
        ("building", "a cocktail bar in the first bank you ever robbed", "street"),
        ("tower", "a grand hotel with six hundred beds", "street"),
        ("building", "a country club paid for by the police", "trees"),
        ("building", "a barn", "trees"),
        ("ship", "a floating casino", "trees"),
        ("underground", "a casino in a salt mine", "rock"),
        ("underground", "a government bunker", "trees"),
    ],
)
def test_a_place_stands_where_its_words_say(form, words, surroundings):
    assert situated(place(form), words).surroundings == surroundings


def test_a_bedroom_is_over_neither_a_caravan_nor_a_boiler_and_says_where_it_is():
    for layout in range(5):
        brief = place("compound", layout)
        assert ">over room 4<" in draw_map(brief, Secrets("Safe room"))
        assert ">over Office<" in draw_map(brief)


def test_the_legend_gives_both_ends_of_the_odd_way():
    drawn = draw_map(place("building"), Secrets("Safe room", "air duct", "Boiler house"))
    assert ">Air duct, 3 to 5<" in drawn


def test_corridors_are_straight_or_branch_or_widen_into_a_hall():
    rooms = tuple(room._replace(zone="public") for room in ROOMS)
    briefs = (place("building", layout)._replace(rooms=rooms) for layout in range(40))
    halls = [lay_out(brief).spaces["Corridor"] for brief in briefs]
    assert any(len(hall.outline) > 4 for hall in halls)
    assert {2, 3} <= {min(h.box.width, h.box.height) for h in halls if len(h.outline) == 4}


def test_the_round_goes_round_a_table():
    room = Space("Hall", "hall", 0, "public", Box(0, 0, 8, 5).corners)
    doors = [
        Link("A", "Hall", "door", ((0, 3), (0, 2))),
        Link("B", "Hall", "door", ((8, 2), (8, 3))),
    ]
    draw_round(canvas := Canvas(PAPER, 4), room, doors, [], [Box(3, 1.2, 5, 4.8)])
    assert canvas.strokes["round"][-1] == "M25 125v-75h350v75"
