"""Starts a site folder."""

from datetime import date
from pathlib import Path

from heistpress import bundled
from heistpress.files.atomic import write_atomically
from heistpress.files.seeds import fresh_seed
from heistpress.site.settings import HEISTS, settings_file
from heistpress.site.sources import heist_files

STARTER = bundled.CONTENT / "starter"
# Packaging tools drop or obey files with these names, so we keep them under others.
HIDDEN = {"workflow.yaml": ".github/workflows/pages.yml", "ignore.txt": ".gitignore"}


def start_site(folder: Path) -> dict[Path, bool]:
    """Each file, and whether it was written: those that exist are left alone."""
    files, has_heists = {}, bool(heist_files(folder)[1])
    for path in sorted(STARTER.rglob("*.*")):
        name = path.relative_to(STARTER).as_posix()
        if has_heists and path.parent.name == HEISTS:
            continue
        text = path.read_text("utf-8").replace("TODAY", date.today().isoformat())
        # Anyone can read our examples, so they hold no secrets, and each gets a seed of its own.
        files[folder / HIDDEN.get(name, name)] = text.replace("FRESH", fresh_seed()).encode()
    if folder.is_dir() and (own := settings_file(folder)):
        files[own] = files.pop(folder / "site.yaml")
    new = {path: data for path, data in files.items() if not (path.exists() or path.is_symlink())}
    write_atomically(new)
    return {path: path in new for path in files}
