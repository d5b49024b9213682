"""`heistpress next`, for both games."""

from pathlib import Path

import pytest

from heistpress import make_heist
from support.pdfs import printed, squeezed

FIRST = """\
game: freebooters
seed: campaign
title: The First
players: 2
faction: {name: the Moth Synod}
face: {name: Ada Vane}
contact: {name: Bo Quill}
peril_aftermath: All is soup.
cast: [{name: Cy Wilde, part: wild card}]
crew:
  ship: the Tub
  coin: 5
  upgrades: [Surgeon]
  members:
    - {name: Marlin, stress: 3, harm: 8, infamy: 2, coin: 1, experience: 4, actions: [Sway 3],
       scars: ["{Surname} bit me"]}
"""


@pytest.fixture
def after(run):
    def after(path, *outcome):
        output = Path(f"{len(list(Path().iterdir()))}.yaml")
        run("next", path, "--met", *outcome, "-o", output)
        heist = make_heist(output)
        assert heist.notices == ()
        return output, heist

    return after


def crew(heist):
    return {k: v for k, v in heist.values.items() if k.startswith("crew.") and "epilogue" not in k}


def test_the_crew_carries_over_and_the_first_file_is_untouched(write, after):
    _, second = after(path := write(FIRST), "both")
    assert path.read_text("utf-8") == FIRST
    assert crew(second) == crew(make_heist(path))
    assert second.raw["crew.members.1.epilogue"] != make_heist(path).raw["crew.members.1.epilogue"]
    marlin = second.to_dict()["crew"]["members"][0]
    assert [marlin[key] for key in ("stress", "harm", "actions", "scars")] == [
        *(3, 8, {"Sway": 3}, ["Vane bit me"])
    ]


@pytest.mark.parametrize(
    ("met", "standing", "returning"),
    [
        ("both", (-3, 1), {"cast.1.name": "Ada Vane", "contact.name": "Bo Quill"}),
        ("politics", (-2, 1), {"contact.name": "Cy Wilde"}),
        ("profit", (-2, None), {"cast.1.name": "Cy Wilde", "contact.name": "Bo Quill"}),
        ("none", (-1, None), {"face.name": "Ada Vane", "faction.name": "the Moth Synod"}),
    ],
)
def test_each_outcome_brings_somebody_back(write, after, met, standing, returning):
    _, second = after(write(FIRST), met)
    assert {path: second[path] for path in returning} == returning
    assert standing == tuple(
        map(second["campaign.standing"].get, ("the Moth Synod", "the Ballad Office"))
    )
    assert "Moth Synod" in second["campaign.previously"] or met == "none"
    assert any("been at your papers" in e for e in second["campaign.echoes"]) == (met != "none")


def test_new_secrets_keep_whoever_came_back(run, write, after):
    path, before = after(write(FIRST.replace("Ada Vane", "Teshi Ostrevan")), "both")
    run("reroll", path, "secrets")
    assert make_heist(path).to_dict()["campaign"] == before.to_dict()["campaign"]
    assert make_heist(path)["cast.1.name"] == "Teshi Ostrevan"


def test_a_peril_that_struck_has_changed_something(write, after):
    (_, quiet), (_, struck) = after(write(FIRST), "both"), after(write(FIRST), "both", "--peril")
    assert "soup" in struck["campaign.previously"] and "soup" not in quiet["campaign.previously"]
    assert len(struck["campaign.echoes"]) == len(quiet["campaign.echoes"]) + 1
    assert struck.seed != quiet.seed and after(write(FIRST), "both")[1] == quiet


@pytest.mark.parametrize("seed", ["a", "b"])
def test_six_missions_repeat_nothing_and_end_with_the_worst_enemy(write, after, seed):
    path = write(f"game: freebooters\nseed: {seed}\nplayers: 1")
    missions = [make_heist(path)]
    for outcome in ("profit", "both --peril", "profit", "none", "profit", "both", "politics"):
        path, heist = after(path, *outcome.split())
        missions.append(heist)
    for key in ("place.name", "claim"):
        assert all(len({m[key] for m in missions[start : start + 6]}) == 6 for start in (0, 1, 2))
    for key in ("faction.name", "face.name"):
        assert missions[5][key] == missions[1][key]
    assert any("reckoning" in echo for echo in missions[5]["campaign.echoes"])
    assert missions[6]["campaign.standing"][missions[1]["faction.name"]] == 0


@pytest.mark.pdf
def test_the_ship_sheet_has_the_recap_the_upgrades_and_the_ledger(write, after, packet):
    path, heist = after(write(FIRST), "both")
    [page] = printed(packet(path, "--only", "ship"))
    assert squeezed(heist["campaign.previously"]) in squeezed(page)
    for line in ("● Surgeon", "☐ Spyglass", "The Moth Synod -3", "The Ballad Office +1"):
        assert line in page


def test_a_big_problem_gets_worse_three_times_and_is_then_over(write, after):
    path = write("seed: a\nplayers: 2\nhours: 2\ncrew: {problem: someone is hunting you}")
    heists = [make_heist(path)]
    for ending in ("costly", "caught", "profit", "none"):
        path, heist = after(path, ending)
        heists.append(heist)
    assert [heist["campaign.problem_step"] for heist in heists] == [0, 1, 2, 3, 0]
    assert [h["crew.problem"] == "someone is hunting you" for h in heists] == [True] * 4 + [False]
    assert heists[0]["mark.name"] in heists[1]["campaign.problem_now"]
    assert len({heist["mark.who"] for heist in heists}) == 5
    assert (
        len({(h["crew.members.2.name"], h["crew.members.2.card"], h["hours"]) for h in heists}) == 1
    )


@pytest.mark.pdf
@pytest.mark.parametrize("players", [4, 8])
def test_the_crew_sheet_has_the_recap(write, after, packet, players):
    path, heist = after(write(f"seed: a\nplayers: {players}"), "costly")
    [page] = map(squeezed, printed(packet(path, "--only", "crew")))
    assert squeezed(heist["campaign.previously"]) in page
    assert squeezed(heist["campaign.problem_now"]) in page


def test_a_clean_heist_resolves_the_big_problem(write, after):
    _, second = after(write("seed: a\ncrew: {problem: the tide}"), "clean")
    assert second["crew.problem"] != "the tide"
    assert "your big problem is behind you" in second["campaign.previously"]


def test_a_file_that_was_held_back_from_a_site_is_followed_by_a_draft(write, after):
    path, _ = after(write(FIRST + "audience: players\ndate: 2099-01-01"), "both")
    assert "\ndraft: true\naudience: players\n" in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (FIRST, "--met most", "'most' is not one of"),
        (FIRST, "", "Missing option '--met'"),
        (FIRST, "--met costly", "politics or profit"),
        (FIRST.replace("stress: 3", "stress: 9"), "--met both", "15: crew.members.1.stress"),
        (FIRST + "campaign: {standing: {Owls: lots}}", "--met both", "number from -9 to 9"),
        (FIRST + "campaign: {number: 99}", "--met both", "stops at 99"),
        (FIRST.replace("bit me", "ab" * 280 + " {place}" * 3), "--met both", "over 600 characters"),
        (FIRST, "--met both -o job.yaml", "job.yaml already exists"),
        ("seed: a", "--met both --peril", "--peril is for Freebooters"),
    ],
)
def test_bad_input_writes_nothing(run, write, text, options, message):
    path = write(text)
    assert message in run.refuses("next", "job.yaml", *options.split())
    assert (list(path.parent.iterdir()), path.read_text("utf-8")) == ([path], text)
