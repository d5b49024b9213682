"""A pack's table as a text, CSV or Markdown file, from a book or a spreadsheet."""

import csv
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import PurePath
from typing import TYPE_CHECKING

from heistpress.errors import HeistError
from heistpress.files.pasted import is_numbering, numbered_rows, starts_numbered
from heistpress.files.reading import key_name
from heistpress.files.yaml_tree import Document, Node

if TYPE_CHECKING:
    from markdown_it.token import Token

SUFFIXES = (".txt", ".csv", ".tsv", ".md")
MOST_ROWS = 1000
MOST_TITLE_LINES = 3
_HEADINGS = {"text", "entry", "entries", "result", "results", "name", "names"}
_DICE = re.compile(r"(?i)\d?d(\d+|%)|roll|dice|die")
_BULLET = re.compile(r"^[-*•] +")
Line = tuple[int, list[str]]  # its number in the file, and its cells


def is_table_file(node: Node) -> bool:
    return node.items is None and node.text.strip().casefold().endswith(SUFFIXES)


def rows_in(file: Document, table: str) -> list[Node]:
    """The file's entries, as the pack might have listed them."""
    suffix = PurePath(file.name).suffix.casefold()
    read = {".txt": _text, ".md": _markdown}.get(suffix, _spreadsheet)
    tidied = ((at, [" ".join(cell.split()) for cell in cells]) for at, cells in read(file))
    lines = _rolls_first(_without_empties(list(tidied)))
    if not 0 < len(lines) <= MOST_ROWS + MOST_TITLE_LINES:
        raise HeistError(f"{file.name}: a table has 1 to {MOST_ROWS:,} rows, not {len(lines):,}.")
    rolled = [row for row, (_, cells) in enumerate(lines) if cells[1:] and is_numbering(cells[0])]
    if rolled and rolled[0] <= MOST_TITLE_LINES:
        return _rolled(file, lines[: rolled[0]], lines[rolled[0] :])
    first = [key_name(cell) for cell in lines[0][1]]
    headed = len(lines) > 1 and bool({*first} & {*_HEADINGS, key_name(table)})
    return [_entry(file, at, cells, first if headed else []) for at, cells in lines[headed:]]


def _without_empties(lines: list[Line]) -> list[Line]:
    """A spreadsheet saves the empty rows and columns around its table."""
    filled = [(at, {n: cell for n, cell in enumerate(cells) if cell}) for at, cells in lines]
    used = sorted({column for _, row in filled if len(row) > 1 for column in row})
    return [
        (at, [row.get(n, "") for n in used] if row.keys() <= {*used} else [*row.values()])
        for at, row in filled
        if row and not any(cell.startswith("```") for cell in row.values())
    ]


def _rolls_first(lines: list[Line]) -> list[Line]:
    """A column headed with dice, such as "d6" or "Roll", may be anywhere."""
    headers = (cells for _, cells in lines[:MOST_TITLE_LINES])
    column = next(
        (n for cells in headers for n, cell in enumerate(cells) if _DICE.fullmatch(cell)), 0
    )
    return [
        (at, [*cells[column : column + 1], *cells[:column], *cells[column + 1 :]])
        for at, cells in lines
    ]


def _rolled(file: Document, titles: list[Line], lines: list[Line]) -> list[Node]:
    """Rows whose first cell is a roll of the dice."""
    for at, (roll, *rest) in lines:
        if not is_numbering(roll):
            advice = "If a spreadsheet made a date of it, format that column as text."
            file.problems.append((at, f'"{roll[:40]}" is not a roll, such as 4 or 1-3. {advice}'))
        elif not any(rest):
            file.problems.append((at, f"the roll {roll} has no text."))
    for at, (roll, *rest) in titles:
        if any(rest) and re.search(r"^\d+[-/.]\w|^\w{3}-\d+$", roll):
            file.problems.append((at, f'"{roll}" looks like a date. Format that column as text.'))
    file.check()
    rolls = [f"{cells[0]} x" for _, cells in lines]
    weighed = numbered_rows(rolls)
    if len(lines) > 1 and not weighed:
        row = next(n for n in range(1, len(lines)) if not numbered_rows(rolls[n - 1 : n + 1]))
        (_, before), (at, cells) = lines[row - 1 : row + 1]
        raise HeistError(f"{file.name}:{at}: the roll {cells[0]} does not follow {before[0]}.")
    header = [key_name(cell) for cell in titles[-1][1][1:]] if titles else []
    if weighed and "text" in header and len(header) > 1:
        return [
            _entry(file, at, [*cells[1 : len(header) + 1], str(row.weight)], [*header, "weight"])
            for (at, cells), row in zip(lines, weighed, strict=True)
        ]
    return [
        _scalar(file, at, f"{cells[0]}. " * bool(weighed) + _joined(cells[1:]))
        for at, cells in lines
    ]


