"""The five pulled cards, and the entries of the game's own tables that they pick."""

from collections.abc import Mapping
from dataclasses import dataclass

from heistpress.engine.fields import IN_PASSING, PUBLIC, SECRET, Draw, Field, Seen, Slot
from heistpress.engine.forms import Entry, ListOf, Text, Texts, Value
from heistpress.engine.tables import ANY, Tables
from heistpress.errors import Mistake, closest
from heistpress.games.pros_and_cons import cards
from heistpress.games.pros_and_cons.cards import DECK, JOKER, RANK_NAMES, SUIT_NAMES, SUITS, Card

JOKER_KEY = "joker"
CARD = Text(free=False, tidy=lambda text: str(cards.parse_card(text)))


@dataclass(frozen=True)
class Pulled(Entry):
    """An entry of one of the sheet's tables, picked by the rank or suit of one of five cards."""

    position: int = 0
    by_rank: bool = False

    def key_of(self, card: Card) -> str:
        return JOKER_KEY if card.joker else card.rank if self.by_rank else SUITS[card.suit]

    def entry(self, key: str, tables: Tables) -> str:
        return next(iter(tables.pool(self.table, key)))

    def key(self, text: str, tables: Tables) -> str:
        text = tables.current(text)
        return tables.keys(self.table).get(text) or tables.base.keys(self.table).get(text, ANY)

    def parse(self, text: str, tables: Tables) -> str:
        if self.listed_in(text, tables):
            return text
        if card := cards.find_card(text):
            return self.entry(self.key_of(card), tables)
        word = cards.bare(text)
        if self.by_rank and word in RANK_NAMES:
            return self.entry(RANK_NAMES[word], tables)
        if not self.by_rank and word in SUIT_NAMES:
            return self.entry(SUITS[SUIT_NAMES[word]], tables)
        teen = word.isdigit() and word[0] == "1" and len(word) == 2
        if word in RANK_NAMES or word in SUIT_NAMES or teen:
            wanted = "rank (A, 2 to 10, J, Q, K)" if self.by_rank else "suit, such as spades"
            raise Mistake(
                f'"{text}" picks nothing here. Write a {wanted}, a card or your own words.'
            )
        return super().parse(text, tables)

    def doubt(self, text: str, tables: Tables) -> str | None:
        names = [name for name in (RANK_NAMES if self.by_rank else SUIT_NAMES) if len(name) > 3]
        slip = len(text) < 10 and closest(text, [*names, JOKER_KEY], cutoff=0.75)
        return slip or super().doubt(text, tables)


PICKS: dict[str, Pulled] = {}


def _pulled(path: str, form: Pulled, seen: Seen, detail: str = "", details: str = "") -> Field[str]:
    """`detail` is the field that makes this one specific, and `details` is its table."""

    def make(slot: Slot) -> str:
        if detail and not slot.given(PULL) and (clue := slot.clue(detail)):
            key = slot.tables.keys(details).get(slot.tables.current(clue), ANY)
            return clue if key == ANY else form.entry(key, slot.tables)
        # A secret seed does not overrule cards that were really pulled.
        apart = slot.rerolled or (slot.fresh and not slot.given(PULL))
        card = slot.stream.pick(DECK) if apart else cards.cards_in(slot[PULL])[form.position]
        return slot.stream.weighted(slot.tables.pool(form.table, form.key_of(card)))

    PICKS[path] = form
    by = "A rank (K)" if form.by_rank else "A suit"
    draw = Draw(make, lambda value, slot: form.listed_in(value, slot.tables), table=form.table)
    return Field(path, form, draw, f"{by}, an entry of the table, or your own words.", seen)


WHO = _pulled("mark.who", Pulled("marks", by_rank=True), PUBLIC, "mark.identity", "identities")
JUSTIFICATION = _pulled("mark.justification", Pulled("justifications", position=1), SECRET)
STRENGTH = _pulled("mark.strength", Pulled("strengths", position=2), SECRET)
WEAKNESS = _pulled("mark.weakness", Pulled("weaknesses", position=3), SECRET)
WHAT = _pulled(
    "prize.what", Pulled("prize_kinds", position=4, by_rank=True), PUBLIC, "prize.item", "prizes"
)
REASON = _pulled("prize.reason", Pulled("reasons", position=4), PUBLIC)


def _five(pulled: Texts) -> None:
    """Each is from a full deck, so a card may repeat."""
    if len(pulled) != 5:
        raise Mistake(
            f"five cards are needed, not {len(pulled)}: four for the mark and one for the"
            ' prize, as in "KS 4D 9C 2H 8S".'
        )


def _picked(pulled: Texts, tables: Tables) -> Mapping[str, Value]:
    five = cards.cards_in(pulled)
    return {path: p.entry(p.key_of(five[p.position]), tables) for path, p in PICKS.items()}


PULL: Field[Texts] = Field(
    "pull",
    ListOf(CARD, 1, 20, cards.split_cards, _five, spaced=True),
    Draw(lambda slot: tuple(str(slot.stream.pick(DECK)) for _ in range(5))),
    "The five cards on the dossier. The mark and prize below overrule them.",
    IN_PASSING,
    implies=_picked,
)


def agree(values: dict[str, Value], tables: Tables) -> None:
    """Changes the five cards as little as it takes for them to pick the heist's entries."""
    five = cards.cards_in(values[PULL.path])
    for path, form in reversed(PICKS.items()):
        old, key = five[form.position], form.key(str(values[path]), tables)
        if key not in (ANY, form.key_of(old)):
            fitting = [card for card in DECK if form.key_of(card) == key]
            near = [card for card in fitting if card.rank == old.rank or card.suit == old.suit]
            five[form.position] = (near or fitting or [JOKER])[0]
    values[PULL.path] = tuple(map(str, five))
