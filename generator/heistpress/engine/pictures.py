"""The GM's own pictures: the fields that name them, and how Markdown does."""

import re
from base64 import b64encode
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import unquote

from heistpress.engine.draws import always
from heistpress.engine.fields import IN_PASSING, SECRET, Draw, Field, Seen
from heistpress.engine.forms import Number, Text

# Pixels on the longer side, for about 240 to the inch on paper.
FACE, PAGE = 700, 2000
# ![words](file "title"), or Obsidian's ![[file|size]]. People leave spaces in the file's name.
IN_MARKDOWN = re.compile(
    r"!\[\[(?P<embed>[^\[\]|\n]{1,300})(?:\|[^\[\]\n]{0,300})?\]\]"
    r"|!\[(?P<words>[^\[\]\n]{0,300})\]"
    r'\(<?(?P<path>(?:[^()<>"\n]|\([^()\n]{0,20}\)){1,300}?)>?(?: "[^"\n]{0,300}")?\)'
)


class Picture(NamedTuple):
    """Upright, no larger than a page needs, and with nothing in it but its pixels."""

    kind: str  # jpeg or png
    data: bytes
    width: int
    height: int

    @property
    def url(self) -> str:
        return f"data:image/{self.kind};base64,{b64encode(self.data).decode()}"


@dataclass(frozen=True, kw_only=True)
class PictureFile(Text):
    side: int = PAGE


def picture(path: str, of: str, seen: Seen = SECRET, side: int = FACE) -> Field[str]:
    help = f"Your own picture of {of}: a file in or below this folder."
    return Field(path, PictureFile(side=side), always(""), help, seen)


def likeness(person: str, seen: Seen = IN_PASSING) -> Field[int]:
    """A face follows from a name, so that it stays from heist to heist, until it is rerolled."""
    draw: Draw[int] = Draw(lambda slot: slot.stream.between(1, 999) if slot.rerolled else 0)
    return Field(
        f"{person}.likeness", Number(0, 999), draw, "Another number draws another face.", seen
    )


def file_named(reference: re.Match[str]) -> str:
    return (reference["embed"] or unquote(reference["path"])).strip()
