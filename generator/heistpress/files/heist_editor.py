"""Changes parts of a heist file, in place."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from heistpress.engine.crew import MEMBERS, PLAYERS
from heistpress.engine.forms import TEXT, Form, Value
from heistpress.engine.generate import as_typed, generate
from heistpress.engine.heist import Heist, Request
from heistpress.engine.outline import Outline
from heistpress.engine.reroll import own_words, reroll
from heistpress.errors import HeistError
from heistpress.files import heist_writer, locks, yaml_tree
from heistpress.files.atomic import keep_copy, write_atomically
from heistpress.files.heist_file import Source, load_request
from heistpress.files.yaml_editor import Change, edit
from heistpress.files.yaml_lists import shortened
from heistpress.files.yaml_tree import Document

ROUNDS = 6


class Edited(NamedTuple):
    old: Mapping[str, Value]
    heist: Heist
    lost: list[str]  # the paths where the GM's own words were replaced
    copy: Path | None  # of the file as it was, if there are any


class Rewritten(NamedTuple):
    document: Document
    request: Request
    heist: Heist


def reroll_file(source: Source, parts: Sequence[str], salt: str) -> Edited:
    assert source.file
    document = yaml_tree.load(source.file)
    request = load_request(source, document)
    old, wanted, redrawn = reroll(request, parts, salt)
    named = [path for path in redrawn if wanted.raw.get(path) != old[path]]
    new = rewrite(source, Rewritten(document, request, wanted), named)
    lost = [path for path in own_words(request) if wanted.raw.get(path, old[path]) != old[path]]
    copy = keep_copy(source.file) if lost else None
    write_atomically({source.file.resolve(): document.encode(new.document.text)})
    return Edited(old, new.heist, lost, copy)


def rewrite(
    source: Source, wanted: Rewritten, named: Collection[str], locked: Collection[str] | None = None
) -> Rewritten:
    """A file's document and request, changed until they give the heist that is wanted.

    The paths that are `named` are written down even if the seed would draw the same.
    """
    document, request, heist = wanted
    outline, target = request.game.outline, dict(heist.raw)
    changes = {
        p: v for p, v in target.items() if v != request.given.get(p, None if p in named else v)
    }
    if heist.secret_seed != request.secret_seed:
        changes["secret_seed"] = heist.secret_seed
    if locked is not None:
        names = locks.lock_names(locked, target)
        changes |= {locks.KEY: names} if names != locks.lock_names(request.locked, target) else {}
    document = _without_spare_rows(document, request, heist)
    # What follows from the new values is written down only where the seed would draw another.
    for _ in range(ROUNDS):
        document = with_values(document, outline, changes)
        typed = (request := load_request(source, document)).given
        got = (heist := generate(request)).raw
        # Text of ours that the change shows to be another heist's goes too.
        target |= {p: got[p] for p, v in target.items() if typed.get(p) == v and p in got}
        changes = {p: v for p, v in target.items() if got.get(p) != v or typed.get(p, v) != v}
        if not changes:
            return Rewritten(document, request, heist)
    raise HeistError(
        f"{document.name}: {min(changes)} can't be changed by itself here, so the file is"
        " untouched."
    )


def _without_spare_rows(document: Document, request: Request, heist: Heist) -> Document:
    """With fewer players, the file's crew has to be shorter too."""
    players = int(str(heist.raw[PLAYERS.path]))
    if as_typed(request).rows_given.get(MEMBERS, 0) <= players:
        return document
    text = shortened(document, MEMBERS.split("."), players)
    return yaml_tree.parse(Document(document.name, text))


def with_values(document: Document, outline: Outline, values: Mapping[str, Value]) -> Document:
    def first_key(keys: Sequence[str | int]) -> str:
        rows = outline.rows[".".join(map(str, keys))]
        return next(fields[0] for own, fields in outline.runs if own is rows).path.split(".")[-1]

    def form(path: str) -> Form[Any]:
        if path in outline.slots:
            return outline[path].form
        return locks.FORM if path == locks.KEY else TEXT

    changes = [_change(path, form(path), value) for path, value in values.items()]
    return yaml_tree.parse(Document(document.name, edit(document, changes, first_key)))


def _change(path: str, form: Form[Any], new: Value) -> Change:
    def write(value: Value, indent: str | None) -> str:
        if indent is None:
            return heist_writer.inline(form, new, in_brackets=True)
        return heist_writer.block(form, new, indent)

    keys = tuple(int(key) if key.isdigit() else key for key in path.split("."))
    return Change(keys, str(new) if isinstance(new, int) else new, write)
