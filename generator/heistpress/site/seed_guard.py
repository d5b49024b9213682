"""Stops a players-only site from giving away a seed, and with it every secret."""

import re
import shlex
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from html import unescape
from pathlib import Path

from heistpress.files.seeds import is_short, without_numbers

FEWEST_LETTERS = 4  # anything shorter is in every text by chance, so it counts only in a name
_TAG = re.compile(r"""<(?:[^<>]*?\s(?:href|data-words)="([^"<>]*)")?[^<>]*>""")


@dataclass(frozen=True)
class Exposure:
    """What one heist shows to players, and the seed that its secrets come from."""

    file: Path | None  # a random heist has none
    seed: str
    names: str  # its title and address
    text: str

    def advice(self, trouble: str) -> str:
        if self.file is None:
            return f"--seed {trouble}. Leave it out, to get one that can't be guessed."
        fix = f"heistpress reroll {shlex.quote(self.file.as_posix())} secrets"
        return f'{self.file}: the seed "{self.seed}" {trouble}. Run: {fix}'


def text_in(html: str) -> str:
    """The words of a page, those that it is searched by, and where its links lead."""
    return unescape(_TAG.sub(r" \1 ", html))


def _words(text: str) -> list[str]:
    """Without the case, accents and punctuation that a player would vary."""
    return [word for typed in text.split() for word in _plain(typed)]


@lru_cache(maxsize=50_000)
def _plain(typed: str) -> list[str]:
    from slugify import slugify

    return slugify(re.sub("['’]", "", typed), separator=" ", entities=False).split()


def _spellings(seed: str) -> set[str]:
    whole, core = _words(seed), _words(without_numbers(seed))
    near = {"".join(core), "".join(core[1:] if core[:1] in (["the"], ["a"], ["an"]) else core)}
    return {"".join(whole), *(each for each in near if len(each) >= FEWEST_LETTERS)}


def _found(wanted: Collection[str], texts: Iterable[str]) -> set[str]:
    """Those of `wanted` that some run of whole words spells."""
    starts = {each[:end] for each in wanted for end in range(1, len(each) + 1)}
    found = set()
    for text in texts:
        runs: list[str] = []
        for word in _words(text):
            if runs or word in starts:
                runs = [run + word for run in ("", *runs) if run + word in starts]
                found.update(runs)
    return found.intersection(wanted)


def check_seeds(
    heists: Sequence[Exposure], site_texts: Iterable[str]
) -> tuple[list[str], list[str]]:
    """Problems for the seeds that the site publishes, and warnings for those that are short."""
    spellings = {heist: _spellings(heist.seed) for heist in heists}
    wanted = {each for own in spellings.values() for each in own if len(each) >= FEWEST_LETTERS}
    anywhere = _found(wanted, [*site_texts, *(f"{heist.names} {heist.text}" for heist in heists)])
    problems, warnings = [], []
    for heist, own in spellings.items():
        if own & anywhere or _found(own, [heist.names]):
            problems.append(heist.advice("is on the site, and would give players every secret"))
        elif is_short(heist.seed):
            warnings.append(heist.advice("is short, so players could work out the secrets"))
    return problems, warnings
