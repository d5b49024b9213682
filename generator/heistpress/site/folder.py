"""The output folder: changes only what an earlier build wrote, and only when all is ready.

New files wait in a staging folder. A manifest lists each file of ours with its hash, grouped
into units, each under a hash of all that it was made from.
"""

import json
import re
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from stat import S_ISREG
from tempfile import TemporaryDirectory
from typing import Any, TypedDict

from heistpress.errors import HeistError
from heistpress.files.atomic import write_atomically
from heistpress.site import gm_files

MANIFEST, STAGE, LOCK = ".heistpress-site.json", ".heistpress-stage", ".heistpress-lock"
_INSIDE = re.compile(r"(?:[a-z0-9-]+/)*[a-z0-9-]+\.[a-z0-9]+|\.nojekyll")


class Unit(TypedDict):
    """Files that are made together."""

    key: str
    files: dict[str, str]  # path and hash
    facts: dict[str, Any]  # what other pages need to know of it; never a secret


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


@dataclass(frozen=True)
class Folder:
    path: Path
    waiting: Path  # where new files are staged

    def hash_at(self, name: str) -> str | None:
        """Empty for a link or a folder, and None if nothing is there."""
        path = self.path / name
        try:
            return _hash(path.read_bytes()) if S_ISREG(path.lstat().st_mode) else ""
        except FileNotFoundError:
            return None
        except (NotADirectoryError, PermissionError):
            return ""

    def holds(self, unit: Unit | None, key: str) -> bool:
        """Whether `unit` is up to date, and all there."""
        return bool(
            unit
            and unit["key"] == key
            and all(self.hash_at(n) == h for n, h in unit["files"].items())
        )

    def stage(self, key: str, files: Mapping[str, str | bytes], **facts: Any) -> Unit:
        hashes, made, stage = {}, set(), self.waiting
        for name, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            hashes[name] = _hash(data)
            if self.hash_at(name) != hashes[name]:
                if (parent := name.rpartition("/")[0]) not in made:
                    (stage / parent).mkdir(parents=True, exist_ok=True)
                    made.add(parent)
                (stage / name).write_bytes(data)
        return {"key": key, "files": hashes, "facts": facts}


