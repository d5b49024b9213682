"""Fields that are cards, or that cards pick."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from heistpress.engine.drawing import Slot
from heistpress.engine.fields import Choice, Field, Value, listed
from heistpress.engine.tables import ANY, Tables
from heistpress.errors import Mistake, closest
from heistpress.games.pros_and_cons import deck
from heistpress.games.pros_and_cons.cards import (
    CARDS,
    CHARACTER_CARDS,
    DECK,
    JOKER,
    RANK_NAMES,
    SUIT_NAMES,
    SUITS,
    Card,
    bare,
    find_card,
    parse_card,
    parse_character_card,
    split_cards,
)

JOKER_KEY = "joker"
LOWEST_PRO = 6
_IS_PRO = {str(card): card.number >= LOWEST_PRO for card in CHARACTER_CARDS}


def cards_in(value: Value) -> list[Card]:
    return [CARDS[name] for name in listed(value)]


@dataclass(frozen=True)
class Pulled(Choice):
    """An entry of one of the sheet's tables, picked by the rank or suit of one of five cards."""

    position: int = 0
    by_rank: bool = False
    detail: str = ""  # the field that makes this one specific
    details: str = ""  # and its table

    def key_of(self, card: Card) -> str:
        return JOKER_KEY if card.joker else card.rank if self.by_rank else SUITS[card.suit]

    def entry(self, key: str, tables: Tables) -> str:
        return next(iter(tables.pool(self.table, key)))

    def key(self, value: str, tables: Tables) -> str:
        return tables.keys(self.table).get(value) or tables.base.keys(self.table).get(value, ANY)

    def parse(self, text: str, tables: Tables) -> str:
        if self.listed_in(text, tables):
            return text
        if card := find_card(text):
            return self.entry(self.key_of(card), tables)
        word = bare(text)
        if self.by_rank and word in RANK_NAMES:
            return self.entry(RANK_NAMES[word], tables)
        if not self.by_rank and word in SUIT_NAMES:
            return self.entry(SUITS[SUIT_NAMES[word]], tables)
        if (
            word in RANK_NAMES
            or word in SUIT_NAMES
            or (word.isdigit() and word[0] == "1" and len(word) == 2)
        ):
            wanted = "rank (A, 2 to 10, J, Q, K)" if self.by_rank else "suit, such as spades"
            raise Mistake(
                f'"{text}" picks nothing here. Write a {wanted}, a card or your own words.'
            )
        return super().parse(text, tables)

    def doubt(self, value: str, tables: Tables) -> str | None:
        names = [name for name in (RANK_NAMES if self.by_rank else SUIT_NAMES) if len(name) > 3]
        slip = len(value) < 10 and closest(value, [*names, JOKER_KEY], cutoff=0.75)
        return slip or super().doubt(value, tables)

    def draw(self, slot: Slot) -> Value:
        if self.detail and not slot.given("pull") and (clue := slot.clue(self.detail)):
            key = slot.tables.keys(self.details).get(clue, ANY)
            return clue if key == ANY else self.entry(key, slot.tables)
        card = slot.stream.pick(DECK) if slot.rerolled else cards_in(slot["pull"])[self.position]
        return slot.stream.weighted(slot.tables.pool(self.table, self.key_of(card)))


@dataclass(frozen=True)
class CardList(Field):
    free = False
    spaced = True

    def split(self, text: str, tables: Tables) -> list[str]:
        return split_cards(text)

    def parse(self, text: str, tables: Tables) -> str:
        return str(parse_card(text))


@dataclass(frozen=True)
class Pull(CardList):
    """Five cards, each from a full deck, so a card may repeat."""

    picks: tuple[Pulled, ...] = ()

    def whole(self, items: tuple[str, ...]) -> tuple[str, ...]:
        if len(items) != 5:
            raise Mistake(
                f"five cards are needed, not {len(items)}: four for the mark and one for the"
                ' prize, as in "KS 4D 9C 2H 8S".'
            )
        return items

    def draw(self, slot: Slot) -> Value:
        return tuple(str(slot.stream.pick(DECK)) for _ in range(5))

    def implies(self, value: Value, tables: Tables) -> Mapping[str, Value]:
        cards = cards_in(value)
        return {
            pick.path: pick.entry(pick.key_of(cards[pick.position]), tables) for pick in self.picks
        }

    def agree(self, values: dict[str, Value], tables: Tables) -> None:
        """Changes the five cards as little as it takes for them to pick the heist's entries."""
        cards = cards_in(values[self.path])
        for pick in reversed(self.picks):
            old, key = cards[pick.position], pick.key(str(values[pick.path]), tables)
            if key not in (ANY, pick.key_of(old)):
                fitting = [card for card in DECK if pick.key_of(card) == key]
                near = [card for card in fitting if card.rank == old.rank or card.suit == old.suit]
                cards[pick.position] = (near or fitting or [JOKER])[0]
        values[self.path] = tuple(map(str, cards))


@dataclass(frozen=True)
class Deck(CardList):
    def whole(self, items: tuple[str, ...]) -> tuple[str, ...]:
        have, full = Counter(items), Counter(map(str, DECK))
        faults = [
            f"{verb} {', '.join(cards)}"
            for verb, cards in (("lacks", full - have), ("repeats", have - full))
            if cards
        ]
        if faults:
            raise Mistake(f"a deck is 52 cards and two jokers. This one {' and '.join(faults)}.")
        return items

    def draw(self, slot: Slot) -> Value:
        return tuple(map(str, deck.stack(slot.stream, slot.text("pace"))))

    def fits(self, value: Value, slot: Slot) -> bool:
        return deck.finale(cards_in(value)) in deck.PACES[slot.text("pace")]

    def check(self, value: Value, slot: Slot) -> None:
        if not self.fits(value, slot):
            pace = slot.text("pace")
            raise Mistake(
                f"its finale is on draw {deck.finale(cards_in(value))}, and a {pace} game needs"
                f" {deck.PACES[pace][0]} to {deck.PACES[pace][-1]}. Delete or reroll the deck to"
                " get one that fits, or write pace: any"
            )


@dataclass(frozen=True)
class CharacterCard(Field):
    free = False

    def choices(self, tables: Tables) -> Sequence[str]:
        return list(map(str, CHARACTER_CARDS))

    def parse(self, text: str, tables: Tables) -> str:
        return str(parse_character_card(text))

    def draw(self, slot: Slot) -> Value:
        others = slot.others()
        leanings = {_IS_PRO[card] for card in others}
        # While the rest of the crew all lean one way, this member leans the other.
        pool = {card: 1 for card, pro in _IS_PRO.items() if leanings != {pro}}
        return slot.stream.weighted(pool, others)
