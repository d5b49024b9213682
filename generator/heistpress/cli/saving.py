"""Writes a heist out in full, with what it needs beside it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from heistpress.cli import shared
from heistpress.errors import HeistError

if TYPE_CHECKING:
    from heistpress.engine.heist import Heist, Request


def save_in_full(heist: Heist, request: Request, output: Path) -> None:
    """In another folder, a file can't name the GM's pictures, so it gets copies."""
    from heistpress.files.atomic import write_atomically
    from heistpress.files.heist_writer import heist_yaml
    from heistpress.files.names import slug
    from heistpress.files.packs import names_from
    from heistpress.files.picture_files import renamed

    output, files = output.resolve(), {}
    if heist.pictures and request.folder != output.parent:
        heist, copies = renamed(heist, slug(output.stem))
        files = {output.with_name(name): data for name, data in copies.items()}
    for path, data in files.items():
        if path.is_symlink() or (path.exists() and path.read_bytes() != data):
            raise HeistError(f"{path} already exists. Choose another name with -o.")
    packs = names_from(output.parent, request.packs)
    if len(packs) < len(request.packs):
        shared.warn([f"{output} can't name a pack outside its folder. Give it the same --tables."])
    write_atomically({**files, output: heist_yaml(heist, packs, request.publication).encode()})
