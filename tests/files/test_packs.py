from collections import Counter

import pytest

from heistpress import make_heist


def test_weights_and_replacing(write):
    pack = write("replace:\n  looks:\n    - {text: a hat, weight: 9}\n    - a cane", "pack.yaml")
    seen = Counter(make_heist(seed=str(seed), tables=[pack])["mark.look"] for seed in range(300))
    assert seen.keys() == {"a hat", "a cane"}
    assert seen["a hat"] == pytest.approx(270, abs=20)


def test_adding_to_one_group(write):
    write(
        "add:\n  identities:\n    king:\n      - {text: a bingo baron, weight: 100000}",
        "packs/p.yaml",
    )
    assert (
        make_heist(write("tables: packs/p.yaml\nmark: {who: K}"))["mark.identity"]
        == "a bingo baron"
    )
    assert (
        make_heist(write("tables: packs/p.yaml\nmark: {who: 2}"))["mark.identity"]
        != "a bingo baron"
    )


def test_an_edited_pack_is_read_again(write):
    for look in ("a hat", "a cap"):
        assert (
            make_heist(tables=[write(f"replace: {{looks: [{look}]}}", "p.yaml")])["mark.look"]
            == look
        )


def test_the_1920s_leave_the_deck_alone():
    now, then = make_heist(seed="x"), make_heist(seed="x", tables=["1920s"])
    assert now["deck"] == then["deck"]
    assert now["mark.identity"] != then["mark.identity"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("add: {loks: [a]}", '"looks"'),
        ("add: {looks: [{text: a, weight: -1}]}", "a weight is"),
        ("add: {looks: ['{surnam}']}", '"{surname}"'),
        ("replace: {looks: []}", "replaced with nothing"),
        ("add: {identities: {Z: [a]}}", "not a group"),
        ("pack: me\ntables: pack.yaml", "cycle"),
    ],
)
def test_bad_packs(run, write, text, said):
    assert said in run.refuses("validate", write(text, "pack.yaml"))


def test_a_pack_is_for_its_own_game(run):
    assert "is for Pros & Cons" in run.refuses("show", "--game", "freebooters", "--tables", "1920s")


def test_a_strangers_file_reads_nothing_outside_its_folder(run, write, tmp_path):
    private = write("password: hunter2", "private.yaml")
    for name in ("../private.yaml", private):
        message = run.refuses("show", write(f"tables: '{name}'", "theirs/job.yaml"))
        assert "outside" in message and "hunter2" not in message
