"""Sorts a heist's fields into sheets, from its outline alone."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from heistpress.engine.heist import Heist
from heistpress.engine.prose import capital

FRONT = "front"
ON_THE_FRONT = ("title", "cover", "briefing", "players", "hours", "pace", "pull", "content")


@dataclass
class Section:
    key: str
    title: str
    help: str = ""
    is_row: bool = False
    own: list[str] = field(default_factory=list)  # the paths of its fields
    inner: dict[str, "Section"] = field(default_factory=dict)

    def walk(self) -> Iterator["Section"]:
        yield self
        for section in self.inner.values():
            yield from section.walk()

    @property
    def paths(self) -> list[str]:
        return [path for section in self.walk() for path in section.own]


def in_words(key: str) -> str:
    return capital(key.replace("_", " "))


def label_of(path: str) -> str:
    """A field's name away from its sheet: Mark name, Cast 2 role."""
    return in_words(path.replace(".", " "))


def sections_of(heist: Heist) -> Section:
    """The whole heist, with a section for each sheet."""
    outline, whole = heist.game.outline, Section("", "everything")
    loose = [path for path in heist.raw if "." not in path]
    families = Counter(path.partition("_")[0] for path in loose)
    whole.inner[FRONT] = Section(FRONT, "Briefing", own=[p for p in ON_THE_FRONT if p in loose])
    for path in (path for path in heist.raw if path not in ON_THE_FRONT):
        *keys, _ = path.split(".")
        if not keys:
            family = path.partition("_")[0]
            keys = [family if families[family] > 1 else path]
        section = whole
        for key in keys:
            if key not in section.inner:
                full = f"{section.key}.{key}".lstrip(".")
                rows = outline.rows.get(section.key)
                title = str(heist.raw.get(f"{full}.part") or f"{rows.what} {key}") if rows else key
                help = outline.sections.get(full, "")
                section.inner[key] = Section(full, in_words(title), help, bool(rows))
            section = section.inner[key]
        section.own.append(path)
    return whole
