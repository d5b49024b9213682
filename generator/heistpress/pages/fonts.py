"""Our fonts: their CSS, and how wide their letters are."""

import json
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path

from heistpress import bundled
from heistpress.engine.setting import Theme

FOLDER = bundled.TEMPLATES / "fonts"
# file name: (family, weight, style)
FACES = {
    "text": ("Heist Text", 400, "normal"),
    "text-bold": ("Heist Text", 700, "normal"),
    "text-italic": ("Heist Text", 400, "italic"),
    "label": ("Heist Label", 400, "normal"),
    "poster": ("Heist Poster", 400, "normal"),
    "manifest": ("Heist Manifest", 400, "normal"),
    "marquee": ("Heist Marquee", 400, "normal"),
    "console": ("Heist Console", 400, "normal"),
    "comic": ("Heist Comic", 400, "normal"),
}
TEXT_FACES = ("text", "text-bold", "text-italic", "label")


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


def inline(theme: Theme) -> str:
    """A style attribute for a web page's element of the class `themed`."""
    family = FACES[theme.font][0]
    return f"--on-white: {theme.accent}; --on-black: {theme.accent_on_black}; --face: '{family}'"
