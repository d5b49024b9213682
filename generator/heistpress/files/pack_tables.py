"""Applies the `add` and `replace` of one pack to a game's tables."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from heistpress.engine.forms import LINE_LIMIT, NAME_LIMIT, TEXT, Form, ListOf, Word
from heistpress.engine.game import Game
from heistpress.engine.pronouns import PRONOUN_FORMS
from heistpress.engine.prose import unknown_placeholders
from heistpress.engine.roll_table import RollTable, as_numbered, by_weight
from heistpress.engine.tables import ANY, Tables
from heistpress.errors import Mistake, closest, unknown
from heistpress.files.pasted import is_numbering, lines_of_a_table, numbered_rows
from heistpress.files.reading import clean, entries, key_name, text_of
from heistpress.files.yaml_tree import Document, Node

Edits = dict[str, dict[str, dict[str, float]]]
MOST_WEIGHT = 1_000_000
MOST_OWN = 100  # tables
ANY_ENTRY_MAY_HAVE = ("text", "weight", "was", "tags")


def _is_own(name: str, known: Collection[str]) -> bool:
    key = key_name(name)
    return not ("." in key or key in known or closest(key, known, cutoff=0.8))


class TableEditor:
    """With no `base` it reads the game's own tables, which say what tables there are."""

    def __init__(self, game: Game, base: Tables | None) -> None:
        self.game, self.base = game, base
        groups = base.groups if base else {}
        self.groups: Edits = {
            name: {key: dict(pool) for key, pool in table.items()} for name, table in groups.items()
        }
        self.fields = {field.draw.table: field for field in game.outline.fields}
        self.own: dict[str, RollTable] = {}
        self.keys: list[tuple[str, str, Node]] = []
        self.written: dict[tuple[str, str, str], str] = {}  # the place of each entry of a pack
        self.places: dict[tuple[str, str], str] = {}  # where each was last typed

    def apply(self, document: Document, found: dict[str, Node]) -> None:
        self.document, self.keys = document, []
        for verb in ("replace", "add"):
            if verb in found:
                self.tables(verb, found[verb])
        pools = (pool for table in self.groups.values() for pool in table.values())
        texts = {text for pool in pools for text in pool} if self.keys else set()
        for name, key, node in self.keys:
            if key not in texts:
                others = [group for group in self.groups[name] if group != key]
                document.report(node, unknown(key, f"a group of {name}", others))

    def tables(self, verb: str, node: Node) -> None:
        """A name that is nothing like one of the game's is a table of the GM's own."""
        known = self.base.groups if self.base else None
        if known and node.mapping:
            own = list(islice((p for p in node.pairs if _is_own(p[0].text, known)), MOST_OWN))
            apart = {id(each) for pair in own for each in pair}
            mine = replace(node, items=[each for pair in own for each in pair])
            for name, table in entries(self.document, mine, None, verb).items():
                try:
                    self.own_table(clean(name), table)
                except Mistake as mistake:
                    self.report(name, table, mistake)
            node = replace(node, items=[n for n in node.items or () if id(n) not in apart])
        for name, table in entries(self.document, node, known, verb).items():
            self.table(name, table, afresh=verb == "replace")

    def own_table(self, name: str, node: Node) -> None:
        if node.mapping or not 0 < len(name) <= NAME_LIMIT:
            raise Mistake(
                f"a table of your own is a list, with a name of {NAME_LIMIT} letters at most."
            )
        if pool := self.rows(name, node):
            rows = numbered_rows([text for _, text, _ in self.typed_rows(name, node)])
            table = rows and as_numbered([(row.low, row.high, row.text) for row in rows])
            self.own[name] = table or by_weight(pool)

    def table(self, name: str, node: Node, afresh: bool) -> None:
        table = self.groups.setdefault(name, {})
        if node.mapping:
            typed = entries(self.document, node, None, name)
            rows = {
                self.group(name, key, value): self.rows(name, value) for key, value in typed.items()
            }
        else:
            # A plain list goes into every group.
            rows = dict.fromkeys(table or [ANY], self.rows(name, node))
        if afresh and not all(rows.values()):
            self.document.report(node, f"{name}: a table can't be replaced with nothing.")
        for key, pool in rows.items():
            if pool:
                self.note(name, key, pool)
                table[key] = dict(pool) if afresh else table.get(key, {}) | pool

    def note(self, name: str, key: str, pool: Iterable[str]) -> None:
        if self.base:
            self.written |= {(name, key, text): self.places[name, text] for text in pool}

    def group(self, name: str, typed: str, node: Node) -> str:
        """The key that `typed` means: `king`, `K` and `a casino-owner` are one group."""
        table = self.groups[name]
        if self.base is None or typed in table:
            return typed
        if key := next((key for key in table if key_name(key) == key_name(typed)), None):
            return key
        if (current := self.base.current(typed)) != typed:
            return current
        user = self.fields.get(name)
        for form in [field.form for field in (user, *user.draw.by)] if user else ():
            with suppress(Mistake):
                key = form.key(str(form.parse(typed, self.base)), self.base)
                if key in table and key != ANY:
                    return key
        self.keys.append((name, typed, node))
        return typed

    def typed_rows(self, name: str, node: Node) -> list[tuple[Node, str, float]]:
        rows: list[tuple[Node, str, float]] = []
        for row in [node] if node.items is None or node.mapping else node.items:
            try:
                if row.items is not None and not (row.mapping or row.style):  # a file's rows
                    rows += self.weighed_rows(name, row)
                elif not row.blank:
                    rows += self.row(name, row)
            except Mistake as mistake:
                self.report(name, row, mistake)
        return rows

    def weighed_rows(self, name: str, node: Node) -> list[tuple[Node, str, float]]:
        rows = self.typed_rows(name, node)
        if not (pasted := self.base and numbered_rows([text for _, text, _ in rows])):
            return rows
        return [(row, new.text, new.weight) for (row, *_), new in zip(rows, pasted, strict=True)]

    def rows(self, name: str, node: Node) -> dict[str, float]:
        pool: dict[str, float] = {}
        for row, text, weight in self.weighed_rows(name, node):
            try:
                text = self.checked(name, text)
                self.places[name, text] = f"{row.file or self.document.name}:{row.line}"
                pool[text] = pool.get(text, 0) + weight
            except Mistake as mistake:
                self.report(name, row, mistake)
        return pool

    def report(self, name: str, node: Node, mistake: Mistake) -> None:
        self.document.report(node, f"{name}: {mistake}")

    def row(self, name: str, row: Node) -> list[tuple[Node, str, float]]:
        """An entry and its weight; or several, if they are numbered lines in one block."""
        if not row.mapping or (row.style and all(value.blank for _, value in row.pairs)):
            text = text_of(self.document, row)
            lines = lines_of_a_table(text) if self.base else [text]
            return [(row, " ".join(line.split()), 1) for line in lines]
        if len(row.pairs) == 1 and is_numbering(row.pairs[0][0].text):  # as in "- 1-3: a hat"
            return [(row, f"{row.pairs[0][0].text}: {text_of(self.document, row.pairs[0][1])}", 1)]
        found = entries(self.document, row, self.keys_of_entry(name) if self.base else None, name)
        if "text" not in found or found["text"].blank:
            raise Mistake(
                'an entry with details needs "text".'
                " If this is all one text, put double quotes around it."
            )
        text = " ".join(text_of(self.document, found.pop("text")).split())
        weight = text_of(self.document, found.pop("weight"), False) if "weight" in found else ""
        if weight and not (
            re.fullmatch(r"[0-9]*\.?[0-9]+", weight) and 0 < float(weight) <= MOST_WEIGHT
        ):
            raise Mistake(
                f'a weight is a number above 0 and up to {MOST_WEIGHT:,}, not "{weight[:40]}".'
            )
        for detail, value in found.items():
            if pool := self.rows(f"{name}.{detail}", value):
                self.note(f"{name}.{detail}", text, pool)
                self.groups.setdefault(f"{name}.{detail}", {})[text] = pool
        return [(row, text, float(weight or 1))]

    def form_of(self, name: str) -> Form[Any]:
        lookups, field = self.game.outline.lookups, self.fields.get(name)
        form = (
            field.form
            if field
            else next((lookups[end] for end in lookups if f".{name}".endswith(f".{end}")), TEXT)
        )
        return form.item if isinstance(form, ListOf) else form

    def keys_of_entry(self, name: str) -> list[str]:
        details = [t.removeprefix(f"{name}.") for t in self.groups if t.rpartition(".")[0] == name]
        return [*ANY_ENTRY_MAY_HAVE, *details]

    def checked(self, name: str, text: str) -> str:
        if self.base is None:
            return text
        form = self.form_of(name)
        if not 0 < len(text) <= (limit := min(form.limit, LINE_LIMIT)):
            raise Mistake(f"this entry has {len(text):,} characters; the limit is {limit}.")
        known = [*self.game.variables, *PRONOUN_FORMS, "motif"]
        for typed in unknown_placeholders(text, known):
            raise Mistake(unknown(typed, "a placeholder", (f"{{{word}}}" for word in known)))
        return form.parse(text, self.base) if isinstance(form, Word) else text
