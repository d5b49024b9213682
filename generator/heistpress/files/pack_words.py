"""Applies a pack's `words`, which keep the shape that the game's own have."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any

from heistpress.engine.fields import PUBLIC, Field
from heistpress.engine.game import Game
from heistpress.engine.prose import PLACEHOLDER, unknown_placeholders
from heistpress.errors import Mistake, unknown
from heistpress.files.reading import entries, key_name, text_of
from heistpress.files.words import own_words
from heistpress.files.yaml_tree import Document, Node

CREDITS = ("words.credit", "words.short_credit")  # the licence asks that ours stay
PITCH = "words.one_line"


def one_line(document: Document, node: Node, limit: int) -> str:
    """Raises Mistake."""
    text = " ".join(text_of(document, node).split())
    if not text:
        raise Mistake("this can't be empty. Write some words, or delete the line.")
    if len(text) > limit:
        raise Mistake(f"this has {len(text):,} characters; the limit is {limit}.")
    return text


def room_for(ours: str) -> int:
    """How long a text may be that takes the place of one of ours."""
    return len(ours) * 3 // 2 + 30


class Rewording:
    def __init__(self, game: Game, document: Document) -> None:
        self.game, self.document = game, document

    def applied(self, words: dict[str, Any], node: Node) -> dict[str, Any]:
        return self._keyed("words", own_words(self.game), words, node)

    def _any(self, path: str, ours: Any, now: Any, node: Node) -> Any:
        """`ours` is the game's own wording, and `now` is what earlier packs have made of it."""
        try:
            if isinstance(ours, dict):
                return self._keyed(path, ours, now, node)
            if isinstance(ours, list):
                return self._listed(path, ours, now, node)
            return self._text(path, ours, now, node)
        except Mistake as mistake:
            self.document.report(node, f"{path}: {mistake}")
            return now

    def _keyed(
        self, path: str, ours: Mapping[str, Any], now: dict[str, Any], node: Node
    ) -> dict[str, Any]:
        keys = {key_name(key): key for key in ours}
        found = {keys[k]: value for k, value in entries(self.document, node, keys, path).items()}
        return now | {k: self._any(f"{path}.{k}", ours[k], now[k], v) for k, v in found.items()}

    def _listed(self, path: str, ours: list[Any], now: list[Any], node: Node) -> list[Any]:
        """A whole list, or some of its items by number."""
        if _is_numbered(node):
            own, present = ({str(n): v for n, v in enumerate(each, 1)} for each in (ours, now))
            return list(self._keyed(path, {n: own[n] for n in present}, present, node).values())
        items = [node] if node.items is None or node.mapping else node.items
        patterns = self.game.optional_words
        fewest = 1 if any(fnmatchcase(path, f"words.{each}") for each in patterns) else len(ours)
        if not fewest <= len(items) <= len(ours):
            wanted = len(ours) if fewest == len(ours) else f"{fewest} to {len(ours)}"
            raise Mistake(f"this list needs {wanted} items, and has {len(items)}.")
        return [
            self._any(f"{path}.{number}", own, own, item)
            for number, (own, item) in enumerate(zip(ours, items, strict=False), 1)
        ]

    def _text(self, path: str, ours: str, now: str, node: Node) -> str:
        if path in CREDITS:
            return f"{now} {one_line(self.document, node, len(ours) // 2)}"
        text = one_line(self.document, node, room_for(ours))
        known = [match[1] for match in PLACEHOLDER.finditer(ours)]
        if path == PITCH:
            variables = self.game.variables.items()
            known += [n for n, v in variables if isinstance(v, Field) and v.seen is PUBLIC]
            strange = unknown_placeholders(text, known)
        else:
            strange = [match[0] for match in PLACEHOLDER.finditer(text) if match[1] not in known]
        if strange and not known:
            raise Mistake(f"{strange[0]} is not filled in here. Write it out in words.")
        if strange:
            raise Mistake(unknown(strange[0], "a placeholder here", {f"{{{n}}}": 0 for n in known}))
        return text


def _is_numbered(node: Node) -> bool:
    return node.mapping and all(key.text.isdigit() for key, _ in node.pairs)
