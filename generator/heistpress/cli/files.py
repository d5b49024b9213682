"""Commands that read and write heist files."""

from __future__ import annotations

import json
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING

import click

from heistpress.cli import shared
from heistpress.cli.saving import save_in_full
from heistpress.errors import HeistError

if TYPE_CHECKING:
    from heistpress.files.heist_file import Source


@click.command()
@shared.source_options
@shared.count_option
@shared.json_option
def show(source: Source, count: int | None, as_json: bool) -> None:
    """Print a heist on screen, secrets and all.

    \b
    Examples:
      heistpress show --seed velvet-otter-42
      heistpress show --pull "KS 4D 9C 2H 8S"
      heistpress show --seed club --count 10 --json
    """
    from heistpress.cli.text import heist_text

    for heist in shared.heists_of(shared.request_of(source), count):
        click.echo(json.dumps(heist.to_dict()) if as_json else heist_text(heist))


@click.command()
@shared.source_options
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write.  [default: TITLE.yaml]",
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def new(source: Source, output: Path | None, force: bool) -> None:
    """Write a heist out in full, as a file to edit.

    \b
    Examples:
      heistpress new -o friday.yaml
      heistpress new --seed velvet-otter-42 --players 5 -o friday.yaml
    """
    from heistpress.files.names import slug

    request = shared.request_of(source)
    [heist] = shared.heists_of(request)
    output = output or Path(f"{slug(heist.title)}.yaml")
    if output.exists() and not force:
        raise HeistError(
            f"{output} already exists. Choose another name, or add --force to replace it."
        )
    save_in_full(heist, request, output)
    shared.say(f"Wrote {heist.title} to {output}. Edit it, then run: heistpress packet {output}")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("parts", nargs=-1, required=True, metavar="PART...")
@click.option("--seed", help="Makes this reroll repeatable. The file's own seed stays.")
@shared.tables_option
def reroll(file: Path, parts: tuple[str, ...], seed: str | None, tables: tuple[str, ...]) -> None:
    """Draw parts of a heist file again, and what follows from them.

    A PART is any key of the file, or a crew member's name or number; or secrets, for all that only
    the GM sees. Your comments stay, and so does your own text outside the parts that you name.

    \b
    Examples:
      heistpress reroll friday.yaml mark
      heistpress reroll friday.yaml prize.reason deck
      heistpress reroll friday.yaml crew.members.2
      heistpress reroll friday.yaml secrets
    """
    from textwrap import shorten

    from heistpress.api import source_of
    from heistpress.engine.forms import listed
    from heistpress.files.heist_editor import reroll_file
    from heistpress.files.seeds import fresh_seed

    old, heist, lost, copy = reroll_file(
        source_of(file, tables=tables), parts, seed or fresh_seed()
    )
    changed = [path for path, value in heist.raw.items() if value != old.get(path)]
    for path in changed:
        was, now = (
            shorten(", ".join(listed(value)), 90, placeholder=" ...")
            for value in (old.get(path, ""), heist.filled(path))
        )
        click.echo(f"{path}\n  was: {was}\n  now: {now}")
    if copy:
        shared.say(f"Your own words in {', '.join(lost)} are gone. The file as it was is {copy}")
    shared.say(
        f"Changed {len(changed)} in {file}."
        if changed
        else "The tables have nothing else to offer there."
    )


@click.command()
@click.argument(
    "paths", nargs=-1, required=True, metavar="PATH...", type=click.Path(path_type=Path)
)
def validate(paths: tuple[Path, ...]) -> None:
    """Check heist files, table packs or a site folder.

    For a pack, it also says which tables fall back on the default, and which entries can never
    be drawn.

    \b
    Examples:
      heistpress validate friday.yaml my-pack.yaml
      heistpress validate my-site
    """
    from heistpress.validation import check_paths

    report = check_paths([found for path in paths for found in shared.matching(path)])
    shared.warn(report.notices)
    for path in report.good:
        click.echo(f"{path}: ok")
        for remark in report.remarks.get(path, ()):
            shared.say(fill(remark, 100, initial_indent="  ", subsequent_indent="  "))
    if report.problems:
        raise HeistError(*dict.fromkeys(report.problems))


@click.command()
def schema() -> None:
    """Print the JSON Schema of heist files, for your editor.

    \b
    Example:
      heistpress schema > heist.schema.json
    """
    from heistpress.files.schema import heist_schema

    click.echo(json.dumps(heist_schema(), indent=1))
