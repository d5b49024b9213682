"""Changing a file in place: comments, anchors, permissions and copies."""

import json
import os
import re
import stat
from itertools import count
from pathlib import Path
from random import Random

import pytest
import yaml

from heistpress import make_heist
from heistpress.files import yaml_tree
from heistpress.files.atomic import keep_copy
from heistpress.files.yaml_editor import Change, edit

posix = pytest.mark.skipif(os.name != "posix", reason="needs Unix permissions")


def as_yaml(value, indent):
    if indent is None:
        return value if isinstance(value, str) and value.isalpha() else json.dumps(value)
    if isinstance(value, tuple):
        return "".join(f"\n{indent}  - {item}" for item in value)
    if "\n" in value:
        return " |-" + "".join(f"\n{indent}  {line}" for line in value.split("\n"))
    return f" {value}"


def edited(text, changes):
    document = yaml_tree.parse(yaml_tree.Document("job.yaml", text))
    changes = [Change(path, value, as_yaml) for path, value in changes.items()]
    return edit(document, changes, lambda path: {"leads": "clue"}.get(path[-1], "name"))


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a: |  # slowly\n  x # y\nb: 007\n", ("a",), "z", "a: z  # slowly\nb: 007\n"),
        ("a: [x, # one\n  y] # two\n", ("a",), ("p",), "# two\na: # one\n  - p\n"),
        ("a: x\n    # deep\n", ("a",), "p\nq", "# deep\na: |-\n  p\n  q\n"),
        ('a: "x" #1 best\n', ("a",), "z", 'a: "z" #1 best\n'),
        ("Big-Key: x", ("big_key",), "z", "Big-Key: z"),
        ("a: &n x # c\nb: *n\n", ("a",), "z", "a: z # c\nb: x\n"),
        ("a: &n x\nb: *n\n", ("b",), "z", "a: x\nb: z\n"),
        ("a: &n x\nb: *n\nc: y\n", ("c",), "z", "a: &n x\nb: *n\nc: z\n"),
        ("a: &n\n  k: x\nb: *n\n", ("b", "k"), "z", "a: \n  k: x\nb: {k: z}\n"),
        ("leads:\n- ash # c\n", ("leads", 1, "to"), "z", "leads:\n- clue: ash # c\n  to: z\n"),
        ("m: [Bo]\n", ("m", 1, "role"), "z", "m: [{name: Bo, role: z}]\n"),
        ("m: [name: Bo]\n", ("m", 1, "role"), "z", "m: [{name: Bo, role: z}]\n"),
        ("m:\n  -\n", ("m", 1, "role"), "z", "m:\n  - role: z\n"),
        ("m: ~ # c\n", ("m", 2, "role"), "z", "m: # c\n  - {}\n  - role: z\n"),
        ("# only this\n{}", ("a",), "z", "# only this\na: z\n"),
    ],
)
def test_one_change(before, path, value, after):
    assert edited(before, {path: value}) == after


def test_many_changes_at_any_depth():
    changes = {("night", "hours", h, "who", n, "name"): "x" for h in (2, 1) for n in range(1, 101)}
    text = edited("night:\n  hours:\n    - who: [Bo]\n", changes)
    assert yaml.safe_load(text) == {"night": {"hours": [{"who": [{"name": "x"}] * 100}] * 2}}


def scrawled(tree, chance):
    """`tree` as YAML in any mix of styles, with a numbered comment wherever one can go."""
    numbers, anchors = count(), {}

    def note(likely=0.5):
        return f" #{chance.choice(['', ' '])}note{next(numbers)}." * (chance.random() < likely)

    def gap(indent):
        return f"{said}\n{indent}  " if (said := note(0.3)) else " "

    def flow(value, indent):
        if isinstance(value, str):
            return json.dumps(value, ensure_ascii=False)
        if isinstance(value, list):
            return "[" + ",".join(gap(indent) + flow(v, indent) + gap(indent) for v in value) + "]"
        pairs = (f"{k}:{gap(indent)}{flow(v, indent)}{gap(indent)}" for k, v in value.items())
        return "{" + ", ".join(pairs) + "}"

    def block(value, indent):
        inner, anchor = indent + " " * chance.choice([2, 4]), ""
        if (same := repr(value)) in anchors:
            return f" *{anchors[same]}{note()}"
        if not isinstance(value, str) and chance.random() < 0.3:
            anchor = f" &a{next(numbers)}"
        if chance.random() < 0.3 or not value:
            text = f" {flow(value, inner)}{note()}"
        elif isinstance(value, str):
            text = f" |-{note()}" + "".join(f"\n{inner}{line}" for line in value.split("\n"))
            return text + (f"\n{indent}{said[1:]}" if (said := note()) else "")
        else:
            text = note() + entries(value, inner)
        if anchor:
            anchors[same] = anchor[2:]
        return anchor + text

    def entries(value, indent):
        if isinstance(value, list):
            return "".join(f"\n{indent}-{block(item, indent)}" for item in value)
        cased = chance.choice([str.lower, str.upper, str.title])
        return "".join(f"\n{indent}{cased(k)}:{block(v, indent)}" for k, v in value.items())

    return entries(tree, "") + chance.choice(["", "\n"])


