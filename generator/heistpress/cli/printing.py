"""Commands that make things to print."""

from __future__ import annotations

from copy import copy
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from heistpress.cli import shared
from heistpress.cli.paper import local_paper
from heistpress.errors import HeistError
from heistpress.games import DEFAULT_GAME, game_named

if TYPE_CHECKING:
    from heistpress.engine.heist import Heist
    from heistpress.files.heist_file import Source
    from heistpress.pdf.output import Written

print_options = shared.together(
    click.option(
        "--paper",
        type=shared.one_of("letter", "a4"),
        default=local_paper,
        help="By default, the usual size where you are.",
    ),
    click.option(
        "--only",
        metavar="PART,...",
        multiple=True,
        help="Parts, or players, gm, aids, default or all.",
    ),
    click.option(
        "--format",
        "file_format",
        type=shared.one_of("pdf", "html"),
        default="pdf",
        help="html skips the PDF.",
    ),
    click.option("--backs", is_flag=True, help="Give cards backs, to print double-sided."),
    click.option("--ink-saver", is_flag=True, help="Outlines in place of fills."),
    click.option("--large-print", is_flag=True, help="All text at 14 pt or more."),
    shared.templates_option,
    click.option("--open", "launch", is_flag=True, help="Open the result."),
    click.option("-o", "--output", type=shared.FOLDER, default="output", show_default=True),
)


def _report(results: list[Written], launch: bool) -> None:
    for written in results:
        click.echo(written.best)
    shared.warn(warning for written in results for warning in written.warnings)
    shared.say(results[0].advice)
    if launch and click.launch(str(results[0].best.resolve())):
        shared.warn([f"no program here would open {results[0].best}. Open it yourself."])
    if problems := dict.fromkeys(written.no_pdf for written in results if written.no_pdf):
        raise HeistError(*problems)


@click.command()
@shared.sources_options
@shared.varied_count_option
@print_options
@click.option("--blank-crew", is_flag=True, help="Blank sheets in place of the ready-made crew.")
@click.option("--booklet", is_flag=True, help="Set the GM's pages as a booklet to fold.")
def packet(
    sources: list[Source],
    count: int | None,
    only: tuple[str, ...],
    file_format: str,
    launch: bool,
    output: Path,
    **look: Any,
) -> None:
    """Make a heist's packet, as PDF and HTML.

    It takes any number of files. With --count, it adds a list for players to sign up on.

    \b
    Parts in Pros & Cons:  briefing characters crew rules tracker dossier
      venue deck, and by name: cards strip tents twist-cards crew-cards
      blank-characters blank-crew generator pocket
    Parts in Freebooters:  briefing characters mission rules downtime dossier
      strip, and by name: tents clocks blank-characters blank-mission pocket
    In both, by name:  map poster cast-cards clues passes standees

    \b
    Examples:
      heistpress packet --open
      heistpress packet friday.yaml saturday.yaml --paper a4
      heistpress packet --seed spring-convention --count 8
      heistpress packet --pull "KS 4D 9C 2H 8S" --players 5 --pace short
      heistpress packet --seed velvet-otter-42 --only default,cards,tents
    """
    if file_format == "pdf" and len(sources) * (count or 1) == 1:
        shared.use_second_core(just_once=True)
    from heistpress.pages.look import Look
    from heistpress.pdf.output import write_packets
    from heistpress.pdf.sign_up import write_sign_ups

    heists, chosen = _heists(sources, count), Look(**look)
    written = write_packets(map(copy, heists), output, chosen, only, file_format == "pdf")
    results = list(shared.progress(written, len(heists), "Packets"))
    if count and count > 1:
        for path in write_sign_ups(heists, output, chosen, all(each.pdf for each in results)):
            shared.say(f"The list for players to sign up on is {path}")
    _report(results, launch)


def _heists(sources: list[Source], count: int | None) -> list[Heist]:
    """The mistakes of every file are reported together, before anything is written."""
    from heistpress.engine.finding import find_heists
    from heistpress.engine.generate import generate

    heists, problems = list["Heist"](), list[str]()
    for source in sources:
        try:
            request = shared.request_of(source)
            found = islice(find_heists(request), count) if count else [generate(request)]
            heists += shared.with_notices(found)
        except HeistError as error:
            problems += error.problems
    if problems:
        raise HeistError(*dict.fromkeys(problems))
    return heists


@click.command()
@shared.game_option
@shared.tables_option
@print_options
def aids(
    game: str | None,
    tables: tuple[str, ...],
    only: tuple[str, ...],
    file_format: str,
    launch: bool,
    output: Path,
    **look: Any,
) -> None:
    """Make the play aids that fit any heist.

    \b
    Examples:
      heistpress aids --paper a4
      heistpress aids --only blank-characters,pocket
      heistpress aids --game freebooters
    """
    from heistpress.files.packs import load_tables, option_pack
    from heistpress.pages.look import Look
    from heistpress.pdf.output import write_aids

    chosen = game_named(game or DEFAULT_GAME)
    loaded = load_tables(chosen, [option_pack(name) for name in tables])
    _report(
        [write_aids(chosen, loaded, output, Look(**look), only, pdf=file_format == "pdf")], launch
    )


@click.command()
@shared.source_options
@shared.count_option
@click.option("-o", "--output", type=shared.FOLDER, default="output", show_default=True)
def tokens(source: Source, count: int | None, output: Path) -> None:
    """Write a round PNG of each face, for an online table.

    The crew and the mark go in tokens-players, and the cast in tokens-gm.

    \b
    Examples:
      heistpress tokens friday.yaml
      heistpress tokens --seed velvet-otter-42 --players 5
    """
    from heistpress.pdf.tokens import write_tokens

    written = write_tokens(shared.heists_of(shared.request_of(source), count), output)
    for paths in list(shared.progress(written, count or 1, "Tokens")):
        click.echo("\n".join(map(str, paths)))
