"""Commands that publish heists."""

from pathlib import Path
from typing import Any

import click

from heistpress.cli import shared
from heistpress.games import GAMES

site_folder = click.argument(
    "folder",
    required=False,
    metavar="[DIR]",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
)
site_options = shared.together(
    site_folder,
    click.option("--random", type=shared.COUNT, help="Add this many new heists."),
    click.option("--seed", help="Seeds the new heists: SEED-1 to SEED-N."),
    click.option(
        "--game", type=shared.one_of(*GAMES), help="The new heists' game.  [default: all]"
    ),
    click.option(
        "--audience",
        type=shared.one_of("everyone", "players"),
        help="With players, nothing of the GM's is published.  [default: site.yaml's]",
    ),
    shared.tables_option,
    shared.templates_option,
    click.option("--paper", type=shared.one_of("letter", "a4"), help="For the PDFs."),
)


@click.command()
@click.argument("folder", metavar="DIR", type=shared.FOLDER)
def init(folder: Path) -> None:
    """Start a site folder, with examples to change.

    \b
    Example:
      heistpress init my-site
    """
    from heistpress.site.scaffold import start_site

    for path, written in start_site(folder).items():
        shared.say(f"{'Wrote' if written else 'Kept your'} {path}")
    shared.say(f"Preview it with: heistpress serve {folder}")


@click.command()
@site_options
@click.option(
    "--base-url", metavar="URL", help="Where the site will be. Adds a feed, a sitemap and QR codes."
)
@click.option("--pdf/--no-pdf", default=True, help="Whether to make PDFs to download.")
@click.option("-o", "--output", type=shared.FOLDER, help="[default: DIR/output/site]")
def site(folder: Path | None, output: Path | None, **options: Any) -> None:
    """Build a website of heists. Only what changed is built again.

    \b
    Examples:
      heistpress site --random 20
      heistpress site my-site --base-url https://example.org/heists/
    """
    from heistpress.site.build import build_site
    from heistpress.site.settings import load_settings

    settings = load_settings(folder, **options)
    if options["random"] and not options["seed"]:
        shared.say(f"Seed: {settings.seed}")
    output = output or (folder or Path()) / "output" / "site"
    report = build_site(settings, output, shared.progress, shared.say)
    shared.warn(report.warnings)
    shared.say(report.summary)
    click.echo(output / "index.html")


@click.command()
@site_options
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 takes any free port.",
)
@click.option(
    "--pdf/--no-pdf", default=False, help="Whether to make the PDFs too, which is slower."
)
def serve(folder: Path | None, port: int, **options: Any) -> None:
    """Preview a site on this computer, reloading as you edit.

    \b
    Examples:
      heistpress serve my-site
      heistpress serve --random 5
    """
    from heistpress.site.preview import preview

    preview(folder, options, port, shared.say)
