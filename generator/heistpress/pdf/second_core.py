"""A second process, which sets the last pages of a packet while this one sets the first."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from heistpress.workers import cores, process_pool

at_hand: list[Executor] = []  # one, or none


@contextmanager
def started() -> Iterator[None]:
    """Start it as early as can be, since it has WeasyPrint to import."""
    if cores() < 2:
        yield
        return
    with process_pool(1) as pool:
        pool.submit(_get_ready)
        at_hand.append(pool)
        try:
            yield
        finally:
            at_hand.remove(pool)


def _get_ready() -> None:
    from heistpress.art.faces.pieces import kit
    from heistpress.pdf.engines import engine

    kit()  # If the cache is empty, the first process is still reading tables.
    engine()
