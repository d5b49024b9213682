"""Changes values in YAML text, and keeps every comment and every other value as typed."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from heistpress.files import yaml_tree
from heistpress.files.reading import key_name
from heistpress.files.yaml_hints import quoted
from heistpress.files.yaml_tree import CUT_SHORT, Document, Node

Keys = tuple[str | int, ...]  # keys, and positions in lists from 1
Value = str | tuple[str, ...]


@dataclass(frozen=True)
class Change:
    """`write(value, indent)` gives what follows the colon of a key with that indent.

    With None for an indent, it gives the value as it is written inside brackets.
    """

    path: Keys
    value: Value
    write: Callable[[Value, str | None], str]


Tree = Change | dict[str | int, "Tree"]  # changes, nested as the file nests them
Splice = tuple[int, int, str]


def edit(document: Document, changes: Iterable[Change], first_key: Callable[[Keys], str]) -> str:
    """The document's text with `changes` made. Missing keys and list items are added.

    A bare text in the list at `path` stands for a record that has only `first_key(path)`.
    A value that an anchor shares is written out in each place, so only the one named changes.
    """
    tree: dict[str | int, Tree] = {}
    for change in changes:
        branch = tree
        for key in change.path[:-1]:
            inner = branch.setdefault(key, {})
            assert isinstance(inner, dict), f"{change.path} is inside another change"
            branch = inner
        branch[change.path[-1]] = change
    if not tree:
        return document.text
    if splices := list(_unshare(document, tree)):
        document = yaml_tree.parse(Document(document.name, _spliced(document.text, splices)))
    return _spliced(document.text, _Editor(document.text, first_key).root(document.root, tree))


def _spliced(text: str, splices: Iterable[Splice]) -> str:
    parts, at = [], 0
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        parts += [text[at:start], new]
        at = end
    return "".join([*parts, text[at:]])


def _children(node: Node) -> dict[str | int, tuple[Node | None, Node]]:
    if node.mapping:
        return {key_name(key.text): (key, value) for key, value in node.pairs}
    return {number: (None, item) for number, item in enumerate(node.items or [], 1)}


def _below(node: Node) -> Iterator[Node]:
    yield node
    for item in () if node.alias else node.items or ():
        yield from _below(item)


def _touched(node: Node, tree: Tree) -> Iterator[Node]:
    if isinstance(tree, Change):
        yield from _below(node)
        return
    yield node
    for name, (_, child) in _children(node).items():
        if name in tree:
            yield from _touched(child, tree[name])


def _unshare(document: Document, tree: Tree) -> Iterator[Splice]:
    """Takes out the anchors in the way of `tree`, and writes their aliases in full."""
    names = {node.anchor for node in _touched(document.root, tree)} - {""}
    if not names:
        return
    for node in _below(document.root):
        if node.alias and node.anchor in names:
            yield node.start, node.end, _copy(node, bool(CUT_SHORT.match(document.text, node.end)))
    for start, end, token in _tokens(document.text, yaml.AnchorToken):
        if token.value in names:
            yield start, len(document.text) - len(document.text[end:].lstrip(" ")), ""


def _tokens(text: str, kind: type[Any]) -> Iterator[tuple[int, int, Any]]:
    for token in yaml.scan(text, yaml_tree.LOADER):
        if isinstance(token, kind):
            yield token.start_mark.index, token.end_mark.index, token


def _copy(node: Node, quote: bool = False) -> str:
    """A node on one line."""
    if node.items is None:
        plain = not (node.style or quote) and re.fullmatch(r"[^,\[\]{}?:#\n]+", node.text)
        return node.text if plain else quoted(node.text)
    if not node.mapping:
        return f"[{', '.join(map(_copy, node.items))}]"
    pairs = (_copy(key) + f": {_copy(value)}" * (not value.blank) for key, value in node.pairs)
    return "{" + ", ".join(pairs) + "}"


def _entries(tree: dict[str | int, Tree], after: int = 0) -> list[tuple[str | None, Tree]]:
    """A mapping's keys and values, or a list's items with empty records in its gaps."""
    if numbers := [key for key in tree if isinstance(key, int)]:
        return [(None, tree.get(number, {})) for number in range(after + 1, max(numbers) + 1)]
    return [(str(key), inner) for key, inner in tree.items()]


def _is_list(tree: dict[str | int, Tree]) -> bool:
    return any(isinstance(key, int) for key in tree)


def _bracketed(tree: Tree, quote: bool, after: int = 0) -> str:
    if isinstance(tree, Change):
        if quote and isinstance(tree.value, str):
            return quoted(tree.value)
        return tree.write(tree.value, None)
    inside = ", ".join(
        (f"{key}: " if key else "") + _bracketed(inner, quote)
        for key, inner in _entries(tree, after)
    )
    return f"[{inside}]" if _is_list(tree) else "{" + inside + "}"


def _after_colon(tree: Tree, indent: str, quote: bool = False) -> str:
    if not isinstance(tree, Change):
        return _lines(tree, f"{indent}  ") or " {}"
    written = tree.write(tree.value, indent)
    return f" {_bracketed(tree, quote)}" if quote and "\n" not in written else written


def _lines(tree: dict[str | int, Tree], indent: str, quote: bool = False, after: int = 0) -> str:
    """Entries one under another, each after a line break."""
    return "".join(
        f"\n{indent}{key}:{_after_colon(inner, indent, quote)}"
        if key
        else f"\n{indent}- {_after_colon(inner, indent, quote).lstrip()}"
        for key, inner in _entries(tree, after)
    )


def comments_in(text: str) -> list[tuple[int, str]]:
    """Where each comment starts, and what it says: any # that is outside a scalar."""
    masks = []
    for start, end, token in _tokens(text, yaml.ScalarToken):
        if token.style in ("|", ">"):
            start += len(text[start:end].partition("\n")[0])
        masks.append((start, end, "\n" * (end - start)))
    return [(match.start(), match[0]) for match in re.finditer("#.*", _spliced(text, masks))]


