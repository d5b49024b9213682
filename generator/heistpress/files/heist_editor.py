"""Rerolls parts of a heist file, in place."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from heistpress.engine.fields import Field, Value
from heistpress.engine.heist import Heist, generate
from heistpress.engine.reroll import reroll
from heistpress.errors import HeistError
from heistpress.files import heist_writer, yaml_tree
from heistpress.files.atomic import write_atomically
from heistpress.files.heist_file import Source, load_request
from heistpress.files.yaml_editor import Change, edit
from heistpress.files.yaml_tree import Document


def reroll_file(
    source: Source, parts: Iterable[str], salt: str
) -> tuple[Mapping[str, Value], Heist]:
    """Rerolls parts of a file in place. Returns its values before, and the heist that it now is."""
    assert source.file
    original = document = yaml_tree.load(source.file)
    request = load_request(source, document)
    before, wanted = reroll(request, parts, salt)
    paths = [
        path for path, value in wanted.raw.items() if value != request.given.get(path, before[path])
    ]
    # Pinning one value can move another that was drawn to differ from it, so look again.
    for _ in range(4):
        changes = [_change(path, request.game.slots[path][0], wanted.raw[path]) for path in paths]
        text = edit(document, changes, first_key=lambda _: "name")
        document = yaml_tree.parse(Document(original.name, text))
        got = generate(replace(load_request(source, document), notices=())).raw
        if not (paths := [path for path in got if got[path] != wanted.raw[path]]):
            write_atomically({source.file.resolve(): original.encode(document.text)})
            return before, wanted
    raise HeistError(
        f"{original.name}: {paths[0]} can't be changed by itself here, so the file is untouched."
    )


def _change(path: str, field: Field, new: Value) -> Change:
    def write(value: Value, indent: str | None) -> str:
        if indent is None:
            return heist_writer.inline(field, value, in_brackets=True)
        return heist_writer.block(field, value, indent)

    return Change(tuple(int(key) if key.isdigit() else key for key in path.split(".")), new, write)
