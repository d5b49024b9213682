"""Lookups for the site's table page, so that its script holds no rules."""

from functools import cache
from itertools import combinations_with_replacement
from typing import Any

from heistpress.engine.chance import Stream
from heistpress.engine.crew import MEMBERS
from heistpress.engine.heist import Heist
from heistpress.games.pros_and_cons import checks, deck
from heistpress.games.pros_and_cons.cards import (
    CARDS,
    CHARACTER_CARDS,
    DECK,
    FACES,
    Card,
    cards_in,
)

KINDS = {"check": False, "flashback": True}


def table_data(heist: Heist) -> dict[str, Any]:
    """The table page's draws: the stacked deck, then the same cards reshuffled."""
    cards = cards_in(heist.raw["deck"])
    again = Stream(*map(str, cards)).shuffled(cards)
    twists = deck.twists(cards + again)
    return {
        "deck": [str(card) for card in cards + again],
        "crew": [
            [heist[f"{MEMBERS}.{seat + 1}.{key}"] for key in ("name", "card")]
            for seat in range(heist["players"])
        ],
        "size": len(cards),
        "twists": {twist.draw: [twist.card.rank, twist.nth] for twist in twists},
        "finale": deck.finale(cards),
    }


def _hands(names: list[str]) -> dict[str, tuple[str, bool]]:
    """By kind of draw and sorted outcomes: the best of them, and whether it may flash back."""
    own, approach, hands = CARDS["5H"], "pro", {}  # any character whose draws have every outcome
    for kind, flashback in KINDS.items():
        examples: dict[int, list[Card]] = {}
        for card in DECK:
            meaning = names.index(checks.outcome(own, approach, card, flashback))
            examples.setdefault(meaning, []).append(card)
        for size in checks.HAND_SIZES:
            for meanings in combinations_with_replacement(sorted(examples), size):
                hand = [examples[meaning][place] for place, meaning in enumerate(meanings)]
                check = checks.check(own, approach, hand, flashback)
                hands[f"{kind} {''.join(map(str, meanings))}"] = (
                    check["best"],
                    check["may_flash_back"],
                )
    return hands


@cache
def table_rules() -> dict[str, Any]:
    """For each character card, approach and kind of draw: one outcome's index for each card."""
    names = [*checks.OUTCOMES, checks.TWIST]
    return {
        "cards": {name: [card.rank, card.symbol, card.red] for name, card in CARDS.items()},
        "order": list(CARDS),
        "names": names,
        "faces": FACES,
        "hands": _hands(names),
        # A flashback draws as many cards again, the other way.
        "flashbacks": {
            f"{approach} {cards}": {"kind": "flashback", "approach": other, "cards": cards}
            for approach, other in zip(checks.APPROACHES, reversed(checks.APPROACHES), strict=True)
            for cards in checks.HAND_SIZES
        },
        "outcomes": {
            f"{own} {approach} {kind}": "".join(
                str(names.index(checks.outcome(own, approach, card, flashback)))
                for card in CARDS.values()
            )
            for own in CHARACTER_CARDS
            for approach in checks.APPROACHES
            for kind, flashback in KINDS.items()
        },
    }
