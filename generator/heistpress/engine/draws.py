"""The usual ways to draw a field from the tables."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from heistpress.engine.fields import Draw, Field, Slot
from heistpress.engine.forms import T, Texts, Value, listed
from heistpress.engine.tables import ANY, Pool

PoolOf = Callable[[Slot], Pool]


def always(value: T) -> Draw[T]:
    return Draw(lambda slot: value)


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


def one_of(pool: PoolOf, distinct: bool = False) -> Draw[str]:
    """With `distinct`, no two rows of a list get the same entry."""
    return Draw(
        lambda slot: slot.stream.weighted(pool(slot), slot.others() if distinct else ()),
        within(pool),
    )


def _tabled(draw: Draw[T], table: str, by: tuple[Field[str], ...]) -> Draw[T]:
    def stray(value: T, slot: Slot) -> bool:
        if not any(map(slot.given, by)) or draw.fits(value, slot):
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
        lambda slot: tuple(slot.stream.sample(pool(slot), count)), within(pool)
    )
    return _tabled(draw, table, by)


def loosely(draw: Draw[Any]) -> Draw[Any]:
    """For a table whose entries suit their group best, but contradict no other."""
    return replace(draw, stray=lambda value, slot: False)
