"""One version of a heist file, and the changes that make the next. Nothing here writes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from heistpress.engine.drawing import Drawing, Place
from heistpress.engine.forms import ListOf, Text, Value
from heistpress.engine.generate import generate, settled
from heistpress.engine.heist import Heist, Request
from heistpress.engine.locks import NOTES_ON_CONTENT, throw, with_twins
from heistpress.engine.reroll import KEPT, own_words
from heistpress.errors import HeistError, Mistake
from heistpress.files import yaml_tree
from heistpress.files.heist_editor import Rewritten, rewrite
from heistpress.files.heist_file import Source, load_request
from heistpress.files.reading import clean
from heistpress.files.yaml_tree import Document


class Scope(NamedTuple):
    """What else a field could be."""

    rollable: bool
    entries: Sequence[str]


def lockable(path: str) -> bool:
    return path.partition(".")[0] not in (*KEPT, NOTES_ON_CONTENT)


@dataclass(frozen=True)
class Draft:
    source: Source
    data: bytes
    document: Document
    request: Request
    heist: Heist

    @classmethod
    def read(cls, source: Source, name: str, data: bytes) -> "Draft":
        document = yaml_tree.parse(yaml_tree.decode(data, name))
        request = load_request(source, document)
        return cls(source, data, document, request, generate(request))

    @cached_property
    def drawing(self) -> Drawing:
        return settled(self.request)[0]

    @cached_property
    def scopes(self) -> dict[str, Scope]:
        """Found by drawing each field afresh, and watching whether it takes any chance."""
        raw, found = self.heist.raw, {}
        afresh = replace(self.drawing, salt="?", values=dict(raw))
        for path in raw:
            afresh.redraw = frozenset([path])
            slot = Place(afresh, path)
            draw, form = slot.field.draw, slot.field.form
            draw.make(slot)
            entries = list(draw.pool(slot))
            varies = (slot.used_chance and len(entries) != 1) or bool(draw.mirrors(slot))
            found[path] = Scope(varies, entries or form.choices(self.request.tables))
        return found

    @cached_property
    def written(self) -> frozenset[str]:
        """The paths of the GM's own words."""
        given = self.request.given
        return frozenset(
            path
            for path in own_words(self.request).keys() & self.scopes.keys()
            if given[path] and given[path] not in self.scopes[path].entries
        )

    def twins(self, paths: Sequence[str]) -> list[str]:
        return with_twins(paths, self.drawing)

    def rerolled(self, paths: Sequence[str], salt: str) -> "Draft":
        """The GM's own words go only if their field is the one that is named."""
        written = self.written.difference(paths) if len(paths) == 1 else self.written
        rolled = self.twins([p for p in paths if self.scopes[p].rollable and lockable(p)])
        redraw, salt = throw(self.drawing, [rolled], salt, written)
        heist = generate(self.request, redraw, salt)
        return self._giving(heist, self.differences(heist) & redraw)

    def locking(self, paths: Sequence[str], wanted: bool) -> "Draft":
        named = set(filter(lockable, self.twins(paths)))
        locked = self.request.locked
        return self._giving(
            self.heist, named if wanted else (), locked | named if wanted else locked - named
        )

    def typed(self, path: str, text: str, keep_details: bool = False) -> "Draft":
        """The field is locked. What was drawn for its old value is drawn again, or else locked."""
        values, locked = self._values(path, text), self.request.locked
        values = {p: value for p, value in values.items() if p == path or p not in locked}
        locked |= set(filter(lockable, values))
        # A short file's row that had the GM's words and no part would become an extra one.
        if (part := f"{path.rpartition('.')[0]}.part") in self.heist.raw:
            values.setdefault(part, self.heist.raw[part])
        heist = generate(replace(self.request, options=values, locked=locked))
        if keep_details:
            locked |= set(filter(lockable, self.differences(heist)))
            given = {p: self.heist.raw[p] for p in locked & self.heist.raw.keys()}
            given = {**self.request.given, **given}
            heist = generate(replace(self.request, given=given, options=values, locked=locked))
        return self._giving(heist, locked | values.keys(), locked)

    def _values(self, path: str, text: str) -> Mapping[str, Value]:
        """A list has an item on each line, unless it is written on one, like cards."""
        field, tables = self.heist.game.outline[path], self.request.tables
        form = field.form
        try:
            typed: str | list[str] = clean(text)
            if not typed and isinstance(form, Text) and form.needed:
                raise Mistake("this can't be empty.")
            if isinstance(form, ListOf) and not form.spaced:
                typed = list(filter(None, map(str.strip, str(typed).splitlines())))
            value = form.read(typed, tables)
        except Mistake as mistake:
            raise HeistError(f"{path}: {mistake}") from mistake
        return {path: value, **(field.implies(value, tables) if field.implies else {})}

    def differences(self, heist: Heist) -> set[str]:
        return {path for path, value in heist.raw.items() if value != self.heist.raw.get(path)}

    def lost_in(self, later: "Draft") -> set[str]:
        """Where the GM's own words are gone."""
        return {path for path in self.written if later.heist.raw.get(path) != self.heist.raw[path]}

    def _giving(
        self, heist: Heist, named: Collection[str], locked: Collection[str] | None = None
    ) -> "Draft":
        wanted = Rewritten(self.document, self.request, heist)
        document, request, heist = rewrite(self.source, wanted, named, locked)
        document.saved_as = self.document.saved_as
        return Draft(self.source, document.encode(document.text), document, request, heist)
