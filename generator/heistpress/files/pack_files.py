"""Finds the tables that a pack keeps in files of their own, and puts their rows in its tree."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from heistpress.errors import HeistError, Mistake
from heistpress.files import yaml_tree
from heistpress.files.nearby import within
from heistpress.files.reading import peek
from heistpress.files.table_files import is_table_file, rows_in
from heistpress.files.yaml_tree import Document, Node

MOST_TABLE_FILES = 100


def _named_tables(document: Document) -> Iterator[tuple[str, Node]]:
    """Where a table, one of its groups or an item of either is a file's name."""
    for verb in peek(document, "add", "replace").values():
        for name, table in verb.pairs if verb.mapping else ():
            for group in [value for _, value in table.pairs] if table.mapping else [table]:
                nodes = [group] if group.items is None or group.mapping else group.items
                yield from ((name.text, node) for node in nodes if is_table_file(node))


def table_files(document: Document, folder: Path) -> tuple[tuple[Path, bytes], ...]:
    files, problems = list[tuple[Path, bytes]](), []
    for table, node in _named_tables(document):
        try:
            if not (path := within(node.text.strip(), folder, folder)).is_file():
                raise Mistake(f"there is no file {path}.")
            if len(files) == MOST_TABLE_FILES:
                raise Mistake(f"a pack may name {MOST_TABLE_FILES} files at most.")
            files.append((path, yaml_tree.read_bytes(path)))
        except Mistake as mistake:
            problems.append(f"{document.place(node)}: {table}: {mistake}")
    if problems:
        raise HeistError(*problems)
    return tuple(files)


@lru_cache(maxsize=32)
def with_table_files(text: str, name: str, files: tuple[tuple[Path, bytes], ...]) -> Document:
    """The pack as if it listed each file's rows itself."""
    document = yaml_tree.parse(Document(name, text, attached=dict(files)))
    for (table, node), (path, data) in zip(list(_named_tables(document)), files, strict=True):
        try:
            node.text, node.items = "", rows_in(yaml_tree.decode(data, str(path)), table)
            node.style, node.file = "", str(path)
        except HeistError as error:
            node.text = ""
            document.elsewhere += error.problems
    return document
