"""Options and messages that several commands have in common."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from heistpress import bundled
from heistpress.games import GAMES

if TYPE_CHECKING:
    from heistpress.engine.heist import Heist, Request
    from heistpress.files.heist_file import Source

T = TypeVar("T")
Command = Callable[..., None]
MOST_HEISTS = 10_000
COUNT = click.IntRange(1, MOST_HEISTS)
OWN_PROCESS = "own process"  # Click's `obj`, unless another program is calling the command
FOLDER = click.Path(file_okay=False, path_type=Path)


def one_of(*words: str) -> click.Choice[str]:
    return click.Choice(words, case_sensitive=False)


def together(*decorators: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


game_option = click.option(
    "--game", type=one_of(*GAMES), help=f"Which game.  [default: {GAMES[0]}]"
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
count_option = click.option(
    "--count", type=COUNT, help="Make this many, with seeds SEED-1 to SEED-N."
)
varied_count_option = click.option(
    "--count",
    type=COUNT,
    help="Make this many, from SEED-1 on, skipping seeds that repeat a mark, prize or venue.",
)
SETTINGS = ", ".join(pack.name for pack in bundled.packs())
tables_option = click.option(
    "--tables",
    metavar="PACK",
    multiple=True,
    help=f"A setting ({SETTINGS}), or a pack's YAML file.",
)
templates_option = click.option(
    "--templates",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of your own templates and CSS.",
)


def _with_sources(command: Command, several: bool) -> Command:
    @together(
        click.argument(
            "file", required=False, nargs=-1 if several else 1, type=click.Path(path_type=Path)
        ),
        click.option("--seed", help="Any text. The same seed always gives the same heist."),
        game_option,
        click.option("--pull", metavar="CARDS", help='Five real cards: "KS 4D 9C 2H 8S".'),
        click.option(
            "--players", type=click.IntRange(1, 8), help="Ready-made characters.  [default: 4]"
        ),
        click.option(
            "--pace",
            type=one_of("any", "short", "standard", "long"),
            help="How soon the finale comes.",
        ),
        click.option(
            "--hours", type=click.IntRange(1, 8), help="How long you have. It picks the pace."
        ),
        tables_option,
    )
    @wraps(command)
    def with_source(**options: Any) -> None:
        from heistpress.api import source_of

        names = ("seed", "game", "pull", "players", "hours", "pace", "tables")
        file, chosen = options.pop("file"), {name: options.pop(name) for name in names}
        if several:
            files = {path.resolve(): path for path in file}.values()
            command([source_of(each, **chosen) for each in files or [None]], **options)
        else:
            command(source_of(file, **chosen), **options)

    return with_source


def source_options(command: Command) -> Command:
    """Gives a command one `source` argument in place of a file and its options."""
    return _with_sources(command, several=False)


def sources_options(command: Command) -> Command:
    """The same for any number of files: `sources` has one for each, or one with no file."""
    return _with_sources(command, several=True)


def say(message: str) -> None:
    click.echo(message, err=True)


def warn(notices: Iterable[str]) -> None:
    for notice in dict.fromkeys(notices):
        say(f"Warning: {notice}")


def matching(path: Path) -> list[Path]:
    """The files that a wildcard stands for, since Windows' shells leave that to the program."""
    from glob import glob

    found = [] if path.exists() else sorted(glob(str(path), recursive=True))  # noqa: PTH207
    return list(map(Path, found)) or [path]


def request_of(source: Source) -> Request:
    from heistpress.files.heist_file import load_request

    request = load_request(source)
    if source.file is None and source.seed is None:
        say(f"Seed: {request.seed}")
    return request


def heists_of(request: Request, count: int | None = None) -> Iterator[Heist]:
    from heistpress.api import numbered

    return with_notices(numbered(request, count))


def with_notices(heists: Iterable[Heist]) -> Iterator[Heist]:
    """Says each notice once, however many heists share it."""
    said: set[str] = set()
    for heist in heists:
        warn(notice for notice in heist.notices if notice not in said)
        said.update(heist.notices)
        yield heist


def progress(results: Iterable[T], total: int, label: str) -> Iterable[T]:
    """A bar on a terminal, and silence elsewhere."""
    if total < 2 or not sys.stderr.isatty():
        return results
    from rich.console import Console
    from rich.progress import track

    rest = iter(results)
    first = next(rest)  # starts the workers, which is quickest before the bar has its thread
    # The bar draws with escapes of its own, so it goes round the guard on what is printed.
    return track(chain([first], rest), label, total=total, console=Console(file=sys.__stderr__))


def use_second_core(just_once: bool = False) -> None:
    """For PDFs that are made one at a time, until the command ends."""
    if (context := click.get_current_context()).obj == OWN_PROCESS:
        if just_once:
            gc.disable()  # the process ends before its garbage matters
        from heistpress.pdf import second_core

        context.with_resource(second_core.started())
