"""Builds a site: each heist's pages, then the shared pages, then whatever PDFs are out of date."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from heistpress.errors import HeistError
from heistpress.files.names import short_hash
from heistpress.games import GAMES
from heistpress.pdf import engines
from heistpress.site import heist_pages, inputs
from heistpress.site.downloads import download_jobs
from heistpress.site.folder import Update, updating
from heistpress.site.frame import Frame
from heistpress.site.heist_pages import Made
from heistpress.site.own_pages import PAGES, Page, menu, read_pages
from heistpress.site.seed_guard import check_seeds, text_in
from heistpress.site.settings import HEISTS, Settings
from heistpress.site.shared_pages import shared_files
from heistpress.site.sources import find_entries, packs_by_game
from heistpress.workers import in_parallel

Progress = Callable[[Iterable[Made], int, str], Iterable[Made]]
Jobs = dict[str, partial[Made]]  # by the name of the unit that each makes
HEISTS_A_BATCH = 50


@dataclass(frozen=True)
class Report:
    summary: str
    warnings: list[str]


def _run(update: Update, jobs: Jobs, each: int, label: str, progress: Progress) -> dict[str, Made]:
    results = in_parallel(partial.__call__, [(job,) for job in jobs.values()], each)
    found = dict(zip(jobs, progress(results, len(jobs), label), strict=True))
    update.warnings += [warning for made in found.values() for warning in made.warnings]
    return found


def _stop_on(results: dict[str, Made], *more: str) -> None:
    if problems := [*more, *(text for made in results.values() for text in made.problems)]:
        raise HeistError(*dict.fromkeys(problems))


def _clashes(results: dict[str, Made]) -> list[str]:
    homes = Counter(made.unit["facts"]["home"] for made in results.values() if made.unit)
    return [
        f"two heists would be at {home}. Rename one's file." for home, n in homes.items() if n > 1
    ]


def _guard_seeds(
    update: Update, settings: Settings, results: dict[str, Made], pages: list[Page]
) -> list[str]:
    """Returns the problems."""
    if settings.secrets:
        return []
    texts = [settings.title, settings.description, settings.base_url]
    texts += [f"{page.path} {page.title} {text_in(page.html)}" for page in pages]
    problems, warnings = check_seeds([m.exposure for m in results.values() if m.exposure], texts)
    update.warnings += warnings
    return problems


def _check_audience(update: Update, settings: Settings) -> None:
    """An --audience that is forgotten must not publish every secret."""
    if not (settings.secrets and update.was_players_only):
        return
    was = f"{update.folder.path} was for players only"
    if not settings.audience:
        raise HeistError(
            f"{was}. Add --audience players to keep it so,"
            " or --audience everyone to publish the GM's pages."
        )
    update.warnings.append(f"{was}, and now has the GM's pages too.")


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
    settings: Settings,
    output: Path,
    progress: Progress = lambda made, total, label: made,
    say: Callable[[str], None] = lambda message: None,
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
    with updating(output, settings.secrets, say) as update:
        _check_audience(update, settings)
        frame = Frame(settings, update.folder, menu(pages), site_packs, inputs.makings(settings))
        jobs = {
            name: partial(heist_pages.make_pages, frame, entry, update.before.get(name))
            for name, entry in entries.items()
        }
        results = _run(update, jobs, HEISTS_A_BATCH, "Pages", progress)
        problems += _clashes(results) + _guard_seeds(update, settings, results, pages)
        _stop_on(results, *problems)

        published = {}
        for name, made in results.items():
            if made.unit:
                # A name is a hash of a seed, which a players-only manifest must not hold.
                listed = name if settings.secrets else made.unit["facts"]["home"]
                update.units[listed], published[listed] = made.unit, entries[name]
        heists = [unit["facts"] for unit in update.units.values()]
        jobs = download_jobs(update, frame, published)
        update.units["shared"] = frame.folder.stage("", shared_files(frame, heists, pages))
        each, label = (1, "PDFs") if settings.pdf else (len(GAMES), "Aids")
        results = _run(update, jobs, each, label, progress)
        _stop_on(results)
        update.units |= {name: made.unit for name, made in results.items() if made.unit}
        changed = update.commit()
    count = f"{len(heists):,} heist{'s' * (len(heists) != 1)}"
    warnings = list(dict.fromkeys(warnings + update.warnings))
    return Report(f"{count}; files changed: {changed:,}.", warnings)
