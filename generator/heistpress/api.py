"""The few calls that do heistpress's jobs from Python. The commands are built on them."""

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path

from heistpress.adventure.campaign import has_namesakes
from heistpress.engine.finding import numbered_as
from heistpress.engine.game import Outcome
from heistpress.engine.generate import generate
from heistpress.engine.heist import Heist, Request
from heistpress.files.heist_file import Source, load_request
from heistpress.files.packs import option_pack
from heistpress.files.seeds import seed_after

TRIES = 20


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


def sequel_to(request: Request, old: Heist, outcome: Outcome) -> tuple[Request, Heist]:
    """The crew's next heist. Whoever comes back shares a surname with nobody new."""
    names = request.seed, request.secret_seed, outcome.met, str(outcome.peril)
    for attempt in range(TRIES):
        new = request.game.sequel(request, old, outcome, seed_after(*names, str(attempt)))
        if not has_namesakes(heist := generate(new)):
            break
    return new, heist
