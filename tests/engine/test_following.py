"""What a GM typed is read as meant, and stays when what is around it changes."""

import pytest

from heistpress import make_heist


def test_a_rewritten_step_of_the_alarm_outlives_its_venue(run, write):
    old = make_heist(seed="a")
    steps = ["The goose wakes.", *old.raw["alarm"][1:]]
    path = write(f"seed: a\nalarm: {steps}")
    run("reroll", path, "mark", "--seed", "r")
    new = make_heist(path)
    assert new["venue.name"] != old["venue.name"]
    assert new["alarm"][0] == "The goose wakes." and new.raw["alarm"][1] != steps[1]


def test_the_cast_can_be_told_apart_by_an_initial():
    for seed in "abcdefgh":
        facts = make_heist(seed=seed).to_dict()
        assert len({person["name"].split()[-1][0] for person in facts["cast"][1:]}) == 3


def test_a_row_may_be_named_in_brackets(run, write):
    old = make_heist(path := write("seed: a"))
    run("reroll", path, "crew.members[2].name", "--seed", "r")
    new = make_heist(path)
    assert [new[f"crew.members.{n}.name"] == old[f"crew.members.{n}.name"] for n in (1, 2, 3)] == [
        True,
        False,
        True,
    ]


def test_the_prize_room_is_spelt_as_on_the_map(write):
    path = write("venue: {rooms: [Hall, Den, Shed, Attic], prize_room: DEN}")
    assert make_heist(path)["venue.prize_room"] == "Den"


@pytest.mark.parametrize(
    ("typed", "path", "entry"),
    [
        ("mark: {who: king}", "mark.who", "a casino-owner"),
        ("prize: {what: nine}", "prize.what", "an animal"),
        ("prize: {reason: Diamonds}", "prize.reason", "the money"),
    ],
)
def test_a_rank_or_a_suit_in_words(write, typed, path, entry):
    assert make_heist(write(typed))[path] == entry


def test_a_new_calling_brings_its_own_actions(run, write):
    run("new", "--game", "freebooters", "--seed", "a", "-o", "job.yaml")
    before = make_heist("job.yaml")["crew.members.1.actions"]
    run("reroll", "job.yaml", "crew.members.1.calling", "--seed", "r")
    assert make_heist("job.yaml")["crew.members.1.actions"] != before
