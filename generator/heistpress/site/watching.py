"""Notices when a site's sources change."""

from pathlib import Path
from threading import Event, Thread
from typing import Any, Self

from watchfiles import watch

from heistpress.files.packs import pack_documents
from heistpress.site.settings import Settings

BEAT = 200  # ms


class Watcher:
    """Many editors save by renaming a new file over the old, so a pack's folder is watched."""

    def __init__(self, settings: Settings) -> None:
        self._changed, self._stopped, self._threads = Event(), Event(), list[Thread]()
        self._folders = [path for path in (settings.top, settings.templates) if path]
        self._packs = {
            path.resolve()
            for pack in pack_documents(settings.packs)
            for path in (Path(pack.name), *pack.attached)
        }

    def __enter__(self) -> Self:
        self._follow(self._folders)
        self._follow(
            sorted({pack.parent for pack in self._packs}),
            recursive=False,
            watch_filter=lambda change, path: Path(path) in self._packs,
        )
        return self

    def __exit__(self, *error: object) -> None:
        self._stopped.set()
        for thread in self._threads:
            thread.join()

    def _follow(self, folders: list[Path], **options: Any) -> None:
        if not folders:
            return
        changes = watch(
            *folders, stop_event=self._stopped, yield_on_timeout=True, rust_timeout=BEAT, **options
        )
        next(changes)  # the first, empty batch comes once the watching has begun

        def report() -> None:
            for _ in filter(None, changes):
                self._changed.set()

        self._threads.append(Thread(target=report, daemon=True))
        self._threads[-1].start()

    def wait(self) -> None:
        """Until something changes. It wakes often, since Windows has no Ctrl-C during a wait."""
        while not self._changed.wait(BEAT / 1000):
            pass
        self._changed.clear()
