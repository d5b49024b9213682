"""Seeded chance that is the same on every Python version and system.

Released seeds depend on every line here: see tests/golden.
"""

from bisect import bisect
from collections.abc import Collection, Iterable, Mapping, Sequence
from hashlib import blake2b
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """The chance of one field: hashes of its names and a counter."""

    def __init__(self, *names: str) -> None:
        self._key = "\0".join(names).encode()
        self._count = 0

    def fraction(self) -> float:
        self._count += 1
        digest = blake2b(b"%b\0%d" % (self._key, self._count), digest_size=6).digest()
        return int.from_bytes(digest) / 2**48

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self.fraction() * (high - low + 1))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())

    def weighted(self, pool: Mapping[str, float], avoid: Collection[str] = ()) -> str:
        """One entry, and not one to `avoid` while there are others.

        A first draw that is free stands, so that avoiding an entry moves no other result.
        """
        totals = list(accumulate(pool.values()))
        entry = list(pool)[bisect(totals, self.fraction() * totals[-1], hi=len(totals) - 1)]
        if entry in avoid and (free := {e: w for e, w in pool.items() if e not in avoid}):
            return self.weighted(free)
        return entry

    def sample(self, pool: Mapping[str, float], count: int, avoid: Iterable[str] = ()) -> list[str]:
        """`count` different entries, or as many as there are."""
        left, drawn = dict(pool), list[str]()
        for entry in avoid:
            left.pop(entry, None)
        while left and len(drawn) < count:
            drawn.append(self.weighted(left))
            del left[drawn[-1]]
        return drawn
