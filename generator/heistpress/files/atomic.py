"""Writes files whole or not at all, and keeps a copy of one that is about to change."""

import os
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path


def _create(path: Path, data: bytes, like: Path) -> None:
    """A new file, with the permissions of `like` if that exists. Raises FileExistsError."""
    mode = like.stat().st_mode if like.exists() else None
    path.touch(0o666 if mode is None else 0o600, exist_ok=False)
    path.write_bytes(data)
    if mode is not None:
        path.chmod(mode)


def keep_copy(path: Path) -> Path:
    """Saves job.yaml beside itself as job.yaml.1.bak, or with the next number that is free."""
    data = path.read_bytes()
    for number in count(1):
        with suppress(FileExistsError):
            _create(copy := path.with_name(f"{path.name}.{number}.bak"), data, like=path)
            break
    return copy


def write_atomically(files: Mapping[Path, bytes]) -> None:
    """No file is replaced until all are written. A replaced file keeps its permissions."""
    drafts: dict[Path, Path] = {}
    made = [folder for path in files for folder in path.parents if not folder.exists()]
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = draft = path.with_name(f".heistpress-{os.urandom(6).hex()}.tmp")
            _create(draft, data, like=path)
        for path, draft in drafts.items():
            draft.replace(path)
    except BaseException:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
        for folder in made:
            with suppress(OSError):
                folder.rmdir()
        raise
