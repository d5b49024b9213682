"""What users have stored gives the same heist in every release. Never regenerate these files.

A later release may add keys, so only those that a stored heist has are compared.
"""

import json
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest

from heistpress import make_heist
from heistpress.api import source_of
from heistpress.engine.generate import generate
from heistpress.files.heist_file import load_request

HERE = Path(__file__).parent


def stored(name):
    return json.loads((HERE / name).read_bytes())


def only(value, like):
    if isinstance(like, dict):
        return {key: only(value[key], like[key]) for key in like}
    if isinstance(like, list) and isinstance(like[0], dict):
        return [only(*pair) for pair in zip(value, like, strict=True)]
    return value


def digest(value):
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def in_released_words(options):
    """The seed's heist, with each entry that has been mended in its place as it was released."""
    request = load_request(source_of(**options))
    heist, reworded = generate(request), request.tables.details("was")
    was = {entry: next(iter(olds)) for table in reworded for entry, olds in table.items()}

    def released(value):
        return tuple(map(released, value)) if isinstance(value, tuple) else was.get(value, value)

    return replace(heist, raw={path: released(value) for path, value in heist.raw.items()})


def pinned(paths, options):
    heist = in_released_words(options)
    return [heist.title, digest([heist.values.get(path) for path in paths])]


@pytest.mark.parametrize("name", ["pros-and-cons", "freebooters", "1920s"])
def test_a_seed_keeps_its_heist(name):
    golden = stored(f"{name}.seeds.json")
    assert len(golden["heists"]) == 100
    for options, expected in golden["heists"]:
        assert pinned(golden["paths"], options) == expected, options


@pytest.mark.parametrize("name", ["pros-and-cons", "freebooters"])
def test_a_format_1_file_opens_whole(run, name):
    result, expected = run("show", HERE / f"{name}.yaml", "--json"), stored(f"{name}.json")
    assert only(json.loads(result.stdout), expected) == expected
    assert result.stderr == ""


def test_a_format_1_pack_opens_whole():
    heist = make_heist(seed="stored", tables=[HERE / "pack.yaml"])
    assert (heist["prize.short"], heist["prize.size"]) == ("the organ", "large")
    assert heist["mark.look"] == "a sunburn"
