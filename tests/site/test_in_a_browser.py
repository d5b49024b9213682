"""A built site, served under a sub-path, in real browsers."""

import re
from urllib.parse import urldefrag

import pytest
from playwright.sync_api import expect

from support.tabs import violations

pytestmark = pytest.mark.browser
KINDS = [
    *("index.html", "credits.html", "404.html", "pages/about.html"),
    *(
        f"{game}/{page}.html"
        for game in ("pros-and-cons", "freebooters")
        for page in ("rules", "odds", "aids")
    ),
    *(
        f"heists/{name}/{page}.html"
        for name in ("the-velvet-job", "the-salt-ledger", "odd")
        for page in ("index", "gm", "table")
    ),
]


def test_no_link_is_broken_or_leads_to_another_host(top):
    site = top / "sub/path"
    pages = {path: path.read_text("utf-8") for path in site.rglob("*.html")}
    del pages[site / "404.html"]
    linked = set()
    for path, html in pages.items():
        for link in re.findall(r'<[^<>]*\s(?:href|src)="(?!data:)([^"]*)"', html):
            name, fragment = urldefrag(link)
            target = (path.parent / name).resolve() if name else path
            assert target.is_file() and target.is_relative_to(site), (path, link)
            assert not fragment or f'id="{fragment}"' in pages[target], (path, link)
            linked.add(target)
    assert linked >= pages.keys()


@pytest.mark.parametrize(
    ("scheme", "kinds"),
    [
        ("light", [kind for kind in KINDS if "odd/" not in kind]),
        (
            "dark",
            ["index.html", "heists/the-velvet-job/gm.html", "heists/the-salt-ledger/table.html"],
        ),
    ],
    ids=["light", "dark"],
)
def test_pages_are_accessible_and_ask_no_other_host(page, base, scheme, kinds):
    asked = []
    page.on("response", lambda response: asked.append((response.url, response.status)))
    page.on("requestfailed", lambda r: asked.append((r.url, 200 * ("ABORTED" in r.failure))))
    page.emulate_media(color_scheme=scheme)
    for kind in kinds:
        page.goto(base + kind)
        for _ in range(3 * ("table" in kind)):
            page.dispatch_event("#draw, #roll", "click")
        found = violations(page)
        assert [
            (kind, v["id"], v["nodes"][0]["html"])
            for v in found
            if v["impact"] in ("serious", "critical")
        ] == []
    assert [url for url, status in asked if status not in (200, 304) or base not in url] == []


WIDTHS = """(async () => {
  const frame = document.body.appendChild(document.createElement("iframe"));
  frame.style.cssText = "width: 320px; height: 600px; border: 0";
  const widths = {};
  for (const kind of %s) {
    await new Promise((onload) => Object.assign(frame, { onload, src: kind }));
    await frame.contentDocument.fonts.ready;
    widths[kind] = frame.contentDocument.documentElement.scrollWidth;
  }
  return widths;
})()"""


def test_pages_fit_a_small_phone(tab, base):
    tab.goto(f"{base}credits.html")
    widths = tab.evaluate(WIDTHS % KINDS)
    assert [kind for kind in KINDS if widths[kind] > 320] == []


def test_the_front_page_says_what_it_is_and_menus_keep_to_their_game(page, base):
    page.goto(base)
    for words in ("Pick one below", "a deck of cards", "a handful of dice"):
        expect(page.locator(".welcome")).to_contain_text(words)
    page.get_by_role("link", name="The Salt Ledger").click()
    page.get_by_role("navigation", name="Site").get_by_text("rules").click()
    assert page.url == f"{base}freebooters/rules.html"


def test_search_finds_what_people_type(page, top):
    page.goto((top / "sub/path/index.html").as_uri())
    shown = page.locator("#heists > li:not([hidden]) h2")
    for words, title in {
        "ODILE velvet": "The Velvet Job",
        "cafe www": "Café",
        "Soren Lodz": "Café",
        "Søren Łódź": "Café",
        "quillfeather": "Café",
        "7 players": "Café",
        "4 players, odile": "The Velvet Job",
    }.items():
        page.fill("[name=q]", words)
        expect(shown).to_contain_text([title])
        expect(shown).to_have_count(1)
    page.fill("[name=q]", "zzzz")
    expect(page.locator("#found")).to_contain_text("No heist fits")


def test_filters_surprise_and_going_back(page, top):
    page.goto((top / "sub/path/index.html").as_uri())
    shown = page.locator("#heists > li:not([hidden])")
    page.click("#filters summary")
    assert "Any" not in page.locator("[name=pace] option").all_inner_texts()
    page.select_option("[name=game]", "pros-and-cons")
    page.locator("[name=q]").press_sequentially("odile")
    page.click("#surprise")
    expect(page.locator("h1").first).to_have_text("The Velvet Job")
    for go, words, count in [
        (page.go_back, "odile", 1),
        (page.go_back, "", 4),
        (page.go_back, "", 6),
        (page.go_forward, "", 4),
        (page.go_forward, "odile", 1),
        (page.reload, "odile", 1),
    ]:
        go()
        expect(page.locator("[name=q]")).to_have_value(words)
        expect(shown).to_have_count(count)


def test_it_reads_without_javascript(chromium, base):
    page = chromium.new_page(java_script_enabled=False)
    page.goto(base)
    expect(page.locator("#finder")).to_be_hidden()
    page.get_by_role("link", name="The Velvet Job").click()
    page.get_by_role("link", name="Spoilers").click()
    expect(page.get_by_text("her racehorse")).to_be_visible()


def test_the_404_page_finds_its_way_home(page, base):
    page.goto(f"{base}heists/gone/deeper/still")
    expect(page.locator("#home")).to_have_attribute("href", f"{base}index.html")
