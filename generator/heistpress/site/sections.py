"""Sheets as the sections of a web page."""

from collections import Counter
from collections.abc import Iterable

from heistpress.pages.sheets import Sheet


def sections(sheets: Iterable[Sheet]) -> list[dict[str, str]]:
    """An id comes from the sheet's kind, so links and ticks outlive edits to the heist."""
    seen, found = Counter[str](), []
    for sheet in sheets:
        kind = sheet.part.template or sheet.part.name
        seen[kind] += 1
        found.append(
            {
                "id": f"{kind}-{seen[kind]}" if sheet.part.each else kind,
                "kind": kind,
                "name": sheet.label.removeprefix(f"{sheet.part.title}: "),
                "label": sheet.label,
                "html": sheet.html,
            }
        )
    return found
