"""What `validate` tells a pack's author: what is left of the default, and what is never drawn."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from textwrap import shorten

from heistpress.adventure.passed_over import passed_over
from heistpress.engine.forms import Word
from heistpress.engine.game import Game
from heistpress.engine.prose import PLACEHOLDER
from heistpress.engine.tables import Tables
from heistpress.files import packs
from heistpress.files.pack_reach import Reach, Row

MOST_NAMED, MOST_NEVER = 8, 10
# These say where a thing goes or what else it is called, and are never printed.
NOT_PROSE = re.compile(r"(^|\.)(was|also|tags|room|for|venue|haul|size|shape|form|kind)$|\..*\.")


def _listed(names: Sequence[str], most: int = 0) -> str:
    more = f" and {len(names) - most} more" if 0 < most < len(names) else ""
    return ", ".join(names[: most or None]) + more


def _brief(text: str) -> str:
    return shorten(text, 50, placeholder="…")


class Review:
    def __init__(self, game: Game, path: Path) -> None:
        self.editor, setting = packs.applied(game, packs.pack_documents([path]))
        self.tables = Tables(self.editor.groups, setting, self.editor.base)
        self.reach, self.written = Reach(self.tables), self.editor.written
        ours = (name for name in self.tables.base.groups if not NOT_PROSE.search(name))
        self.names = [name for name in ours if not isinstance(self.editor.form_of(name), Word)]

    def _has_ours(self, rows: Iterable[Row]) -> bool:
        return any(
            row not in self.written and re.search(r"\w", PLACEHOLDER.sub("", row[2]))
            for row in rows
        )

    def falling_back(self, usual: bool) -> list[str]:
        """A table's details go without saying, if its own entries are the default's."""
        found = [name for name in self.names if self._has_ours(self.reach.rows(name, usual))]
        return sorted(name for name in found if name.rpartition(".")[0] not in found)

    def fallbacks(self) -> list[str]:
        """In full only for a pack that names a setting, and so means to leave none."""
        usual = self.falling_back(usual=True)
        if not self.tables.setting.name:
            touched = sorted({name.partition(".")[0] for name, _, _ in self.written})
            whole = [name for name in touched if name not in usual]
            mixed = [name for name in touched if name in usual]
            said = [f"It replaces {_listed(whole, MOST_NAMED)}."] * bool(whole)
            said += [f"It shares {_listed(mixed, MOST_NAMED)} with the default."] * bool(mixed)
            rest = "All other tables fall" if touched else "All tables fall"
            return [" ".join([*said, f"{rest} back on the default."])] if usual else said
        seldom = [name for name in self.falling_back(usual=False) if name not in usual]
        lines = [f"These tables fall back on the default: {_listed(usual)}."] * bool(usual)
        if seldom:
            names = _listed(seldom, MOST_NAMED * bool(usual))
            lines.append(f"These fall back on it where a GM types their own words: {names}.")
        return lines or ["No table falls back on the default."]

    def _lost(self) -> dict[Row, str]:
        """Why each entry is never drawn from its group."""
        why = dict(passed_over(self.tables))
        typed = {(name, entry) for name, _, entry in self.written}
        for name, key, entry in self.written:
            if (name.rpartition(".")[0], key) in typed:
                continue  # a detail, which shares its entry's fate
            if not (self.reach.is_reached(name, key) or self.reach.can_be_named(name, key)):
                parent = self.reach.parent(name)
                cause = f"nothing in {parent} leads to" if parent else "no card picks"
                why[name, key, entry] = f'{cause} its group, "{_brief(key)}"'
        return why

    def never_drawn(self) -> list[str]:
        """One line for each group."""
        why, groups = self._lost(), self.tables.groups
        # What a later pack has replaced is gone on purpose.
        rows = [row for row in self.written if row[2] in groups[row[0]].get(row[1], ())]
        drawn = {(name, entry) for name, key, entry in rows if (name, key, entry) not in why}
        found: dict[str, str] = {}
        for name, key, entry in rows:
            if (name, entry) not in drawn:
                said = f'"{_brief(entry)}" can never be drawn: {why[name, key, entry]}.'
                found.setdefault(
                    f"{name} {key}", f"{self.written[name, key, entry]}: {name}: {said}"
                )
        lines = list(found.values())
        more = [f"{len(lines) - MOST_NEVER} more groups have entries that can never be drawn."]
        return lines[:MOST_NEVER] + more * (len(lines) > MOST_NEVER)
