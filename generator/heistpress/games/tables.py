"""Random tables in memory.

A table has groups, and a group has weighted entries. A group's key is the card or the entry that
it depends on, so the rooms of a venue are the group of `venues.rooms` named after that venue.
"""

from collections.abc import Mapping

ANY = "any"
Pool = Mapping[str, float]
Groups = Mapping[str, Pool]


class Tables:
    def __init__(self, groups: Mapping[str, Groups], base: "Tables | None" = None) -> None:
        self.groups = groups
        self.base = base or self  # before any pack: its words keep their meaning in a stored file
        self._keys: dict[str, dict[str, str]] = {}

    def pool(self, table: str, *keys: str) -> Pool:
        """The first of the groups `keys` that the table has, or else its group for anything."""
        groups = self.groups[table]
        for key in (*keys, ANY):
            if key in groups:
                return groups[key]
        return {entry: weight for pool in groups.values() for entry, weight in pool.items()}

    def keys(self, table: str) -> Mapping[str, str]:
        """Every entry of a table, with the key of its group."""
        if table not in self._keys:
            groups = self.groups[table].items()
            self._keys[table] = {entry: key for key, pool in groups for entry in pool}
        return self._keys[table]
