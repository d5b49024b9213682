"""Stacking the deck, and when its twists fall."""

from collections.abc import Sequence
from typing import NamedTuple

from heistpress.engine.chance import Stream
from heistpress.games.pros_and_cons.cards import DECK, FACES, SUITS, Card

# The draws on which the finale may fall.
PACES = {
    "any": range(1, 55),
    "short": range(26, 37),
    "standard": range(37, 45),
    "long": range(45, 53),
}
LAST_OF_RANK = len(SUITS)
MINUTES_A_DRAW = 4  # unless the GM has said how long there is
OPENING_MINUTES = FINALE_MINUTES = 15


class Twist(NamedTuple):
    draw: int
    card: Card
    nth: int  # of its rank


def stack_once(stream: Stream) -> list[Card]:
    aside = [Card(rank, stream.pick(list(SUITS))) for rank in FACES]
    rest = stream.shuffled(card for card in DECK if card not in aside)
    cut = stream.between(25, 26)
    return rest[:cut] + stream.shuffled(rest[cut:] + aside)


def stack(stream: Stream, pace: str = "any") -> list[Card]:
    """A stacked deck, top first."""
    while finale(deck := stack_once(stream)) not in PACES[pace]:
        pass
    return deck


def twists(deck: Sequence[Card]) -> list[Twist]:
    seen, found = dict.fromkeys(FACES, 0), []
    for draw, card in enumerate(deck, 1):
        if card.rank in seen:
            seen[card.rank] += 1
            found.append(Twist(draw, card, min(seen[card.rank], LAST_OF_RANK)))
    return found


def finale(deck: Sequence[Card]) -> int:
    return next(twist.draw for twist in twists(deck) if twist.nth == LAST_OF_RANK)


def pace_for(hours: int) -> str:
    return "short" if hours < 3 else "standard" if hours == 3 else "long"


def minutes_a_draw(deck: Sequence[Card], hours: int) -> float:
    spare = 60 * hours - OPENING_MINUTES - FINALE_MINUTES
    return spare / finale(deck) if hours else MINUTES_A_DRAW


def minute_of(draw: int, minutes_a_draw: float) -> int:
    """How far into the evening a draw should come, to the nearest five minutes."""
    return 5 * round((OPENING_MINUTES + draw * minutes_a_draw) / 5)
