"""The stacked deck, its pace, and a spare answer to each twist."""

from collections import Counter

from heistpress.engine.draws import always, pick
from heistpress.engine.fields import PUBLIC, Draw, Field, Slot
from heistpress.engine.forms import TEXT, ListOf, Number, Texts, Word
from heistpress.errors import Mistake
from heistpress.games.pros_and_cons import cards, deck
from heistpress.games.pros_and_cons.fields.pull import CARD

HOURS = Field(
    "hours",
    Number(0, 8),
    always(0),
    "How long you have, which picks the pace. 0 leaves it open.",
    PUBLIC,
    implies=lambda hours, tables: {PACE.path: deck.pace_for(hours)} if hours else {},
)


def _pace(typed: str, slot: Slot) -> str:
    return deck.pace_for(slot[HOURS]) if typed == "any" and slot[HOURS] else typed


PACE: Field[str] = Field(
    "pace",
    Word(tuple(deck.PACES)),
    Draw(lambda slot: _pace("any", slot), complete=_pace),
    "How soon the finale comes: any, short, standard or long.",
    PUBLIC,
)


def _whole(typed: Texts) -> None:
    have, full = Counter(typed), Counter(map(str, cards.DECK))
    faults = [
        f"{verb} {', '.join(names)}"
        for verb, names in (("lacks", full - have), ("repeats", have - full))
        if names
    ]
    if faults:
        raise Mistake(f"a deck is 52 cards and two jokers. This one {' and '.join(faults)}.")


def _keeps_pace(order: Texts, slot: Slot) -> bool:
    return deck.finale(cards.cards_in(order)) in deck.PACES[slot[PACE]]


def _check_pace(order: Texts, slot: Slot) -> None:
    if not _keeps_pace(order, slot):
        pace, finale = slot[PACE], deck.finale(cards.cards_in(order))
        raise Mistake(
            f"its finale is on draw {finale}, and a {pace} game needs"
            f" {deck.PACES[pace][0]} to {deck.PACES[pace][-1]}. Delete or reroll the deck to"
            f" get one that fits, or write pace: any{' and hours: 0' * bool(slot[HOURS])}"
        )


DECK = Field(
    "deck",
    ListOf(CARD, 1, 200, cards.split_cards, _whole, spaced=True),
    Draw(lambda slot: tuple(map(str, deck.stack(slot.stream, slot[PACE]))), _keeps_pace),
    "All 54 cards, top first.",
    check=_check_pace,
)
ANSWERS = tuple(
    Field(f"answers.{face}_{nth}", TEXT, pick("twist_answers", group=f"{rank}{nth}"))
    for rank, face in cards.FACES.items()
    for nth in range(1, 5)
)
