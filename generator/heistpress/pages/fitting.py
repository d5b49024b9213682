"""Sets headings, briefings, covers and maps as large as the stylesheet gives them room for."""

import re
from functools import lru_cache
from math import inf
from typing import Any
from unicodedata import normalize

from heistpress.pages import fonts
from heistpress.pages.styles import Styles

MM_PER_POINT = 25.4 / 72
SMALLEST = 11  # points, for a heading or a briefing
ALOUD_LEADING, PARAGRAPH_GAP = 1.32, 0.5  # ems, as in css/sheets.css
KEY_POINTS, FACT_LINE = 9.5, 12.4
# Accents, Arabic letters and emoji rise above the capitals.
_TALL = re.compile("[\u0300-\u0314\u0600-\u06ff\U0001f000-\U0001faff]")
_FACTS = re.compile(r'<\w+ class="(?:row facts|facts|cast)">')
_COLUMN = re.compile(r'<\w+ class="(?:third|half)">')
_LINE_END = re.compile(r"</(?:p|li|tr|h\d)>|<br ?/?>")


@lru_cache(maxsize=4096)
def _ems(face: str, text: str) -> float:
    advances = fonts.widths()[face]
    return sum(advances.get(letter) or _guess(letter) for letter in text)


def _guess(letter: str) -> float:
    """The width of an emoji, a Chinese or Japanese character, or a letter of another alphabet."""
    return 1.25 if letter > "\uffff" else 1 if letter > "\u2e7f" else 0.72


def heading(styles: Styles, text: str, kind: str) -> dict[str, Any]:
    """A heading that fits the stylesheet's --KIND-heading-size, -width and -lines.

    The size is for all those lines together, so fewer lines may be set larger. If there is an
    -area, the letters times the square of the size come to that at most, which bounds their ink.
    """
    name = f"{kind}-heading"
    largest = styles.size(f"{name}-size")
    width = styles.size(f"{name}-width" if f"{name}-width" in styles.variables else "width")
    most_lines = styles.size(f"{name}-lines") if f"{name}-lines" in styles.variables else 1
    accented = bool(_TALL.search(normalize("NFD", text)))
    headroom = 1.35 if accented else 1
    area = styles.size(f"{name}-area") if f"{name}-area" in styles.variables else inf
    cap = (area / max(len(text), 1)) ** 0.5
    lines, size = _fit(styles.theme.font, text, width, largest / headroom, most_lines, cap)
    return {
        "lines": lines,
        "size": styles.look.points(max(size, SMALLEST)),
        "accented": accented,
    }


@lru_cache(maxsize=1024)
def _fit(
    face: str, text: str, width: float, largest: float, most_lines: float, cap: float
) -> tuple[list[str], int]:
    words = text.split()
    layouts = [[text]]
    if most_lines > 1:
        layouts += [[" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words))]

    def widest(lines: list[str]) -> float:
        return max(_ems(face, line.upper()) for line in lines) + 0.1

    def size(lines: list[str]) -> float:
        tallest = largest * (1.45 if len(lines) < most_lines else 1)
        return min(tallest, cap, 0.98 * width / MM_PER_POINT / widest(lines))

    lines = max(layouts, key=lambda lines: (size(lines), -len(lines), -widest(lines)))
    return lines, int(size(lines))  # each new size costs a font lookup


def aloud_size(styles: Styles, briefing: str) -> float:
    """The size, in points, at which a briefing's HTML fills its room and no more."""
    size = (styles.size("aloud-area") / max(len(briefing), 1)) ** 0.5
    size = round(min(max(size, SMALLEST), styles.size("aloud-largest")), 1)
    paragraphs = _paragraphs(briefing)
    width, room = (styles.size(name) / MM_PER_POINT for name in ("width", "aloud-height"))
    while size > SMALLEST and size * _height(paragraphs, width / size) > room:
        size = max(size - 0.5, SMALLEST)
    return styles.look.points(round(size, 1))


def map_height(styles: Styles, text: str) -> float:
    """The mm that a map may take on a page that it shares with the HTML `text`."""
    if styles.look.narrow or styles.look.web:
        return styles.size("map-height")
    paragraphs = _paragraphs(text)
    lines = _lines(paragraphs, styles.size("key-width") / MM_PER_POINT / KEY_POINTS)
    taken = lines * styles.size("key-line") + len(paragraphs) * styles.size("key-gap")
    left = styles.size("map-and-key-height") - taken
    return min(max(int(left), styles.size("map-least")), styles.size("map-most"))


def cover_height(styles: Styles, title: str, briefing: str, facts: str) -> float:
    """The mm that the briefing's picture may take, between the title and the text.

    `facts` is HTML: ruled-off blocks, which may have columns.
    """
    if styles.look.narrow or styles.look.web:
        return styles.size("cover-usual")
    width, fitted = styles.size("width") / MM_PER_POINT, heading(styles, title, "title")
    size, count = fitted["size"], len(fitted["lines"])
    points = size * (count * 1.25 + 0.2 if fitted["accented"] else count * 1.08)
    size = aloud_size(styles, briefing)
    points += size * _height(_paragraphs(briefing), width / size)
    blocks = _FACTS.split(facts)[1:]
    for block in blocks:
        columns = _COLUMN.split(block)[1:] or [block]
        ems = (1.03 / len(columns) - 0.04) * width / KEY_POINTS
        points += max(_lines(_paragraphs(column), ems) for column in columns) * FACT_LINE
    taken = points * MM_PER_POINT + len(blocks) * styles.size("facts-gap")
    taken += styles.size("qr-overhang") * ('class="qr"' in facts)
    left = styles.size("cover-and-text-height") - taken
    return min(max(int(left), styles.size("cover-least")), styles.size("cover-most"))


def _paragraphs(html: str) -> list[list[float]]:
    """The width of each word, in ems."""
    lines = [re.sub(r"<[^>]*>", "", line).split() for line in _LINE_END.split(html)]
    return [[_ems("text", f"{word} ") for word in line] for line in lines if line]


def _lines(paragraphs: list[list[float]], width: float) -> int:
    lines = len(paragraphs)
    for words in paragraphs:
        used = 0.0
        for word in words:
            if used + word > width:
                lines, used = lines + 1, 0
            used += word
    return lines


def _height(paragraphs: list[list[float]], width: float) -> float:
    return _lines(paragraphs, width) * ALOUD_LEADING + len(paragraphs) * PARAGRAPH_GAP
