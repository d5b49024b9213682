"""Tables as people have them: in text, CSV and Markdown files, and under names of their own."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heistpress import make_heist
from heistpress.engine.roll_table import by_weight
from heistpress.files.packs import load_tables
from heistpress.games import game_named

HATS = {"a hat, worn low": 3, "a café pallor": 2, "a limp": 1}
SAVED = {
    "book.txt": "LOOKS (d6)\n\n1-3 a hat,\nworn low\n4–5. a café pallor\n6) a limp\n",
    "tabs.txt": "1-3\ta hat, worn low\n4-5\ta café pallor\n6\ta limp",
    "comma.csv": 'd6,Look\r\n1-3,"a hat, worn low"\r\n4-5,a café pallor\r\n6,a limp\r\n,\r\n',
    "semi.csv": "\ufeffMy looks;;\n;d6;Look\n;1-3;a hat, worn low\n;4-5;a café pallor\n;6;a limp\n",
    "last.csv": '```\nLook,d6\n"a hat, worn low",1-3\na café pallor,4-5\na limp,6\n```',
    "weights.csv": 'Text,Weight\n"a hat, worn low",3\na café pallor,2\na limp,1\n',
    "sheet.tsv": "1-3\ta hat, worn low\n4-5\ta café pallor\n6\ta limp\n",
    "table.md": "# Looks\n\n| d6 | Look |\n|--|--|\n| 1-3 | a **hat**, worn low |\n"
    "| 4-5 | a café pallor |\n| 6 | a limp |\n",
}


@pytest.fixture
def looks(write):
    def looks(name, saved):
        write(saved, name)
        pack = write(f"replace:\n  looks: {name}\n", "pack.yaml")
        return load_tables(game_named("pros-and-cons"), [pack]).pool("looks")

    return looks


@pytest.mark.parametrize("name", SAVED)
def test_a_dice_column_gives_weights(looks, name):
    assert looks(name, SAVED[name]) == HATS


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("a.txt", "a hat, worn low\n\n3 gold teeth\n"),
        ("a.txt", "• a hat, worn low\n• 3 gold teeth".encode("utf-16")),
        ("a.csv", 'Looks\n"a hat, worn low"\n3 gold teeth\n'),
        ("a.csv", "a hat, worn low\n3 gold teeth\n"),
        ("a.md", "# Looks\nFor marks.\n\n- a hat, worn low\n- 3 gold teeth\n"),
        ("a.md", "1. a hat, worn low\n1. 3 gold teeth\n"),
        ("a.md", "| Look |\n|--|\n| a hat, worn low |\n| 3 gold teeth |\n"),
    ],
)
def test_a_plain_list(looks, name, saved):
    assert looks(name, saved) == {"a hat, worn low": 1, "3 gold teeth": 1}


@pytest.mark.parametrize(
    ("saved", "weights"),
    [
        ("01–05,a\n06–95,b\n96–00,c", [5, 90, 5]),
        ("11-16,a\n21-55,b\n56-66,c", [6, 23, 7]),
        ("2,a\n3-7,b\n8-12,c", [1, 20, 15]),
    ],
)
def test_each_kind_of_dice(looks, saved, weights):
    assert list(looks("a.csv", saved).values()) == weights


def test_an_edited_file_is_read_again(looks):
    assert (looks("a.txt", "a hat"), looks("a.txt", "a cap")) == ({"a hat": 1}, {"a cap": 1})


def test_columns_are_details(write):
    write(
        "d4,text,short,size\n1-3,a brass organ,the organ,large\n4,a gull,the gull,living", "p.csv"
    )
    pack = write("replace: {prizes: {A: p.csv}}", "pack.yaml")
    heist = make_heist(write("prize: {what: A, item: a gull}"), tables=[pack])
    assert (heist["prize.short"], heist["prize.size"]) == ("the gull", "living")


def test_every_mistake_has_its_place(run, write, tmp_path):
    write("d6,Look\n01-Mar,a hat\n4-5,a cap\n6,a limp\n", "dates.csv")
    write("1-2 a hat\n3 a cap\n5-6 a limp\n", "gap.txt")
    write("a hat\n{surnme}’s cap\n", "slip.txt")
    write("replace: {looks: dates.csv, manners: gap.txt, bonds: slip.txt}", "pack.yaml")
    said = run.refuses("validate", "pack.yaml")
    assert 'dates.csv:2: "01-Mar" looks like a date' in said
    assert "gap.txt:3: the roll 5-6 does not follow 3." in said
    assert 'slip.txt:2: bonds: "{surnme}" is not a placeholder' in said


@pytest.mark.parametrize(
    ("name", "message"), [("../x.txt", "outside this file's folder"), ("y.csv", "no file")]
)
def test_only_a_file_beside_the_pack_is_read(run, write, name, message):
    write("a hat", "x.txt")
    said = run.refuses("validate", write(f"add:\n  looks: {name}", "packs/pack.yaml"))
    assert "pack.yaml:2: looks:" in said and message in said


@pytest.mark.parametrize(
    ("rows", "die", "rolls"),
    [
        ("[a, b, c]", "d6", "1–2 3–4 5–6"),
        ("[a, b, c, d, e, f, g]", "d8", "1 2 3 4 5 6 7 8"),
        ("[{text: a, weight: 1.5}, b]", "d10", "1–6 7–10"),
        ("[1-10 a, 11-20 b]", "d20", "1–10 11–20"),
        ("[2-6 a, 7 b, 8-12 c]", "2d6", "2–6 7 8–12"),
        ("[11-36 a, 41-66 b]", "d66", "11–36 41–66"),
    ],
)
def test_a_table_of_the_gms_own_gets_the_right_die(write, rows, die, rolls):
    table = make_heist(tables=[write(f"add:\n  Dock rumours: {rows}")]).own_tables["Dock rumours"]
    assert (table.die, " ".join(roll for roll, _ in table.rows)) == (die, rolls)


def test_a_slip_for_one_of_ours_is_not_a_new_table(run, write):
    assert 'Did you mean "looks"?' in run.refuses("validate", write("add: {lookss: [a hat]}"))


@given(st.lists(st.integers(1, 9), min_size=1, max_size=30))
def test_the_die_keeps_the_odds(weights):
    rows = by_weight({f"entry {n}": weight for n, weight in enumerate(weights)}).rows
    ends = [[int(end) for end in roll.split("–")] for roll, _ in rows]
    faces = [span[-1] - span[0] + 1 for span in ends]
    assert sum(faces) in (4, 6, 8, 10, 12, 20, 100, 1000)
    assert [count * weights[0] for count in faces[: len(weights)]] == [
        w * faces[0] for w in weights
    ]
