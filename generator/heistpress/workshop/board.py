"""What the page that shapes a heist shows of each sheet and field."""

import re
from collections.abc import Collection, Iterable
from typing import Any

from heistpress.engine.fields import IN_PASSING, SECRET
from heistpress.engine.forms import ListOf, Word, listed
from heistpress.engine.prose import capital
from heistpress.workshop.draft import Draft, lockable
from heistpress.workshop.pictures import Spot, spots_in
from heistpress.workshop.sections import Section, in_words, label_of, sections_of

View = dict[str, Any]
_PLACED = re.compile(r"(?s)(?:.*?:\d+: )?([a-z][\w.]*): (.*)")
LONG = 200  # characters in a text that takes the sheet's whole width
BRIEF = 24  # characters in each item of a list that runs on in one line


def by_path(messages: Iterable[str]) -> dict[str, list[str]]:
    """Each field's problems or notices, in the words that `validate` has after their place."""
    found: dict[str, list[str]] = {}
    for message in messages:
        match = _PLACED.fullmatch(message)
        path, text = match.groups() if match else ("", message)
        found.setdefault(path, []).append(capital(text))
    return found


class Board:
    def __init__(self, draft: Draft, changed: Collection[str]) -> None:
        self.draft, self.changed = draft, set(changed)
        self.outline, self.locked = draft.heist.game.outline, draft.request.locked
        self.notices, self.spots = by_path(draft.heist.notices), spots_in(draft.heist).values()
        self.in_pictures = {path for spot in self.spots for path in (spot.own, spot.rerolls)}

    def sheets(self) -> list[View]:
        """Those that hold only settings and notes come last."""
        sections = sections_of(self.draft.heist).inner.values()

        def is_drawn(section: Section) -> bool:
            return any(lockable(path) and self.draft.heist.raw[path] for path in section.paths)

        return list(map(self.section, sorted(sections, key=is_drawn, reverse=True)))

    def section(self, section: Section) -> View:
        paths = section.paths
        secret = all(self.outline[path].seen is SECRET for path in paths)
        fields = [self.field(path, section) for path in section.own if path not in self.in_pictures]
        lockables = list(filter(lockable, paths))
        return {
            "key": section.key,
            "title": section.title,
            "name": label_of(section.key).lower() if "." in section.key else section.title.lower(),
            "help": section.help,
            "is_row": section.is_row,
            "secret": secret,
            "changed": not self.changed.isdisjoint(paths),
            "rollable": any(map(self._can_roll, lockables)),
            "follows": bool(lockables) and not any(self.draft.scopes[p].rollable for p in paths),
            "lockable": bool(lockables),
            "locked": bool(lockables) and self.locked.issuperset(lockables),
            "pictures": [self.picture(spot) for spot in self.spots if spot.section == section.key],
            "fields": [field for field in fields if not field["minor"]],
            "more": [field for field in fields if field["minor"]],
            "inner": list(map(self.section, section.inner.values())),
        }

    def field(self, path: str, section: Section) -> View:
        field, scope = self.outline[path], self.draft.scopes[path]
        key, form = path.rpartition(".")[2], field.form
        texts = [text for text in listed(self.draft.heist.filled(path)) if text and text != "0"]
        kind = "text"
        if isinstance(form, ListOf):
            kind = (
                "spaced"
                if form.spaced
                else "list"
                if max(map(len, ["", *texts])) > BRIEF
                else "words"
            )
        machinery = field.seen is IN_PASSING or (field.seen is SECRET and isinstance(form, Word))
        return {
            "path": path,
            "key": key,
            "name": label_of(path).lower(),
            "label": in_words(key.removeprefix(f"{section.key}_")),
            "texts": texts,
            "kind": kind,
            "wide": sum(map(len, texts)) > LONG or len(section.own) == 1,
            "minor": machinery and not field.implies and len(section.own) > 1,
            "secret": field.seen is SECRET,
            "changed": path in self.changed,
            "yours": path in self.draft.written,
            "rollable": scope.rollable and lockable(path),
            "lockable": lockable(path),
            "locked": path in self.locked and lockable(path),
            "notices": self.notices.get(path, []),
        }

    def picture(self, spot: Spot) -> View:
        yours = bool(self.draft.heist.raw.get(spot.own))
        return {
            **spot._asdict(),
            "yours": yours,
            "rollable": bool(spot.rerolls) and not yours,
            "lockable": bool(spot.holds) and not yours,
            "locked": bool(spot.holds) and self.locked.issuperset(spot.holds),
        }

    def _can_roll(self, path: str) -> bool:
        return self.draft.scopes[path].rollable and path not in self.locked
