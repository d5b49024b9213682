"""Cuts and folds the aids, by reading positions back from the PDF."""

import re
from itertools import product

import pdfplumber
import pytest
from pypdf import PdfReader

from heistpress import make_heist
from support.pdfs import MM, assert_printable, ink, page_texts, pictures, squeezed

pytestmark = pytest.mark.pdf
LETTERS = str.maketrans("♠♥♦♣", "SHDC")


def cut_lines(page):
    """Where the marks say to cut, across and down."""
    ticks = [edge for edge in page.edges if 2.9 * MM < edge["width"] + edge["height"] < 5.1 * MM]
    downs = {
        round(t["x0"], 1) for t in ticks if t["orientation"] == "v" and t["top"] < page.height / 8
    }
    acrosses = {
        round(t["top"], 1) for t in ticks if t["orientation"] == "h" and t["x0"] < page.width / 12
    }
    return sorted(downs), sorted(acrosses)


def pieces(page):
    """The page after cutting, row by row."""
    xs, ys = cut_lines(page)
    return [page.crop((xs[c], ys[r], xs[c + 1], ys[r + 1])) for r, c in product(range(2), range(4))]


def card_on(piece):
    corner = piece.crop((0, 0, 40 * MM, 13 * MM), relative=True).extract_text().replace(" ", "")
    return corner.translate(LETTERS).lstrip("★")


def test_the_deck_comes_off_the_scissors_stacked(packet, paper):
    heist = make_heist(seed="cut")
    with pdfplumber.open(packet("--seed", "cut", "--paper", paper, "--only", "cards")) as pdf:
        assert "put pile A on B" in pdf.pages[0].extract_text().replace("\n", " ")
        piles = {}
        for page in pdf.pages:  # face up, sheet 1 on top
            for piece in pieces(page):
                assert (piece.width / MM, piece.height / MM) == pytest.approx((63, 88), abs=0.1)
                piles.setdefault(re.search("Pile (.)", piece.extract_text())[1], []).append(piece)
        face_up = [
            piece
            for name in "ABCDEFGH"
            for piece in piles[name]
            if "Spare" not in piece.extract_text()
        ]
        turned_over = face_up[::-1]
        assert list(map(card_on, turned_over)) == heist["deck"]
        for twist in heist.to_dict()["twists"]:
            text = squeezed(turned_over[twist["draw"] - 1].extract_text())
            assert ("personal" in text, "giveup" in text) == (twist["nth"] == 1, twist["nth"] == 4)


