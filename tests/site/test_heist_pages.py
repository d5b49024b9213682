"""A GM runs a heist from its page, on a phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from heistpress import make_heist
from support.pdfs import page_texts

pytestmark = pytest.mark.browser
GM = "heists/the-velvet-job/gm.html"


def test_every_section_is_in_reach(page, base):
    page.goto(base + GM)
    bar = page.get_by_role("navigation", name="On this page")
    for name, words in {
        "Fingers": "Thief",
        "Briefing": "Read aloud",
        "Twist tracker": "What hold does the mark have on me?",
        "Run sheet": "If the crew does nothing",
        "The venue": "Getaways",
    }.items():
        link = bar.get_by_role("link", name=name, exact=True)
        link.click()
        section = page.locator(link.get_attribute("href"))
        expect(section).to_contain_text(words)
        expect(section).to_be_in_viewport()
        expect(link).to_be_in_viewport()
    page.goto(f"{base}pros-and-cons/rules.html")
    expect(page.locator("main")).to_contain_text("What hold does the mark have on me?")


@pytest.mark.parametrize(("name", "width"), [("the-velvet-job", 320), ("the-salt-ledger", 1100)])
def test_tapping_a_room_shows_its_key(page, base, top, name, width):
    venue = make_heist(top / f"src/heists/{name}.yaml").to_dict()["venue"]
    page.set_viewport_size({"width": width, "height": 740})
    page.goto(f"{base}heists/{name}/gm.html")
    for room in (venue["rooms"][0], venue["prize_room"]):
        page.locator("#venue [data-room]:visible", has_text=room).first.click()
        expect(page.locator("#room-key")).to_contain_text(venue["key"][room])
        page.get_by_role("button", name="Close").click()
        expect(page.locator("#room-key")).to_be_hidden()


TICKED = (
    "[...document.querySelectorAll('.tick-box:checked')].map((box) => box.closest('section').id)"
)


def test_ticks_are_remembered_for_one_page(tab, base):
    tab.goto(base + GM)
    for selector in (".alarm-step .tick-box", "#tracker .tick-box"):
        tab.evaluate(f"document.querySelector('{selector}').click()")
    tab.goto(f"{base}heists/odd/gm.html")
    assert tab.evaluate(TICKED) == []
    tab.goto(base + GM)
    assert tab.evaluate(TICKED) == ["run-sheet", "tracker"]
    tab.evaluate("(window.confirm = () => true, document.querySelector('#clear-ticks').click())")
    assert tab.evaluate(TICKED) == []


@pytest.mark.pdf
def test_downloads_are_named_after_their_heist(page, base, top, run, write):
    write("title: Café Society", "src/heists/a.yaml")
    run("site", "src", "-o", top / "pdfs")
    page.goto(base.replace("sub/path", "pdfs/heists/a") + "gm.html")
    for label, name in {
        "Full packet": "cafe-society-packet.pdf",
        "Players’ handouts": "cafe-society-handouts.pdf",
        "Editable file": "cafe-society.yaml",
    }.items():
        with page.expect_download() as download:
            page.get_by_role("link", name=label).click()
        assert download.value.suggested_filename == name


def test_a_site_without_pdfs_has_a_packet_to_print(page, base):
    page.goto(base + GM)
    page.get_by_role("link", name="Full packet").click()
    page.pdf(path="packet.pdf", prefer_css_page_size=True)
    for_gm = ["GM only" in text for text in page_texts(Path("packet.pdf"))]
    first = for_gm.index(True)
    assert first % 2 == 0 or not page_texts(Path("packet.pdf"))[first - 1].strip()


@pytest.mark.pdf
def test_the_rules_print_on_as_few_sheets_as_the_packets(page, base, packet, game):
    parts = {"pros-and-cons": "rules,tracker", "freebooters": "rules,downtime"}[game]
    wanted = page_texts(packet("--game", game, "--seed", "a", "--only", parts))
    page.goto(f"{base}{game}/rules.html")
    page.pdf(path="rules.pdf", prefer_css_page_size=True)
    assert len(page_texts(Path("rules.pdf"))) == len(wanted)
