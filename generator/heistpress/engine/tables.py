"""Random tables in memory.

A table has groups, and a group has weighted entries. A group's key is the card or the entry that
it depends on, so the rooms of a venue are the group of `venues.rooms` named after that venue.
Such a group is one of the entry's details.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from heistpress.engine.chance import Fixed
from heistpress.engine.roll_table import RollTable

if TYPE_CHECKING:
    from heistpress.engine.setting import Setting

ANY = "any"
Pool = Mapping[str, float]
Groups = Mapping[str, Pool]


class Tables:
    def __init__(
        self,
        groups: Mapping[str, Groups],
        setting: "Setting",
        base: "Tables | None" = None,
        own: Mapping[str, RollTable] | None = None,
    ) -> None:
        self.groups, self.setting = groups, setting
        self.own = own or {}  # the GM's, which are printed and never drawn from
        self.base = base or self  # before any pack: its words keep their meaning in a stored file
        self._keys: dict[str, dict[str, str]] = {}
        self._pools: dict[tuple[str, str], Pool] = {}
        self._details: dict[str, list[Groups]] = {}

    def pool(self, table: str, *keys: str) -> Pool:
        """The first of the groups `keys` that the table has, or else its group for anything."""
        groups, key = self.groups[table], ANY
        for wanted in keys:
            if wanted in groups:
                key = wanted
                break
        if (table, key) not in self._pools:
            pools = [groups[key]] if key in groups else groups.values()
            self._pools[table, key] = Fixed(pair for pool in pools for pair in pool.items())
        return self._pools[table, key]

    def keys(self, table: str) -> Mapping[str, str]:
        """Every entry of a table, with the key of its group."""
        if table not in self._keys:
            groups = self.groups[table].items()
            self._keys[table] = {entry: key for key, pool in groups for entry in pool}
        return self._keys[table]

    def details(self, name: str) -> list[Groups]:
        """Every table of details called `name`, whatever they are details of."""
        if name not in self._details:
            ending = f".{name}"
            self._details[name] = [self.groups[t] for t in self.groups if t.endswith(ending)]
        return self._details[name]

    def detail(self, entry: str, name: str) -> Pool:
        """One of an entry's details, whichever table the entry is in. It may be empty."""
        for groups in self.details(name):
            if entry in groups:
                return groups[entry]
        return {}

    def first(self, entry: str, name: str) -> str:
        """A detail that an entry has just one of, or nothing."""
        return next(iter(self.detail(entry, name)), "")

    @cached_property
    def tagged(self) -> Groups:
        """The content tags of each entry that has any, under its old words too."""
        tags = {entry: pool for groups in self.details("tags") for entry, pool in groups.items()}
        return tags | {old: tags[new] for old, new in self._reworded.items() if new in tags}

    @cached_property
    def _reworded(self) -> dict[str, str]:
        pairs = (pair for groups in self.details("was") for pair in groups.items())
        return {old: entry for entry, olds in pairs for old in olds}

    def current(self, text: str) -> str:
        """The entry that `text` names: a stored file may have the words that it once had."""
        return self._reworded.get(text, text)
