"""A heist file that is being worked on: every version of it since the workshop started."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from heistpress.errors import HeistError
from heistpress.files import yaml_tree
from heistpress.files.atomic import keep_copy, write_atomically
from heistpress.files.heist_file import Source
from heistpress.workshop.draft import Draft


class ChangedElsewhere(HeistError):
    def __init__(self) -> None:
        super().__init__(
            "the file was changed somewhere else, so this change was not made."
            " Here is the file as it is now."
        )


@dataclass
class Step:
    data: bytes
    foreign: bool = False  # another program wrote it, and nothing else holds a copy


class Bench:
    def __init__(self, path: Path, name: str, top: Path) -> None:
        self.path, self.name, self.source = path, name, Source(path, top=top)
        self.steps, self.at = [Step(yaml_tree.read_bytes(path))], 0
        self.draft: Draft | None = None
        self.problems: tuple[str, ...] = ()  # why there is no draft
        self.changed: list[str] = []  # the paths that the last change reached
        self.reload()

    @property
    def data(self) -> bytes:
        return self.steps[self.at].data

    @property
    def version(self) -> str:
        return sha256(self.data).hexdigest()[:16]

    def can_move(self, by: int) -> bool:
        return 0 <= self.at + by < len(self.steps)

    def catch_up(self) -> None:
        """What another program has saved is a step like any other, and can be undone."""
        if (data := yaml_tree.read_bytes(self.path)) != self.data:
            self._add(Step(data, foreign=True))
            self.reload()

    def reload(self) -> None:
        try:
            self._show(Draft.read(self.source, self.name, self.data))
        except HeistError as error:
            self.draft, self.problems = None, error.problems

    def save(self, draft: Draft, with_copy: bool = False) -> Path | None:
        """Gives the copy of the file as it was, if one is wanted."""
        if draft.data == self.data:
            return None
        copy = self._write(draft.data, with_copy)
        self._add(Step(draft.data))
        self._show(draft)
        return copy

    def move(self, by: int) -> Path | None:
        """Undoes or redoes a step. Gives the copy of another program's version, if there is one."""
        if not self.can_move(by):
            return None
        left = self.steps[self.at]
        copy = self._write(self.steps[self.at + by].data, with_copy=left.foreign and by < 0)
        left.foreign = left.foreign and not copy
        self.at += by
        self.reload()
        return copy

    def _write(self, data: bytes, with_copy: bool) -> Path | None:
        if yaml_tree.read_bytes(self.path) != self.data:
            self.catch_up()
            raise ChangedElsewhere
        copy = keep_copy(self.path) if with_copy else None
        write_atomically({self.path.resolve(): data})
        return copy

    def _add(self, step: Step) -> None:
        self.steps[self.at + 1 :] = [step]
        self.at += 1

    def _show(self, draft: Draft) -> None:
        if self.draft:
            old, new = self.draft.heist.told.by_path, draft.heist.told.by_path
            self.changed = [path for path in new if new[path] != old.get(path)] or self.changed
        self.draft, self.problems = draft, ()
