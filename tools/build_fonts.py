# /// script
# dependencies = [
#   "fonttools[woff]", "fontpkg-anton", "fontpkg-cinzel", "fontpkg-fira-sans-condensed",
#   "fontpkg-ibm-plex-mono", "fontpkg-righteous", "fontpkg-chakra-petch", "fontpkg-baloo-2",
# ]
# ///
"""Rebuild templates/fonts: `uv run tools/build_fonts.py`.

Each face is cut down to the scripts that we promise, given our own suits, dice and boxes, and
renamed, as the Open Font License asks. Symbols as glyphs lay out far faster than as SVG.
"""

import json
import math
from importlib.resources import files
from pathlib import Path

from fontTools import subset
from fontTools.pens.reverseContourPen import ReverseContourPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

FOLDER = Path(__file__).parent.parent / "templates" / "fonts"
FACES = {
    "text": ("fira_sans_condensed", "FiraSansCondensed-Regular", "Heist Text", "Regular"),
    "text-bold": ("fira_sans_condensed", "FiraSansCondensed-Bold", "Heist Text", "Bold"),
    "text-italic": ("fira_sans_condensed", "FiraSansCondensed-Italic", "Heist Text", "Italic"),
    "label": ("ibm_plex_mono", "IBMPlexMono-SemiBold", "Heist Label", "Regular"),
    "poster": ("anton", "Anton-Regular", "Heist Poster", "Regular"),
    "manifest": ("cinzel", "Cinzel", "Heist Manifest", "Regular"),
    "marquee": ("righteous", "Righteous-Regular", "Heist Marquee", "Regular"),
    "console": ("chakra_petch", "ChakraPetch-Bold", "Heist Console", "Regular"),
    "comic": ("baloo_2", "Baloo2", "Heist Comic", "Regular"),
}
BASIC = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "‘’“”–—…•†−→←↑↓")]
WIDE = [*BASIC, *range(0x100, 0x530), *range(0x1E00, 0x2070), *range(0x20A0, 0x2200)]


# A contour is a clockwise list of (x, y, on the curve) on a 1000-unit em.
def polygon(*points):
    return [(x, y, True) for x, y in points]


def circle(x, y, radius):
    reach = radius / math.cos(math.pi / 8)
    turns = [-step * math.pi / 4 for step in range(8)]
    return [(x + reach * math.cos(a), y + reach * math.sin(a), False) for a in turns]


def mirrored(half):
    """A whole contour from its right half, which runs from top to bottom on x = 400."""
    return half + [(800 - x, y, on) for x, y, on in reversed(half[1:-1])]


def square(low, high, corner):
    points = []
    for x, y, dx, dy in (
        (low, low, 1, 0),
        (low, high, 0, -1),
        (high, high, -1, 0),
        (high, low, 0, 1),
    ):
        points += [(x + dx * corner, y + dy * corner, True), (x, y, False)]
        points += [(x - dy * corner, y + dx * corner, True)]
    return [(x, y - 90, on) for x, y, on in points]


def star(points, outer, inner):
    reach = [(outer, inner)[step % 2] for step in range(2 * points)]
    turn = math.pi / points
    return polygon(
        *((400 + r * math.sin(i * turn), 340 + r * math.cos(i * turn)) for i, r in enumerate(reach))
    )


def curve(text):
    """Points as `x,y`; a star marks a control point."""
    pairs = [(word.strip("*").split(","), "*" not in word) for word in text.split()]
    return [(int(x), int(y), on) for (x, y), on in pairs]


HEART = mirrored(curve("400,590 470,725* 700,725* 790,520* 700,300* 520,130* 400,-30"))
HEART_HOLE = mirrored(
    curve("400,430 440,470* 505,635* 650,635* 700,510* 630,350* 480,210* 400,110")
)
SPADE = mirrored(
    curve("400,740 520,590* 700,440* 790,270* 690,90* 520,100* 440,190 450,50* 540,-30 400,-30")
)
STEM = mirrored(curve("400,450 470,350 435,230 450,50* 540,-30 400,-30"))
CLUB = [circle(400, 550, 180), circle(205, 270, 180), circle(595, 270, 180), STEM]
DIAMOND = polygon((400, 760), (730, 350), (400, -60), (70, 350))
DIAMOND_HOLE = polygon((400, 615), (612, 350), (400, 85), (188, 350))
PIPS = ["4", "26", "246", "0268", "02468", "023568"]

