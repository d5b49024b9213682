import math
import re
from pathlib import Path

import pytest
import yaml

from heistpress import bundled

FRESH = r"[a-z]{4,6}-[a-z]{4,6}-\d{3}-[a-z]{4,6}-[a-z]{4,6}-\d{3}"


def test_an_automatic_seed_has_at_least_48_bits():
    from heistpress.files.seeds import fresh_seed

    seeds = [fresh_seed() for _ in range(3000)]
    places = zip(*(seed.split("-") for seed in seeds), strict=True)
    assert sum(math.log2(len(set(place))) for place in places) >= 48
    assert len(set(seeds)) == 3000
    assert all(re.fullmatch(FRESH, seed) for seed in seeds)


def test_no_seed_word_is_listed_twice():
    words = (bundled.CONTENT / "seed-words.txt").read_text("utf-8").split()
    assert len(words) == len(set(words))


@pytest.mark.parametrize(
    "command", ["new", "show --count 2", "site --random 1 --no-pdf --audience players"]
)
def test_commands_make_up_long_seeds(run, command):
    said = run(*command.split()).stderr
    assert re.match(f"Seed: {FRESH}\n", said) and "Warning" not in said


def test_no_two_starter_sites_share_a_secret(run):
    run("init", "a"), run("init", "b")
    files = sorted(Path("a/heists").iterdir())
    assert len(files) == 3
    for file in files:
        given = yaml.safe_load(file.read_bytes())
        assert re.fullmatch(FRESH, given["seed"])
        assert not given.keys() & {"pull", "start", "notes", "approach"}
        assert not given.get("mark", {}).keys() & {"justification", "strength", "weakness"}
        ours, theirs = run.json("show", file), run.json("show", Path("b/heists", file.name))
        assert ours.get("deck", ours.get("dice")) != theirs.get("deck", theirs.get("dice"))
    assert "Warning" not in run("site", "a", "--no-pdf", "--audience", "players").stderr
