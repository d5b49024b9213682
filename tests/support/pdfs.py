"""Reads PDFs back."""

import re
from contextlib import closing
from itertools import combinations

import pdfplumber
import pypdfium2
from PIL import ImageStat

MM = 72 / 25.4


def squeezed(text):
    """Text as it survives line breaks and capitals."""
    return re.sub(r"[\W_]", "", text.casefold())


def page_texts(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [page.get_textpage().get_text_bounded() for page in pdf]


def printed(path):
    """The text of each page that is not blank."""
    return list(filter(str.strip, page_texts(path)))


def sides(html):
    """How many pages a packet's sheets take if none runs over."""
    sheets = html.read_text("utf-8").split('<section id="sheet-')[1:]
    return sum(sheet.count('<div class="leaf') or 1 for sheet in sheets)


def pictures(path, scale=0.6):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [page.render(scale=scale).to_pil().convert("L") for page in pdf]


def ink(picture):
    return 1 - ImageStat.Stat(picture).mean[0] / 255


def covers(a, b):
    """Whether two words are printed in the same place."""
    across = min(a["x1"], b["x1"]) - max(a["x0"], b["x0"])
    return across > 4 and abs(a["top"] - b["top"]) < 3 and abs(a["bottom"] - b["bottom"]) < 3


def assert_printable(path, smallest=6.5, most_ink=0.12):
    """Every letter is large enough, clear of others and 6 mm from the edge; ink is light."""
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            for char in (char for char in page.chars if char["text"].strip()):
                where = f"page {page.page_number}: {char['text']!r}"
                assert min(char["x0"], page.width - char["x1"]) > 6 * MM, where
                assert min(char["top"], page.height - char["bottom"]) > 6 * MM, where
                assert abs(char["matrix"][1]) > 0.001 or char["size"] > smallest - 0.05, where
            words = [
                word for word in page.extract_words(use_text_flow=True) if len(word["text"]) > 3
            ]
            assert not [(a["text"], b["text"]) for a, b in combinations(words, 2) if covers(a, b)]
    # A smaller picture would thicken fine lines.
    assert max(map(ink, pictures(path, scale=1))) < most_ink
