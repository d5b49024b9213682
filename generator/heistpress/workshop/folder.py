"""The folder that the workshop was started in. It reads and writes no other."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path

from heistpress.errors import HeistError, Mistake
from heistpress.files import packs, yaml_tree
from heistpress.files.atomic import write_atomically
from heistpress.files.nearby import within
from heistpress.files.reading import peek
from heistpress.site.settings import HEISTS, SETTINGS_FILES
from heistpress.site.sources import files_in

MOST_LISTED = 24


@dataclass(frozen=True)
class Folder:
    top: Path

    def inside(self, name: str) -> Path:
        try:
            return within(name, self.top, self.top)
        except (Mistake, ValueError) as error:
            raise HeistError(
                f'"{name[:60]}" is not in the folder where the workshop was started.'
            ) from error

    def heist_file(self, name: str) -> Path:
        path = self.inside(name)
        if path.suffix.lower() not in packs.SUFFIXES:
            raise HeistError(f'"{name[:60]}" is not a heist file, whose name ends in .yaml.')
        return path

    def name_of(self, path: Path) -> str:
        """What the page calls a heist file that the command named."""
        real = path.parent.resolve() / path.name
        name = (real.relative_to(self.top) if real.is_relative_to(self.top) else real).as_posix()
        yaml_tree.read_bytes(self.heist_file(name))
        return name

    def heists(self) -> list[tuple[str, str]]:
        """The name and title of each heist file here, the latest first."""
        files = [
            path
            for home in (self.top, self.top / HEISTS)
            for path in files_in(home, packs.SUFFIXES, deep=False)
            if path.name.lower() not in SETTINGS_FILES and path.exists()
        ]
        files.sort(key=lambda path: path.stat().st_mtime, reverse=True)
        names = (path.relative_to(self.top).as_posix() for path in files[:MOST_LISTED])
        return [(name, title) for name in names if (title := self._title(name))]

    def _title(self, name: str) -> str:
        """Nothing for a pack, or for what can't be read."""
        try:
            document = yaml_tree.load(self.heist_file(name))
        except HeistError:
            return ""
        title = peek(document, "title").get("title")
        return "" if packs.is_pack(document) else (title and title.text[:80]) or name


def add_file(path: Path, data: bytes) -> Path:
    """Writes a new file, with a number in its name if a different file has that name."""
    for number in count(1):
        free = path.with_stem(path.stem + f"-{number}" * (number > 1))
        if free.is_symlink():
            continue
        if not free.exists():
            write_atomically({free: data})
        if free.is_file() and free.read_bytes() == data:
            break
    return free
