"""Every page earns its paper."""

import re

import pytest

from support.pdfs import page_texts, printed

pytestmark = pytest.mark.pdf


def test_the_aids_have_no_blank_page(run, game):
    made = run("aids", "--game", game)
    assert all(map(str.strip, page_texts(made.stdout.strip())))
    assert "shares paper" not in made.stderr


def test_with_backs_only_the_back_of_a_cut_out_is_blank(run):
    pages = page_texts(run("aids", "--only", "pocket,generator", "--backs").stdout.strip())
    assert [bool(text.strip()) for text in pages] == [True, False, True]


@pytest.mark.parametrize("options", [(), ("--large-print",)], ids=str)
def test_every_page_with_a_dagger_explains_it(packet, game, options):
    pdf = packet("--seed", "a", "--game", game, "--players", 1, *options)
    marked = [" ".join(text.casefold().split()) for text in printed(pdf) if "†" in text]
    assert marked
    assert [text[:60] for text in marked if not re.search("† (marks|is a)", text)] == []


def test_the_credit_never_has_a_page_to_itself(packet, write, game):
    counts = set()
    for lines in range(3, 40, 3):
        file = write(f'game: {game}\nseed: a\nbriefing: "' + "Rain.\\n" * lines + '"')
        *_, last = pages = printed(packet(file, "--only", "briefing"))
        counts.add(len(pages))
        assert len(last.splitlines()) > 6, last
    assert counts == {1, 2}


def test_a_heading_over_ruled_lines_needs_room_for_one(packet, write):
    write(
        '{% import "shared.html" as ui %}<p>Top</p><div style="height: {{ hook }}mm"></div>'
        '{{ ui.room_for("Debts") }}',
        "look/pros-and-cons/crew.html",
    )
    shown = []
    for height in (200, 236, 243):
        [page] = page_texts(
            packet(write(f"hook: '{height}'"), "--only", "crew", "--templates=look")
        )
        shown.append("DEBTS" in page)
    assert shown == [True, False, False]


def test_text_that_is_left_empty_takes_its_label_with_it(packet, write):
    file = write('players: 1\ncrew: {members: [{kit: "", play: Loudly.}]}')
    [page] = page_texts(packet(file, "--only", "characters"))
    assert "PLAY IT" in page and not re.search(r"POCKET\b", page)
