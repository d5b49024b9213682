"""Keeps what is slow to work out in the user's cache folder, under a hash of all that it needs."""

import json
import os
from collections.abc import Callable, Collection, Iterable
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


def as_read(files: Iterable[Path]) -> str:
    """A hash of some files, and of the code that reads them."""
    return digest_files([*files, *sorted((bundled.PACKAGE / "files").glob("*.py"))])


def remembered(name: str, sources: Iterable[str], work: Callable[[], Any]) -> Any:
    """The JSON result of `work`, which depends on nothing but `sources`."""
    key = sha256("\0".join(sources).encode()).hexdigest()
    path = cache_folder() / f"{name}.json"
    with suppress(OSError, ValueError, KeyError, TypeError):
        return json.loads(path.read_bytes())[key]
    result = work()
    with suppress(OSError):  # a read-only home only costs time
        write_atomically({path: json.dumps({key: result}).encode()})
    return result
