"""Arabic, Hebrew and emoji, and the fonts that set everything else."""

from pathlib import Path

import pdfplumber
import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st

from heistpress.pages import fonts
from heistpress.pages.direction import directed

CREW = """
players: 3
title: ليلة القاهرة
briefing: "Pay אבי, 300 coins.\\n\\nשלום Bob גגג דדד!"
crew: {members: [مريم, רות, Zed 🦊]}
"""


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<p>Ask שרה לוי, أحمد.</p>", "<p>Ask [שרה לוי], [أحمد].</p>"),
        ("<p>أحمد will pay.</p>", "<p>[أحمد] will pay.</p>"),
        ("<p>أحمد · שרה 2</p>", "<p>[أحمد] · [שרה 2]</p>"),
        ("<p><b>Bond</b> שלום, עולם!</p>", "<p><b>Bond</b> [שלום, עולם!]</p>"),
        ("<li>שלום <b>Bob</b> עולם</li>", '<li dir="rtl">שלום <b>Bob</b> עולם</li>'),
        ('<a title="שרה">שרה</a>', '<a title="שרה">[שרה]</a>'),
        ("<title>שרה</title><svg><text>שרה</text></svg>",) * 2,
    ],
)
def test_direction(html, expected):
    assert directed(html) == expected.replace("[", '<bdi dir="rtl">').replace("]", "</bdi>")


@given(st.lists(st.sampled_from(["אב", "م", "Al", " ", ",", "·", "3", "&amp;", "<b>x</b>"])))
def test_it_only_adds_marks_and_only_once(pieces):
    html = f"<p>{''.join(pieces)}</p><div>{''.join(pieces)}</div>"
    assert directed(once := directed(html)) == once
    assert once.replace(' dir="rtl"', "").replace("<bdi>", "").replace("</bdi>", "") == html


def test_names_keep_their_order_and_emoji_their_shape(packet, write, engine):
    pdf = packet(write(CREW), "--only", "briefing,characters")
    with pdfplumber.open(pdf) as opened:
        page = opened.pages[0]

        def left_to_right(word, letters):
            """Those `letters` as they stand on the line that has `word`."""
            middle = sum(page.search(word)[0][edge] for edge in ("top", "bottom")) / 2
            line = [char for char in page.chars if abs(char["bottom"] - middle - 5) < 9]
            line.sort(key=lambda char: char["x0"])
            return "".join(char["text"] for char in line if char["text"] in letters)

        assert left_to_right("Pay", "Pאי,3") == "Pיא,3"
        assert left_to_right("Bob", "שBד!") == "!דדדBש"
        assert left_to_right("Zed", "·רתZ") == "·תר·Z"
    picture = pypdfium2.PdfDocument(pdf)[3].render(scale=0.5).to_pil().convert("RGB")
    colours = {colour for _, colour in picture.getcolors(1 << 24)}
    assert not [(r, g, b) for r, g, b in colours if g > r + 20 and g > b + 20]


def test_a_site_gives_the_direction_too(run, write):
    write(CREW + "seed: quiet-heron-55", "club/heists/job.yaml")
    run("site", "club", "--no-pdf", "-o", "public")
    [page] = Path("public").glob("*/job/index.html")
    assert '<bdi dir="rtl">רות</bdi>' in page.read_text("utf-8")
    index = Path("public/index.html").read_text("utf-8")
    assert directed(index) == index and 'dir="rtl"' in index


@pytest.mark.parametrize("suffix", [".ttf", ".woff2"])
@pytest.mark.parametrize("face", fonts.FACES)
def test_a_font_has_only_its_new_name(face, suffix):
    names = TTFont(fonts.FOLDER / f"{face}{suffix}")["name"]
    given = [names.getDebugName(number) for number in (1, 3, 4, 6, 16, 18, 20, 21, 25)]
    assert {name[:5] for name in given if name} == {"Heist"}
