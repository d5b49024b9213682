"""Keeps what is slow to work out in the user's cache folder, under a hash of all that it needs."""

import marshal
import os
import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from heistpress import bundled
from heistpress.files.atomic import write_atomically


def cache_folder() -> Path:
    if chosen := os.environ.get("HEISTPRESS_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("heistpress", appauthor=False)


def digest_files(files: Iterable[Path]) -> str:
    digest = sha256()
    for path in files:
        digest.update(sha256(os.fsencode(path.name) + b"\0" + path.read_bytes()).digest())
    return digest.hexdigest()


def digest_folder(folder: Path, pattern: str = "*", without: Collection[str] = ()) -> str:
    """A hash of the files in and below a folder, apart from hidden ones and some subfolders."""
    names = sorted(path.relative_to(folder) for path in folder.rglob(pattern) if path.is_file())
    names = [name for name in names if name.parts[0] not in without and name.parts[0][0] != "."]
    listing = ascii([name.as_posix() for name in names]).encode()
    return sha256(listing).hexdigest() + digest_files(folder / name for name in names)


def _stamps(paths: Iterable[Path | os.DirEntry[str]]) -> Iterator[tuple[str, int, int, int]]:
    for path in paths:
        if path.is_dir():
            with os.scandir(path) as inside:
                yield from _stamps(entry for entry in inside if entry.name != "__pycache__")
        else:
            stat = path.stat()
            yield os.fspath(path), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def as_read(paths: Iterable[Path]) -> str:
    """Changes when these files or folders do, or the code that reads them. Opens no file."""
    return ascii(sorted(_stamps([*paths, bundled.PACKAGE / "files"])))


def _plain(value: Any, texts: dict[str, str]) -> Any:
    """In the types that marshal takes, with equal texts as one object, which it stores once."""
    if isinstance(value, str):
        return texts.setdefault(value, str(value))
    if isinstance(value, dict):
        return {_plain(key, texts): _plain(inner, texts) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        items = [_plain(item, texts) for item in value]
        return items if isinstance(value, list) else tuple(items)
    return value


def _checksum(sources: Iterable[str], data: bytes) -> bytes:
    """Differs if the data is damaged, or out of date, or was written by another Python."""
    key = "\0".join([sys.version, *sources]).encode("utf-8", "surrogatepass")
    return sha256(sha256(key).digest() + data).digest()


def _path(name: str) -> Path:
    return cache_folder() / f"{name}.{sys.implementation.cache_tag}"


def recall(name: str, sources: Iterable[str]) -> bytes | None:
    """What `store` was given for the same sources, whole, or nothing."""
    with suppress(OSError):
        stored = _path(name).read_bytes()
        if stored[:32] == _checksum(sources, data := stored[32:]):
            return data
    return None


def store(name: str, sources: Iterable[str], data: bytes) -> None:
    with suppress(OSError):  # a read-only home only costs time
        write_atomically({_path(name): _checksum(sources, data) + data})


def remembered(name: str, sources: Collection[str], work: Callable[[], Any]) -> Any:
    """The result of `work`, which is plain data and depends on nothing but `sources`."""
    if (data := recall(name, sources)) is None:
        store(name, sources, data := marshal.dumps(_plain(work(), {})))
    return marshal.loads(data)
