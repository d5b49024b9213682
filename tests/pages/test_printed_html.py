"""packet.html, as a browser prints it."""

import pytest

from support.heists import crammed
from support.pdfs import page_texts

THREE_LINES = """\
seed: three-paragraphs
briefing: |
  The ferry leaves at ten, and the purser keeps the manifest in a tin under his bunk, beside his \
sandwiches.

  You have four tickets, one trombone, and a note from somebody who signs as a friend.

  Nobody on board has ever seen the owner. Tonight that is going to be one of you.
"""


@pytest.fixture(params=["chromium", "firefox"])
def print_page(request):
    browser = request.getfixturevalue(request.param)

    def print_page(html, pdf):
        page = browser.new_page() if request.param == "chromium" else browser
        page.goto(html.resolve().as_uri())
        options = {"prefer_css_page_size": True} if request.param == "chromium" else {}
        pdf.write_bytes(page.pdf(**options))

    return print_page


@pytest.fixture
def pages(packet, write, print_page):
    def pages(text, *options):
        html = packet(write(text), "--format", "html", *options)
        print_page(html, html.with_name("printed.pdf"))
        return page_texts(html.with_name("printed.pdf"))

    return pages


def test_a_briefing_of_three_lines_fits_its_page(pages, game):
    [page] = pages(f"game: {game}\n{THREE_LINES}", "--only", "briefing")
    assert "one of you" in page


@pytest.mark.pdf
def test_it_fits_in_the_pdf_too(packet, write, game, paper):
    pdf = packet(write(f"game: {game}\n{THREE_LINES}"), "--only", "briefing", "--paper", paper)
    assert len(page_texts(pdf)) == 1


@pytest.mark.parametrize("only", ["characters,dossier", "characters,rules,dossier"])
def test_a_blank_page_parts_the_players_from_the_gm_however_long_a_sheet_runs(pages, only):
    """The two cases differ by one page, so in one of them the GM's would start on a back."""
    printed = pages(crammed("freebooters", 1, markdown=1000), "--only", only)
    blank = [text.strip() for text in printed].index("")
    assert blank > only.count(",")
    assert "FOR THE GM" in printed[blank + 1]
    assert "FOR THE GM" not in "".join(printed[:blank])


def test_cards_keep_their_backs_and_the_gms_their_own_paper(pages):
    printed = pages("seed: a", "--only", "briefing,twist-cards,strip", "--backs")
    assert ["Back of sheet" in text for text in printed[:4]] == [False, True, False, True]
    assert "BRIEFING" in printed[4] and not printed[5].strip() and "FOR THE GM" in printed[6]
