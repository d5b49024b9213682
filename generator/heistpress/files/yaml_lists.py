"""Shortens a list in YAML text, and keeps every comment."""

from collections.abc import Sequence

from heistpress.files.reading import entries
from heistpress.files.yaml_editor import comments_in
from heistpress.files.yaml_tree import Document


def shortened(document: Document, keys: Sequence[str], length: int) -> str:
    """The document's text with only the first `length` items, at least one, in a list."""
    text, node = document.text, document.root
    for key in keys:
        found = entries(document, node, None)
        node = next(value for name, value in found.items() if name.casefold() == key)
    items = node.items or []
    start, end = (
        item.start + len(document.source(item).rstrip()) for item in (items[length - 1], items[-1])
    )
    indent = " " * (node.start - text.rfind("\n", 0, node.start) - 1)
    if not node.style:
        start, end = (f"{text}\n".index("\n", index) for index in (start, end))
    kept = "".join(f"\n{indent}{said}" for at, said in comments_in(text) if start <= at < end)
    return text[:start] + kept + f"\n{indent}" * bool(kept and node.style) + text[end:]
