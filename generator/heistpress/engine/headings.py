"""The fields that open and close every heist: its title, its briefing and the GM's notes."""

import re

from heistpress.engine.draws import always, group_of, pick
from heistpress.engine.fields import PUBLIC, Draw, Field, Slot
from heistpress.engine.forms import MARKDOWN, NAME
from heistpress.engine.pictures import PAGE, picture
from heistpress.engine.prose import starts_with_vowel

BRIEFING = Field(
    "briefing", MARKDOWN, pick("briefings"), "Read aloud to the players. Markdown.", PUBLIC
)
COVER = picture("cover", "the heist", PUBLIC, PAGE)
NOTES = Field("notes", MARKDOWN, always(""), "For the GM alone, and never published. Markdown.")


def with_motif(pattern: str, motif: str) -> str:
    if starts_with_vowel(motif):
        pattern = re.sub(r"\b([Aa]) (?=\{[Mm]otif\})", r"\1n ", pattern)
    return pattern.replace("{motif}", motif).replace("{Motif}", motif)


def title(table: str, prize: Field[str], help: str) -> Field[str]:
    """A film title around one of the prize's motifs."""
    motifs = group_of(table, prize)

    def make(slot: Slot) -> str:
        pattern = slot.stream.weighted(slot.tables.pool("titles"))
        used = set(pattern.split())
        echoes = [motif for motif in motifs(slot) if used.intersection(motif.split())]
        return with_motif(pattern, slot.stream.weighted(motifs(slot), avoid=echoes))

    def fits(value: str, slot: Slot) -> bool:
        found, patterns = [m for m in motifs(slot) if m in value], slot.tables.pool("titles")
        return any(with_motif(pattern, motif) == value for motif in found for pattern in patterns)

    return Field("title", NAME, Draw(make, fits, table="titles"), help, PUBLIC)
