"""What the pages show, worked out here so that templates and scripts hold no rules."""

from collections.abc import Mapping
from typing import Any

from heistpress.adventure.views import running
from heistpress.engine.forms import Value
from heistpress.engine.heist import Heist
from heistpress.engine.prose import about_anyone
from heistpress.games.pros_and_cons import checks, deck
from heistpress.games.pros_and_cons.cards import (
    CARDS,
    CHARACTER_CARDS,
    FACES,
    LOWEST_PRO,
    RANKS,
    SUITS,
    Card,
    cards_in,
)
from heistpress.games.pros_and_cons.evening import evening
from heistpress.games.pros_and_cons.fields.pull import PICKS

NO_BREAK = "\u00a0"


def derive(values: Mapping[str, Value]) -> dict[str, Any]:
    cards = cards_in(values["deck"])
    twists = [{"draw": t.draw, "card": str(t.card), "nth": t.nth} for t in deck.twists(cards)]
    return {"twists": twists, "finale": deck.finale(cards)}


def shown(card: Card) -> dict[str, Any]:
    """A card, as templates know it."""
    name = card.symbol if card.joker else card.rank + card.symbol
    numbered = card.rank in RANKS[:10]
    return {
        "code": str(card),
        "name": name,
        "rank": card.rank,
        "suit": card.suit,
        "symbol": card.symbol,
        "red": card.red,
        "colour": "red" if card.red else "black",
        "face": card.face,
        "joker": card.joker,
        "pips": _pips(card) if numbered else "",
        "favours": "pro" if numbered and card.number >= LOWEST_PRO else "con",
        # Four letters wide, so that a list of them in the typewriter face falls into columns.
        "typed": name.rjust(3, NO_BREAK) + NO_BREAK,
    }


def _pips(card: Card) -> str:
    """The glyph that our text face has for all of a number card's pips."""
    return chr(0xE000 + 10 * list(SUITS).index(card.suit) + RANKS.index(card.rank))


SHOWN = {code: shown(card) for code, card in CARDS.items()}


def lookup(code: str, approach: str) -> dict[str, Any]:
    """Every number card's meaning, as ranks that succeed or fail against suits that read alike."""
    own = CARDS[code]

    def meaning(rank: str, suit: str) -> str:
        return checks.outcome(own, approach, Card(rank, suit))

    wins = [rank for rank in RANKS[:10] if meaning(rank, own.suit) in checks.SUCCESSES]
    columns = wins, [rank for rank in RANKS[:10] if rank not in wins]
    rows: dict[tuple[str, ...], dict[str, Any]] = {}
    for suit in SUITS:
        meanings, sample = tuple(meaning(ranks[0], suit) for ranks in columns), SHOWN[f"A{suit}"]
        row = {"meanings": meanings, "colour": sample["colour"], "suits": ""}
        rows.setdefault(meanings, row)["suits"] += sample["symbol"]
    return {
        "columns": [
            " or ".join(ranks) if len(ranks) < 3 else f"{ranks[0]} to {ranks[-1]}"
            for ranks in columns
        ],
        "rows": sorted(rows.values(), key=lambda row: checks.OUTCOMES.index(row["meanings"][0])),
        "odds": {n: checks.success_chance(own.number, approach, n) for n in checks.HAND_SIZES},
    }


def crew_cards(crew: Mapping[str, Any] | None, tables: Mapping[str, Any]) -> list[dict[str, str]]:
    """A crew's two aces and its problem or, with no crew, all that there are to choose from."""
    if crew:
        aces = dict(zip(crew["aces"], (crew["first_ace"], crew["second_ace"]), strict=True))
        problems = {crew["problem"]: crew["problem_form"]}
    else:
        aces, problems = (dict.fromkeys(tables[name], "") for name in ("aces", "problems"))
    return [
        {"kind": kind, "name": name, "form": form}
        for kind, forms in (("ace", aces), ("problem", problems))
        for name, form in forms.items()
    ]


def views(heist: Heist) -> tuple[dict[str, Any], dict[str, Any]]:
    five = cards_in(heist.raw["pull"])
    # A card is shown beside an entry only if it picks that entry.
    picked = {
        path.partition(".")[2]: SHOWN[str(card)]
        if heist.printed_tables[pick.table].get(about_anyone(str(heist.raw[path])))
        == pick.key_of(card)
        else None
        for path, pick in PICKS.items()
        for card in [five[pick.position]]
    }
    secret = {
        "picked": picked,
        **running(heist),
        **evening(heist),
    }
    return {}, secret


HELPERS: dict[str, Any] = {
    "CARDS": SHOWN,
    "FACES": FACES,
    "RANKS": RANKS,
    "SUITS": {name: SHOWN[f"A{suit}"] for suit, name in SUITS.items()},
    "CHARACTER_CARDS": [SHOWN[str(card)] for card in CHARACTER_CARDS],
    "NUMBERS": checks.NUMBERS,
    "APPROACHES": checks.APPROACHES,
    "HAND_SIZES": checks.HAND_SIZES,
    "GRADES": list(zip(checks.SUCCESSES, checks.FAILURES, strict=True)),
    "TWISTS": [{"rank": rank, "nth": nth} for rank in FACES for nth in range(1, len(SUITS) + 1)],
    "lookup": lookup,
    "crew_cards": crew_cards,
    "success_chance": checks.success_chance,
    "twist_chance": checks.twist_chance,
}
