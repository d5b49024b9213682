"""Rerolls around what a GM wants to keep.

A locked field keeps its value whatever changes. So that it still makes sense, a reroll also leaves
alone as little as it can of what that value was drawn for: a locked venue keeps the kind of mark.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from heistpress.engine.drawing import Drawing, Place

TRIES = 60
LUCKY_TRIES = 6  # for a draw that happens to suit a lock, before its cause is held still
# Content notes follow from everything, and a title of the GM's own suits anything.
NOTES_ON_CONTENT, TITLE = "content", "title"


class Throw(NamedTuple):
    redraw: frozenset[str]
    salt: str


def under(section: str, paths: Iterable[str]) -> list[str]:
    return [path for path in paths if f"{path}.".startswith(f"{section}.")]


def with_twins(paths: Sequence[str], drawing: Drawing) -> list[str]:
    """With the fields that these only repeat in front, and those that they decide behind."""
    group = list(paths)
    for path in paths:
        field = drawing.outline[path]
        if field.implies:
            group += field.implies(drawing[path], drawing.tables)
        group[:0] = [each.path for each in field.draw.mirrors(Place(drawing, path))]
    return group


def throw(
    drawing: Drawing, groups: Sequence[Sequence[str]], salt: str, written: Collection[str] = ()
) -> Throw:
    """What to redraw, and from what chance, for the first field of each group to be new.

    `written` are the paths of the GM's own words, which are kept like the drawing's locks.
    """
    old = drawing.all()
    held = [p for p in old if (p in drawing.locked or p in written) and p != NOTES_ON_CONTENT]
    redraw = {path for group in groups for path in group}.difference(held)
    if sum(map(len, groups)) == 1:
        held = []  # one field was asked for by name, whatever it was drawn for
    attempt = tries = unlucky = 0
    while True:
        thrown = Throw(frozenset(redraw), f"{salt}/{attempt}")
        trial = replace(
            drawing, given=old, before=drawing, locked=frozenset(), values={}, **thrown._asdict()
        )
        attempt += 1
        if cause := _upset(held, written, trial):
            if (unlucky := unlucky + 1) == LUCKY_TRIES:
                held.insert(0, cause)
                redraw.discard(cause)
                unlucky = 0
            continue
        leaders = [next(filter(redraw.__contains__, group), "") for group in groups]
        tries += 1
        if tries == TRIES or all(trial[path] != old[path] for path in leaders if path):
            return thrown


def _upset(held: Sequence[str], written: Collection[str], trial: Drawing) -> str:
    """A field whose change would leave one of those `held` without its sense."""
    old = trial.given
    for path in held:
        if trial[path] != old[path] or (path in written and path != TITLE):
            slot = Place(trial, path)
            slot.field.draw.fits(old[path], slot)
            slot.field.draw.complete(old[path], slot)
            for read in slot.reads:
                if read not in held and trial[read] != old.get(read):
                    return read
    return ""
