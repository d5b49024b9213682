"""The 54 cards, and the ways that people write them."""

import re
from typing import NamedTuple
from unicodedata import normalize

from heistpress.engine.forms import Value, listed
from heistpress.errors import Mistake

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
FACES = {"J": "jack", "Q": "queen", "K": "king"}
SUITS = {"S": "spades", "D": "diamonds", "C": "clubs", "H": "hearts"}
SYMBOLS = {"S": "♠", "D": "♦", "C": "♣", "H": "♥", "": "★"}

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
RANK_NAMES = {rank.lower(): rank for rank in RANKS} | {"1": "A", "t": "10"}
RANK_NAMES |= dict(zip(_RANK_WORDS.split(), RANKS, strict=True))
SUIT_NAMES = {
    name: suit
    for (suit, word), hollow in zip(SUITS.items(), "♤♢♧♡", strict=True)
    for name in (suit.lower(), word, word[:-1], SYMBOLS[suit], hollow)
} | {"❤": "H"}
_RANK, _SUIT = (
    "|".join(sorted(names, key=len, reverse=True)) for names in (RANK_NAMES, SUIT_NAMES)
)
_CARD = (
    rf"(?:the )?(?:({_RANK}) ?(?:of )?({_SUIT})|([♠♦♣♥♤♢♧♡]) ?({_RANK})|(?:red |black )?joker|🃏)"
)


class Card(NamedTuple):
    rank: str
    suit: str

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def joker(self) -> bool:
        return not self.suit

    @property
    def face(self) -> bool:
        return self.rank in FACES

    @property
    def red(self) -> bool:
        return self.suit in ("D", "H")

    @property
    def number(self) -> int:
        """The ace is worth 1."""
        return RANKS.index(self.rank) + 1

    @property
    def symbol(self) -> str:
        return SYMBOLS[self.suit]


JOKER = Card("Joker", "")
DECK = (*(Card(rank, suit) for suit in SUITS for rank in RANKS), JOKER, JOKER)
CARDS = {str(card): card for card in DECK}
CHARACTER_CARDS = tuple(card for card in DECK if card.rank in RANKS[1:9])
LOWEST_PRO = 6  # a character with this number or more is better as a pro


def cards_in(names: Value) -> list[Card]:
    return [CARDS[name] for name in listed(names)]


def bare(text: str) -> str:
    """Without case, brackets, a full stop, or the invisible marks that make a suit an emoji."""
    text = re.sub(r"[\[\]\ufe0e\ufe0f]|\.$", "", normalize("NFKC", text))
    return " ".join(text.casefold().split())


def find_card(text: str) -> Card | None:
    if text in CARDS:
        return CARDS[text]
    if not (match := re.fullmatch(_CARD, bare(text))):
        return None
    rank, suit = match[1] or match[4], match[2] or match[3]
    return Card(RANK_NAMES[rank], SUIT_NAMES[suit]) if rank else JOKER


def parse_card(text: str) -> Card:
    if card := find_card(text):
        return card
    raise Mistake(
        f'"{text[:40]}" is not a card. Write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C),'
        " as in KS or 10H, or write Joker."
    )


def parse_character_card(text: str) -> Card:
    if (card := parse_card(text)) not in CHARACTER_CARDS:
        raise Mistake(f"a character's card is a 2 to 9 of any suit, and {card} is not.")
    return card


def split_cards(text: str) -> list[str]:
    """Splits at commas and spaces, but not inside `King of Spades`."""
    words = text.split()
    if all(word in CARDS for word in words):
        return words
    found = re.finditer(rf"(?:{_CARD})(?![^\s,;])|[^\s,;]+", bare(text))
    return [match[0].upper() for match in found]
