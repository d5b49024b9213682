"""What a draw means, and how likely each meaning is."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import comb
from typing import Any

from heistpress.engine.prose import percent
from heistpress.errors import Mistake
from heistpress.games.pros_and_cons.cards import DECK, Card

APPROACHES = ("pro", "con")
HAND_SIZES = (1, 2, 3)
NUMBERS = range(2, 10)
# Best first.
SUCCESSES = ("critical-success", "success", "marginal-success")
FAILURES = ("marginal-failure", "failure", "total-failure")
OUTCOMES = SUCCESSES + FAILURES
TWIST = "twist"
ONLY_FACES = "failure"


def outcome(own: Card, approach: str, drawn: Card, flashback: bool = False) -> str:
    """What one drawn card means to the character whose card is `own`."""
    if drawn.joker:
        return SUCCESSES[0]
    if drawn.face and not flashback:
        return TWIST
    in_range = drawn.number <= own.number if approach == "pro" else drawn.number >= own.number
    grade = 0 if drawn.suit == own.suit else 1 if drawn.red == own.red else 2
    return (SUCCESSES if drawn.face or in_range else FAILURES)[grade]


def best(outcomes: Sequence[str]) -> str:
    return min((name for name in outcomes if name != TWIST), key=OUTCOMES.index, default=ONLY_FACES)


def check(
    own: Card, approach: str, drawn: Sequence[Card], flashback: bool = False
) -> dict[str, Any]:
    """A whole check, as `check --json` prints it."""
    if len(drawn) not in HAND_SIZES:
        raise Mistake(f"a check draws one, two or three cards, not {len(drawn)}.")
    if extra := Counter(drawn) - Counter(DECK):
        raise Mistake(f"the deck doesn't have that many of {next(iter(extra))}.")
    outcomes = [outcome(own, approach, card, flashback) for card in drawn]
    twists = [str(card) for card in drawn if card.face]
    return {
        "cards": [{"card": str(c), "outcome": o} for c, o in zip(drawn, outcomes, strict=True)],
        "best": best(outcomes),
        "twists": twists,
        "may_flash_back": not twists and not flashback,
    }


@cache
def chances(number: int, approach: str, cards: int, flashback: bool = False) -> dict[str, Fraction]:
    """The chance of each best outcome from a full deck. The character's suit changes nothing."""
    counts = Counter(outcome(Card(str(number), "S"), approach, card, flashback) for card in DECK)
    hands, worse = comb(len(DECK), cards), len(DECK)
    found = {}
    for name in OUTCOMES:
        found[name] = Fraction(comb(worse, cards) - comb(worse - counts[name], cards), hands)
        worse -= counts[name]
    found[ONLY_FACES] += Fraction(comb(worse, cards), hands)
    return found


@cache
def success_chance(number: int, approach: str, cards: int, flashback: bool = False) -> Fraction:
    found = chances(number, approach, cards, flashback)
    return sum((found[name] for name in SUCCESSES), Fraction())


def twist_chance(cards: int) -> Fraction:
    calm = sum(not card.face for card in DECK)
    return 1 - Fraction(comb(calm, cards), comb(len(DECK), cards))


def odds() -> list[dict[str, Any]]:
    return [
        {
            "number": number,
            "approach": approach,
            "cards": cards,
            "flashback": flashback,
            "success": str(success_chance(number, approach, cards, flashback)),
            "twist": str(twist_chance(cards)),
            "outcomes": {k: str(v) for k, v in chances(number, approach, cards, flashback).items()},
        }
        for flashback in (False, True)
        for number in NUMBERS
        for approach in APPROACHES
        for cards in HAND_SIZES
    ]


def odds_text() -> str:
    columns = [(approach, cards) for approach in APPROACHES for cards in HAND_SIZES]
    lines = []
    for flashback, name in ((False, "a check"), (True, "a flashback")):
        lines += [f"Chance that {name} succeeds, by approach and cards drawn", ""]
        lines += ["Number" + "".join(f"{approach:>6} {cards}" for approach, cards in columns)]
        for number in NUMBERS:
            row = (percent(success_chance(number, *column, flashback)) for column in columns)
            lines.append(f"{number:>6}" + "".join(f"{chance:>8}" for chance in row))
        lines.append("")
    twists = ", ".join(percent(twist_chance(cards)) for cards in HAND_SIZES)
    return "\n".join([*lines, f"Chance of a twist with one, two and three cards: {twists}"])
