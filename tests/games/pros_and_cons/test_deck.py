from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heistpress import make_heist
from support.heists import many

SEEDS = st.text("abcxyz0189 ", min_size=1, max_size=9).filter(str.strip)
FULL = Counter(
    [
        *(f"{rank}{suit}" for rank in [*"A23456789", "10", *"JQK"] for suit in "SHDC"),
        "Joker",
        "Joker",
    ]
)
FINALES = {"any": (26, 52), "short": (26, 36), "standard": (37, 44), "long": (45, 52)}


@given(SEEDS, st.sampled_from(list(FINALES)))
def test_a_stacked_deck(seed, pace):
    heist = make_heist(seed=seed, pace=pace).to_dict()
    deck = heist["deck"]
    assert Counter(deck) == FULL
    faces = [
        (draw, card) for draw, card in enumerate(deck, 1) if card[0] in "JQK" and card != "Joker"
    ]
    twists = [
        {
            "draw": draw,
            "card": card,
            "nth": sum(other[0] == card[0] for at, other in faces if at <= draw),
        }
        for draw, card in faces
    ]
    assert heist["twists"] == twists
    assert heist["finale"] == min(twist["draw"] for twist in twists if twist["nth"] == 4)
    assert FINALES[pace][0] <= heist["finale"] <= FINALES[pace][1]


def test_finales_fall_as_the_sheets_procedure_makes_them():
    finales = [heist.to_dict()["finale"] for heist in many("pros-and-cons")]
    assert sum(finales) / len(finales) == pytest.approx(39.8, abs=0.4)
    assert sum(finale <= 36 for finale in finales) / len(finales) == pytest.approx(0.30, abs=0.03)


@given(SEEDS, st.integers(1, 8))
def test_a_crew(seed, players):
    crew = make_heist(seed=seed, players=players).to_dict()["crew"]
    members = crew["members"]
    assert len(set(crew["aces"])) == 2
    assert len({m["name"] for m in members}) == len({m["card"] for m in members}) == players
    assert len({m["role"] for m in members[:6]}) == min(players, 6)
    assert len({int(m["card"][0]) > 5 for m in members}) == min(players, 2)


@pytest.mark.parametrize(
    "cards", ["KS 4D 9C 2H 8S", "ks, 4d, 9c, 2h, 8s", "K♠️ 4♦ 9♣ 2♥ eight of spades"]
)
def test_pulled_cards_pick_from_the_sheet(run, cards):
    heist = run.json("show", "--seed", "x", "--pull", cards)
    mark = [heist["mark"][key] for key in ("who", "justification", "strength", "weakness")]
    assert mark == ["a casino-owner", "greedy", "her intelligence", "her vanity"]
    assert (heist["prize"]["what"], heist["prize"]["reason"]) == ("an art object", "payback")


def test_jokers(run):
    heist = run.json("show", "--seed", "x", "--pull", "joker 10h joker joker joker")
    assert (heist["mark"]["strength"], heist["prize"]["reason"]) == (
        "sociopathy",
        "something petty",
    )