@dataclass
class Update:
    """One build's changes to a folder."""

    folder: Folder
    secrets: bool  # whether the site publishes the GM's material, unless a heist says not to
    before: dict[str, Unit] = field(default_factory=dict)
    ours: dict[str, set[str]] = field(default_factory=dict)  # each file's possible hashes
    units: dict[str, Unit] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    def read_manifest(self) -> None:
        path = self.folder.path / MANIFEST
        if not path.exists():
            return
        try:
            manifest = json.loads(path.read_bytes())
            self.before = manifest["units"]
            listed = [pair for unit in self.before.values() for pair in unit["files"].items()]
            for name, digest in [*listed, *manifest.get("pending", [])]:
                if _INSIDE.fullmatch(name):
                    self.ours.setdefault(name, set()).add(digest)
        except (ValueError, KeyError, TypeError, AttributeError):
            self.before, self.ours = {}, {}
            self.warnings.append(f"{path} is damaged, so pages of earlier builds may be left over.")

    @property
    def was_players_only(self) -> bool:
        """Whether the last build held back a heist's secrets because the site said to."""
        return any(
            "home" in unit["facts"]
            and not unit["facts"].get("own_audience")
            and not any(map(gm_files.is_gms, unit["files"]))
            for unit in self.before.values()
        )

    def _write_manifest(self, **manifest: object) -> None:
        data = json.dumps(manifest, sort_keys=True, separators=(",", ":")).encode()
        if self.folder.hash_at(MANIFEST) != _hash(data):
            write_atomically({self.folder.path / MANIFEST: data})

    def commit(self) -> int:
        """Puts the staged files in place, and removes stale ones. Returns how many changed."""
        top, stage = self.folder.path, self.folder.path / STAGE
        if self.folder.waiting != stage:
            shutil.copytree(self.folder.waiting, stage, dirs_exist_ok=True)
        wanted = {name: h for unit in self.units.values() for name, h in unit["files"].items()}
        staged = {path.relative_to(stage).as_posix() for path in stage.rglob("*.*")}
        stale = self.ours.keys() - wanted.keys()
        there = {n: h for n in sorted(staged | stale) if (h := self.folder.hash_at(n)) is not None}
        if foreign := [n for n, h in there.items() if n in staged and not (h and n in self.ours)]:
            advice = "is in the way, and no build of ours wrote it. Move it, or use another -o."
            raise HeistError(*(f"{top / name} {advice}" for name in foreign))
        if not self.secrets:
            self._leave_no_secrets({*wanted, *self.ours, *(f"{STAGE}/{name}" for name in staged)})
        if staged:
            # If we are stopped from here on, the next build knows both old and new for ours.
            old = [(name, digest) for name, digests in self.ours.items() for digest in digests]
            self._write_manifest(units=self.before, pending=[*old, *wanted.items()])
        for name, digest in there.items():
            if digest and digest not in self.ours[name]:
                self._keep(top / name, name)
        _move_in(stage, top)
        for name in sorted(stale):
            self._remove(name, there.get(name))
        self._write_manifest(units=self.units)
        return len(staged) + len(stale)

    def _leave_no_secrets(self, known: set[str]) -> None:
        """We may not delete GM material that we didn't write, so it stops the build."""
        top = self.folder.path
        if strays := list(gm_files.strays(top, known)):
            advice = "is the GM's, and this site is for players. Move it, or use another -o."
            raise HeistError(*(f"{path} {advice}" for path in strays))
        for path, name in list(gm_files.copies_beside(top)):
            self._keep(path, name)
            path.unlink()

    def _keep(self, path: Path, name: str) -> None:
        """Copies a file that was edited by hand to outside the site."""
        copy = gm_files.place_for_edits(self.folder.path, name)
        write_atomically({copy: path.read_bytes()})
        self.warnings.append(f"{path} was edited. Your version is now {copy}")

    def _remove(self, name: str, digest: str | None) -> None:
        if digest:
            (self.folder.path / name).unlink()
        with suppress(OSError):  # a folder with anything else in it stays
            for parent in Path(name).parents[:-1]:
                (self.folder.path / parent).rmdir()


def _move_in(staged: Path, home: Path) -> None:
    """Folders first, so that no page appears before what it links to."""
    for path in sorted(staged.iterdir(), key=lambda path: (not path.is_dir(), path.name)):
        if path.is_dir() and (home / path.name).is_dir():
            _move_in(path, home / path.name)
        else:
            path.replace(home / path.name)


@contextmanager
def _locked(path: Path, say: Callable[[str], None]) -> Iterator[None]:
    """One build at a time. The system frees the lock of a build that is killed."""
    from filelock import FileLock, Timeout

    made = [folder for folder in (path, *path.parents) if not folder.exists()]
    lock = FileLock(path / LOCK)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        say(f"Waiting for another build of {path} to finish.")
        lock.acquire()
    try:
        yield
    finally:
        if made and not (path / MANIFEST).exists():  # a failed first build leaves nothing
            with suppress(OSError):
                (path / LOCK).unlink()
                for folder in made:
                    folder.rmdir()
        lock.release()


@contextmanager
def updating(path: Path, secrets: bool, say: Callable[[str], None]) -> Iterator[Update]:
    with _locked(path, say), ExitStack() as cleanup:
        stage = path / STAGE
        update = Update(Folder(path, stage), secrets)
        update.read_manifest()
        # A build that was killed left these behind.
        if stage.exists():
            shutil.rmtree(stage)
        for draft in path.glob(".heistpress-*.tmp"):
            draft.unlink()
        stage.mkdir()
        cleanup.callback(shutil.rmtree, stage, ignore_errors=True)
        if secrets and update.was_players_only:
            # If this build is killed too, the site must still be safe for players.
            aside = Path(cleanup.enter_context(TemporaryDirectory(prefix="heistpress-")), STAGE)
            aside.mkdir()
            update.folder = Folder(path, aside)
        yield update