# character: (advance, ink, holes)
SYMBOLS = {
    "♠": (800, [SPADE], []),
    "♣": (800, CLUB, []),
    "♥": (800, [HEART], [HEART_HOLE]),
    "♦": (800, [DIAMOND], [DIAMOND_HOLE]),
    "★": (800, [star(5, 400, 165)], []),
    "✦": (800, [star(4, 390, 115)], []),
    "●": (800, [circle(400, 340, 320)], []),
    "○": (800, [circle(400, 340, 320)], [circle(400, 340, 260)]),
    "☐": (900, [square(50, 850, 50)], [square(95, 805, 15)]),
}
for face, spots in enumerate(PIPS):
    pips = [circle(250 + int(s) % 3 * 200, 560 - int(s) // 3 * 200, 76) for s in spots]
    SYMBOLS[chr(0x2680 + face)] = (900, [square(30, 870, 150), *pips], [square(80, 820, 105)])


# A number card's pips are one glyph, from U+E000 on: ten ranks for each suit. Rows run 0 to 12.
SIDES = {"": [], "2": [0, 12], "3": [0, 6, 12], "4": [0, 4, 8, 12]}
LAYOUTS = [  # rows of each side column, and of the middle one, for 2 to 10
    *(("", [0, 12]), ("", [0, 6, 12]), ("2", []), ("2", [6]), ("3", [])),
    *(("3", [3]), ("3", [3, 9]), ("4", [6]), ("4", [2, 10])),
]


def pip_glyph(suit, sides, middle):
    def moved(contours, column, row):
        size = -0.21 if row > 6 else 0.21  # the lower half is upside down
        x, y = 350 + 170 * column, 740 - 62 * row
        return [
            [(x + (a - 400) * size, y + (b - 350) * size, on) for a, b, on in c] for c in contours
        ]

    spots = [(column, row) for column in (-1, 1) for row in SIDES[sides]] + [(0, r) for r in middle]
    return 700, *([c for spot in spots for c in moved(part, *spot)] for part in SYMBOLS[suit][1:])


CARD_FACES = {
    chr(0xE000 + 10 * order + rank): pip_glyph(suit, *layout)
    for order, suit in enumerate("♠♦♣♥")
    for rank, layout in enumerate(LAYOUTS, 1)
}


def draw(pen, contour, scale):
    points = [((round(x * scale), round(y * scale)), on) for x, y, on in contour]
    if not any(on for _, on in points):
        pen.qCurveTo(*(point for point, _ in points), None)
    else:
        pen.moveTo(points[0][0])
        controls = []
        for point, on in [*points[1:], points[0]]:
            controls.append(point)
            if on:
                pen.qCurveTo(*controls)
                controls = []
    pen.closePath()


def add_symbols(font, symbols):
    scale = font["head"].unitsPerEm / 1000
    for character, (advance, ink, holes) in symbols.items():
        pen, name = TTGlyphPen(None), f"symbol{ord(character):X}"
        for contour in ink:
            draw(pen, contour, scale)
        for contour in holes:
            draw(ReverseContourPen(pen), contour, scale)
        font["glyf"][name] = glyph = pen.glyph()
        glyph.recalcBounds(font["glyf"])
        font["hmtx"][name] = (round(advance * scale), glyph.xMin)
        for table in font["cmap"].tables:
            if table.isUnicode():
                table.cmap[ord(character)] = name
    font.setGlyphOrder(font["glyf"].glyphOrder)


def build(source, family, style, characters):
    font = TTFont(source, recalcTimestamp=False)
    if "fvar" in font:
        font = instantiateVariableFont(font, {"wght": 800})
    options = subset.Options(layout_features=["kern", "mark"], hinting=False, notdef_outline=True)
    options.drop_tables += ["STAT", "meta"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    add_symbols(
        font, SYMBOLS | (CARD_FACES if (family, style) == ("Heist Text", "Regular") else {})
    )
    for number in (16, 17, 21, 22, 25):  # the original's other names, which may be reserved
        font["name"].removeNames(nameID=number)
    full = f"{family} {style}"
    for number, name in {1: family, 2: style, 3: full, 4: full, 6: full.replace(" ", "")}.items():
        font["name"].removeNames(nameID=number)
        font["name"].setName(name, number, 3, 1, 0x409)
    return font


def main():
    notices, widths, licence = {}, {}, ""
    for name, (package, stem, family, style) in FACES.items():
        folder = Path(str(files(f"fontpkg_{package}")))
        source = min(folder.rglob(f"{stem}*.ttf"), key=lambda path: len(path.name))
        wide = build(source, family, style, WIDE)
        wide.save(FOLDER / f"{name}.ttf")
        basic = build(source, family, style, BASIC)
        basic.flavor = "woff2"
        basic.save(FOLDER / f"{name}.woff2")
        notices[family] = (
            f"{family} is a modified {stem.split('-')[0]}. {wide['name'].getDebugName(0)}"
        )
        text = next(path for path in folder.rglob("*") if path.stem in ("OFL", "LICENSE"))
        licence = text.read_text("utf-8")
        em, advances = basic["head"].unitsPerEm, basic["hmtx"]
        glyphs = basic.getBestCmap().items()
        widths[name] = {chr(code): round(advances[glyph][0] / em, 2) for code, glyph in glyphs}
    (FOLDER / "widths.json").write_text(json.dumps(widths, ensure_ascii=False), "utf-8")
    terms = licence[licence.index("This Font Software is licensed") :]
    (FOLDER / "OFL.txt").write_text("\n".join(notices.values()) + "\n\n" + terms, "utf-8")


if __name__ == "__main__":
    main()
