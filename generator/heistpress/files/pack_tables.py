"""Applies the `add` and `replace` of one pack to a game's tables."""

import re
from contextlib import suppress

from heistpress.engine.fields import LINE_LIMIT, NAME_LIMIT, Field, Word
from heistpress.engine.game import Game
from heistpress.engine.prose import PLACEHOLDER, PRONOUN_FORMS
from heistpress.engine.tables import ANY, Tables
from heistpress.errors import Mistake, unknown
from heistpress.files.reading import entries, key_name, text_of
from heistpress.files.yaml_tree import Document, Node

Edits = dict[str, dict[str, dict[str, float]]]
MOST_WEIGHT = 1_000_000


class TableEditor:
    """With no `base` it reads the game's own tables, which say what tables there are."""

    def __init__(self, game: Game, base: Tables | None) -> None:
        self.game, self.base = game, base
        groups = base.groups if base else {}
        self.groups: Edits = {
            name: {key: dict(pool) for key, pool in table.items()} for name, table in groups.items()
        }
        self.fields: dict[str, Field] = {field.table: field for field in game.fields}
        self.keys: list[tuple[str, str, Node]] = []

    def apply(self, document: Document, found: dict[str, Node]) -> None:
        self.document, self.keys = document, []
        for verb in ("replace", "add"):
            if verb in found:
                known = self.base.groups if self.base else None
                for name, node in entries(document, found[verb], known, verb).items():
                    self.table(name, node, replace=verb == "replace")
        texts = {text for table in self.groups.values() for pool in table.values() for text in pool}
        for name, key, node in self.keys:
            if key not in texts:
                others = [group for group in self.groups[name] if group != key]
                document.report(node, unknown(key, f"a group of {name}", others))

    def table(self, name: str, node: Node, replace: bool) -> None:
        table = self.groups.setdefault(name, {})
        if node.mapping:
            typed = entries(self.document, node, None, name)
            rows = {
                self.group(name, key, value): self.rows(name, value) for key, value in typed.items()
            }
        else:
            # A plain list goes into every group.
            rows = dict.fromkeys(table or [ANY], self.rows(name, node))
        if replace and not all(rows.values()):
            self.document.report(node, f"{name}: a table can't be replaced with nothing.")
        for key, pool in rows.items():
            if pool:
                table[key] = dict(pool) if replace else table.get(key, {}) | pool

    def group(self, name: str, typed: str, node: Node) -> str:
        """The key that `typed` means: `king`, `K` and `a casino-owner` are one group."""
        table = self.groups[name]
        if self.base is None or typed in table:
            return typed
        if key := next((key for key in table if key_name(key) == key_name(typed)), None):
            return key
        user = self.fields.get(name)
        for field in self.game.fields:
            if field.table == name or (user and field.path in user.needs):
                with suppress(Mistake):
                    if (
                        key := field.key(field.parse(typed, self.base), self.base)
                    ) in table.keys() - {ANY}:
                        return key
        self.keys.append((name, typed, node))
        return typed

    def rows(self, name: str, node: Node) -> dict[str, float]:
        pool: dict[str, float] = {}
        for row in [node] if node.items is None or node.mapping else node.items:
            try:
                if not row.blank:
                    text, weight = self.row(name, row)
                    pool[text] = pool.get(text, 0) + weight
            except Mistake as mistake:
                self.document.report(row, f"{name}: {mistake}")
        return pool

    def row(self, name: str, row: Node) -> tuple[str, float]:
        if not row.mapping or (row.style and all(value.blank for _, value in row.pairs)):
            return self.text(name, row), 1
        details = [t.removeprefix(f"{name}.") for t in self.groups if t.rpartition(".")[0] == name]
        found = entries(
            self.document, row, ["text", "weight", *details] if self.base else None, name
        )
        if "text" not in found or found["text"].blank:
            raise Mistake(
                'an entry with details needs "text".'
                " If this is all one text, put double quotes around it."
            )
        text = self.text(name, found.pop("text"))
        weight = text_of(self.document, found.pop("weight"), False) if "weight" in found else ""
        if weight and not (
            re.fullmatch(r"[0-9]*\.?[0-9]+", weight) and 0 < float(weight) <= MOST_WEIGHT
        ):
            raise Mistake(
                f'a weight is a number above 0 and up to {MOST_WEIGHT:,}, not "{weight[:40]}".'
            )
        for detail, value in found.items():
            if pool := self.rows(f"{name}.{detail}", value):
                self.groups.setdefault(f"{name}.{detail}", {})[text] = pool
        return text, float(weight or 1)

    def text(self, name: str, node: Node) -> str:
        text = " ".join(text_of(self.document, node).split())
        if self.base is None:
            return text
        field = self.fields.get(name)
        limit = min(field.limit, LINE_LIMIT) if field else NAME_LIMIT // 2
        if not 0 < len(text) <= limit:
            raise Mistake(f"this entry has {len(text):,} characters; the limit is {limit}.")
        known = [*self.game.variables, *PRONOUN_FORMS, "motif"]
        for match in PLACEHOLDER.finditer(text):
            if not match[2] and match[1].lower() not in known:
                raise Mistake(unknown(match[0], "a placeholder", (f"{{{word}}}" for word in known)))
        return field.parse(text, self.base) if isinstance(field, Word) else text
