"""Builds a site: each heist's pages, then the shared pages, then whatever PDFs are out of date."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from markupsafe import Markup

from heistpress.engine.setting import Theme
from heistpress.errors import HeistError
from heistpress.files.names import short_hash
from heistpress.files.packs import load_tables
from heistpress.games import GAMES, game_named
from heistpress.pdf import engines
from heistpress.site import inputs, offline
from heistpress.site.assets import asset_files, theme_files
from heistpress.site.downloads import download_jobs, download_names
from heistpress.site.folder import Update, updating
from heistpress.site.frame import Frame
from heistpress.site.heist_job import Made, make_pages
from heistpress.site.notes_folder import NotesFolder
from heistpress.site.own_pages import PAGES, Page, dated_ahead, menu, read_pages
from heistpress.site.page_links import Linker
from heistpress.site.seed_guard import check_seeds, text_in
from heistpress.site.settings import HEISTS, Settings
from heistpress.site.shared_pages import Facts, game_files, newest_first, shared_files
from heistpress.site.sources import Entry, find_entries, packs_by_game
from heistpress.workers import in_parallel

Progress = Callable[[Iterable[Made], int, str], Iterable[Made]]
Jobs = dict[str, partial[Made]]  # by the name of the unit that each makes
HEISTS_A_BATCH = 8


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
    update: Update, settings: Settings, results: dict[str, Made], pages: dict[Page, Markup]
) -> None:
    """A heist that is for everyone shows its seed, which may be one of a series."""
    if not (hidden := [made.exposure for made in results.values() if made.exposure]):
        return
    texts = [settings.title, settings.description, settings.base_url]
    texts += [f"{page.path} {page.title} {text_in(html)}" for page, html in pages.items()]
    for made in results.values():
        if made.unit and not made.exposure:
            facts = made.unit["facts"]
            texts += [*made.seeds, facts["home"], facts["summary"], text_in(facts["card"])]
    problems, warnings = check_seeds(hidden, texts)
    update.warnings += warnings
    _stop_on({}, *problems)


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


def _stage_fixed_files(update: Update, frame: Frame, heists: list[Facts]) -> None:
    """The assets and each game's pages. Of the heists, only their themes count."""
    used = {(heist["game"], Theme(*heist["theme"])) for heist in heists}
    used |= {(key, load_tables(game_named(key), frame.packs[key]).setting.theme) for key in GAMES}
    themes, about = sorted(used), frame.settings.description
    key = inputs.key_of(frame.makings, frame.shown, about, frame.pack_texts, themes)
    if frame.folder.holds(unit := update.before.get("fixed"), key) and unit:
        update.units["fixed"] = unit
        return
    files = asset_files(frame)
    for name, theme in themes:
        files |= theme_files(frame, game_named(name), theme)
    for game in map(game_named, GAMES):
        files |= game_files(frame, game)
    update.units["fixed"] = frame.folder.stage(key, files)


def _linked(
    update: Update, frame: Frame, pages: list[Page], published: dict[str, Entry]
) -> dict[Page, Markup]:
    """Each page's HTML. Stages the files that they link to."""
    if not pages:
        return {}
    heists = {
        entry.source.file: (facts["title"], f"{facts['home']}index.html")
        for name, entry in published.items()
        if entry.source.file
        for facts in [update.units[name]["facts"]]
    }
    built = {name for unit in update.units.values() for name in unit["files"]}
    built |= {"index.html", "credits.html", *(page.path for page in pages)}
    built |= {"feed.xml", *dict(frame.links).values(), *download_names(update.units)}
    linker = Linker(NotesFolder(frame.settings, pages, heists), built.__contains__)
    linked = {page: linker.html(page) for page in pages}
    update.warnings += linker.warnings
    for address, file in linker.notes.attached.items():
        update.units[address] = frame.folder.stage("", {address: file.read_bytes()})
    return linked


def _summary(results: dict[str, Made], changed: int) -> str:
    count = sum(bool(made.unit) for made in results.values())
    waiting = sum(made.waiting for made in results.values())
    later = f", and {waiting:,} dated in the future" * bool(waiting)
    return f"{count:,} heist{'s' * (count != 1)}{later}; files changed: {changed:,}."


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
    pages, problems = read_pages(settings)
    warnings += dated_ahead(pages, settings.today)
    if settings.pdf and not engines.engine():
        settings = replace(settings, pdf=False)
        warnings.append(f"this site has no PDFs. {engines.how_to_get_one()}")
    with updating(output, settings.secrets, say) as update:
        _check_audience(update, settings)
        frame = Frame(settings, update.folder, menu(pages), site_packs, inputs.makings(settings))
        jobs = {
            name: partial(make_pages, frame, entry, update.before.get(name))
            for name, entry in entries.items()
        }
        results = _run(update, jobs, HEISTS_A_BATCH, "Pages", progress)
        _stop_on(results, *problems, *_clashes(results))

        published = {}
        for name, made in results.items():
            if made.unit:
                # A name is a hash of a seed, which is a secret while the heist is for players.
                listed = made.unit["facts"]["home"] if made.exposure else name
                update.units[listed], published[listed] = made.unit, entries[name]
        heists = newest_first(frame, [unit["facts"] for unit in update.units.values()])
        _stage_fixed_files(update, frame, heists)
        linked = _linked(update, frame, pages, published)
        _guard_seeds(update, settings, results, linked)
        update.units["shared"] = frame.folder.stage("", shared_files(frame, heists, linked))
        worker = offline.worker(frame, update.units, [heist["home"] for heist in heists])
        update.units["offline"] = frame.folder.stage("", worker)

        jobs = download_jobs(update, frame, published)
        each, label = (1, "PDFs") if settings.pdf else (len(GAMES), "Aids")
        downloads = _run(update, jobs, each, label, progress)
        _stop_on(downloads)
        update.units |= {name: made.unit for name, made in downloads.items() if made.unit}
        changed = update.commit()
    return Report(_summary(results, changed), list(dict.fromkeys(warnings + update.warnings)))
