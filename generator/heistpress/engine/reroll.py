"""Redraws named parts of a heist."""

from collections.abc import Iterable

from heistpress.engine.drawing import Drawing
from heistpress.engine.fields import Value
from heistpress.engine.game import MEMBERS
from heistpress.engine.heist import Heist, Request, generate
from heistpress.errors import HeistError, unknown

# Settings and the GM's notes are nobody's draw.
KEPT = ("players", "pace", "notes")
TRIES = 60


def paths_named(part: str, values: dict[str, str]) -> list[str]:
    """The fields in `mark`, `prize.reason`, `crew.members.2`, `crew.2` or a member's name."""
    paths = [path for path in values if path not in KEPT]
    names = {path.rsplit(".", size)[0]: "" for path in paths for size in range(4)}
    for path in paths:
        if path.startswith(MEMBERS) and path.endswith(".name"):
            member = path.removesuffix(".name")
            number, name = member.rpartition(".")[2], values[path].casefold()
            for alias in (name, f"crew.{name}", f"{MEMBERS}.{name}", f"crew.{number}"):
                names.setdefault(alias, member)
    typed = part.strip().casefold().replace("[", ".").replace("]", "")
    if typed not in names:
        raise HeistError(unknown(part, "a part that can be rerolled", sorted(names, key=len)))
    section = names[typed] or typed
    return [path for path in paths if f"{path}.".startswith(f"{section}.")]


def reroll(request: Request, parts: Iterable[str], salt: str) -> tuple[dict[str, Value], Heist]:
    """The old values, and a heist in which each of `parts` is new, as far as the tables allow."""
    old = Drawing(request.game, request.tables, request.seed, request.given).all()
    groups = [paths_named(part, {path: str(old[path]) for path in old}) for part in parts]
    for group in groups:
        for path in list(group):
            group += request.game.slots[path][0].implies(old[path], request.tables)
    redraw = frozenset(path for group in groups for path in group)
    for attempt in range(TRIES):
        heist = generate(request, redraw, f"{salt}/{attempt}")
        if all(heist.raw[group[0]] != old[group[0]] for group in groups):
            break
    return old, heist
