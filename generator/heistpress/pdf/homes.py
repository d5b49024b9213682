"""Chooses each packet's folder: the one that it had last time, or else a new one.

A packet's seal names its owner as FINGERPRINT_ORIGIN. The origin is a hash that stands for the
heist file, and is empty if there was none. Release 1.0.0 wrote the fingerprint alone.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from itertools import chain, count, takewhile
from pathlib import Path

from heistpress.engine.heist import Heist
from heistpress.files.names import slug
from heistpress.pdf.seal import claimed_owner, owner_of

PACKET = "packet"


def formats(stem: Path) -> tuple[Path, Path]:
    return stem.with_suffix(".html"), stem.with_suffix(".pdf")


def owners(stem: Path) -> set[str]:
    """Of the files there. One that is not ours, or has been changed, has an empty owner."""
    return {owner_of(path) for path in formats(stem) if os.path.lexists(path)}


class Homes:
    """The packets' folders inside `folder`, for one run."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.taken = folder, set[Path]()

    def choose(self, heist: Heist) -> tuple[Path, str]:
        """The packet's path without a suffix, and the owner to seal it with."""
        origin, name = self._origin(heist), slug(heist.title)

        def numbered() -> Iterator[Path]:
            return (self.folder / (name if n == 1 else f"{name}-{n}") for n in count(1))

        def is_earlier_print(owner: str) -> bool:
            fingerprint, _, its_origin = owner.partition("_")
            return its_origin == origin if its_origin else fingerprint == heist.fingerprint

        def suits(home: Path) -> bool:
            if home in self.taken or (os.path.lexists(home) and not home.is_dir()):
                return False
            found = owners(home / PACKET)
            return all(map(is_earlier_print, found)) or bool(
                origin and _from_first_release(home, found, heist.seed)
            )

        earlier = self._by_origin.get(origin, []) if origin else []
        # A folder that holds this very heist comes before a gap, or a guess from its seed.
        same = (
            home
            for home in takewhile(Path.exists, numbered())
            if home not in self.taken and _claim(home).startswith(heist.fingerprint)
        )
        self.taken.add(home := next(filter(suits, chain(earlier, same, numbered()))))
        return home / PACKET, f"{heist.fingerprint}_{origin}"

    def _origin(self, heist: Heist) -> str:
        """From the way to the file, so that both can be moved or synced together."""
        if not heist.origin:
            return ""
        file, *choices = heist.origin
        with suppress(ValueError):  # on Windows, there is no way from one drive to another
            file = Path(os.path.relpath(file, self.folder.resolve())).as_posix()
        return sha256(ascii([file, *choices]).encode()).hexdigest()[:16]

    @cached_property
    def _by_origin(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for home in sorted({path.parent for path in self.folder.glob(f"*/{PACKET}.*")}):
            found.setdefault(_claim(home).partition("_")[2], []).append(home)
        return found


def _claim(home: Path) -> str:
    return next(filter(None, map(claimed_owner, formats(home / PACKET))), "")


def _from_first_release(home: Path, found: set[str], seed: str) -> bool:
    """Whether 1.0.0 printed this seed here. Its GM's pages name the seed in a CSS string."""
    html, _ = formats(home / PACKET)
    if not (html.is_file() and all(map(str.isalnum, found))):
        return False
    escaped = re.sub(r"[^\w .,·]", lambda match: f"\\{ord(match[0]):06x} ", f" · seed {seed}\n")
    return escaped.encode() in html.read_bytes()
