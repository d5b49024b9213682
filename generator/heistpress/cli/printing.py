"""Commands that make things to print."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from heistpress.cli import shared
from heistpress.cli.paper import local_paper
from heistpress.errors import HeistError
from heistpress.games import DEFAULT_GAME, game_named

if TYPE_CHECKING:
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
@shared.source_options
@shared.count_option
@print_options
@click.option("--blank-crew", is_flag=True, help="Blank sheets in place of the ready-made crew.")
@click.option("--booklet", is_flag=True, help="Set the GM's pages as a booklet to fold.")
def packet(
    source: Source,
    count: int | None,
    only: tuple[str, ...],
    file_format: str,
    launch: bool,
    output: Path,
    **look: Any,
) -> None:
    """Make a heist's packet, as PDF and HTML.

    \b
    Parts in Pros & Cons:  briefing characters crew rules tracker dossier
      venue deck, and by name: cards strip tents twist-cards crew-cards
      blank-characters blank-crew generator pocket map poster
    Parts in Freebooters:  briefing characters mission rules downtime dossier
      strip, and by name: tents clocks blank-characters blank-mission pocket
      map poster

    \b
    Examples:
      heistpress packet --open
      heistpress packet friday.yaml --paper a4
      heistpress packet --pull "KS 4D 9C 2H 8S" --players 5 --pace short
      heistpress packet --seed velvet-otter-42 --only default,cards,tents
    """
    from heistpress.pages.look import Look
    from heistpress.pdf.output import write_packets

    request = shared.request_of(source)
    heists, pdf = shared.heists_of(request, count), file_format == "pdf"
    written = write_packets(request.game, heists, output, Look(**look), only, pdf)
    _report(list(shared.progress(written, count or 1, "Packets")), launch)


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