class _Editor:
    """Works out the splices for one text. Before some comments, only quoted text is read whole."""

    def __init__(self, text: str, first_key: Callable[[Keys], str]) -> None:
        self.text, self.first_key, self.comments = text, first_key, comments_in(text)

    def root(self, node: Node, tree: dict[str | int, Tree]) -> Iterator[Splice]:
        if node.items:
            yield from self.collection(node, tree, ())
        else:
            kept = "".join(f"{comment}\n" for _, comment in self.comments)
            yield 0, len(self.text), f"{kept}{_lines(tree, '').lstrip()}\n"

    def collection(self, node: Node, tree: dict[str | int, Tree], path: Keys) -> Iterator[Splice]:
        children = _children(node)
        for name in filter(children.__contains__, tree):
            (key, child), inner = children[name], tree[name]
            if isinstance(inner, dict):
                if child.items is not None and child.mapping != _is_list(inner):
                    yield from self.collection(child, inner, (*path, name))
                    continue
                if key is None and not child.nothing:
                    inner = {self.first_key(path): _as_typed(child), **inner}
            yield from (self.in_brackets if node.style else self.in_lines)(key, child, inner)
        if missing := {name: inner for name, inner in tree.items() if name not in children}:
            yield from self.append(node, missing)

    def append(self, node: Node, tree: dict[str | int, Tree]) -> Iterator[Splice]:
        items = node.items or []
        if not node.style:
            indent = self.indent(items[0].start if node.mapping else node.start)
            at = self.past_comments(self.line_end(self.end(node)), indent)
            yield at, at, _lines(tree, indent, after=len(items))
            return
        at = items[-1].end if items else node.start + 1
        quote = bool(CUT_SHORT.match(self.text, at))
        new = ", " * bool(items) + _bracketed(tree, quote, len(items))[1:-1]
        if node.mapping and self.text[node.start] != "{":  # as in [name: Bo]
            yield node.start, node.start, "{"
            new += "}"
        yield at, at, new

    def in_brackets(self, key: Node | None, node: Node, tree: Tree) -> Iterator[Splice]:
        start = key.end if key else node.start
        kept = "".join(
            f"  {comment}\n{self.indent(start)}" for _, comment in self.between(start, node.end)
        )
        quote = bool(CUT_SHORT.match(kept) or CUT_SHORT.match(self.text, node.end))
        yield start, node.end, ": " * bool(key) + _bracketed(tree, quote) + kept

    def in_lines(self, key: Node | None, node: Node, tree: Tree) -> Iterator[Splice]:
        """A comment on the first line stays there. Those among the old lines move above it."""
        text = self.text
        start = key.end if key else node.start
        first_end, end = self.line_end(start), self.line_end(max(self.end(node), start))
        beside = ""
        for at, comment in self.between(start, first_end):
            beside = text[start + len(text[start:at].rstrip()) : at] + comment
        quote = bool(CUT_SHORT.match(beside))
        space = " " * (node.start == node.end)  # a dash with nothing after it
        indent = self.indent(key.start) if key else self.indent(start) + space
        if key:
            new = f":{_after_colon(tree, indent, quote)}"
        elif isinstance(tree, Change):
            new = space + _bracketed(tree, quote)
        else:
            new = space + _lines(tree, indent, quote).lstrip()
        if "\n" in new:
            end = self.past_comments(end, indent)
        line = text.rfind("\n", 0, start) + 1
        margin = " " * (len(text[line:start]) - len(text[line:start].lstrip()))
        yield line, line, "".join(f"{margin}{said}\n" for _, said in self.between(first_end, end))
        first, newline, rest = new.partition("\n")
        yield start, end, first + beside + newline + rest

    def between(self, start: int, end: int) -> list[tuple[int, str]]:
        comments = self.comments
        return comments[bisect_left(comments, (start,)) : bisect_left(comments, (end,))]

    def indent(self, index: int) -> str:
        return " " * (index - self.text.rfind("\n", 0, index) - 1)

    def line_end(self, index: int) -> int:
        return len(self.text) if (end := self.text.find("\n", index)) < 0 else end

    def end(self, node: Node) -> int:
        """A block of text ends, for the parser, after the blank lines that follow it."""
        return node.start + len(self.text[node.start : node.end].rstrip())

    def past_comments(self, index: int, indent: str) -> int:
        """Past comments that are indented further, which a block of text would swallow."""
        deeper = re.compile(rf"(?:\n\s*?^{indent} +#.*)*", re.M).match(self.text, index)
        return deeper.end() if deeper else index


def _as_typed(node: Node) -> Change:
    return Change((), node.text, lambda _, indent: " " * (indent is not None) + _copy(node))