def _entry(file: Document, at: int, cells: list[str], header: list[str]) -> Node:
    """Beside a column headed "text", the others are its details."""
    if "text" not in header or len(header) == 1:
        return _scalar(file, at, _joined(cells))
    pairs = [_scalar(file, at, text) for pair in zip(header, cells, strict=False) for text in pair]
    return Node(at, 0, 0, items=pairs, mapping=True, file=file.name)


def _joined(cells: list[str]) -> str:
    return ": ".join(filter(None, cells))


def _scalar(file: Document, at: int, text: str) -> Node:
    return Node(at, 0, 0, text, style='"', file=file.name)


def _text(file: Document) -> list[Line]:
    return _listed(list(enumerate(file.text.split("\n"), 1)))


def _listed(lines: list[tuple[int, str]]) -> list[Line]:
    """One entry a line; or, if they are numbered, a line with no number carries on the last."""
    lines = [(at, _BULLET.sub("", " ".join(line.split()))) for at, line in lines if line.strip()]
    rows: list[Line] = []
    for at, line in lines:
        if cells := starts_numbered(line):
            rows.append((at, list(cells)))
        elif rows:
            rows[-1][1][1] += f" {line}"
    rolls = [f"{cells[0]} x" for _, cells in rows]
    numbered = numbered_rows(rolls[:2]) and rows[0][0] in dict(lines[: MOST_TITLE_LINES + 1])
    return rows if numbered else [(at, [line]) for at, line in lines]


def _spreadsheet(file: Document) -> list[Line]:
    def split_at(delimiter: str) -> list[Line]:
        reader = csv.reader(file.text.splitlines(keepends=True), delimiter=delimiter)
        try:
            return [(reader.line_num, cells) for cells in reader]
        except csv.Error as error:
            raise HeistError(f"{file.name}:{reader.line_num}: {error}.") from error

    def columned(lines: list[Line]) -> int:
        """How many rows it parts as a spreadsheet would, if that is most of them."""
        rows = [cells for _, cells in lines if cells]
        parted = sum(is_numbering(r[0].strip()) or r[1][:1] != " " for r in rows if len(r) > 1)
        return parted * (2 * parted > len(rows))

    # Without a sign of columns, a comma is part of the sentence.
    return max(map(split_at, "\x1f,;\t"), key=columned)


def _markdown(file: Document) -> list[Line]:
    from markdown_it import MarkdownIt

    tokens = MarkdownIt("js-default").parse(file.text)
    table, listed, loose = list[Line](), list[tuple[int, str]](), list[tuple[int, str]]()
    at, number = 1, ""
    for before, token in pairwise(tokens):
        at = token.map[0] + 1 if token.map else at
        words = "".join(_words(token))
        if token.type == "tr_open":
            table.append((at, []))
        elif token.type == "list_item_open":
            number = f"{token.info}. " * bool(token.info)
        elif before.type in ("th_open", "td_open"):
            table[-1][1].append(words)
        elif before.type == "paragraph_open" and before.level:
            listed.append((at, number + words))
        elif before.type == "paragraph_open":
            loose += enumerate(words.split("\n"), at)
    if table and not any(is_numbering(cells[0]) for _, cells in table):
        return table if "text" in map(key_name, table[0][1]) else table[1:]
    if len({line.partition(" ")[0] for _, line in listed}) == 1 and number:  # 1. on every line
        listed = [(at, line.removeprefix(number)) for at, line in listed]
    return table or _listed(listed or loose)


def _words(token: "Token") -> Iterator[str]:
    for child in token.children or ():
        yield "\n" if child.type.endswith("break") else child.content
