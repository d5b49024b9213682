"""Makes the heist that a request describes, and says where the request disagrees with itself."""

from collections.abc import Mapping
from dataclasses import replace

from heistpress.engine.drawing import Drawing, Place
from heistpress.engine.forms import Value
from heistpress.engine.heist import Heist, Request
from heistpress.errors import HeistError, Mistake

MOST_NAMED = 6  # fields in one notice


def as_typed(request: Request) -> Drawing:
    game, seeds = request.game, (request.seed, request.secret_seed)
    return Drawing(game.key, game.outline, request.tables, *seeds, request.given, request.locked)


def settled(request: Request) -> tuple[Drawing, dict[str, str]]:
    """A drawing in which the options have been followed through, and the strays that it drops."""
    drawing = as_typed(request)
    strays = _strays(drawing)
    if strays or request.options:
        given = {**request.given, **request.options}
        drawing = replace(drawing, given=given, before=drawing, redraw=frozenset(strays), values={})
    return drawing, strays


def generate(request: Request, redraw: frozenset[str] = frozenset(), salt: str = "") -> Heist:
    """With `redraw`, those paths are drawn anew from `salt`."""
    game, (drawing, strays) = request.game, settled(request)
    values, notices = drawing.all(), list(request.notices)
    if redraw:
        drawing = replace(
            drawing, given=values, before=drawing, redraw=redraw, salt=salt, values={}
        )
        values = drawing.all()
    else:
        notices += _stray_notices(request, {p: why for p, why in strays.items() if p in values})
    game.tidy(values, request.tables)
    notices += _overruled(request, values)

    printed = game.printed(request.tables)
    heist = Heist(
        game,
        request.seed,
        values,
        printed,
        request.tables.setting,
        tuple(notices),
        secret_seed=request.secret_seed,
        origin=request.origin,
        pictures=request.pictures,
        own_tables=request.tables.own,
    )
    problems = []
    for path, value in values.items():
        try:
            if check := game.outline[path].check:
                check(value, Place(drawing, path))
            heist.filled(path)
        except Mistake as mistake:
            problems.append(request.at(path, mistake))
    if problems:
        raise HeistError(*problems)
    return heist


def _strays(drawing: Drawing) -> dict[str, str]:
    """Typed values that were drawn for another heist, each with the field that has moved on."""
    found = {}
    for path, value in drawing.given.items():
        slot = Place(drawing, path)
        if path not in drawing.locked and slot.field.draw.stray(value, slot):
            row = path.rpartition(".")[0] if slot.row else path
            found[path] = next((p for p in slot.reads if not p.startswith(row)), slot.reads[0])
    return found


def _stray_notices(request: Request, strays: Mapping[str, str]) -> list[str]:
    notices = []
    for cause in dict.fromkeys(strays.values()):
        first, *rest = (path for path in strays if strays[path] == cause)
        message = (
            f"this was drawn for a different {cause}, so a new one is used, with all that follows"
            " from it. To keep it, change a word of it; to stop this message, delete it or reroll"
            " it."
        )
        more = f" and {len(rest) - MOST_NAMED} more" * (len(rest) > MOST_NAMED)
        also = f" The same goes for {', '.join(rest[:MOST_NAMED])}{more}." if rest else ""
        notices.append(request.at(first, message + also))
    return notices


def _overruled(request: Request, values: Mapping[str, Value]) -> list[str]:
    """Notices for what a file says that the heist does not show."""
    outline = request.game.outline

    def key(path: str, value: Value) -> str:
        return outline[path].form.key(str(value), request.tables)

    notices = []
    if left_out := [path for path in request.given if path not in values]:
        notices.append(request.at(left_out[0], "there are fewer players, so the crew ends here."))
    for path, value in request.given.items():
        implies = outline[path].implies
        if implies and values.get(path) != value and path not in request.options:
            implied = implies(value, request.tables)
            if differing := [o for o in implied if key(o, values[o]) != key(o, implied[o])]:
                notices.append(request.at(path, f"overruled by {', '.join(differing)}."))
    return notices
