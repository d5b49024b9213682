"""A pack's name, look, wording and defaults, and what `validate` says of a pack."""

import re
from pathlib import Path

import pytest
import yaml

from heistpress import make_heist
from heistpress.engine.setting import CHOICES

HOSTILE = "</style><script>\"'&{{7*7}}"


def packet(run, pack, *options):
    printed = run("packet", "--seed", "a", "--tables", pack, "--format", "html", *options)
    return Path(printed.stdout.splitlines()[0]).read_text("utf-8")


def test_a_pack_rewords_the_sheets_and_leaves_the_cards(run, write):
    pack = write(
        "pack: p\nrules: {Jokers: A **gull** is luck.}\nwords:\n  parts: {crew: The trippers}\n"
        "  labels: {stamp: Staff only}\n  twists: {j: {questions: {3: Who told the landlady?}}}",
        "p.yaml",
    )
    html = packet(run, pack)
    for new in ("<strong>gull</strong>", "The trippers", "Staff only", "Who told the landlady?"):
        assert new in html
    assert "GM eyes only" not in html and "How did the mark learn" not in html
    assert "What hold does the mark have on me?" in html
    assert run.json("show", "--seed", "a", "--tables", pack) == run.json("show", "--seed", "a")


def test_a_later_pack_changes_only_what_it_names(run, write):
    html = packet(run, write("pack: p\ntables: family\nlook: {accent: 00618a}", "p.yaml"))
    assert "#00618a" in html and "#7a2fb0" not in html
    assert "Heist Comic" in html and "As a mouse" in html and 'class="bar"' not in html


def test_a_strangers_words_stay_text(run, write):
    words = {"short_credit": HOSTILE, "parts": {"crew": HOSTILE}, "labels": {"as_a": HOSTILE}}
    words |= {"twists": {"J": {"about": HOSTILE}}, "strengths": dict.fromkeys("SDCH", HOSTILE)}
    keys = {"pack": "p", "setting": {"name": HOSTILE}, "words": words, "rules": {"jokers": HOSTILE}}
    pack = write(yaml.safe_dump(keys), "p.yaml")
    html = packet(run, pack, "--only", "all")
    assert "Petri Leinonen" in html and "&lt;script&gt;" in html
    write("tables: ../p.yaml", "heists/job.yaml"), write("title: T", "site.yaml")
    run("site", ".", "--no-pdf", "-o", "out")
    pages = [path.read_text("utf-8") for path in Path("out").rglob("*.html")]
    assert not any("</style><script>" in page for page in (html, *pages))


@pytest.mark.parametrize("number", range(5))
def test_every_choice_of_look_can_be_drawn(run, write, game, number):
    look = {key: names[number % len(names)] for key, names in CHOICES.items()}
    pack = write(yaml.safe_dump({"pack": "p", "look": look}), "p.yaml")
    html = packet(run, pack, "--game", game, "--only", "briefing,map")
    assert f'"Heist {look["font"].title()}"' in html
    assert bool(re.search(r">Duct<", html)) == (look["surroundings"] == "space")


def test_defaults_give_way_to_the_gm(write):
    pack = write("pack: p\ndefaults: {hours: 1, players: 2}", "p.yaml")
    usual = make_heist(seed="a", tables=[pack])
    assert (usual["hours"], usual["pace"], usual["players"]) == (1, "short", 2)
    assert make_heist(seed="a", tables=[pack], hours=4)["pace"] == "long"
    assert make_heist(write("crew: {members: [A, B, C]}"), tables=[pack])["players"] == 3


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("look: {font: comik}", '"comic"'),
        ("look: {accent: 'red;}body{x:y'}", "six hex digits"),
        ("look:\n  accent: #123456", "double quotes"),
        ("look: {accent: '#ffee00'}", "too pale"),
        ("look: [poster]", "key: value"),
        ("words: {lables: {}}", '"labels"'),
        ("words: {grades: [a, b]}", "needs 3 items"),
        ("words: {grades: {4: a}}", "words.grades"),
        ("words: {care: {a: b, c: d}}", "one text"),
        ("words: {one_line: 'Ask {aide}.'}", "{aide}"),
        ("words: {care: '{mark}'}", "not filled in here"),
        (f"words: {{dagger: {'x' * 90}}}", "the limit is 57"),
        ("rules: {jokes: Ha}", '"jokers"'),
        ("rules: {jokers: ''}", "can't be empty"),
        ("defaults: {hours: 9}", "from 0 to 8"),
        ("defaults: {seed: a}", "not a key of defaults"),
    ],
)
def test_a_mistake_has_its_place(run, write, text, said):
    message = run.refuses("validate", write(f"game: pros-and-cons\npack: p\n{text}", "p.yaml"))
    assert said in message and re.search(r"p\.yaml:[34]: ", message)


def remarks(run, pack):
    return " ".join(run("validate", pack).stderr.split())


def test_a_small_pack_gets_a_short_report(run, write):
    assert remarks(run, write("replace: {handles: [Gull]}\nadd: {looks: [a hat]}", "p.yaml")) == (
        "It replaces handles. It shares looks with the default."
        " All other tables fall back on the default."
    )


def test_a_setting_is_told_what_is_left(run, write):
    said = remarks(run, write("setting: {name: S}\nreplace: {handles: [Gull]}", "p.yaml"))
    assert ", looks," in said and ", venues," in said and "handles" not in said
    assert remarks(run, "family") == "No table falls back on the default."


def test_entries_that_can_never_be_drawn(run, write):
    pack = write(
        "replace:\n  venues: [the Pier]\n"
        "  venues.about: {the Pier: [a pier], Villa Alibi: [a villa]}\n"
        "  venues.timetable:\n    the Pier: [One., Two., Three., Four.]\n"
        "add:\n  identities: {the Pier: [a gull]}\ngame: pros-and-cons",
        "p.yaml",
    )
    lost = re.findall(r'p\.yaml:(\d): \S+ "([^"]*)" can never be drawn', remarks(run, pack))
    assert lost == [("3", "a villa"), ("5", "Four."), ("7", "a gull")]
