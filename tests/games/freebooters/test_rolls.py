from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from heistpress.games.freebooters import play
from support.heists import many

PUBLISHED = {0: (75, 22, 3, 0), 1: (50, 33, 17, 0), 2: (25, 44, 28, 3), 3: (12, 45, 35, 7)}
PUBLISHED |= {4: (6, 42, 39, 13), 5: (3, 37, 40, 20), 6: (2, 32, 40, 26)}
NAMES = ("bad", "partial", "full", "critical")


def test_odds_agree_with_enumeration_and_the_published_table(run):
    rows = run.json("odds", "--game", "freebooters")
    assert [row["dice"] for row in rows] == list(PUBLISHED)
    for row in rows:
        pool, seen, stress = row["dice"], Counter(), 0
        throws = list(product(range(1, 7), repeat=pool or 2))
        for dice in throws:
            die, critical = max(dice) if pool else min(dice), pool and dice.count(6) > 1
            seen[NAMES[3 if critical else (die > 3) + (die > 5)]] += 1
            stress += -1 if critical else 6 - die
        assert [Fraction(row[name]) for name in NAMES] == [
            Fraction(seen[n], len(throws)) for n in NAMES
        ]
        assert Fraction(row["stress"]) == Fraction(stress, len(throws))
        assert tuple(round(100 * Fraction(row[name])) for name in NAMES) == PUBLISHED[pool]


@pytest.mark.parametrize(
    ("typed", "facts"),
    [
        ("action 2 --dice 6,3", {"dice": [6, 3], "outcome": "full"}),
        ("action 0 --dice 6,6", {"outcome": "full"}),
        ("action -2 --dice 5,2", {"outcome": "bad"}),
        (
            "action 1 --push --assist --dice 6,6,1",
            {"outcome": "critical", "stress": 2, "helper_stress": 1},
        ),
        ("action 1 --dice 2 --reroll 4", {"dice": [4], "outcome": "partial"}),
        ("resistance 2 --dice 4,1", {"stress": 2}),
        ("resistance 2 --dice 6,6", {"stress": -1}),
        ("resistance 0 --dice 6,2", {"stress": 4}),
        ("fortune 4 --dice 1,2,3,3", {"outcome": "bad"}),
        (
            "preparation 1 --endanger --rival --drive --nth 3 --dice 1,1,1,5",
            {"outcome": "partial", "coin": 1},
        ),
        ("engagement 1 --dice 3", {"segments": 4}),
        ("engagement 1 --edges 1 --drawbacks 1 --dice 5", {"segments": 6}),
        ("engagement 2 --dice 6,6", {"segments": 8, "clears_obstacle": True}),
    ],
)
def test_rolls(run, typed, facts):
    assert facts.items() <= run.json("roll", *typed.split()).items()


def test_a_thrown_pool(run):
    dice = run.json("roll", "action", "3", "--seed", "x")["dice"]
    assert len(dice) == 3
    assert run("roll", "action", "3", "--seed", "x").stdout.startswith(" ".join(map(str, dice)))


def test_the_peril_clock():
    clocks = [play.Clock(6, filled) for filled in (2, 3, 6)]
    assert [(clock.half_full, clock.full) for clock in clocks] == [
        (False, False),
        (True, False),
        (True, True),
    ]


def test_ready_made_characters_and_dice():
    faces = Counter()
    for heist in (heist.to_dict() for heist in many("freebooters")[:300]):
        faces.update(heist["dice"])
        assert len(set(heist["approaches"].values())) == 9
        for member in heist["crew"]["members"]:
            assert (sum(member["actions"].values()), max(member["actions"].values())) == (7, 2)
            assert len(set(member["drives"])) == 3
    assert all(faces[face] == pytest.approx(faces.total() / 6, rel=0.04) for face in range(1, 7))
