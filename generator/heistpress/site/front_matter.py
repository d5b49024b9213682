"""The settings at the top of a Markdown page. If they can't be read, it might be a draft."""

import re
from dataclasses import dataclass

from heistpress.errors import HeistError, closest, unknown
from heistpress.files import yaml_tree
from heistpress.files.reading import entries, key_name, setting, switch
from heistpress.files.yaml_tree import Document

_CLOSED = re.compile(r"(\s*---[ \t]*\n(?:.*?\n)??)(?:---|\.\.\.)[ \t]*(?:\n|$)", re.S)
_UNCLOSED = re.compile(r"\s*(---)[ \t]*(?:\n|$)")
# Other generators' fences, and dashes that a word processor has changed.
_OTHER_FENCE = re.compile(r"\s*(\+\+\+|;;;|(?:-{2,}|-*[–—][-–—]*)[ \t]*(?:yaml|toml|json)?$)", re.M)
_DRAFT = re.compile(r"""(?im)^[ \t{]*["']?draft["']?[ \t]*[:=][ \t]*["']?(?:true|yes)\b""")
_HIDES, _SHOWS = ("draft", "private"), ("publish",)
_ADVICE = 'Start the file with a line of ---, then lines such as "draft: true", then another ---.'


@dataclass(frozen=True)
class FrontMatter:
    title: str
    draft: bool
    date: str


def _read(head: Document) -> FrontMatter:
    """Notes come with other programs' keys. Only those that might hide the page matter."""
    found = {key_name(key): node for key, node in entries(head, head.root, None).items()}
    for key in found.keys() - {*_HIDES, *_SHOWS, "date", "published"}:
        if key in ("audience", "reveal"):
            advice = "To hold a page back, give it draft: true."
            head.report(found[key], f'"{key}" is for heist files. {advice}')
        elif closest(key, ("draft", "private", "publish"), cutoff=0.8):
            head.report(found[key], unknown(key, "a key", (*_HIDES, *_SHOWS)))
    hides = [switch(head, found, key) for key in _HIDES]
    hides += [not switch(head, found, key) for key in _SHOWS if key in found]
    hides += [setting(head, found, "published").casefold() in ("false", "no")]  # or it is a date
    day = re.match(r"\d{4}-\d\d-\d\d", found["date"].text) if "date" in found else None
    matter = FrontMatter(setting(head, found, "title"), any(hides), day[0] if day else "")
    head.check()
    return matter


def split_front_matter(text: str, name: str) -> tuple[FrontMatter, str]:
    """The front matter, and the rest of the page."""
    front = _CLOSED.match(text)
    matter = _read(yaml_tree.parse(Document(name, front[1] if front else "")))
    start = front.end() if front else 0
    if not matter.draft and (slip := _slip(text, start)):
        line = text.count("\n", 0, slip[0]) + 1
        raise HeistError(f"{name}:{line}: {slip[1]}")
    return matter, text[start:]


def _slip(text: str, start: int) -> tuple[int, str] | None:
    """Where, and why, what follows `start` looks like front matter gone wrong."""
    if not start and (fence := _UNCLOSED.match(text)):
        return fence.start(1), "this front matter is never closed. End it with a line of ---."
    if not start and (fence := _OTHER_FENCE.match(text)):
        return fence.start(1), f'front matter can\'t start with "{fence[1][:20]}". {_ADVICE}'
    before_any_code = re.split("```|~~~", text, maxsplit=1)[0]
    if draft := _DRAFT.search(before_any_code, start):
        return draft.start(), f"this line is outside the front matter. {_ADVICE}"
    return None
