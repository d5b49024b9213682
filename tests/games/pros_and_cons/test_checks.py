from fractions import Fraction

import icepool
import pytest

ORDER = [
    "critical-success",
    "success",
    "marginal-success",
    "marginal-failure",
    "failure",
    "total-failure",
]
FACE = len(ORDER)


def meanings(number, approach, flashback):
    """Each of the 54 cards, as its place in ORDER, for a character of spades."""
    yield from (0, 0)
    for grade in (0, 1, 2, 2):
        for rank in range(1, 11):
            yield grade if (rank <= number if approach == "pro" else rank >= number) else grade + 3
        yield from [grade if flashback else FACE] * 3


def test_odds_agree_with_icepool(run):
    rows = run.json("odds")
    assert len(rows) == 8 * 2 * 3 * 2
    for row in rows:
        deck = icepool.Deck(list(meanings(row["number"], row["approach"], row["flashback"])))
        best = deck.deal(row["cards"]).lowest(1).sum().map({FACE: ORDER.index("failure")})
        assert Fraction(row["success"]) == best.probability("<", 3)
        assert [Fraction(row["outcomes"][name]) for name in ORDER] == list(
            map(best.probability, range(6))
        )


def test_known_values(run):
    five_pro = [
        r["success"]
        for r in run.json("odds")
        if (r["number"], r["approach"], r["flashback"]) == (5, "pro", False)
    ]
    assert five_pro == ["11/27", "935/1431", "4961/6201"]


def test_only_a_certainty_is_shown_as_one(run):
    assert "100%" not in run("odds").stdout


@pytest.mark.parametrize(
    ("typed", "outcomes", "best"),
    [
        ("--pro 5H 5D 5S", ORDER[:3], "critical-success"),
        ("--con 5H 5D 5S", ORDER[:3], "critical-success"),
        ("--pro 6H 10D 6C", ORDER[3:], "marginal-failure"),
        ("--con AH", ["marginal-failure"], "marginal-failure"),
        ("--pro QS 9C", ["twist", "total-failure"], "total-failure"),
        ("--pro QS KH", ["twist", "twist"], "failure"),
        ("--pro --flashback QS KD", ["marginal-success", "success"], "success"),
        ("--con joker 2C", ["critical-success", "total-failure"], "critical-success"),
    ],
)
def test_checks(run, typed, outcomes, best):
    result = run.json("check", "--card", "5H", *typed.split())
    assert ([card["outcome"] for card in result["cards"]], result["best"]) == (outcomes, best)


def test_a_twist_forbids_a_flashback(run):
    assert "flashback is allowed" in run("check", "--card", "5H", "--pro", "9S").stdout
    assert "Twists to answer: JS, KD" in (
        said := run("check", "--card", "5H", "--pro", "JS", "KD").stdout
    )
    assert "flashback" not in said
