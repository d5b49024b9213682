"""Each field has chance of its own."""

import subprocess
import sys
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from heistpress.api import source_of
from heistpress.engine.generate import generate
from heistpress.files.heist_file import load_request
from heistpress.games import GAMES

SEEDS = st.text("abc0123-é", min_size=1, max_size=8)
# What may move when the first is fixed.
FOLLOWERS = {
    "mark.who": (
        *("mark.identity", "mark.racket", "mark.victims", "mark.right_hand_is", "prize.tie"),
        *("venue", "start", "pull", "cast", "night", "leads", "getaways", "endings.caught"),
        *("alarm", "content", "spare_names"),
    ),
    "mark.weakness": ("mark.weakness_tell", "mark.lever", "pull", "leads.3", "content"),
    "mark.name": ("mark.pronouns", "mark.right_hand", "cast", "spare_names"),
    "prize.what": (
        *("prize.", "title", "venue.prize_room", "pull", "night", "getaways", "endings", "content"),
        *("venue.odd_room", "venue.guard_rooms", "venue.security_rooms", "cast", "leads"),
    ),
    "prize.reason": ("hook", "pull", "endings.clean", "content"),
    "crew.problem": ("crew.problem_form", "crew.problem_truth", "content"),
    "deck": (),
    "place.name": (
        *("place.", "peril", "approaches.invade", "approaches.transport"),
        *("alarm", "cast", "content", "endings", "getaways"),
        *("leads", "night", "obstacles", "venue"),
    ),
    "faction.name": (
        *("faction.", "face.post", "approaches."),
        *("alarm", "cast", "venue.guard_rooms", "venue.guards", "venue.security"),
        *("venue.security_rooms",),
    ),
    "claim": (
        *("claim_", "title", "objectives"),
        *("cast", "content", "endings", "obstacles", "venue.guard_rooms"),
        *("venue.key", "venue.plan", "venue.prize_room", "venue.rooms", "venue.security_rooms"),
    ),
    "dice": (),
}


@given(st.sampled_from(GAMES), SEEDS, SEEDS)
def test_fixing_a_field_moves_only_what_follows_from_it(game, seed, other):
    request = load_request(source_of(seed=seed, game=game))
    before, donor = generate(request).raw, generate(replace(request, seed=other)).raw
    for path in FOLLOWERS.keys() & before.keys():
        after = generate(replace(request, given={path: donor[path]})).raw
        assert after[path] == donor[path]
        assert [
            p for p in after if after[p] != before[p] and not p.startswith((path, *FOLLOWERS[path]))
        ] == []


@given(st.sampled_from(GAMES), SEEDS, st.integers(1, 7))
def test_another_player_changes_nobody_else(game, seed, players):
    few, more = (
        generate(load_request(source_of(seed=seed, game=game, players=n))).raw for n in (players, 8)
    )
    assert {path for path in few if few[path] != more[path]} - {"content"} == {"players"}


def test_hash_order_changes_nothing(game, monkeypatch):
    outputs = set()
    for hash_seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        command = [
            "-m",
            "heistpress",
            "show",
            "--game",
            game,
            "--seed",
            "x",
            "--count",
            "20",
            "--json",
        ]
        outputs.add(subprocess.check_output([sys.executable, *command]))
    assert len(outputs) == 1
