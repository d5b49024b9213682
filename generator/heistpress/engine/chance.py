"""Seeded chance that is the same on every Python version and system.

Released seeds depend on every line here: see tests/golden.
"""

from bisect import bisect
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from hashlib import blake2b
from itertools import accumulate
from struct import Struct
from typing import TypeVar

T = TypeVar("T")
_SIXTEEN_NUMBERS = Struct(">16I")


def _wheel(pool: Mapping[str, float]) -> tuple[list[str], list[float]]:
    return list(pool), list(accumulate(pool.values()))


class Fixed(dict[str, float]):
    """A pool that is drawn from often and never changed, so its weights are added up once."""

    wheel = cached_property(_wheel)


class Stream:
    """The chance of one field: hashes of its names and a counter."""

    def __init__(self, *names: str) -> None:
        self._names, self._count = names, 0
        self._ready: list[int] = []

    def fraction(self) -> float:
        if not self._ready:
            self._count += 1
            key = "\0".join((*self._names, str(self._count)))
            self._ready += _SIXTEEN_NUMBERS.unpack(blake2b(key.encode()).digest())
        return self._ready.pop() / 2**32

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
        entries, totals = pool.wheel if isinstance(pool, Fixed) else _wheel(pool)
        entry = entries[bisect(totals, self.fraction() * totals[-1], hi=len(totals) - 1)]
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
