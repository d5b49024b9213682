"""The JSON Schema and heistpress, each checked against the other."""

import json
from random import Random

import jsonschema
import pytest
import yaml

from heistpress import HeistError, make_heist
from support import EXAMPLES, ROOT

STORED = json.loads((ROOT / "docs/heist.schema.json").read_bytes())
VALIDATOR = jsonschema.Draft7Validator(STORED)
VALUES = [
    *(None, "", True, 0, 1, 3, 9, -1, 2.5, "4", "04", 10_000, "x" * 29, "x" * 81, "x" * 601),
    *("short", "SHORT", "Large", "hull", "wild card", "Wild-Card", "players", "no", "2027-03-14"),
    *("some words", ["a"], ["a", "b"], list("abcde"), list("abcdefghijklm"), {"a": "b"}),
]
# Cards, dice, files, rooms on the map and entries that a pack may add to are beyond a schema.
BEYOND = """pull deck card who justification strength weakness what reason role energy pronouns
    dice engagement actions approach tables room prize_room odd_room guard_rooms security_rooms plan
    ways key leave_out locked standing rooms content picture cover"""


def test_the_stored_schema_is_fresh(run):
    jsonschema.Draft7Validator.check_schema(STORED)
    assert json.loads(run("schema").stdout) == STORED, "heistpress schema > docs/heist.schema.json"


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_examples_suit_it_short_and_in_full(run, tmp_path, example):
    run("new", example, "-o", path := tmp_path / "a.yaml")
    assert run.json("show", path) == run.json("show", example)
    for file in (path, example):
        VALIDATOR.validate(yaml.safe_load(file.read_bytes()))


@pytest.mark.parametrize(
    ("text", "good"),
    [
        ("{Game: Pros & Cons, MARK: {Right Hand: Al}, format: '1', pace: Short}", True),
        ("{GAME: FreeBooters, claim: [a bell]}", True),
        ("{game: freebooters, prize: {what: 8}}", False),
        ("{game: chess}", False),
        ("{players: 9}", False),
        ("{hours: 2.5}", False),
        ("{pace: brisk}", False),
        ("{cast: [{part: butler}]}", False),
        ("{venue: {rooms: [Hall]}}", False),
    ],
)
def test_written_cases(write, text, good):
    assert (VALIDATOR.is_valid(yaml.safe_load(text)), opens(write(text))) == (good, good)


def opens(path):
    try:
        return bool(make_heist(path))
    except HeistError:
        return False


def one_key(schema, chance):
    """A file that gives one key, spelt as people do, and that key's name."""
    key = chance.choice(sorted(schema["properties"].keys() - {"game", "handouts"}))
    inner = schema["properties"][key]
    spelt = chance.choice([str, str, str.upper, str.title])(key).replace("_", chance.choice("_ -"))
    if "properties" in inner.get("items", inner):
        value, key = one_key(inner.get("items", inner), chance)
        return {spelt: [value] if "items" in inner else value}, key
    return {spelt: chance.choice(VALUES)}, key


def test_generated_files(write, game):
    chance, differ, verdicts = Random(1), [], []
    for _ in range(400):
        tree, key = one_key(STORED["definitions"][game], chance)
        text = yaml.safe_dump({"game": game} | tree, default_flow_style=True, width=9999)
        ours, theirs = opens(write(text)), VALIDATOR.is_valid({"game": game} | tree)
        verdicts.append(ours)
        if ours != theirs and (ours or key not in BEYOND.split()):
            differ.append((ours, text[:110]))
    assert not differ, "\n".join(map(str, differ))
    assert 80 < sum(verdicts) < 330