def thinned(tree, chance):
    """With the last keys of some sections left out, and some crew members as bare names."""
    if isinstance(tree, dict):
        kept = list(tree.items())[: chance.randint(1, 2 * len(tree))]
        return {key: thinned(value, chance) for key, value in kept}
    if isinstance(tree, list) and tree and isinstance(tree[0], dict):
        return [chance.choice([item.get("name", item), thinned(item, chance)]) for item in tree]
    return tree


@pytest.mark.parametrize("seed", range(12))
def test_any_reroll_of_any_commented_file_keeps_its_comments(run, write, game, seed):
    chance = Random(seed)
    run("new", "--game", game, "--seed", seed, "-o", "full.yaml")
    full = yaml.load(Path("full.yaml").read_bytes(), yaml.BaseLoader)
    tree = thinned(full, chance) | {"game": game, "seed": "s"}
    if "venue" in full:  # People stand in its rooms.
        tree["venue"] = tree.get("venue", {}) | {"rooms": full["venue"]["rooms"]}
    text = scrawled(tree, chance)
    encoding, line_end = chance.choice([("utf-8", "\n"), ("utf-16", "\r\n")])
    path = write(text.replace("\n", line_end).encode(encoding))
    tidy = write(yaml.safe_dump(tree, default_style='"', sort_keys=False), "tidy.yaml")
    sections = [name for name in make_heist(path).game.outline.sections if name != "handouts"]
    parts = chance.sample(["title", "briefing", *sections], 3)
    for each in (tidy, path):
        run("reroll", each, *parts, "--seed", seed)
    now = path.read_bytes().decode(encoding)
    assert now != text.replace("\n", line_end) and now.count("\n") == now.count(line_end)
    assert sorted(re.findall(r"# ?note\d+\.", now)) == sorted(re.findall(r"# ?note\d+\.", text))
    assert make_heist(path).raw == make_heist(tidy).raw


def test_a_reroll_leaves_the_other_user_of_an_anchor(run, write):
    path = write("seed: a\ntitle: &t Odile Varga\nmark:\n  name: *t\n")
    run("reroll", path, "title")
    heist = make_heist(path)
    assert heist["mark.name"] == "Odile Varga" != heist.title


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@posix
@pytest.mark.parametrize(("umask", "wanted"), [(0o022, 0o644), (0o007, 0o660)])
def test_new_files_follow_the_umask(run, tmp_path, umask, wanted):
    before = os.umask(umask)
    try:
        run("new", "-o", "job.yaml")
    finally:
        os.umask(before)
    assert mode(tmp_path / "job.yaml") == wanted


@posix
@pytest.mark.parametrize("own", [0o600, 0o666])
def test_a_replaced_file_and_its_copy_keep_their_permissions(run, write, own):
    (path := write("seed: a\n")).chmod(own)
    run("reroll", path, "title")
    assert mode(path) == mode(keep_copy(path)) == own


def test_a_copy_overwrites_nothing_and_is_never_published(run, write, tmp_path):
    write("title: Club\n", "club/site.yaml")
    path = write("seed: a\nnotes: zebra\n", "club/heists/job.yaml")
    mine = write("mine", "club/heists/job.yaml.1.bak")
    copy = keep_copy(path)
    assert (copy.name, copy.read_text()) == ("job.yaml.2.bak", "seed: a\nnotes: zebra\n")
    assert mine.read_text() == "mine"
    path.write_text("seed: a\n")
    run("site", "club", "--no-pdf", "-o", "out")
    published = [file.read_bytes() for file in (tmp_path / "out").rglob("*") if file.is_file()]
    assert published and not any(b"zebra" in data for data in published)
