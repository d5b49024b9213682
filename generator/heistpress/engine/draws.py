"""The usual ways to draw a field from the tables."""

from collections.abc import Callable, Container, Iterable
from dataclasses import replace
from typing import Any

from heistpress.engine.fields import Draw, Field, Slot
from heistpress.engine.forms import T, Texts, Value, listed
from heistpress.engine.tables import ANY, Pool

PoolOf = Callable[[Slot], Pool]


def always(value: T) -> Draw[T]:
    return worked_out(lambda slot: value)


def worked_out(make: Callable[[Slot], T]) -> Draw[T]:
    """A value that follows from other fields, with no chance in it."""
    return Draw(make, lambda value, slot: value == make(slot))


def group_of(table: str, *by: Field[str], group: str = "") -> PoolOf:
    """The first group of `table` that one of the fields `by` selects."""
    return lambda slot: slot.tables.pool(table, group, *map(slot.key, by))


def within(pool: PoolOf) -> Callable[[Value, Slot], bool]:
    def fits(value: Value, slot: Slot) -> bool:
        entries = pool(slot)
        return all(slot.tables.current(item) in entries for item in listed(value))

    return fits


def one_of(pool: PoolOf, distinct: bool = False, table: str = "") -> Draw[str]:
    """With `distinct`, no two rows of a list get the same entry.

    If the pool is part of a `table`, the rest of that table is for other heists.
    """
    fits = within(pool)

    def stray(value: str, slot: Slot) -> bool:
        tables = slot.tables
        if table not in tables.groups or fits(value, slot):
            return False
        return tables.current(value) in tables.keys(table)

    return Draw(
        lambda slot: slot.stream.weighted(pool(slot), slot.others() if distinct else ()),
        fits,
        stray,
        table=table,
        pool=pool,
    )


def detail(name: str, of: Field[str], otherwise: PoolOf) -> Draw[str]:
    """A detail of whichever entry a field holds. A GM's own words have none."""
    return one_of(lambda slot: slot.tables.detail(slot.key(of), name) or otherwise(slot))


def joined(first: Draw[str], second: Draw[str]) -> Draw[str]:
    """One text, of an entry from each of two tables."""

    def made_of(value: str, starts: Iterable[str], ends: Container[str]) -> bool:
        return any(value.startswith(start) and value[len(start) + 1 :] in ends for start in starts)

    def fits(value: str, slot: Slot) -> bool:
        return made_of(value, first.pool(slot), second.pool(slot))

    def stray(value: str, slot: Slot) -> bool:
        keys = slot.tables.keys
        return not fits(value, slot) and made_of(value, keys(first.table), keys(second.table))

    def pool(slot: Slot) -> Pool:
        return {f"{a} {b}".strip(): 1 for a in first.pool(slot) for b in second.pool(slot)}

    return Draw(
        lambda slot: f"{first.make(slot)} {second.make(slot)}".strip(), fits, stray, pool=pool
    )


def in_order(*draws: Draw[str]) -> Draw[Texts]:
    """A list with an item from each draw. Items that the GM rewrote stay when others change."""

    def complete(typed: Texts, slot: Slot) -> Texts:
        pairs = zip(draws, typed, strict=False)
        kept = [draw.make(slot) if draw.stray(text, slot) else text for draw, text in pairs]
        return (*kept, *typed[len(draws) :])

    def fits(typed: Texts, slot: Slot) -> bool:
        pairs = zip(draws, typed, strict=False)
        return len(typed) == len(draws) and all(draw.fits(text, slot) for draw, text in pairs)

    return Draw(lambda slot: tuple(draw.make(slot) for draw in draws), fits, complete=complete)


def _tabled(draw: Draw[T], table: str, by: tuple[Field[str], ...]) -> Draw[T]:
    def stray(value: T, slot: Slot) -> bool:
        settled = slot.before or any(map(slot.given, by))
        if not settled or draw.fits(value, slot):
            return False
        keys = slot.tables.keys(table)
        return all(keys.get(slot.tables.current(item), ANY) != ANY for item in listed(value))

    return replace(draw, stray=stray, table=table, by=by)


def pick(table: str, *by: Field[str], group: str = "", distinct: bool = False) -> Draw[str]:
    """An entry of a table."""
    return _tabled(one_of(group_of(table, *by, group=group), distinct), table, by)


def several(count: int, table: str, *by: Field[str]) -> Draw[Texts]:
    """Different entries of a table."""
    pool = group_of(table, *by)
    draw: Draw[Texts] = Draw(
        lambda slot: tuple(slot.stream.sample(pool(slot), count)), within(pool), pool=pool
    )
    return _tabled(draw, table, by)


def loosely(draw: Draw[Any]) -> Draw[Any]:
    """For a table whose entries suit their group best, but contradict no other."""
    return replace(draw, stray=lambda value, slot: False)
