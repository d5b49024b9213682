"""Applies the keys of one pack that are not tables: its name, look, wording and defaults."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

from heistpress.engine.forms import Value, Word
from heistpress.engine.game import Game
from heistpress.engine.setting import CHOICES, Setting, Theme
from heistpress.engine.tables import Tables
from heistpress.errors import Mistake
from heistpress.files.field_reader import FieldReader
from heistpress.files.pack_words import Rewording, one_line, room_for
from heistpress.files.reading import entries, text_of
from heistpress.files.words import own_rules, own_words
from heistpress.files.yaml_tree import Document, Node

KEYS = ("setting", "look", "portraits", "words", "rules", "defaults")
NAMING = {"name": 30, "about": 120}  # characters
DEFAULTS = ("players", "hours", "pace", "content", "leave_out")
MOST_PORTRAITS, PORTRAIT_LIMIT = 200, 80
ON_WHITE, ON_BLACK = 4.5, 7  # the least contrast of an accent, as WCAG measures it
T = TypeVar("T")


def _luminance(colour: list[int]) -> float:
    linear = (c / 3294 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return sum(share * c for share, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def _accents(typed: str) -> dict[str, str]:
    """Made from numbers, so that nothing that was typed reaches a stylesheet or a drawing."""
    if not re.fullmatch(r"#?[0-9a-fA-F]{6}", typed):
        raise Mistake('write a colour as six hex digits in double quotes, such as "#0b6e4f".')
    colour = pale = list(bytes.fromhex(typed.lstrip("#")))
    if 1.05 / (_luminance(colour) + 0.05) < ON_WHITE:
        raise Mistake(f"small labels in {typed} would be too pale to read. Choose a darker colour.")
    while (_luminance(pale) + 0.05) / 0.06 < ON_BLACK:
        pale = [min(255, round(c * 1.08) + 6) for c in pale]
    return {"accent": f"#{bytes(colour).hex()}", "accent_on_black": f"#{bytes(pale).hex()}"}


class SettingReader:
    def __init__(self, game: Game, base: Tables, document: Document, found: dict[str, Node]):
        self.game, self.base, self.document, self.found = game, base, document, found

    def applied(self, old: Setting) -> Setting:
        named = dict(self._each("setting", NAMING, self._naming))
        theme = old.theme._asdict()
        for _, choice in self._each("look", ("accent", *CHOICES), self._look):
            theme |= choice
        portraits = dict(old.portraits) | dict(self._each("portraits", None, self._portrait))
        if len(portraits) > MOST_PORTRAITS and "portraits" in self.found:
            limit = f"portraits: there is room for at most {MOST_PORTRAITS}."
            self.document.report(self.found["portraits"], limit)
        rules = dict(old.rules) | dict(self._each("rules", own_rules(self.game), self._rule))
        return Setting(
            Theme(**theme),
            named.get("name", old.name),
            named.get("about", "" if named else old.about),
            self._words(old.words),
            tuple(rules.items()),
            tuple((dict(old.defaults) | self._defaults()).items()),
            tuple(portraits.items()),
        )

    def _each(
        self, section: str, known: Collection[str] | None, read: Callable[[str, Node], T]
    ) -> Iterator[tuple[str, T]]:
        for key, node in self._entries(section, known).items():
            try:
                yield key, read(key, node)
            except Mistake as mistake:
                self.document.report(node, f"{section}.{key[:40]}: {mistake}")

    def _entries(self, section: str, known: Collection[str] | None) -> dict[str, Node]:
        node = self.found.get(section)
        return entries(self.document, node, known, section) if node else {}

    def _naming(self, key: str, node: Node) -> str:
        return one_line(self.document, node, NAMING[key])

    def _look(self, key: str, node: Node) -> dict[str, str]:
        typed = text_of(self.document, node, free=False)
        if key == "accent":
            return _accents(typed)
        return {key: Word(CHOICES[key]).read(typed, self.base)}

    def _portrait(self, entry: str, node: Node) -> str:
        return one_line(self.document, node, PORTRAIT_LIMIT)

    def _rule(self, key: str, node: Node) -> str:
        return one_line(self.document, node, room_for(own_rules(self.game)[key]))

    def _words(self, old: str) -> str:
        if "words" not in self.found:
            return old
        now = json.loads(old) if old else own_words(self.game)
        return json.dumps(Rewording(self.game, self.document).applied(now, self.found["words"]))

    def _defaults(self) -> dict[str, Value]:
        outline, reader = self.game.outline, FieldReader(self.document, self.game, self.base)
        known = [path for path in DEFAULTS if path in outline.slots]
        reader.section(outline.shape, self._entries("defaults", known))
        return reader.given
