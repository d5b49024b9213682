"""Works out which entries a heist can draw once packs have applied, and whose they are."""

from collections.abc import Iterator, Mapping
from functools import cache

from heistpress.engine.tables import ANY, Tables

Row = tuple[str, str, str]  # a table, a group and an entry


class Reach:
    """A group is for a card or the like, or else for an entry of its table's parent."""

    def __init__(self, tables: Tables) -> None:
        self.tables, self.base = tables, tables.base
        self.parent, self.groups = cache(self._parent), cache(self._groups)
        self.entries, self.by_card = cache(self._entries), cache(self._by_card)
        self._cards = {
            key
            for name, table in self.base.groups.items()
            for key in table
            if key not in self._known(self.parent(name))
        }

    def _known(self, name: str) -> Mapping[str, str]:
        return self.base.keys(name) if name in self.base.groups else {}

    def _parent(self, name: str) -> str:
        if "." in name:
            return name.rpartition(".")[0]
        keys = self.base.groups[name].keys() - {ANY}
        others = (other for other in self.base.groups if other != name and "." not in other)
        return next((other for other in others if keys and keys <= self._known(other).keys()), "")

    def _entries(self, name: str) -> frozenset[str]:
        """Those that can be drawn for any heist, the GM's own words included."""
        table = self.tables.groups[name]
        pools = (pool for key, pool in table.items() if self.is_reached(name, key))
        return frozenset(entry for pool in pools for entry in pool)

    def _groups(self, name: str) -> frozenset[str]:
        """Those that a heist can come to with none of the GM's own words."""
        table, parent = self.tables.groups[name], self.parent(name)
        if not parent:
            return frozenset(table if table.keys() <= {ANY} else self.by_card(name))
        above = self.tables.groups[parent]
        usual = {entry for key in self.groups(parent) for entry in above[key]}
        found = usual & table.keys()
        if usual - found:
            # With no group for anything, a table offers all that it has.
            found |= table.keys() & {ANY} or (set() if "." in name else table.keys())
            found |= self.by_card(name)
        return frozenset(found)

    def _by_card(self, name: str) -> set[str]:
        keys = self.tables.groups[name].keys() & self._cards
        return keys - self._known(self.parent(name)).keys() - {ANY}

    def is_reached(self, name: str, key: str) -> bool:
        if key == ANY or key in self.groups(name) or key in self.by_card(name):
            return True
        return bool(self.parent(name)) and key in self.entries(self.parent(name))

    def can_be_named(self, name: str, key: str) -> bool:
        """A GM may still ask for one of the default's scenes or aces, and so get its group."""
        return "." not in name and key in self._known(self.parent(name))

    def rows(self, name: str, usual: bool) -> Iterator[Row]:
        """What any heist can draw, or else what only one with the GM's own words can."""
        for key, pool in self.tables.groups[name].items():
            if (key in self.groups(name)) == usual and self.is_reached(name, key):
                yield from ((name, key, entry) for entry in pool)