@pytest.mark.parametrize("part", ["cards", "twist-cards", "crew-cards"])
def test_backs_line_up(packet, paper, part):
    path = packet("--seed", "cut", "--paper", paper, "--only", part, "--backs")
    with pdfplumber.open(path) as pdf:
        for front, back in zip(pdf.pages[::2], pdf.pages[1::2], strict=True):
            (xs, ys), (back_xs, back_ys) = cut_lines(front), cut_lines(back)
            assert [back.width - x for x in reversed(back_xs)] + back_ys == pytest.approx(
                xs + ys, abs=0.3
            )
            behind = [pieces(back)[slot // 4 * 4 + 3 - slot % 4] for slot in range(8)]
            assert [bool(p.extract_text()) for p in pieces(front)] == [
                bool(p.extract_text()) for p in behind
            ]
        if part == "cards":
            assert len({p.extract_text() for back in pdf.pages[1::2] for p in pieces(back)}) == 1


def test_the_ruler_is_50_mm(packet, paper):
    with pdfplumber.open(packet("--paper", paper, "--only", "twist-cards,pocket")) as pdf:
        for page in pdf.pages:
            [label] = page.search("50 mm at true size")
            around = [
                r
                for r in page.rects
                if r["x0"] < label["x0"] < r["x1"] and abs(r["bottom"] - label["bottom"]) < 4
            ]
            assert any(r["width"] / MM == pytest.approx(50, abs=0.05) for r in around)


def test_the_draw_strip_and_deck_sheet_give_the_order(packet):
    deck = make_heist(seed="cut")["deck"]
    sheet, strip = (
        text.translate(LETTERS).replace("★", "Joker")
        for text in page_texts(packet("--seed", "cut", "--only", "deck,strip"))
    )
    card = r"(Joker|(?:10|[2-9AJQK])[SHDC])"
    assert re.findall(card, sheet)[:54] == deck
    assert [name for _, name in sorted(re.findall(rf"(\d\d) ?{card}", strip))] == deck


def test_the_dice_strip_gives_the_dice(packet):
    [strip] = page_texts(packet("--game", "freebooters", "--seed", "d", "--only", "strip"))
    assert [ord(face) - 0x267F for face in re.findall("[⚀-⚅]", strip)] == make_heist(
        seed="d", game="freebooters"
    )["dice"]


def test_the_pocket_rulebook_folds_in_order(packet, game, paper):
    with pdfplumber.open(packet("--game", game, "--paper", paper, "--only", "pocket")) as pdf:
        [page] = pdf.pages
        width, height, numbers = page.width / 4, page.height / 2, []
        # Folded, the book runs from the bottom right corner anticlockwise round the sheet.
        for row, column in [(1, 3), (0, 3), (0, 2), (0, 1), (0, 0), (1, 0), (1, 1), (1, 2)]:
            chars = page.crop(
                (column * width, row * height, (column + 1) * width, (row + 1) * height)
            ).chars
            assert {char["matrix"][0] > 0 for char in chars} == {row == 1}
            foot = max(chars, key=lambda char: char["top"] * (1 if row else -1))
            assert foot["text"].isdigit(), "text runs past the page number"
            numbers.append(int(foot["text"]))
        assert numbers == list(range(1, 9))


def test_the_booklet_folds_in_order(packet, paper):
    with pdfplumber.open(
        packet("--seed", "b", "--paper", paper, "--only", "gm", "--booklet")
    ) as pdf:
        book = []
        for number, side in reversed(list(enumerate(pdf.pages))):  # from the innermost side out
            middle = side.width / 2
            left, right = (
                side.crop((x, 0, x + middle, side.height)).extract_text() for x in (0, middle)
            )
            book = [left, *book, right] if number % 2 else [right, *book, left]
    sheets = [found[1] for text in book if (found := re.search(r"(.*) · GM only", text))]
    assert list(dict.fromkeys(sheets)) == [
        *("Dossier", "Opening scene", "The deck", "The venue", "Run sheet", "How it ends")
    ]
    assert sheets == sorted(sheets, key=sheets.index)
    assert "FOR THE GM · DOSSIER" in book[0]


def test_a_tent_faces_both_ways(packet, write, game):
    with pdfplumber.open(
        packet(write(f"game: {game}\ncrew: {{members: [Zed]}}"), "--only", "tents")
    ) as pdf:
        turned = "".join(char["text"] for char in pdf.pages[0].chars if char["matrix"][0] < 0)
        assert turned.startswith("ZED")
        assert "Critical" in pdf.pages[0].extract_text()


def test_blank_sheets_are_forms(packet, game):
    names = [
        member["name"] for member in make_heist(seed="f", game=game).to_dict()["crew"]["members"]
    ]
    pdf = packet("--seed", "f", "--game", game, "--blank-crew")
    fields = PdfReader(pdf).get_fields()
    assert {f"player{seat}-name" for seat in (1, 2, 3, 4)} <= fields.keys()
    assert {field["/FT"] for field in fields.values()} == {"/Tx", "/Btn"}
    assert [name for name in names if name in "".join(page_texts(pdf))] == []
    assert len(page_texts(pdf)) <= {"pros-and-cons": 14, "freebooters": 18}[game]


def test_aids(run, game, paper):
    pdf = run("aids", "--game", game, "--paper", paper).stdout.strip()
    assert pdf.endswith("aids.pdf")
    assert "Pocket rulebook" in "".join(page_texts(pdf))
    assert_printable(pdf)


def test_aids_never_replace_someone_elses_file(run, write):
    mine = write("mine", "output/aids.pdf")
    assert "not ours" in run.refuses("aids")
    assert mine.read_text() == "mine"


def test_large_print(packet, game):
    assert_printable(
        packet("--seed", "l", "--game", game, "--players", 1, "--only", "all", "--large-print"), 14
    )


def test_ink_saver_keeps_every_word(packet, game):
    usual, saved = (
        packet("--seed", "i", "--game", game, *more) for more in (("-o", "a"), ("--ink-saver",))
    )
    assert page_texts(saved) == page_texts(usual)
    assert sum(map(ink, pictures(saved))) < 0.95 * sum(map(ink, pictures(usual)))
