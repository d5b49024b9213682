"""Reads PDFs back."""

import re
from contextlib import closing
from itertools import chain

import pypdfium2
from PIL import ImageStat

from support.letters import overprinted, printed_twice, words_on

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


def assert_printable(path, smallest=6.5, most_ink=0.12):
    """Every letter is large enough, clear of others and 6 mm from the edge; ink is light."""
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        for number, page in enumerate(pdf, 1):
            (width, height), text = page.get_size(), page.get_textpage()
            words = words_on(text)
            for letter in chain.from_iterable(words):
                where = f"page {number}: {letter.text!r}"
                assert min(letter.left, width - letter.right) > 6 * MM, where
                assert min(letter.bottom, height - letter.top) > 6 * MM, where
                assert letter.turned or letter.size > smallest - 0.05, where
            assert overprinted(words) == [] and not printed_twice(page, text), f"page {number}"
    # A smaller picture would thicken fine lines.
    assert max(map(ink, pictures(path, scale=1))) < most_ink
