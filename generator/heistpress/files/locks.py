"""The `locked` key of a heist file: the fields that no reroll changes."""

from collections.abc import Collection

from heistpress.engine.forms import TEXT, ListOf, Texts, at_commas
from heistpress.engine.outline import Outline
from heistpress.errors import Mistake, unknown
from heistpress.files.reading import peek, texts_of
from heistpress.files.yaml_tree import Document

KEY = "locked"
FORM = ListOf(TEXT, 0, 1000)


def _sections(path: str) -> list[str]:
    """A path and all that it is inside, outermost first."""
    keys = path.split(".")
    return [".".join(keys[:size]) for size in range(1, len(keys) + 1)]


def read_locks(document: Document, outline: Outline) -> frozenset[str]:
    """Mistakes are reported to the document."""
    node = peek(document, KEY).get(KEY)
    if node is None or node.nothing:
        return frozenset()
    known = {path: _sections(path) for path in outline.slots}
    try:
        named = set(at_commas(",".join(texts_of(document, node, free=False)).casefold()))
        sections = dict.fromkeys(section for each in known.values() for section in each)
        if strange := named.difference(sections):
            raise Mistake(unknown(min(strange), "a part that can be locked", sections))
    except Mistake as mistake:
        document.report(node, f"{KEY}: {mistake}")
        return frozenset()
    return frozenset(path for path in known if not named.isdisjoint(known[path]))


def lock_names(locked: Collection[str], paths: Collection[str]) -> Texts:
    """The fewest names for the locks among a heist's `paths`: a whole section goes by its own."""
    broken = {section for path in paths if path not in locked for section in _sections(path)}
    names = (next(s for s in _sections(p) if s not in broken) for p in paths if p in locked)
    return tuple(dict.fromkeys(names))
