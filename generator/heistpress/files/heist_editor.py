"""Rerolls parts of a heist file, in place."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from heistpress.engine.forms import TEXT, Form, Value
from heistpress.engine.generate import generate
from heistpress.engine.heist import Heist
from heistpress.engine.outline import Outline
from heistpress.engine.reroll import own_words, reroll
from heistpress.errors import HeistError
from heistpress.files import heist_writer, yaml_tree
from heistpress.files.atomic import keep_copy, write_atomically
from heistpress.files.heist_file import Source, load_request
from heistpress.files.yaml_editor import Change, edit
from heistpress.files.yaml_tree import Document

ROUNDS = 6


class Edited(NamedTuple):
    old: Mapping[str, Value]
    heist: Heist
    lost: list[str]  # the paths where the GM's own words were replaced
    copy: Path | None  # of the file as it was, if there are any


def reroll_file(source: Source, parts: Sequence[str], salt: str) -> Edited:
    assert source.file
    original = document = yaml_tree.load(source.file)
    request = load_request(source, document)
    outline, (old, wanted, redrawn) = request.game.outline, reroll(request, parts, salt)
    changes = {
        path: value
        for path, value in wanted.raw.items()
        if value != request.given.get(path, old[path] if path in redrawn else value)
    }
    if wanted.secret_seed != request.secret_seed:
        changes["secret_seed"] = wanted.secret_seed
    lost = [path for path in own_words(request) if path in changes]
    # What follows from the new values is written down only where the seed would draw another.
    target = dict(wanted.raw)
    for _ in range(ROUNDS):
        document = _with(document, outline, changes)
        typed = (now := load_request(source, document)).given
        got = (wanted := generate(now)).raw
        # Text of ours that the change shows to be another heist's goes too.
        target |= {p: got[p] for p, v in target.items() if typed.get(p) == v and p in got}
        changes = {p: v for p, v in target.items() if got.get(p) != v or typed.get(p, v) != v}
        if not changes:
            copy = keep_copy(source.file) if lost else None
            write_atomically({source.file.resolve(): original.encode(document.text)})
            return Edited(old, wanted, lost, copy)
    raise HeistError(
        f"{original.name}: {min(changes)} can't be changed by itself here, so the file is"
        " untouched."
    )


def _with(document: Document, outline: Outline, values: Mapping[str, Value]) -> Document:
    def first_key(keys: Sequence[str | int]) -> str:
        rows = outline.rows[".".join(map(str, keys))]
        return next(fields[0] for own, fields in outline.runs if own is rows).path.split(".")[-1]

    changes = [
        _change(path, outline[path].form if path in outline.slots else TEXT, value)
        for path, value in values.items()
    ]
    return yaml_tree.parse(Document(document.name, edit(document, changes, first_key)))


def _change(path: str, form: Form[Any], new: Value) -> Change:
    def write(value: Value, indent: str | None) -> str:
        if indent is None:
            return heist_writer.inline(form, new, in_brackets=True)
        return heist_writer.block(form, new, indent)

    keys = tuple(int(key) if key.isdigit() else key for key in path.split("."))
    return Change(keys, str(new) if isinstance(new, int) else new, write)
