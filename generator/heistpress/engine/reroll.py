"""Redraws named parts of a heist."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from heistpress.engine.drawing import Drawing, Place
from heistpress.engine.fields import SECRET
from heistpress.engine.forms import Value
from heistpress.engine.generate import as_typed, generate, settled
from heistpress.engine.heist import Heist, Request
from heistpress.engine.locks import throw, under, with_twins
from heistpress.engine.outline import Outline
from heistpress.errors import HeistError, unknown

SECRETS = "secrets"
# Settings, a campaign's past and the GM's notes are nobody's draw.
KEPT = ("players", "pace", "hours", "campaign", "notes", "leave_out", "handouts")
SECRET_TRIES = 2000


def _meanings(outline: Outline, values: Mapping[str, Value]) -> dict[str, list[str]]:
    """Each way to name a part, with the sections that it could mean."""
    drawn = [path for path in values if path.partition(".")[0] not in KEPT]
    sections = {path.rsplit(".", size)[0] for path in drawn for size in range(4)}
    meanings = {section: [section] for section in (SECRETS, *sorted(sections))}
    for path, name in values.items():
        field, row = outline.slots[path]
        if (rows := outline.rows_of(field)) and path.endswith(".name"):
            outer, typed = rows.path.partition(".")[0], str(name).casefold()
            for alias in {typed, f"{outer}.{typed}", f"{rows.path}.{typed}", f"{outer}.{row}"}:
                if f"{rows.path}.{row}" not in meanings.setdefault(alias, []):
                    meanings[alias].append(f"{rows.path}.{row}")
    return meanings


def section_named(part: str, outline: Outline, values: Mapping[str, Value]) -> str:
    """What `mark`, `prize.reason`, `crew.2` or a member's name means. `.mark` is always a key."""
    typed = part.strip().casefold().replace("[", ".").replace("]", "")
    meanings = _meanings(outline, values)
    if not (found := meanings.get(typed.removeprefix("."))):
        raise HeistError(unknown(part, "a part that can be rerolled", sorted(meanings, key=len)))
    if len(found) > 1 and not typed.startswith("."):
        ways = [
            f".{typed} for the heist's {typed}" if section == typed else f"{section} for {part}"
            for section in found
        ]
        raise HeistError(
            f'"{part}" could mean more than one thing, so nothing was changed.'
            f" Which is meant? Write {', or '.join(ways)}."
        )
    return found[0]


def own_words(request: Request) -> dict[str, list[str]]:
    """The paths of text that the GM wrote and no table holds, each with the fields behind it."""
    drawing, found = as_typed(request), {}
    for path, value in request.given.items():
        slot = Place(drawing, path)
        draw = slot.field.draw
        if slot.field.form.free and not (draw.fits(value, slot) or draw.stray(value, slot)):
            found[path] = slot.reads
    return found


def with_new_secrets(request: Request, secret_seed: str) -> Request:
    """The GM's own words stay, with what they were written for: no seed gives those away."""
    outline, own, old = request.game.outline, own_words(request), generate(request).raw
    kept = {*KEPT, *request.locked, *own, *(path for reads in own.values() for path in reads)}
    before = as_typed(request)
    for row in (path.removesuffix(".role") for path in own if path.endswith(".role")):
        if not outline[name := f"{row}.name"].draw.mirrors(Place(before, name)):
            kept |= {name, f"{row}.pronouns"}
    shown = {path: value for path, value in old.items() if outline[path].seen is not SECRET}
    stay = shown | {path: old[path] for path in kept & old.keys()}
    # Pulled cards would pick the old secrets again. They are changed afterwards, to agree.
    loose = {path: value for path, value in stay.items() if not outline[path].implies}

    def holds(path: str, drawing: Drawing) -> bool:
        """A list, such as the content notes, still holds if it says more than it needs to."""
        value, draw, slot = shown[path], outline[path].draw, Place(drawing, path)
        return draw.fits(value, slot) or (
            isinstance(value, tuple) and set(draw.make(slot)) <= set(value)
        )

    # What players have been told must be true of the new secrets too.
    true = [path for path in shown if path in loose and holds(path, before)]
    for attempt in range(SECRET_TRIES):
        new = replace(request, given=loose, secret_seed=secret_seed + f"-{attempt}" * (attempt > 0))
        drawing = as_typed(new)
        if all(holds(path, drawing) for path in true):
            break
    return replace(new, given=drawing.all() | stay)


class Rerolled(NamedTuple):
    old: Mapping[str, Value]
    heist: Heist
    redrawn: frozenset[str]  # the paths that were named; others may have changed to suit them


def reroll(request: Request, parts: Sequence[str], salt: str) -> Rerolled:
    """A heist in which each of `parts` is new, as far as the tables allow."""
    drawing = as_typed(request)
    outline, old = request.game.outline, drawing.all()
    request.game.tidy(old, request.tables)
    sections = [section_named(part, outline, old) for part in parts]
    if SECRETS in sections:
        request = with_new_secrets(request, salt)
    named = {section: under(section, old) for section in sections if section != SECRETS}
    for section, paths in named.items():
        if request.locked.issuperset(paths):
            raise HeistError(f'{section} is locked. Take it out of the file\'s "locked" first.')
    groups = [with_twins(paths, drawing) for paths in named.values()]
    redraw, salt = throw(settled(request)[0], groups, salt)
    return Rerolled(old, generate(request, redraw, salt), redraw)
