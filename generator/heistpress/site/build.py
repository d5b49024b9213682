"""Builds a site: each heist's pages, then the shared pages, then whatever PDFs are out of date."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from heistpress.errors import HeistError
from heistpress.files.names import short_hash
from heistpress.files.packs import pack_documents
from heistpress.games import GAMES, game_named
from heistpress.pdf import engines
from heistpress.site import heist_pages, inputs, shared_pages
from heistpress.site.folder import Update, updating
from heistpress.site.frame import Frame
from heistpress.site.heist_pages import Made
from heistpress.site.own_pages import PAGES, read_pages
from heistpress.site.settings import Settings
from heistpress.site.sources import HEISTS, Entry, find_entries, packs_by_game
from heistpress.workers import in_parallel

Progress = Callable[[Iterable[Made], int, str], Iterable[Made]]
Jobs = dict[str, partial[Made]]  # by the name of the unit that each makes
HEISTS_A_BATCH = 50


@dataclass(frozen=True)
class Report:
    summary: str
    warnings: list[str]


def _run(update: Update, jobs: Jobs, each: int, label: str, progress: Progress) -> list[str]:
    """Returns the problems."""
    results = in_parallel(partial.__call__, [(job,) for job in jobs.values()], each)
    problems: list[str] = []
    for name, made in zip(jobs, progress(results, len(jobs), label), strict=True):
        update.warnings += made.warnings
        problems += made.problems
        if made.unit:
            update.units[name] = made.unit
    return problems


def _downloads(update: Update, frame: Frame, entries: dict[str, Entry]) -> Jobs:
    """Keeps the downloads that are up to date, and returns the jobs that make the rest."""
    wanted, settings = {}, frame.settings
    for game in map(game_named, GAMES):
        packs = [pack.text for pack in pack_documents(frame.packs[game.key])]
        engine = settings.pdf and engines.engine_name()
        key = inputs.key_of(frame.makings[game.key][0], packs, settings.paper, engine)
        wanted[f"aids {game.key}"] = key, partial(shared_pages.make_aids, frame, game, key)
    for name, entry in entries.items() if settings.pdf else ():
        facts = update.units[name]["facts"]
        job = partial(heist_pages.make_downloads, frame, entry, facts)
        wanted[f"pdfs {name}"] = heist_pages.downloads_key(frame, facts), job
    for name, (key, _) in wanted.items():
        if frame.folder.holds(update.before.get(name), key):
            update.units[name] = update.before[name]
    return {name: job for name, (_, job) in wanted.items() if name not in update.units}


def _check_places(settings: Settings, output: Path) -> None:
    """Published files must never be read back as sources."""
    sources = [settings.folder / name for name in (HEISTS, PAGES)] if settings.folder else []
    top = output.resolve()
    for folder in map(Path.resolve, [*sources, *filter(None, [settings.templates])]):
        if top.is_relative_to(folder) or folder.is_relative_to(top):
            raise HeistError(
                f"{output} overlaps the site's own files. Choose another folder with -o."
            )


def build_site(
    settings: Settings, output: Path, progress: Progress = lambda made, total, label: made
) -> Report:
    _check_places(settings, output)
    site_packs, warnings = packs_by_game(settings), []
    entries = {
        short_hash(entry.name) + short_hash(entry.name + (entry.source.seed or "")): entry
        for entry in find_entries(settings, site_packs)
    }
    pages, problems = read_pages(settings.folder)
    if settings.pdf and not engines.engine():
        settings = replace(settings, pdf=False)
        warnings.append(f"this site has no PDFs. {engines.how_to_get_one()}")
    with updating(output) as update:
        links = tuple((page.title, page.path) for page in pages if page.path != "index.html")
        frame = Frame(settings, update.folder, links, site_packs, inputs.makings(settings))
        jobs = {
            name: partial(heist_pages.make_pages, frame, entry, update.before.get(name))
            for name, entry in entries.items()
        }
        problems += _run(update, jobs, HEISTS_A_BATCH, "Pages", progress)
        heists: list[dict[str, Any]] = [unit["facts"] for unit in update.units.values()]
        clashes = [
            home for home, count in Counter(heist["home"] for heist in heists).items() if count > 1
        ]
        problems += [f"two heists would be at {home}. Rename one's file." for home in clashes]
        if not problems:
            jobs = _downloads(update, frame, {name: entries[name] for name in update.units})
            update.units["shared"] = frame.folder.stage(
                "", shared_pages.shared_files(frame, heists, pages)
            )
            each, label = (1, "PDFs") if settings.pdf else (len(GAMES), "Aids")
            problems = _run(update, jobs, each, label, progress)
        if problems:
            raise HeistError(*dict.fromkeys(problems))
        changed = update.commit()
    count = f"{len(heists):,} heist{'s' * (len(heists) != 1)}"
    return Report(f"{count}; files changed: {changed:,}.", warnings + update.warnings)
