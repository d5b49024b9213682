"""Reads YAML into a tree that keeps every scalar as typed, and where it was typed."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from heistpress.errors import HeistError
from heistpress.files import yaml_hints
from heistpress.files.yaml_tabs import TabLoader

MOST_BYTES = 1_000_000
MOST_DEPTH = 20
MOST_VALUES = 50_000
MOST_CHARACTERS = 2_000_000  # with aliases expanded
MOST_REPAIRS = 10
LOADER = getattr(yaml, "CBaseLoader", TabLoader)
# "Locker #9" and "Locker # 9" are text cut short; "Locker # the big one" is a comment.
CUT_SHORT = re.compile(r"[ \t]+#(?:[^\s#]| ?\d)[^\n]*")


@dataclass(slots=True)
class Node:
    """A scalar (`text`), or a list or mapping (`items`: a mapping's keys and values in turn)."""

    line: int
    start: int
    end: int
    text: str = ""
    items: list[Node] | None = None
    mapping: bool = False
    style: str = ""  # a scalar's quote or block mark; "flow" for a collection in brackets
    alias: bool = False
    anchor: str = ""  # the name after its & or *
    file: str = ""  # if it came from a file that the document names

    @property
    def pairs(self) -> list[tuple[Node, Node]]:
        items = self.items or []
        return list(zip(items[::2], items[1::2], strict=True))

    @property
    def blank(self) -> bool:
        return not self.items and not self.text.strip()

    @property
    def nothing(self) -> bool:
        """Blank, or YAML's word for it. Only where text is not wanted does that mean nothing."""
        return self.blank or (not self.style and self.text in ("~", "null", "Null", "NULL"))


@dataclass(eq=False)
class Document:
    name: str
    text: str  # with \n line ends and no byte-order mark
    root: Node = field(default_factory=lambda: Node(1, 0, 0))
    problems: list[tuple[int, str]] = field(default_factory=list)
    saved_as: tuple[str, str, str] = ("utf-8", "", "\n")  # encoding, byte-order mark, line end
    attached: dict[Path, bytes] = field(default_factory=dict)  # the files that it names
    elsewhere: list[str] = field(default_factory=list)  # problems in those, with their places

    def place(self, node: Node) -> str:
        return f"{self.name}:{node.line}"

    def report(self, node: Node, message: str) -> None:
        if node.file:
            self.elsewhere.append(f"{node.file}:{node.line}: {message}")
        else:
            self.problems.append((node.line, message))

    def source(self, node: Node) -> str:
        return self.text[node.start : node.end]

    def check(self, *more: str) -> None:
        """Raises everything reported so far, in the file's order."""
        more = (*dict.fromkeys(self.elsewhere), *more)
        if self.problems or more:
            ordered = sorted(dict.fromkeys(self.problems), key=lambda problem: problem[0])
            raise HeistError(*(f"{self.name}:{line}: {text}" for line, text in ordered), *more)

    def encode(self, text: str) -> bytes:
        encoding, mark, line_end = self.saved_as
        return (mark + text.replace("\n", line_end)).encode(encoding)


def read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            kind = "is a folder, not a file" if path.is_dir() else "there is no such file"
            raise HeistError(f"{path}: {kind}.")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise HeistError(f"{path}: can't be read: {error.strerror}.") from error
    if len(data) > MOST_BYTES:
        raise HeistError(f"{path}: this file is over the limit of {MOST_BYTES:,} bytes.")
    return data


def decode(data: bytes, name: str) -> Document:
    try:
        reader = yaml.reader.Reader(data)
    except yaml.reader.ReaderError as error:
        raise HeistError(yaml_hints.unreadable(data, name, error)) from error
    text = reader.buffer.removesuffix("\0")
    saved_as = (
        str(reader.encoding),
        "\ufeff" * text.startswith("\ufeff"),
        "\r\n" if "\r\n" in text else "\n",
    )
    return Document(name, re.sub(r"\r\n?", "\n", text.lstrip("\ufeff")), saved_as=saved_as)


def load(path: Path) -> Document:
    return parse(decode(read_bytes(path), str(path)))


def parse(document: Document) -> Document:
    """Fills in the tree. A line that isn't YAML is reported and mended, to find the next one."""
    for _ in range(MOST_REPAIRS):
        found = len(document.problems)
        try:
            _build(document)
            return document
        except yaml.MarkedYAMLError as error:
            del document.problems[found:]
            line, message, mended = yaml_hints.explain(document.text, error)
            document.problems.append((line, message))
            if mended is None or len(mended) > MOST_BYTES // 10:
                break
            document.text = mended
    document.check()
    return document


def _build(document: Document) -> None:
    top = Node(1, 0, 0, items=[])
    stack = [(top, "", 0, 0)]  # each open collection, its anchor, and the totals when it opened
    anchors: dict[str, tuple[Node, int, int]] = {}
    unused: dict[str, Node] = {}
    values = characters = 0
    for event in yaml.parse(document.text, LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            node, anchor, values_then, characters_then = stack.pop()
            node.end = event.end_mark.index if node.style or not node.items else node.items[-1].end  # type: ignore[union-attr]
            if anchor:
                anchors[anchor] = (node, values - values_then, characters - characters_then)
            continue
        if not isinstance(event, yaml.NodeEvent):
            continue
        node = Node(event.start_mark.line + 1, event.start_mark.index, event.end_mark.index)  # type: ignore[union-attr]
        stack[-1][0].items.append(node)  # type: ignore[union-attr]
        node.anchor = event.anchor or ""
        values += 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                if any(event.anchor == anchor for _, anchor, *_ in stack):
                    _refuse(document, node, f"*{event.anchor} contains itself, which is a cycle.")
                raise _not_text("found an unknown alias", event)
            target, more_values, more_characters = anchors[event.anchor]
            node.text, node.items, node.mapping = target.text, target.items, target.mapping
            node.style, node.alias = target.style, True
            values, characters = values + more_values, characters + more_characters
            unused.pop(event.anchor, None)
        else:
            if event.tag not in (None, "tag:yaml.org,2002:str"):  # type: ignore[attr-defined]
                raise _not_text("found a tag", event)
            if isinstance(event, yaml.ScalarEvent):
                node.text, node.style = event.value, event.style or ""
                characters += len(node.text)
                if event.anchor:
                    anchors[event.anchor], unused[event.anchor] = (node, 0, len(node.text)), node
            else:
                node.items, node.mapping = [], isinstance(event, yaml.MappingStartEvent)
                node.style = "flow" if event.flow_style else ""  # type: ignore[attr-defined]
                stack.append((node, event.anchor or "", values, characters))
                if len(stack) > MOST_DEPTH:
                    _refuse(document, node, f"nesting is over the limit of {MOST_DEPTH} levels.")
        if values > MOST_VALUES or characters > MOST_CHARACTERS:
            limits = f"{MOST_VALUES:,} values and {MOST_CHARACTERS:,} characters"
            _refuse(document, node, f"with its aliases, this file is over the limit of {limits}.")
    for anchor, node in unused.items():
        fix = yaml_hints.quoted(document.source(node))
        document.report(node, f"&{anchor} would be dropped. If it is text, write {fix}")
    roots = [node for node in top.items or [] if not node.nothing]
    for extra in roots[1:]:
        document.report(extra, "a second document starts here. Delete the --- line above it.")
    document.root = roots[0] if roots else Node(1, 0, 0)


def _refuse(document: Document, node: Node, message: str) -> None:
    document.report(node, message)
    document.check()


def _not_text(problem: str, event: Any) -> yaml.MarkedYAMLError:
    """Valid YAML that a GM will have meant as text."""
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
