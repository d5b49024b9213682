"""Checks heist files, packs and site folders without making anything."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from heistpress.engine.generate import generate
from heistpress.errors import HeistError
from heistpress.files import packs, yaml_tree
from heistpress.files.heist_file import Source, load_request
from heistpress.files.pack_review import Review
from heistpress.games import DEFAULT_GAME, game_named
from heistpress.site import sources
from heistpress.site.own_pages import read_pages
from heistpress.site.settings import SETTINGS_FILES, Settings, load_settings


@dataclass
class Report:
    good: list[Path] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    remarks: dict[Path, list[str]] = field(default_factory=dict)  # on each pack

    def attempt(self, path: Path, check: Callable[[], object]) -> None:
        found = len(self.problems)
        try:
            check()
        except HeistError as error:
            self.problems += error.problems
        if len(self.problems) == found:
            self.good.append(path)

    def file(
        self, entry: sources.Entry, site_packs: dict[str, tuple[Path, ...]] | None = None
    ) -> None:
        assert entry.source.file
        document = yaml_tree.load(entry.source.file)
        if packs.is_pack(document):
            self.pack(entry.source.file)
            return
        if site_packs:
            entry = entry.for_game(packs.game_of(document) or game_named(DEFAULT_GAME), site_packs)
        self.notices += generate(load_request(entry.source, document)).notices

    def pack(self, path: Path, found_at: Path | None = None) -> None:
        suited = packs.games_suited(found_at or path)
        review = Review(game_named(suited[0]), found_at or path)
        self.remarks[path] = review.fallbacks()
        self.notices += review.never_drawn()

    def site(self, folder: Path) -> None:
        site_packs, settings = None, Settings(folder, folder)
        files = sources.heist_files(folder)[1]
        try:
            settings = load_settings(folder)
            site_packs = sources.packs_by_game(settings)
        except HeistError as error:
            self.problems += error.problems
        self.problems += read_pages(settings)[1]
        top = settings.top or folder
        if not files:
            self.notices.append(f"{folder} has no heist files.")
        for path in files:
            self.attempt(path, partial(self.file, sources.Entry(Source(path, top=top)), site_packs))


def check_paths(paths: Iterable[Path]) -> Report:
    report = Report()
    for path in paths:
        if ours := None if path.exists() else packs.bundled_packs().get(str(path).casefold()):
            report.attempt(path, partial(report.pack, path, ours))
        elif path.is_dir():
            report.attempt(path, partial(report.site, path))
        elif path.name.lower() in SETTINGS_FILES and path.is_file():
            report.attempt(path, partial(report.site, path.parent))
        else:
            report.attempt(path, partial(report.file, sources.Entry(Source(path))))
    return report
