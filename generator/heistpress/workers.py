"""Spreads jobs over the machine's cores."""

import gc
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor

T = TypeVar("T")
MOST_WORKERS = 32


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _run(work: Callable[..., T], batch: Sequence[tuple[Any, ...]]) -> list[T]:
    """Laying out pages makes many objects that live to the end, so collect between batches."""
    if collecting := gc.isenabled():
        gc.collect(0)
    gc.disable()
    try:
        return [work(*job) for job in batch]
    finally:
        if collecting:
            gc.enable()


def _start_worker() -> None:
    """Ctrl-C is for the main process, which lets running jobs finish. If it is killed, we end."""
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()


def process_pool(workers: int) -> "Executor":
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context
    from threading import active_count

    # A fork can inherit a lock that another thread, such as the preview's server, holds.
    context = get_context("spawn" if active_count() > 1 else None)
    return ProcessPoolExecutor(workers, context, _start_worker)


def in_parallel(
    work: Callable[..., T], jobs: Sequence[tuple[Any, ...]], each: int = 1
) -> Iterator[T]:
    """`work(*job)` for each job, in order. `each` is how many jobs are worth sending to a process.

    Workers may be spawned, so `work` is a module's own function and jobs can be pickled.
    """
    batches = [jobs[start : start + each] for start in range(0, len(jobs), each)]
    workers = min(cores(), len(batches), MOST_WORKERS)
    if workers < 2:
        for batch in batches:
            yield from _run(work, batch)
        return
    pool = process_pool(workers)
    try:
        for results in pool.map(partial(_run, work), batches):
            yield from results
    finally:
        pool.shutdown(cancel_futures=True)
