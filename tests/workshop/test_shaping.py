"""Rerolling, locking, choosing and typing, through the one function that the page asks."""

import re
from pathlib import Path
from random import Random

import pytest

from heistpress import make_heist
from support import EXAMPLES, HOSTILE


def changed(tab):
    return set(re.findall(r'id="field-([\w.]+)"\s+class="[^"]*changed', tab.html))


def test_a_reroll_is_saved_and_marks_what_followed(tab):
    before = tab.heist
    tab.does("reroll", path="mark.name")
    after = tab.heist
    assert after["mark.name"] != before["mark.name"] and after["mark.name"] in tab.text
    assert changed(tab) == {path for path in after.raw if after[path] != before[path]}
    assert {"mark.name", "briefing"} <= changed(tab) and "prize.item" not in changed(tab)


def test_rerolling_everything_leaves_locked_and_typed_parts(tab):
    tab.does("lock", section="venue")
    tab.does("type", path="title", text="Ours")
    tab.does("type", path="crew.members.2.name", text="Bo")
    tab.does("type", path="players", entry="5")
    first, prizes, names = tab.heist.raw, set(), set()
    kept = [path for path in first if path.startswith("venue.")]
    kept += ["title", "crew.members.2.name", "players", "mark.who"]
    for _ in range(6):
        tab.does("reroll", section="")
        heist = tab.heist
        assert {path: heist.raw[path] for path in kept} == {path: first[path] for path in kept}
        assert not heist.notices
        prizes.add(heist["prize.item"])
        names.add(heist["mark.name"])
    assert len(prizes) > 3 and len(names) == 6


def test_words_typed_in_the_file_stay_with_what_they_were_written_for(write, open_tab):
    write("seed: s\nmark: {name: Ada Quill, pronouns: she/her, look: a green hat}")
    tab = open_tab("job.yaml")
    for _ in range(4):
        tab.does("reroll", section="")
        mark = tab.heist.to_dict()["mark"]
        assert (mark["name"], mark["pronouns"], mark["look"]) == (
            "Ada Quill",
            "she/her",
            "a green hat",
        )
    assert "job.yaml.1.bak" in tab.does("reroll", path="mark.look")["said"]
    assert "a green hat" in Path("job.yaml.1.bak").read_text()


def test_locks_outlive_the_server_and_suit_other_commands(run, tab, open_tab):
    tab.does("lock", section="prize")
    tab.does("lock", path="mark.look")
    assert "\nlocked: [mark.look, prize]\n" in tab.file.read_text("utf-8")
    assert 'aria-label="Unlock mark look"' in open_tab("job.yaml", restart=True).html
    assert run("validate", "job.yaml").stderr == ""
    before = tab.heist
    run("reroll", "job.yaml", "mark", "--seed", "r")
    assert tab.heist["mark.name"] != before["mark.name"]
    assert all(tab.heist.raw[path] == before.raw[path] for path in ("mark.look", "prize.tie"))
    assert "prize is locked" in run.refuses("reroll", "job.yaml", "prize")


def test_a_misspelt_lock_is_reported(run, write):
    said = run.refuses("validate", write("title: T\nlocked: [mark.nmae]"))
    assert "job.yaml:2: locked:" in said and 'Did you mean "mark.name"?' in said


def test_a_locked_venue_stays_when_another_mark_is_chosen(tab):
    tab.does("lock", section="venue")
    tab.does("type", path="mark.who", entry="K")
    heist = tab.heist
    assert (heist["mark.who"], heist["venue.name"]) == ("a casino-owner", "the No Questions Asked")
    assert heist.raw["pull"][0][0] == "K" and not heist.notices


def test_choosing_from_the_table(tab):
    tab.does("edit", path="venue.name")
    assert 'value="the Flying Verdict"' in tab.html
    tab.does("type", path="venue.name", entry="the Flying Verdict", text="ignored")
    assert tab.heist["venue.form"] == "train" and "venue.rooms" in changed(tab)


def test_own_words_can_keep_the_details_of_what_they_replace(tab):
    rooms = tab.heist["venue.rooms"]
    tab.does("type", path="venue.name", text="the Rusty Barge")
    assert tab.heist["venue.rooms"] != rooms
    tab.does("undo")
    tab.does("type", path="venue.name", text="the Rusty Barge", keep="on")
    assert tab.heist["venue.rooms"] == rooms and not tab.heist.notices


@pytest.mark.parametrize(
    ("path", "text", "in_a_file"),
    [
        ("players", "12", "players: 12"),
        ("pace", "slow", "pace: slow"),
        ("pull", "KS 4D", "pull: KS 4D"),
        ("title", "x" * 81, f"title: {'x' * 81}"),
        ("venue.rooms", "Hall\nAttic", "venue: {rooms: [Hall, Attic]}"),
        ("crew.members.2.name", "Hatpin", "crew: {members: [Hatpin, Hatpin]}"),
    ],
)
def test_a_mistake_is_beside_its_field_in_the_words_of_validate(
    run, write, tab, path, text, in_a_file
):
    said = run.refuses("validate", write(in_a_file, "bad.yaml")).strip().partition(f"{path}: ")[2]
    before = tab.file.read_bytes()
    assert tab("type", path=path, text=text)["failed"]
    editor = tab.text.partition(f'id="editor-{path}"')[2].partition("</form>")[0]
    assert said and said[1:] in editor and f">{text}</textarea>" in editor
    assert tab.file.read_bytes() == before


