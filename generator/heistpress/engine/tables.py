"""Random tables in memory.

A table has groups, and a group has weighted entries. A group's key is the card or the entry that
it depends on, so the rooms of a venue are the group of `venues.rooms` named after that venue.
"""

from collections.abc import Mapping

from heistpress.engine.chance import Fixed

ANY = "any"
Pool = Mapping[str, float]
Groups = Mapping[str, Pool]


class Tables:
    def __init__(self, groups: Mapping[str, Groups], base: "Tables | None" = None) -> None:
        self.groups = groups
        self.base = base or self  # before any pack: its words keep their meaning in a stored file
        self._keys: dict[str, dict[str, str]] = {}
        self._pools: dict[tuple[str, str], Pool] = {}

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
