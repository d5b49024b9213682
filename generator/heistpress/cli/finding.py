"""Commands that help a GM to find a heist, and to make it their own."""

from __future__ import annotations

import json
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from heistpress.cli import shared
from heistpress.errors import HeistError

if TYPE_CHECKING:
    from heistpress.files.heist_file import Source


@click.command()
@shared.source_options
@shared.varied_count_option
@click.option("--about", metavar="WORDS", help="Only heists whose mark, prize or venue has these.")
@click.option(
    "--avoid", metavar="TAG,...", multiple=True, help="Only heists without these content notes."
)
@shared.json_option
def pitch(
    source: Source, count: int | None, about: str | None, avoid: tuple[str, ...], as_json: bool
) -> None:
    """Print the seed, title and one line of each heist, with no secrets but the seed.

    \b
    Examples:
      heistpress pitch --count 10
      heistpress pitch --tables starship --count 5
      heistpress pitch --about "a train" --count 3
      heistpress pitch --avoid death,illness --count 5 --json
    """
    from heistpress.engine.finding import find_heists
    from heistpress.engine.forms import at_commas
    from heistpress.engine.generate import generate
    from heistpress.files.heist_file import load_request
    from heistpress.files.packs import our_settings
    from heistpress.pages.pitch import pitch_of

    request, found = load_request(source), 0
    heists = (
        find_heists(request, about or "", at_commas(",".join(avoid)))
        if count or about or avoid
        else [generate(request)]
    )
    for heist in shared.with_notices(islice(heists, count or 1)):
        found, said = found + 1, pitch_of(heist)
        notes = f" [{', '.join(said.content)}]" if said.content else ""
        click.echo(
            json.dumps({"seed": heist.seed, **said._asdict()})
            if as_json
            else f"{heist.seed}  {said.title}\n    {said.pitch}{notes}"
        )
    if not found:
        raise HeistError("no heist was found with all of that. Ask for less.")
    if found < (count or 1):
        shared.warn([f"only {found} could be found. Ask for less to get more."])
    if not (as_json or source.file or source.packs) and (settings := our_settings(request.game)):
        lines = (f"  --tables {name:<9} {each.about}" for name, each in settings.items())
        shared.say("\n".join(["For another setting, add one of these:", *lines]))


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="[default: any free one]")
@click.option("--open/--no-open", "launch", default=True, help="Whether to open your browser.")
def workshop(file: Path | None, port: int, launch: bool) -> None:
    """Find a heist, make it yours and print it, in your browser.

    It needs no network, and saves your heists in this folder as you go.

    \b
    Examples:
      heistpress workshop
      heistpress workshop friday.yaml
    """
    shared.use_second_core()
    import webbrowser
    from threading import Thread

    from heistpress.workshop.server import serve

    def ready(address: str) -> None:
        click.echo(address)
        shared.say("The workshop is open at that address. Press Ctrl-C here to close it.")
        if launch:  # some browsers don't return until they are closed
            Thread(target=webbrowser.open, args=[address], daemon=True).start()

    serve(Path(), file, port, ready)
