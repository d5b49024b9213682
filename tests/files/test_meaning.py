"""What a GM types is taken as it was meant, or asked about."""

from collections import Counter

import pytest

from heistpress import make_heist
from heistpress.files.pasted import numbered_rows

TWO_MARKS = """\
seed: namesakes
mark: {name: Ada Quill, weakness: her parrot}
crew: {members: [Mark, Deck]}
"""


@pytest.mark.parametrize(("part", "advice"), [("Mark", "crew.members.1"), ("deck", ".deck")])
def test_a_name_that_is_also_a_key_is_asked_about(run, write, part, advice):
    path = write(TWO_MARKS)
    said = run.refuses("reroll", path, part)
    assert "Which is meant?" in said and advice in said
    assert path.read_text() == TWO_MARKS


def test_either_meaning_can_be_named(run, write):
    path = write(TWO_MARKS)
    run("reroll", path, ".mark")
    assert make_heist(path)["mark.name"] != "Ada Quill"
    assert make_heist(path)["crew.members.1.name"] == "Mark"
    run("reroll", write(TWO_MARKS), "crew.mark")
    assert make_heist(path)["mark.name"] == "Ada Quill"
    assert make_heist(path)["crew.members.1.name"] != "Mark"


def test_words_that_a_reroll_drops_can_be_had_back(run, write, tmp_path):
    said = run("reroll", write(TWO_MARKS), "mark.weakness").stderr
    assert "mark.weakness" in said and "job.yaml.1.bak" in said
    assert (tmp_path / "job.yaml.1.bak").read_text() == TWO_MARKS


def test_a_reroll_that_drops_only_our_words_leaves_no_copy(run, game, tmp_path):
    run("new", "--game", game, "--seed", "s", "-o", "job.yaml")
    for part in (
        "title",
        "crew",
        "briefing",
        *sorted(make_heist("job.yaml").game.outline.sections.keys() - {"handouts"}),
    ):
        run("reroll", "job.yaml", part, "--seed", "r")
    assert [path.name for path in tmp_path.iterdir()] == ["job.yaml"]


def test_an_empty_hook_stays_empty(run, write):
    path = write('seed: s\nhook: ""\nbriefing: "It is late. {hook} Go."')
    run("new", path, "-o", "full.yaml")
    for heist in map(make_heist, (path, "full.yaml")):
        assert (heist["hook"], heist["briefing"]) == ("", "It is late. Go.")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("mark: {who: casino}", 'Did you mean "a casino-owner"?'),
        ("mark: {who: judge}", 'Did you mean "an attorney or a judge"?'),
        ("prize: {what: gizmo}", 'Did you mean "high-tech gizmo"?'),
        (
            "hook: Ask {surnme}.",
            'job.yaml:1: hook: {surnme} is printed as typed. Did you mean "{su',
        ),
        ("venue: {guards: ['a friend of {Hnd}']}", 'Did you mean "{hand}"?'),
        ('title: ""', "title: this can't be empty"),
    ],
)
def test_slips_are_asked_about(run, write, text, said):
    assert said in run("show", write(text)).stderr


def test_braces_that_are_no_slip_get_no_warning(run, write):
    assert run("show", write("hook: The password is {xyzzy}.")).stderr == ""


def test_a_pasted_table_is_read_with_its_numbering(write):
    pack = write(
        "replace:\n  handles: |\n    1. Ash\n    2. Birch\n    3. Cedar of\n       Lebanon\n"
        "  looks:\n    - 1-7 a hat\n    - 8–9: a cane\n    - '10) a wig'",
        "pack.yaml",
    )
    heists = [make_heist(seed=str(seed), tables=[pack], players=1) for seed in range(300)]
    assert {h["crew.members.1.name"] for h in heists} == {"Ash", "Birch", "Cedar of Lebanon"}
    assert Counter(heist["mark.look"] for heist in heists) == pytest.approx(
        {"a hat": 210, "a cane": 60, "a wig": 30}, abs=20
    )


@pytest.mark.parametrize(
    ("lines", "rows"),
    [
        (["01–95 rain", "96–00 frogs"], [("rain", 95), ("frogs", 5)]),
        (["11-16 a", "21-33 b", "34-66 c"], [("a", 6), ("b", 9), ("c", 21)]),
        (["1 - a", "2 - b"], [("a", 1), ("b", 1)]),
        (["3 crates of gin", "9 lives"], None),
        (["1920s hats", "1921 wigs"], None),
        (["1. alone"], None),
    ],
)
def test_numbering(lines, rows):
    assert (numbered_rows(lines) and [row[:2] for row in numbered_rows(lines)]) == rows
