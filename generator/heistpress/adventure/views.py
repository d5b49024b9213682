"""What every game's run sheet shows, worked out from a finished heist."""

from typing import Any

from heistpress.adventure.cast import PEOPLE
from heistpress.adventure.getaways import WAYS_OUT
from heistpress.adventure.leads import WAYS
from heistpress.adventure.night import TIMETABLE
from heistpress.adventure.parts import HOURS
from heistpress.engine.heist import Heist
from heistpress.engine.outline import nest

Row = dict[str, Any]


def in_time_order(rows: list[Row]) -> list[Row]:
    """A row that the GM added follows the one typed above it, and comes before the last hour."""
    latest = len(HOURS) - 2
    hour, timed = latest, []
    for row in rows:
        hour = HOURS.index(row["part"]) if row["part"] in HOURS else min(hour, latest)
        timed.append((hour, row["part"] not in HOURS, row))
    return [row for *_, row in sorted(timed, key=lambda each: each[:2])]


def running(heist: Heist) -> dict[str, list[Row]]:
    """The run sheet's lists. A GM can leave out every row of one."""
    facts = nest(heist.values)
    lists = {rows.path: facts.get(rows.path, []) for rows in (PEOPLE, WAYS, WAYS_OUT)}
    section, _, key = TIMETABLE.path.partition(".")
    return lists | {key: in_time_order(facts[section].get(key, []))}
