"""Lookups for the site's table page, so that its script holds no rules."""

from functools import cache
from typing import Any

from heistpress.engine.chance import Stream
from heistpress.engine.crew import MEMBERS
from heistpress.engine.heist import Heist
from heistpress.games.pros_and_cons import checks, deck
from heistpress.games.pros_and_cons.cards import (
    CARDS,
    CHARACTER_CARDS,
    cards_in,
)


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


@cache
def table_rules() -> dict[str, Any]:
    """For each character card, approach and kind of draw: one outcome's index for each card."""
    names = [*checks.OUTCOMES, checks.TWIST]
    return {
        "cards": {name: [card.rank, card.symbol, card.red] for name, card in CARDS.items()},
        "order": list(CARDS),
        "names": names,
        "best": [checks.best([name]) for name in names],  # by a hand's first outcome in `names`
        "other": dict(zip(checks.APPROACHES, reversed(checks.APPROACHES), strict=True)),
        "outcomes": {
            f"{own} {approach} {kind}": "".join(
                str(names.index(checks.outcome(own, approach, card, kind == "flashback")))
                for card in CARDS.values()
            )
            for own in CHARACTER_CARDS
            for approach in checks.APPROACHES
            for kind in ("check", "flashback")
        },
    }
