"""Names and pronouns."""

from collections.abc import Sequence
from dataclasses import replace

from heistpress.engine.fields import Draw, Field, Slot
from heistpress.engine.pronouns import USUAL
from heistpress.engine.prose import surname
from heistpress.engine.tables import Pool, Tables

PRONOUN_ODDS = {"she/her": 45, "he/him": 45, "they/them": 10}
TRIES = 12


def pronouns_for(name: str, tables: Tables) -> str:
    group = tables.keys("given_names").get(name.split()[0], "they")
    return next((key for key in USUAL if key.startswith(f"{group}/")), "they/them")


def pronouns_of(name_path: str) -> Draw[str]:
    """Pronouns are drawn before their name, unless the GM typed only the name."""

    def make(slot: Slot) -> str:
        name = slot.clue(name_path)
        return pronouns_for(name, slot.tables) if name else slot.stream.weighted(PRONOUN_ODDS)

    return Draw(make)


def full_name(slot: Slot, firsts: Pool, unlike: list[str]) -> str:
    taken = " ".join(unlike).split()
    first = slot.stream.weighted(firsts, taken)
    return f"{first} {slot.stream.weighted(slot.tables.pool('surnames'), taken)}"


def name(*pronouns: Field[str], unlike: Field[str] | None = None) -> Draw[str]:
    """A given name that suits the `pronouns`, and a surname. It shares no word with `unlike`."""

    def firsts(slot: Slot) -> Pool:
        return slot.tables.pool("given_names", *map(slot.key, pronouns))

    def fits(value: str, slot: Slot) -> bool:
        first, _, last = value.partition(" ")
        return first in firsts(slot) and last in slot.tables.keys("surnames")

    return Draw(lambda slot: full_name(slot, firsts(slot), [slot[unlike]] if unlike else []), fits)


def distinct_name(pronouns: Field[str], others: Sequence[Field[str]]) -> Draw[str]:
    """For a row of a list. No two surnames start alike, so that a GM can tell them apart."""
    usual = name(pronouns)

    def make(slot: Slot) -> str:
        taken = [*(slot[other] for other in others), *slot.others()]
        initials = {surname(other)[0] for other in taken}
        for _ in range(TRIES):
            drawn = full_name(slot, slot.tables.pool("given_names", slot.key(pronouns)), taken)
            if surname(drawn)[0] not in initials:
                break
        return drawn

    return replace(usual, make=make)
