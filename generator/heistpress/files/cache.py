"""Keeps what is slow to work out in the user's cache folder, under a hash of all that it needs."""

import json
import os
from collections.abc import Callable, Iterable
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
        digest.update(sha256(path.name.encode() + b"\0" + path.read_bytes()).digest())
    return digest.hexdigest()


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