@pytest.mark.parametrize(
    "crew",
    [
        "crew:\n  members:\n  - Al # one\n  - name: Bo\n    kit: a rope # two\n  - Cy\ntitle: T",
        "crew: {members: [Al, # one\n  {name: Bo}, # two\n  Cy]}\ntitle: T",
    ],
)
def test_fewer_players_shorten_the_crew_and_keep_its_comments(write, open_tab, crew):
    write(crew)
    tab = open_tab("job.yaml")
    tab.does("type", path="players", entry="1")
    assert [member["name"] for member in tab.heist.to_dict()["crew"]["members"]] == ["Al"]
    assert re.findall("# .*", tab.file.read_text()) == ["# one", "# two"]
    assert Path("job.yaml.1.bak").read_text() == crew


def test_typed_text_stays_text(tab):
    for path in ("title", "briefing", "cast.2.name", "venue.guards"):
        tab.does("type", path=path, text=HOSTILE[:78])
        tab.does("edit", path=path)
        assert "<script>" not in tab.html and "<img src=x" not in tab.html
    assert tab.heist.title == HOSTILE[:78].strip()
    assert "<script>" not in "".join(tab.does("pictures")["regions"].values())


@pytest.mark.parametrize("example", [*EXAMPLES, None], ids=lambda path: path and path.stem)
def test_any_run_of_changes_keeps_locks_and_comments_and_can_be_undone(
    run, write, open_tab, example
):
    if example:
        write(example.read_bytes())
    else:
        run("new", "--game", "freebooters", "--seed", "a", "-o", "job.yaml")
    tab, chance = open_tab("job.yaml"), Random(str(example and example.name))
    first, held = tab.file.read_bytes(), {}
    for _ in range(14):
        buttons = re.findall(
            r'data-do="(reroll|lock)"\s+data-(\w+)="([\w.]*)"(?![^>]*hidden)', tab.html
        )
        do, kind, name = chance.choice(buttons if chance.random() < 0.7 else buttons[:1])
        tab.does(do, **{kind: name})
        raw = tab.heist.raw
        held |= {name: raw[name]} if (do, kind) == ("lock", "path") else {}
        assert {path: raw[path] for path in held} == held
    comments = re.compile(rb"(?m)^ *(#.*)")
    assert comments.findall(tab.file.read_bytes()) == comments.findall(first)
    last = tab.file.read_bytes()
    for step, end in (("undo", first), ("redo", last)):
        while not tab.does(step)["said"].startswith("Nothing"):
            pass
        assert tab.file.read_bytes() == end


def test_every_field_is_on_the_page_once(run, open_tab, game):
    run("new", "--game", game, "--seed", "a", "-o", "job.yaml")
    shown = re.findall(r'id="value-([\w.]+)"', open_tab("job.yaml").html)
    assert len(shown) == len(set(shown))
    in_pictures = {path.rpartition(".")[2] for path in make_heist("job.yaml").raw.keys() - shown}
    assert in_pictures == {"cover", "picture", "players_picture", "likeness", "layout"}


@pytest.mark.parametrize("spot", ["map", "mark", "cast.2", "crew.members.3"])
def test_a_picture_can_be_rerolled_alone_and_locked(tab, spot):
    def drawn():
        return tab.does("pictures")["regions"][f"picture-{spot}"]

    first, before = drawn(), tab.heist.raw
    tab.does("reroll", spot=spot)
    second = drawn()
    assert second != first
    assert len(tab.heist.raw.items() - before.items()) == 1
    tab.does("lock", spot=spot)
    assert "is locked" in tab.does("reroll", spot=spot)["said"]
    tab.does("reroll", section="")
    assert f"Unlock {'map' if spot == 'map' else 'face of'}" in tab.text
    assert drawn() == second or (
        spot == "map" and tab.heist.raw["venue.plan"] == before["venue.plan"]
    )


def test_typing_over_a_row_of_a_short_file_adds_no_row(write, open_tab):
    write("seed: a")
    tab = open_tab("job.yaml")
    roles = [person["role"] for person in tab.heist.to_dict()["cast"]]
    tab.does("type", path="cast.3.name", text="Ada Quill")
    assert [person["role"] for person in tab.heist.to_dict()["cast"]] == roles
    assert tab.heist["cast.3.name"] == "Ada Quill"
    tab.does("type", path="cast.3.part", entry="extra")
    assert "cast.5.name" in tab.html


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_rerolling_a_title_changes_nothing_else(write, open_tab, example):
    write(example.read_bytes())
    tab = open_tab("job.yaml")
    tab.does("reroll", path="title")
    assert changed(tab) == {"title"}
