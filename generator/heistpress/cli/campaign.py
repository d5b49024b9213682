"""The command that follows one heist with another."""

from pathlib import Path

import click

from heistpress.cli import shared
from heistpress.cli.saving import save_in_full
from heistpress.errors import HeistError

OUTCOMES = ("both", "politics", "profit", "none", "clean", "costly", "caught")


@click.command("next")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--met",
    "--ending",
    type=shared.one_of(*OUTCOMES),
    required=True,
    metavar="OUTCOME",
    help="The objectives that the crew met: both, politics, profit or none."
    " For Pros & Cons, the ending: clean, costly or caught.",
)
@click.option("--peril", is_flag=True, help="The peril struck, in Freebooters.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write, which must be new.  [default: TITLE.yaml]",
)
@shared.tables_option
def next_heist(
    file: Path, met: str, peril: bool, output: Path | None, tables: tuple[str, ...]
) -> None:
    """Write the same crew's next heist, which follows from this one.

    First type the crew's tracks, scars, dots and upgrades into FILE: they carry over. FILE itself
    is not changed.

    \b
    Examples:
      heistpress next first.yaml --met both -o second.yaml
      heistpress next second.yaml --met profit --peril -o third.yaml
      heistpress next friday.yaml --ending costly -o saturday.yaml
    """
    from heistpress.api import sequel_to, source_of
    from heistpress.engine.game import Outcome
    from heistpress.files.names import slug

    request = shared.request_of(source_of(file, tables=tables))
    [old] = shared.heists_of(request)
    request, heist = sequel_to(request, old, Outcome(met, peril))
    output = output or Path(f"{slug(heist.title)}.yaml")
    if output.exists() or output.is_symlink():
        raise HeistError(f"{output} already exists. Choose another name with -o.")
    save_in_full(heist, request, output)
    shared.say(f"Wrote {heist.title} to {output}. To print it, run: heistpress packet {output}")
