"""Finds what a link names among a site's sources: a page, a heist, or a file to publish."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath
from unicodedata import normalize

from heistpress.errors import Mistake
from heistpress.files import packs
from heistpress.files.names import short_hash, slug
from heistpress.site import gm_files
from heistpress.site.own_pages import PAGES, SUFFIXES, Page
from heistpress.site.settings import Settings
from heistpress.site.sources import files_in

MOST_MEGABYTES = 100  # of one file; more than static hosts take
_ENDINGS = ("", *SUFFIXES, *packs.SUFFIXES, *(f"/index{suffix}" for suffix in SUFFIXES))


def _key(path: Path | str) -> str:
    """The same on every system, whatever its file names make of case and accents."""
    return normalize("NFC", os.path.normpath(path)).casefold()


class NotesFolder:
    """Only files that a published page links to are published, so a draft's stay private."""

    def __init__(
        self, settings: Settings, pages: Iterable[Page], heists: Mapping[Path, tuple[str, str]]
    ) -> None:
        """`heists` has each published file's title and address."""
        self.site, self.secrets = (settings.folder or Path()).absolute(), settings.secrets
        self.attached: dict[str, Path] = {}  # by address
        files = files_in(self.site / PAGES, None) if settings.folder else []
        targets: dict[Path, Page | Path | str] = {file: file for file in files}
        targets |= {file.absolute(): address for file, (_, address) in heists.items()}
        targets |= {page.file.absolute(): page for page in pages}
        self._by_path = {_key(file): target for file, target in targets.items()}
        self._by_name: dict[str, list[Page | Path | str]] = {}
        for file, target in sorted(targets.items(), key=lambda pair: len(pair[0].parts)):
            for depth in range(1, len(file.relative_to(self.site).parts) + 1):
                self._by_name.setdefault(_key("/".join(file.parts[-depth:])), []).append(target)
        self._by_title: dict[str, Page | str] = {_key(t): home for t, home in heists.values()}
        self._by_title |= {_key(page.title): page for page in pages}

    def find(self, page: Page, name: str, wiki: bool) -> Page | str | None:
        """By its path from the page. Failing that, by how its path ends, or by its title."""
        here = [self.site / PAGES, self.site] if name[0] == "/" else [page.file.absolute().parent]
        names = [name.strip("/") + ending for ending in _ENDINGS]
        found = [self._by_path.get(_key(folder / each)) for folder in here for each in names]
        for each in names:
            namesakes = self._by_name.get(_key(each), [])
            found += namesakes if wiki or len(namesakes) == 1 else []
        found += [self._by_title.get(_key(name))] * wiki
        target = next(filter(None, found), None)
        return self._attach(target) if isinstance(target, Path) else target

    def _attach(self, file: Path) -> str:
        folder = self.site / PAGES
        if file.suffix.lower() in SUFFIXES:
            raise Mistake("is a draft, so it is not published.")
        if not (file.is_file() and file.resolve().is_relative_to(folder.resolve())):
            raise Mistake(f"leads out of the {PAGES} folder, so it is not published.")
        if file.stat().st_size > MOST_MEGABYTES * 10**6:
            raise Mistake(f"is over the limit of {MOST_MEGABYTES} MB, so it is not published.")
        if not self.secrets and gm_files.looks_like_gms(file):
            raise Mistake("is the GM's and this site is for players, so it is not published.")
        inside = PurePosixPath(normalize("NFC", file.relative_to(folder).as_posix()))
        suffix = slug(inside.suffix or "txt").replace("-", "")
        address = f"{PAGES}/files/{short_hash(str(inside))}/{slug(inside.stem)}.{suffix}"
        self.attached[address] = file
        return address
