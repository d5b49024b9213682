"""Changes values in a heist file, and leaves every other character as it was."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from heistpress.engine.fields import Field, Value
from heistpress.engine.heist import Heist, generate
from heistpress.engine.reroll import reroll
from heistpress.errors import HeistError
from heistpress.files import heist_writer, yaml_tree
from heistpress.files.atomic import write_atomically
from heistpress.files.heist_file import Source, load_request
from heistpress.files.reading import key_name
from heistpress.files.yaml_tree import Document, Node


def reroll_file(
    source: Source, parts: Iterable[str], salt: str
) -> tuple[Mapping[str, Value], Heist]:
    """Rerolls parts of a file in place. Returns its values before, and the heist that it now is."""
    assert source.file
    original = document = yaml_tree.load(source.file)
    request = load_request(source, document)
    before, wanted = reroll(request, parts, salt)
    changes = [
        path for path, value in wanted.raw.items() if value != request.given.get(path, before[path])
    ]
    # Pinning one value can move another that was drawn to differ from it, so look again.
    for _ in range(4):
        for path in changes:
            text = _set(document, request.game.shape, path.split("."), wanted.raw[path])
            document = yaml_tree.parse(Document(original.name, text))
        got = generate(replace(load_request(source, document), notices=())).raw
        if not (changes := [path for path in got if got[path] != wanted.raw[path]]):
            write_atomically({source.file.resolve(): original.encode(document.text)})
            return before, wanted
    raise HeistError(
        f"{original.name}: {changes[0]} can't be changed by itself here, so the file is untouched."
        " Write out any &anchors and *aliases in full, and try again."
    )


def _column(text: str, index: int) -> int:
    return index - text.rfind("\n", 0, index) - 1


def _content_end(text: str, node: Node) -> int:
    """A block of text ends, for the parser, after the blank lines that follow it."""
    return node.start + len(text[node.start : node.end].rstrip())


def _after_line(text: str, node: Node, new: Iterable[str]) -> str:
    end = text.find("\n", _content_end(text, node))
    end = len(text) if end < 0 else end
    return text[:end] + "".join(f"\n{line}" for line in new) + text[end:]


def _tree(shape: Any, keys: list[str], value: Value) -> Any:
    """Just this value, nested as a file nests it."""
    if not keys:
        return value
    if "*" in shape:
        return [*[{}] * (int(keys[0]) - 1), _tree(shape["*"], keys[1:], value)]
    return {keys[0]: _tree(shape[keys[0]], keys[1:], value)}


def _bracketed(shape: Any, tree: Any) -> str:
    if isinstance(shape, Field):
        return heist_writer.inline(shape, tree, in_brackets=True)
    if isinstance(tree, list):
        return f"[{', '.join(_bracketed(shape['*'], member) for member in tree)}]"
    return "{" + ", ".join(f"{key}: {_bracketed(shape[key], tree[key])}" for key in tree) + "}"


def _into_brackets(text: str, node: Node, bracketed: str) -> str:
    at = node.items[-1].end if node.items else node.end - 1
    return text[:at] + (", " if node.items else "") + bracketed[1:-1] + text[at:]


def _set(document: Document, shape: Any, keys: list[str], value: Value) -> str:
    text, node, key, bracketed = document.text, document.root, None, False
    while keys and node.items is not None and not node.alias:
        bracketed = bool(node.style)
        if "*" in shape:
            missing = int(keys[0]) - len(node.items)
            if missing > 0:
                members = _tree(shape, [str(missing), *keys[1:]], value)
                if bracketed:
                    return _into_brackets(text, node, _bracketed(shape, members))
                indent = " " * _column(text, node.start)
                new = [
                    line
                    for m in members
                    for line in heist_writer.member_lines(m, shape["*"], indent)
                ]
                return _after_line(text, node, new)
            key, node, shape = None, node.items[int(keys[0]) - 1], shape["*"]
        elif pair := next((pair for pair in node.pairs if key_name(pair[0].text) == keys[0]), None):
            (key, node), shape = pair, shape[keys[0]]
        elif bracketed:
            return _into_brackets(text, node, _bracketed(shape, _tree(shape, keys, value)))
        else:
            indent = " " * _column(text, node.pairs[0][0].start)
            return _after_line(
                text, node, heist_writer.lines(_tree(shape, keys, value), shape, indent)
            )
        keys = keys[1:]

    tree = _tree(shape, keys, value)
    if node is document.root:
        return (
            text.rstrip("\n")
            + "\n" * bool(text)
            + "\n".join(heist_writer.lines(tree, shape))
            + "\n"
        )
    if key is None and not node.nothing:  # a crew member who was only a name
        tree = {"name": node.text} | tree
    if bracketed or key is None:
        space = " " * (node.start == node.end)
        return text[: node.start] + space + _bracketed(shape, tree) + text[node.end :]
    return _replace_value(text, key, node, shape, tree)


def _replace_value(text: str, key: Node, node: Node, shape: Any, tree: Any) -> str:
    colon, end = text.index(":", key.end) + 1, _content_end(text, node)
    indent = " " * _column(text, key.start)
    new = "\n".join(heist_writer.lines({"": tree}, {"": shape}, indent)).removeprefix(f"{indent}:")
    if "\n" not in new and "\n" not in text[colon:end] and not node.blank:
        return text[: node.start] + new.lstrip() + text[end:]
    # Comments among the old lines move up beside the key.
    line_end = len(text) if (found := text.find("\n", end)) < 0 else found
    gaps, at = [], colon
    for item in node.items or [node]:
        gaps.append(text[at : item.start])
        at = _content_end(text, item)
    comments = "".join(f"  {c}" for c in re.findall(r"#.*", "\n".join([*gaps, text[at:line_end]])))
    first, newline, rest = new.partition("\n")
    return text[:colon] + first + comments + newline + rest + text[line_end:]
