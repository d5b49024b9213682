"""The command that draws a heist's map by itself."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from heistpress.cli import shared

if TYPE_CHECKING:
    from heistpress.files.heist_file import Source


@click.command("map")
@shared.source_options
@shared.count_option
@click.option(
    "--for",
    "audience",
    type=shared.one_of("players", "gm"),
    default="players",
    show_default=True,
    help="The GM's copy has the secrets.",
)
@click.option(
    "--format",
    "file_format",
    type=shared.one_of("svg", "png", "uvtt"),
    default="svg",
    show_default=True,
    help="uvtt is for online tables.",
)
@click.option("--json", "as_json", is_flag=True, help="Print rooms and links, and write no file.")
@click.option("-o", "--output", type=shared.FOLDER, default="output", show_default=True)
def draw_map(
    source: Source, count: int | None, audience: str, file_format: str, as_json: bool, output: Path
) -> None:
    """Draw a heist's map, as a picture or for an online table.

    \b
    Examples:
      heistpress map friday.yaml --format png
      heistpress map --seed velvet-otter-42 --for gm
      heistpress map --seed velvet-otter-42 --format uvtt
    """
    heists = shared.heists_of(shared.request_of(source), count)
    if as_json:
        from heistpress.adventure.site import site_of
        from heistpress.plans.listing import listing

        for brief, secrets in map(site_of, heists):
            click.echo(json.dumps(listing(brief, secrets if audience == "gm" else None)))
        return
    from heistpress.pdf.map_files import write_maps

    written = write_maps(heists, output, audience, file_format)
    for paths in list(shared.progress(written, count or 1, "Maps")):
        click.echo("\n".join(map(str, paths)))
