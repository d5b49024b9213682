"""Text at its limits prints whole, on its own sheets, for work in proportion to its length."""

import re

import pytest

from support.heists import crammed
from support.pdfs import assert_printable, page_texts

pytestmark = pytest.mark.pdf
WORD = r"w\d{5}x"


@pytest.mark.parametrize(
    ("game", "option"),
    [
        ("freebooters", "--blank-crew"),
        ("freebooters", "--large-print"),
        ("pros-and-cons", "--templates=look"),
        ("pros-and-cons", "--booklet"),
    ],
)
def test_long_text_loses_no_word_and_covers_none(packet, write, game, option):
    write("", "look/empty.css")
    pdf = packet(write(crammed(game, players=1, line=400, markdown=3000)), option)
    pages = page_texts(pdf)
    typed = set(re.findall(WORD, pdf.with_suffix(".html").read_text("utf-8").lower()))
    assert len(typed) > 1500
    assert typed - set(re.findall(WORD, " ".join(pages).lower())) == set()
    assert next(index for index, text in enumerate(pages) if "GM only" in text) % 2 == 0
    assert_printable(pdf, most_ink=0.25)


@pytest.fixture
def measured(monkeypatch):
    """The length of each text that WeasyPrint measures, which is where its time goes."""
    from weasyprint.text.line_break import Layout

    lengths, set_text = [], Layout.set_text

    def counting(layout, text, *rest, **named):
        lengths.append(len(text))
        return set_text(layout, text, *rest, **named)

    monkeypatch.setattr(Layout, "set_text", counting)
    return lengths


@pytest.mark.parametrize("piece", ["ab", "!  ", "q&", "ж\u00a0"])
def test_an_endless_word_is_never_measured_whole(packet, write, measured, piece):
    pdf = packet(write(f'seed: a\nbriefing: "Go{piece * 3000}"'), "--only", "briefing")
    assert "".join(page_texts(pdf)).count(piece[0]) >= 3000
    assert max(measured) < 1000


def test_freebooters_at_its_limits(packet, write, measured):
    pdf = packet(file := write(crammed("freebooters", players=8, markdown=50_000)))
    assert sum(measured) < 30 * len(file.read_text())
    assert len(set(re.findall(WORD, " ".join(page_texts(pdf))))) > 15_000
