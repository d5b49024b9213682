"""Where a PDF's letters stand, in points from the bottom left. PDFium is quick to say."""

from ctypes import addressof, c_double
from math import hypot
from typing import NamedTuple

from pypdfium2 import raw

DESCENT = 0.25  # of the type size, below the baseline


class Letter(NamedTuple):
    text: str
    left: float
    bottom: float
    right: float
    top: float
    size: float
    turned: bool


def letter_at(text, index, character):
    box, matrix, x, y = raw.FS_RECTF(), raw.FS_MATRIX(), c_double(), c_double()
    raw.FPDFText_GetLooseCharBox(text, index, box)
    raw.FPDFText_GetMatrix(text, index, matrix)
    raw.FPDFText_GetCharOrigin(text, index, x, y)
    size = raw.FPDFText_GetFontSize(text, index) * hypot(matrix.c, matrix.d)
    if abs(matrix.b) > 0.001:
        return Letter(character, box.left, box.bottom, box.right, box.top, size, True)
    bottom = y.value - size * (DESCENT if matrix.a > 0 else 1 - DESCENT)
    return Letter(character, box.left, bottom, box.right, bottom + size, size, False)


def follows(last, letter):
    near = last.left - 3 < letter.left < last.right + 3
    return near and abs(letter.top - last.top) < 3


def words_on(text):
    """Each word of a page's text, as a list of letters."""
    words, last = [], None
    for index in range(text.count_chars()):
        character = chr(raw.FPDFText_GetUnicode(text.raw, index))
        letter = character.strip() and letter_at(text.raw, index, character)
        if letter and last and follows(last, letter):
            words[-1].append(letter)
        elif letter:
            words.append([letter])
        last = letter
    return words


def overprinted(words):
    """Pairs of words that are printed in the same place."""
    long, found = sorted((w for w in words if len(w) > 3), key=lambda word: word[0].top), []
    for number, one in enumerate(long, 1):
        for other in long[number:]:
            if other[0].top - one[0].top >= 3:
                break
            across = min(one[-1].right, other[-1].right) - max(one[0].left, other[0].left)
            if across > 4 and abs(one[0].bottom - other[0].bottom) < 3:
                found.append(["".join(letter.text for letter in word) for word in (one, other)])
    return found


def printed_twice(page, text):
    """PDFium leaves out of the text a run that lies on its twin, so look for runs that are lost."""
    owners = (raw.FPDFText_GetTextObject(text.raw, index) for index in range(text.count_chars()))
    read = {addressof(owner.contents) for owner in owners if owner}
    runs = page.get_objects([raw.FPDF_PAGEOBJ_TEXT])
    lost = (run.get_bounds() for run in runs if addressof(run.raw.contents) not in read)
    return [box for box in lost if box[2] - box[0] > 12]
