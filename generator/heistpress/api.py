"""The few calls that do heistpress's jobs from Python. The commands are built on them."""

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path

from heistpress.engine.finding import numbered_as
from heistpress.engine.generate import generate
from heistpress.engine.heist import Heist, Request
from heistpress.files.heist_file import Source, load_request
from heistpress.files.packs import option_pack


def source_of(
    file: str | PathLike[str] | None = None,
    seed: str | None = None,
    game: str | None = None,
    tables: Iterable[str | PathLike[str]] = (),
    **options: object,
) -> Source:
    packs = tuple(option_pack(str(name)) for name in tables)
    typed = {name: str(value) for name, value in options.items() if value is not None}
    return Source(None if file is None else Path(file), seed, game, packs, typed)


def make_heist(
    file: str | PathLike[str] | None = None,
    *,
    seed: str | None = None,
    game: str | None = None,
    pull: str | None = None,
    players: int | None = None,
    pace: str | None = None,
    hours: int | None = None,
    tables: Iterable[str | PathLike[str]] = (),
) -> Heist:
    """One heist. The arguments are those of `heistpress show`. Raises HeistError."""
    source = source_of(file, seed, game, tables, pull=pull, players=players, hours=hours, pace=pace)
    return generate(load_request(source))


def numbered(request: Request, count: int | None) -> Iterator[Heist]:
    """The request's heist or, with a count, those of the seeds SEED-1 to SEED-N."""
    if count is None:
        yield generate(request)
    for number in range(1, (count or 0) + 1):
        yield generate(numbered_as(request, number))
