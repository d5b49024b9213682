"""Lookups for the site's table page, so that its script holds no rules."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, product
from typing import Any

from heistpress.engine.chance import Stream
from heistpress.engine.crew import MEMBERS
from heistpress.engine.heist import Heist
from heistpress.engine.prose import capital
from heistpress.games.pros_and_cons import checks, deck
from heistpress.games.pros_and_cons.cards import (
    CARDS,
    CHARACTER_CARDS,
    DECK,
    FACES,
    Card,
    cards_in,
)
from heistpress.games.pros_and_cons.fields import twists
from heistpress.games.pros_and_cons.views import SHOWN

KINDS = {"check": False, "flashback": True}
SPARE_DECKS = 12  # of each pace


def _names(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def table_data(heist: Heist) -> dict[str, Any]:
    """`supply` is the stacked deck, and `spares` names those that a new game may have."""
    seats = range(1, heist["players"] + 1)
    return {
        "supply": _names(cards_in(heist.raw["deck"])),
        "spares": heist["pace"],
        "crew": [{key: heist[f"{MEMBERS}.{n}.{key}"] for key in ("name", "card")} for n in seats],
        "answers": {
            field.path.partition(".")[2]: _answer(heist, field.path) for field in twists.ANSWERS
        },
    }


def _answer(heist: Heist, path: str) -> dict[str, str]:
    """A spare answer for anyone and, if it names crewmates, for each seat that may draw it."""
    text = str(heist.raw[path])
    nameless = replace(heist, ready_made=False).prose.fill(text, path)
    found = {"anyone": capital(nameless)}
    crewmates_needed = 2 if "{crew2}" in text.lower() else 1
    if nameless != heist[path] and heist["players"] > crewmates_needed:
        for seat in range(heist["players"]):
            # Crewmates are counted from the number in a path, so start after the drawer.
            found[str(seat)] = heist.prose.fill(text, f"seat {seat + 2}")
    return found


def _twists() -> dict[str, dict[str, Any]]:
    """By how many jacks, queens and kings have been seen: what the next of each rank brings."""
    steps: dict[str, dict[str, Any]] = {}
    for counts in product(range(deck.LAST_OF_RANK + 1), repeat=len(FACES)):
        seen = [Card(rank, "S") for rank, n in zip(FACES, counts, strict=True) for _ in range(n)]
        for rank in FACES:
            cards = [*seen, Card(rank, "S")]
            so_far = deck.twists(cards)
            nth, last = so_far[-1].nth, {twist.card.rank: twist.nth for twist in so_far}
            steps.setdefault("".join(map(str, counts)), {})[rank] = [
                nth,
                nth == deck.LAST_OF_RANK and deck.finale(cards) == len(cards),
                "".join(str(last.get(each, 0)) for each in FACES),
            ]
    return steps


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
        "cards": {name: [SHOWN[name][key] for key in ("name", "rank", "red")] for name in CARDS},
        "order": list(CARDS),
        "names": names,
        "faces": FACES,
        "successes": checks.SUCCESSES,
        "twists": _twists(),
        "no_twists": "0" * len(FACES),
        "spares": {
            pace: [
                _names(deck.stack(Stream("spare", pace, str(n)), pace)) for n in range(SPARE_DECKS)
            ]
            for pace in deck.PACES
        },
        # Where each card of a reshuffled deck comes from.
        "shuffle": Stream("reshuffle").shuffled(range(len(DECK))),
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
