"""Writes files whole or not at all."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path


def write_atomically(files: Mapping[Path, bytes]) -> None:
    """No file is replaced until all are written. A replaced file keeps its permissions."""
    drafts: dict[Path, Path] = {}
    made = [folder for path in files for folder in path.parents if not folder.exists()]
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = draft = path.with_name(f".heistpress-{os.urandom(6).hex()}.tmp")
            draft.write_bytes(data)
            if path.exists():
                draft.chmod(path.stat().st_mode)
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
