"""The house rules for tracks and clocks, and what the sheets say of them."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heistpress.games.freebooters import play, rolls, tracks
from heistpress.games.freebooters.game import GAME
from heistpress.games.freebooters.tracks import Condition
from heistpress.pages.wording import rules, words


def test_the_last_box_of_stress_leaves_a_scar_and_clears_the_track():
    assert Condition(stress=5).stressed(2) == Condition(stress=7)
    assert Condition(stress=5).stressed(3) == Condition(stress=0, scars=1)
    assert Condition().stressed(-1) == Condition()


def test_harm_takes_a_die_and_then_the_character():
    hurt = [Condition().harmed(amount) for amount in (3, 4, 7, 8, 11)]
    assert [each.dice_lost for each in hurt] == [0, 1, 1, 1, 1]
    assert [each.out for each in hurt] == [False, False, False, True, True]


def test_the_last_box_of_infamy_brings_a_hunter():
    assert Condition(infamy=4).noticed(1) == Condition(infamy=5)
    assert Condition(infamy=4).noticed(2) == Condition(infamy=3, hunters=1)


@given(st.lists(st.tuples(st.sampled_from(["stressed", "harmed", "noticed"]), st.integers(-5, 6))))
def test_no_track_runs_off_its_boxes(changes):
    condition = Condition()
    for change, amount in changes:
        condition = getattr(condition, change)(amount)
        assert 0 <= condition.stress < 8 and 0 <= condition.harm <= 8 and 0 <= condition.infamy < 6


@pytest.mark.parametrize(
    ("position", "costs", "with_a_lead"),
    [
        ("controlled", [1, 1, 0, 0], "controlled"),
        ("risky", [2, 2, 0, 0], "controlled"),
        ("desperate", [3, 3, 0, 0], "risky"),
    ],
)
def test_a_consequence_costs_by_position(position, costs, with_a_lead):
    assert [tracks.consequence(position, outcome) for outcome in rolls.OUTCOMES] == costs
    assert tracks.safer(position) == with_a_lead


def test_clocks_fill():
    assert [tracks.advanced(7, outcome) for outcome in rolls.OUTCOMES] == [7, 8, 9, 9]
    assert [tracks.obstacles_passed(filled) for filled in (2, 3, 8, 9)] == [0, 1, 2, 3]
    assert [tracks.signs_at(n) for n in (4, 6, 8)] == [[1, 2, 3, 4], [2, 3, 5, 6], [2, 4, 6, 8]]


def test_pay():
    assert [tracks.coin(met) for met in ([], ["politics"], tracks.OBJECTIVES)] == [0, 2, 6]
    assert [tracks.infamy(False, False), tracks.infamy(True, True)] == [1, 3]


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("position", [*tracks.POSITIONS.values()]),
        ("objectives", [tracks.OBJECTIVE_SEGMENTS, tracks.OBSTACLE_SEGMENTS]),
        ("time", [tracks.ROLLS_IN_A_ROW]),
        ("stress", [play.TRACKS["stress"]]),
        ("harm", [tracks.WOUNDED_AT, play.TRACKS["harm"]]),
        ("coin", [tracks.COIN["profit"], tracks.COIN["politics"], tracks.UPGRADE_PRICE]),
        ("infamy", [1, 1, 1, play.TRACKS["infamy"], tracks.INFAMY_AFTER_HUNTER]),
        ("recovery", [*tracks.PREPARATION.values()]),
        ("experience", [1, tracks.DOT_PRICE, tracks.MOST_BOUGHT_DOTS]),
    ],
)
def test_a_printed_rule_has_the_same_numbers_and_is_marked_as_ours(rule, expected):
    assert numbers(rules(GAME)[rule]) == expected
    assert rules(GAME)[rule].endswith("†")


def test_the_reminders_under_the_tracks_agree():
    reminders = words(GAME)["when_full"]
    assert numbers(reminders["harm"]) == [tracks.WOUNDED_AT]
    assert numbers(reminders["infamy"]) == [tracks.INFAMY_AFTER_HUNTER]


def test_the_worked_example_is_right(run):
    action = run.json("roll", "action", "1", "--push", "--dice", "2,5")
    assert (action["outcome"], action["stress"]) == ("partial", 2)
    assert run.json("roll", "resistance", "2", "--dice", "4,1")["stress"] == 2
    assert numbers(rules(GAME)["example"]) == [2, 2, 2, 5, 1, 4, 1, 6, 4, 2]
