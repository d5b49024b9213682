"""Entries of a venue's tables that their own group never gives out."""

from collections.abc import Iterator

from heistpress.adventure.parts import HOURS
from heistpress.engine.tables import Tables

EARLY_HOURS = len(HOURS) - 1


def passed_over(tables: Tables) -> Iterator[tuple[tuple[str, str, str], str]]:
    """Each one's table, group and words, and why."""
    for name, table in tables.groups.items():
        for key, pool in table.items():
            entries = list(pool)
            if name.endswith(".timetable"):
                why = f"a timetable uses its first {EARLY_HOURS} rows"
                yield from (((name, key, entry), why) for entry in entries[EARLY_HOURS:])
            elif name.endswith(".endgames"):
                general = [not tables.detail(entry, "for") for entry in entries]
                later = entries[general.index(True) + 1 :] if any(general) else []
                why = 'an earlier endgame has no "for", and so is always taken'
                yield from (((name, key, entry), why) for entry in later)
            elif f"{name}.venue" in tables.groups:
                for entry in entries:
                    venues = tables.detail(entry, "venue")
                    if venues and venues.keys().isdisjoint(tables.keys("venues")):
                        yield (name, key, entry), "its venue is not in the table of venues"
