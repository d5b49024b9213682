"""Our fonts: their CSS, and how wide a heading set in them is."""

import json
import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from unicodedata import normalize

from heistpress import bundled

FOLDER = bundled.TEMPLATES / "fonts"
# file name: (family, weight, style)
FACES = {
    "text": ("Heist Text", 400, "normal"),
    "text-bold": ("Heist Text", 700, "normal"),
    "text-italic": ("Heist Text", 400, "italic"),
    "label": ("Heist Label", 400, "normal"),
    "poster": ("Heist Poster", 400, "normal"),
    "manifest": ("Heist Manifest", 400, "normal"),
}
TEXT_FACES = ("text", "text-bold", "text-italic", "label")
_ACCENT_ABOVE = re.compile("[\u0300-\u0314]")
MM_PER_POINT = 25.4 / 72


@cache
def widths() -> dict[str, dict[str, float]]:
    """Advances in ems, for the characters of each face's small .woff2 file."""
    found: dict[str, dict[str, float]] = json.loads((FOLDER / "widths.json").read_bytes())
    return found


def is_basic(text: str) -> bool:
    """Whether the small font files can set all of `text`."""
    return widths()["text"].keys() >= set(text) - set("\n\t")


def font_face(name: str, url: str, extra: str = "") -> str:
    family, weight, style = FACES[name]
    face = f'font-family:"{family}";font-weight:{weight};font-style:{style}'
    return f"@font-face{{{face};src:url({url}){extra}}}\n"


def font_faces(names: Iterable[str], suffix: str, url: Callable[[Path], str]) -> str:
    return "".join(font_face(name, url(FOLDER / f"{name}{suffix}")) for name in names)


@cache
def embedded(display: str, basic: bool) -> str:
    def data_url(path: Path) -> str:
        return f"data:font/{path.suffix[1:]};base64,{b64encode(path.read_bytes()).decode()}"

    return font_faces((*TEXT_FACES, display), ".woff2" if basic else ".ttf", data_url)


def linked() -> str:
    """For a site: each small file, and the large one only for a page that needs more letters."""
    basic = ",".join(
        f"U+{low:X}-{high:X}" for low, high in _runs(sorted(map(ord, widths()["text"])))
    )
    return "".join(
        font_face(name, f"{name}.ttf", ";font-display:swap")
        + font_face(name, f"{name}.woff2", f";font-display:swap;unicode-range:{basic}")
        for name in FACES
    )


def _runs(codes: list[int]) -> Iterator[tuple[int, int]]:
    for _, pairs in groupby(enumerate(codes), lambda pair: pair[1] - pair[0]):
        run = [code for _, code in pairs]
        yield run[0], run[-1]


def headroom(text: str) -> float:
    """How much taller a heading is for its accents, which rise above the capitals."""
    return 1.35 if _ACCENT_ABOVE.search(normalize("NFD", text)) else 1


@lru_cache(maxsize=1024)
def fit(
    face: str, text: str, width: float, largest: float, most_lines: int = 1
) -> tuple[list[str], float]:
    """A heading's lines, and the size in points, up to `largest`, at which they fit `width` mm.

    `largest` is for `most_lines` lines together, so fewer lines may be set larger.
    """
    advances = widths()[face]

    def ems(line: str) -> float:
        return (
            sum(advances.get(letter, 1 if letter > "\u2e7f" else 0.72) for letter in line.upper())
            + 0.1
        )

    words = text.split()
    layouts = [[text]]
    if most_lines > 1:
        layouts += [[" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words))]

    def size(lines: list[str]) -> float:
        tallest = largest * (1.45 if len(lines) < most_lines else 1) / headroom(text)
        return min(tallest, 0.98 * width / MM_PER_POINT / max(map(ems, lines)))

    lines = max(layouts, key=lambda lines: (size(lines), -max(map(ems, lines))))
    return lines, int(size(lines))  # each new size costs a font lookup
