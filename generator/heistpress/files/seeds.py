"""Seeds: those that are typed, and those that we make up."""

from heistpress.errors import Mistake
from heistpress.files.reading import clean

SEED_LIMIT = 100


def parse_seed(typed: str) -> str:
    seed = " ".join(clean(typed).split())
    if not 0 < len(seed) <= SEED_LIMIT:
        raise Mistake(f"a seed has 1 to {SEED_LIMIT} characters.")
    return seed


def fresh_seed() -> str:
    """A short seed that can be said across a table."""
    from secrets import choice, randbelow

    from heistpress import bundled

    lines = (bundled.CONTENT / "seed-words.txt").read_text("utf-8").split("\n\n")
    return "-".join([*(choice(words.split()) for words in lines), str(10 + randbelow(90))])
