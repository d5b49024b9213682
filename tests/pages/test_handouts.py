import pdfplumber
import pytest

from heistpress import make_heist
from support.pdfs import MM, assert_printable, page_texts, printed, squeezed

pytestmark = pytest.mark.pdf
PARTS = "cast-cards,clues,passes,standees"


def test_each_takes_one_sheet_and_says_it_all(packet, game, paper):
    heist = make_heist(seed="hand", game=game)
    path = packet("--seed", "hand", "--game", game, "--paper", paper, "--only", PARTS)
    passes, cards, clues, standees = map(squeezed, printed(path))
    assert passes.count(squeezed(heist["night.pass"])) == 4
    for row in 1, 2, 3, 4:
        assert standees.count(squeezed(heist[f"cast.{row}.name"])) == 2
        for key in "role", "wants", "knows", "voice":
            assert squeezed(heist[f"cast.{row}.{key}"]) in cards
    for row in 1, 2, 3:
        assert all(squeezed(word) in clues for word in heist[f"leads.{row}.reads"].split())
    assert_printable(path)


def test_with_backs_the_cues_are_behind_the_face(packet, write):
    file = write("seed: a\ncast: [{name: Bo Finch, part: insider, voice: Yodels.}]")
    with pdfplumber.open(packet(file, "--only", "cast-cards", "--backs")) as pdf:
        front, back = pdf.pages
        [name], [cue] = front.search("FINCH"), back.search("Yodels")
        assert "INSIDER" not in front.extract_text()
        left = (front.width - 4 * 63 * MM) / 2
        assert left < name["x0"] < left + 63 * MM
        assert left < back.width - cue["x0"] < left + 63 * MM


def test_the_gms_note_is_outside_the_clue(packet, write):
    lead = "{part: person lead, clue: a wet bill, form: receipt, reads: 'BAR TAB / Gin: 12'}"
    with pdfplumber.open(packet(write(f"seed: a\nleads: [{lead}]"), "--only", "clues")) as pdf:
        [note], [item], [amount] = (pdf.pages[0].search(t) for t in ("wet bill", "Gin", " 12|12 "))
        assert note["x1"] < 58 * MM < item["x0"] < amount["x0"] - 60 * MM


def test_a_heist_with_no_cast_or_leads_says_so(packet, write):
    left_out = "right hand, security, insider, wild card, person lead, building lead, weakness lead"
    path = packet(write(f"seed: a\nleave_out: [{left_out}]"), "--only", "cast-cards,clues")
    cards, clues = page_texts(path)
    assert "has no cast" in cards
    assert "has no leads" in clues
