"""What the page shows of the one field that is being typed over."""

from collections.abc import Sequence
from typing import Any

from heistpress.engine.forms import MARKDOWN, ListOf, Number, listed
from heistpress.engine.prose import PLACEHOLDER
from heistpress.errors import Mistake
from heistpress.workshop.board import by_path
from heistpress.workshop.draft import Draft
from heistpress.workshop.sections import label_of

FEW_NUMBERS = 12  # more are not worth listing


def as_text(draft: Draft, path: str) -> str:
    """With its placeholders, unless one of them is all there is."""
    form, value = draft.heist.game.outline[path].form, draft.heist.raw[path]
    if isinstance(value, str) and PLACEHOLDER.fullmatch(value):
        value = draft.heist.filled(path)
    return (" " if isinstance(form, ListOf) and form.spaced else "\n").join(listed(value))


def editor_view(
    draft: Draft, path: str, typed: str | None, problems: Sequence[str] = ()
) -> dict[str, Any]:
    """`typed` is text that has not been saved, because of the `problems` or as yet."""
    outline, saved = draft.heist.game.outline, as_text(draft, path)
    field, text = outline[path], saved if typed is None else typed
    is_list = isinstance(field.form, ListOf) and not field.form.spaced
    words = {match[0]: _filled(draft, match[0], path) for match in PLACEHOLDER.finditer(text)}
    return {
        "path": path,
        "help": field.help,
        "text": text,
        "saved": saved,
        "is_list": is_list,
        "multiline": is_list or field.form is MARKDOWN,
        "has_details": field.form.free and any(field in each.draw.by for each in outline.fields),
        "words": [(name, word) for name, word in words.items() if word != name],
        "entries": [
            {"text": entry, "shown": _filled(draft, entry, path), "current": entry == saved}
            for entry in _entries(draft, path)
        ],
        "mistakes": _mistakes(path, problems),
    }


def _mistakes(path: str, problems: Sequence[str]) -> list[str]:
    """The field's own. If it has none, then those that it would cause elsewhere."""
    found = by_path(problems)
    return found.get(path) or [
        f"{label_of(where)}: {said}" if where else said for where in found for said in found[where]
    ]


def _entries(draft: Draft, path: str) -> Sequence[str]:
    """Those that suit the rest of the heist. Any venue will do, so the others follow them."""
    game, entries = draft.heist.game, draft.scopes[path].entries
    form, table = game.outline[path].form, game.outline[path].draw.table
    if isinstance(form, Number) and form.high - form.low < FEW_NUMBERS:
        return list(map(str, range(form.low, form.high + 1)))
    if path == game.headline[-1]:
        return list(dict.fromkeys([*entries, *draft.request.tables.keys(table)]))
    return () if list(entries) == [draft.heist.raw[path]] else entries


def _filled(draft: Draft, text: str, path: str) -> str:
    try:
        return draft.heist.prose.fill(text, path)
    except Mistake:
        return text
