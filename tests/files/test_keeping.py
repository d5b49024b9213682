"""`new` and `reroll`."""

import re

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from heistpress import HeistError, make_heist
from heistpress.engine.outline import nest
from heistpress.files.heist_writer import heist_yaml
from support import EXAMPLES

# These need other keys, or a file.
NOT_ALONE = r"(room|_rooms|picture|cover|venue\.(plan|ways|key))$|\.[2-9]\."
RUN_SHEET = ("cast", "night", "leads", "getaways", "endings", "alarm", "content")


@pytest.fixture
def full(run, tmp_path):
    run("new", "--seed", "kept", "-o", path := tmp_path / "full.yaml")
    return path


@pytest.mark.parametrize("seed", ["a", "0123", "no", "été: #1"])
def test_new_shows_as_its_source(run, game, seed):
    source = ("--game", game, "--seed", seed, "--players", 7)
    run("new", *source, "-o", "a.yaml")
    assert run("show", "a.yaml").stdout == run("show", *source).stdout


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(" \n\t:#-'\"|>&*[]{},\\aé1\u2028", max_size=20) | st.text(max_size=20))
def test_any_text_survives_being_written(write, text):
    try:
        heist = make_heist(
            write(yaml.safe_dump({"title": text, "notes": text, "venue": {"guards": [text]}}))
        )
    except HeistError:
        return
    assert make_heist(write(heist_yaml(heist))) == heist


def test_a_full_file_outlives_the_tables(run, full):
    assert run.json("show", full, "--tables", "1920s") == run.json("show", full)


def test_new_keeps_an_existing_file(run, write):
    path = write("mine")
    assert "--force" in run.refuses("new", "-o", path)
    assert path.read_text() == "mine"
    run("new", "-o", path, "--force")
    assert "format: 1" in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("part", "moved", "may_move"),
    [
        ("mark", "mark.name", ("mark.", "venue.", "start.", "pull", "prize.tie", *RUN_SHEET)),
        ("prize.reason", "prize.reason", ("hook", "pull", "endings.clean", "content")),
        ("deck", "deck", ()),
        ("crew.members.2", "crew.members.2.name", ("crew.members.2.", "content")),
        ("title", "title", ()),
    ],
)
def test_reroll_changes_its_part_and_keeps_the_rest(run, full, part, moved, may_move):
    text = full.read_text("utf-8").replace("\nprize:", "\n# mine\nprize:  # also mine")
    full.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    before, said = make_heist(full).raw, run("reroll", full, part, "--seed", "r").stdout
    after, now = make_heist(full), full.read_bytes().decode("utf-16")
    changed = [path for path in before if before[path] != after.raw[path]]
    assert moved in changed and moved in said
    assert all(path.startswith((moved, *may_move)) for path in changed)
    assert after.notices == ()
    comments = [line for line in text.splitlines() if "# " in line]
    assert [line for line in now.split("\r\n") if "# " in line] == comments


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_every_part_of_a_short_file_can_be_rerolled(run, write, example):
    path = write(example.read_bytes())
    for part in [
        "title",
        "briefing",
        *make_heist(path).game.outline.sections.keys() - {"handouts"},
    ]:
        before = make_heist(write(example.read_bytes()))
        said = run("reroll", path, part, "--seed", "r").stderr
        # These may have only one entry for a venue or a prize, and change when that does.
        follows = part.startswith(("night", "leads", "endings", "obstacles"))
        assert make_heist(path) != before or (follows and "nothing else" in said), part
        assert make_heist(path)["notes"] == before["notes"]


def test_a_bad_reroll_changes_nothing(run, full):
    before = full.read_bytes()
    assert '"prize"' in run.refuses("reroll", full, "deck", "prise")
    assert full.read_bytes() == before


def test_a_new_name_reaches_every_sentence(run, full):
    old = make_heist(full)["mark.name"]
    full.write_text(full.read_text("utf-8").replace(old, "Zed Quux"), "utf-8")
    shown = run("show", full).stdout
    assert old.split()[-1] not in shown
    assert "Zed Quux" in make_heist(full)["briefing"]


@pytest.mark.parametrize("who", ["K", "a lighthouse keeper"])
def test_a_new_kind_of_mark_replaces_what_was_drawn_for_the_old(run, full, who):
    old = make_heist(full)
    assert old["mark.who"] != "a casino-owner"
    full.write_text(
        full.read_text("utf-8").replace(f"who: {old['mark.who']}", f"who: {who}"), "utf-8"
    )
    assert "drawn for a different mark.who" in run("show", full).stderr
    new = make_heist(full)
    assert all(new[path] != old[path] for path in ("mark.identity", "venue.name", "venue.guards"))
    assert new["deck"] == old["deck"]


def test_a_full_file_around_any_own_text_opens_without_a_warning(write, game):
    drawn = make_heist(seed="own", game=game, players=1)
    for path, value in drawn.raw.items():
        if drawn.game.outline[path].form.free and not re.search(NOT_ALONE, path):
            own = "my words" if isinstance(value, str) else [f"mine {n}" for n in range(len(value))]
            heist = make_heist(write(yaml.safe_dump(nest({path: own}))), game=game)
            again = make_heist(write(heist_yaml(heist), "full.yaml"))
            assert (again, again.notices) == (heist, ()), path


def test_a_prize_that_no_one_card_picks_opens_without_a_warning(run, write):
    run("new", write("prize: {what: joker, reason: spades}"), "-o", "full.yaml")
    assert run("show", "full.yaml").stderr == ""
