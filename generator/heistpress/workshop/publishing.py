"""Copies a heist into a site's folder."""

from pathlib import Path

from heistpress.engine.forms import Value
from heistpress.errors import HeistError
from heistpress.files import packs, yaml_tree
from heistpress.files.atomic import keep_copy, write_atomically
from heistpress.files.heist_editor import with_values
from heistpress.files.picture_files import find_picture
from heistpress.files.reading import peek
from heistpress.site.scaffold import start_site
from heistpress.site.settings import HEISTS, SETTINGS_FILES, settings_file
from heistpress.site.sources import heist_files
from heistpress.workshop.draft import Draft
from heistpress.workshop.folder import Folder, add_file

NEW_SITE = "my-site"


def sites_in(folder: Folder) -> list[str]:
    found = (
        path for name in SETTINGS_FILES for at in ("", "*/") for path in folder.top.glob(at + name)
    )
    return sorted({path.parent.relative_to(folder.top).as_posix() for path in found})


def add_to_site(draft: Draft, folder: Folder, name: str, players_only: bool) -> str:
    """Starts the site if its folder is new. Says what was done."""
    assert draft.source.file
    site = folder.inside(name := name.strip() or NEW_SITE)
    is_new = not site.exists()
    if not (is_new or (site.is_dir() and settings_file(site))):
        raise HeistError(f"{name} is not a site's folder. Name one, or a new folder to start one.")
    home = site / HEISTS if is_new else heist_files(site)[0]
    if draft.source.file in heist_files(site)[1]:
        return f"This heist's file is already part of {name}."

    def checked(path: Path) -> Path:
        return folder.inside(path.relative_to(folder.top).as_posix())

    beside = {checked(home / file): data for file, data in _files_beside(draft).items()}
    for path, data in beside.items():
        if path.exists() and path.read_bytes() != data:
            raise HeistError(f"{name} already has a different {path.name}. Rename one of them.")
    write_atomically(beside)
    said = _place(checked(home / draft.source.file.name), draft, players_only)
    if is_new:
        start_site(site)
    return f"{said} To build the site, run: heistpress site {name}"


def _place(path: Path, draft: Draft, players_only: bool) -> str:
    """An earlier copy of the same heist is replaced, and kept."""
    # A file with no seed goes by its name, which may have to change.
    values: dict[str, Value] = {"seed": draft.heist.seed}
    if players_only:
        values["audience"] = "players"
    data = draft.document.encode(with_values(draft.document, draft.heist.game.outline, values).text)
    for earlier in sorted(path.parent.glob(f"*{path.suffix}")):
        if earlier.stem.startswith(path.stem) and _seed_of(earlier) == draft.heist.seed:
            if earlier.read_bytes() == data:
                return f"{earlier.name} is there already."
            copy = keep_copy(earlier)
            write_atomically({earlier: data})
            return f"Brought {earlier.name} up to date, and kept the old one as {copy.name}."
    return f"Added {add_file(path, data).name}."


def _seed_of(path: Path) -> str:
    try:
        seed = None if path.is_symlink() else peek(yaml_tree.load(path), "seed").get("seed")
    except HeistError:
        return ""
    return seed.text if seed else ""


def _files_beside(draft: Draft) -> dict[Path, bytes]:
    """The GM's own packs and pictures, by their place beside the heist file."""
    assert draft.source.file
    home = draft.source.file.parent.resolve()
    ours = packs.bundled_packs().values()
    files = [Path(each.name).resolve() for each in packs.pack_documents(draft.request.packs)]
    files = [file for file in files if not any(map(file.is_relative_to, ours))]
    top = draft.source.top or home
    files += [find_picture(name, home, top).resolve() for name in draft.heist.pictures]
    for file in files:
        if not file.is_relative_to(home):
            raise HeistError(f"move {file.name} beside this heist's file first.")
    return {file.relative_to(home): file.read_bytes() for file in files}
