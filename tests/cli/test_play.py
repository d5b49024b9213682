"""What `roll` charges and rerolls."""

import pytest


@pytest.mark.parametrize(("nth", "coin"), [(1, 0), (2, 0), (3, 1), (4, 1)])
def test_two_preparations_are_free(run, nth, coin):
    roll = ("roll", "preparation", 1, "--dice", 4, "--nth", nth)
    assert run.json(*roll)["coin"] == coin
    assert ("This roll costs 1 coin." in run(*roll).stdout) == bool(coin)


def test_a_bargain_throws_the_whole_pool_again(run):
    roll = ("roll", "action", 3, "--dice", "1,1,1", "--seed", "a")
    assert run(*roll).stdout == "1 1 1: bad\n"
    result = run.json(*roll, "--bargain")
    assert result["before_bargain"]["dice"] == [1, 1, 1] != result["dice"]
    assert len(result["dice"]) == 3
    assert run(*roll, "--bargain").stdout.startswith("1 1 1: bad, rerolled for a planar bargain\n")
