"""Seeds: those that are typed, and those that we make up."""

import re
from collections.abc import Callable, Sequence

from heistpress.engine.chance import Stream
from heistpress.errors import Mistake
from heistpress.files.reading import clean

SEED_LIMIT = 100
SHORTEST_SAFE = 16  # letters and digits, without the numbers at the end


def parse_seed(typed: str) -> str:
    seed = " ".join(clean(typed).split())
    if not 0 < len(seed) <= SEED_LIMIT:
        raise Mistake(f"a seed has 1 to {SEED_LIMIT} characters.")
    return seed


def fresh_seed() -> str:
    from secrets import choice

    return _spoken(choice)


def seed_after(*names: str) -> str:
    """The same names always give the same seed, which does not spell them out."""
    return _spoken(Stream(*names).pick)


def _spoken(choice: Callable[[Sequence[str]], str]) -> str:
    """A seed that can be said across a table, such as velvet-otter-421-brass-heron-907.

    There are over 2**50 of them: too many to try against a briefing.
    """
    from heistpress import bundled

    lists = (bundled.CONTENT / "seed-words.txt").read_text("utf-8").split("\n\n")
    adjectives, nouns = (words.split() for words in lists)
    numbers = [str(number) for number in range(100, 1000)]
    return "-".join(choice(words) for words in (adjectives, nouns, numbers) * 2)


def without_numbers(seed: str) -> str:
    """Without the year, or the count of a series, at its end: a player would try them all."""
    return re.sub(r"(?<!\d)(?:[\W_]*\d{1,4}(?!\d)){1,3}$", "", seed)


def is_short(seed: str) -> bool:
    """Whether a player with a computer could try every seed like it."""
    return sum(map(str.isalnum, without_numbers(seed))) < SHORTEST_SAFE
