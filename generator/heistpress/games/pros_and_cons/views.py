"""What the pages show, worked out here so that templates and scripts hold no rules."""

from collections.abc import Mapping
from typing import Any

from heistpress.engine.forms import Value
from heistpress.engine.heist import Heist
from heistpress.games.pros_and_cons import checks, deck
from heistpress.games.pros_and_cons.blueprint import blueprint
from heistpress.games.pros_and_cons.cards import (
    CARDS,
    DECK,
    FACES,
    LOWEST_PRO,
    RANKS,
    SUITS,
    Card,
    cards_in,
)
from heistpress.games.pros_and_cons.fields.pull import PICKS


def derive(values: Mapping[str, Value]) -> dict[str, Any]:
    cards = cards_in(values["deck"])
    twists = [{"draw": t.draw, "card": str(t.card), "nth": t.nth} for t in deck.twists(cards)]
    return {"twists": twists, "finale": deck.finale(cards)}


def lookup(own: Card, approach: str) -> dict[str, Any]:
    """Every number card's meaning, as ranks that succeed or fail against suits that read alike."""
    columns: dict[bool, list[str]] = {True: [], False: []}
    for rank in RANKS[:10]:
        columns[checks.outcome(own, approach, Card(rank, own.suit)) in checks.SUCCESSES].append(
            rank
        )
    rows: dict[tuple[str, ...], list[Card]] = {}
    for suit in SUITS:
        meanings = (
            checks.outcome(own, approach, Card(ranks[0], suit)) for ranks in columns.values()
        )
        rows.setdefault(tuple(meanings), []).append(Card("", suit))
    ordered = sorted(rows.items(), key=lambda row: checks.OUTCOMES.index(row[0][0]))
    return {"columns": list(columns.values()), "rows": ordered}


def schedule(cards: list[Card]) -> list[dict[str, Any]]:
    """Each draw, with the twist that it brings."""
    twists, finale = {twist.draw: twist.nth for twist in deck.twists(cards)}, deck.finale(cards)
    return [
        {"draw": draw, "card": card, "nth": twists.get(draw, 0), "finale": draw == finale}
        for draw, card in enumerate(cards, 1)
    ]


def views(heist: Heist) -> tuple[dict[str, Any], dict[str, Any]]:
    five, cards = cards_in(heist.raw["pull"]), cards_in(heist.raw["deck"])
    # A card is shown beside an entry only if it picks that entry.
    picked = {
        path.partition(".")[2]: card
        if heist.printed_tables[pick.table].get(heist[path]) == pick.key_of(card)
        else None
        for path, pick in PICKS.items()
        for card in [five[pick.position]]
    }
    plan, marks = blueprint(heist)
    # The middle three stay face down: they would give away the mark's traits.
    public = {"fan": [picked["who"], picked["what"]], "plan": plan}
    secret = {
        "picked": picked,
        "marks": marks,
        "draws": schedule(cards),
    }
    return public, secret


def pips(card: Card) -> str:
    """The glyph that our text face has for all of a number card's pips."""
    return chr(0xE000 + 10 * list(SUITS).index(card.suit) + RANKS.index(card.rank))


HELPERS: dict[str, Any] = {
    "CARDS": CARDS,
    "DECK": DECK,
    "FACES": FACES,
    "RANKS": RANKS,
    "SUITS": {name: Card("", suit) for suit, name in SUITS.items()},
    "NUMBERS": checks.NUMBERS,
    "APPROACHES": checks.APPROACHES,
    "HAND_SIZES": checks.HAND_SIZES,
    "LOWEST_PRO": LOWEST_PRO,
    "lookup": lookup,
    "pips": pips,
    "success_chance": checks.success_chance,
    "twist_chance": checks.twist_chance,
}
