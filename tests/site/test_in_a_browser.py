"""A built site, served under a sub-path, in real Chromium."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count, cycle
from urllib.parse import urldefrag, urljoin

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from heistpress import make_heist
from support import EXAMPLES, HOSTILE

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


class Host(SimpleHTTPRequestHandler):
    """Answers a missing address with the site's 404 page, as static hosts do."""

    def send_error(self, code, *rest):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        with open(f"{self.directory}/sub/path/404.html", "rb") as page:  # noqa: PTH123
            self.wfile.write(page.read())

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def top(run, tmp_path_factory):
    top = tmp_path_factory.mktemp("site")
    run("init", top / "src")
    for example in EXAMPLES:  # their seeds are fixed, unlike the starter's
        shutil.copy(example, top / "src/heists")
    odd = f"title: Café {'W' * 70}\ncrew: {{members: [{{name: '</script><img src=x>'}}]}}\n"
    odd += f"briefing: |\n  {HOSTILE}"
    (top / "src/heists/odd.yaml").write_text(odd, "utf-8")
    run("site", top / "src", "--random", 12, "--seed", "b", "--no-pdf", "-o", top / "sub/path")
    return top


@pytest.fixture(scope="module")
def base(top):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=top)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/sub/path/"
        server.shutdown()


@pytest.fixture
def page(chromium):
    page, errors = chromium.new_page(viewport={"width": 360, "height": 740}), []
    page.set_default_timeout(10_000)
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert errors == []


def test_no_link_is_broken_and_no_other_host_is_asked(page, base):
    asked, seen, waiting = [], set(), [f"{base}index.html"]
    page.on("response", lambda response: asked.append((response.url, response.status)))
    # Moving on to the next page cancels what is still loading.
    page.on("requestfailed", lambda r: asked.append((r.url, 200 * ("ABORTED" in r.failure))))
    while waiting:
        if (url := waiting.pop()) in seen:
            continue
        seen.add(url)
        assert url.startswith(base) and page.request.get(url).ok, url
        if url.endswith(".html"):
            page.goto(url)
            for link in page.eval_on_selector_all(
                "a", "links => links.map(a => a.getAttribute('href'))"
            ):
                assert not link.startswith("#") or page.locator(link).count() == 1
                waiting.append(urldefrag(urljoin(url, link)).url)
    assert {base + kind for kind in KINDS if kind != "404.html"} < seen
    assert [
        url for url, status in asked if status not in (200, 304) or not url.startswith(base)
    ] == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_pages_are_accessible_and_fit_a_phone(page, base, scheme):
    page.emulate_media(color_scheme=scheme)
    for kind in KINDS:
        page.goto(base + kind)
        for _ in range(3 * ("table" in kind)):
            page.click("#draw, #roll")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, kind
        found = Axe().run(page).response["violations"]
        assert [
            (kind, v["id"], v["nodes"][0]["html"])
            for v in found
            if v["impact"] in ("serious", "critical")
        ] == []


def test_search_filters_and_surprise(page, top):
    page.goto((top / "sub/path/index.html").as_uri())
    shown = page.locator("#heists > li:not([hidden])")
    expect(shown).to_have_count(16)
    for words, title in (("ODILE velvet", "The Velvet Job"), ("cafe www", "Café")):
        page.fill("[name=q]", words)
        expect(shown.locator("h2")).to_contain_text([title])
        expect(shown).to_have_count(1)
    page.fill("[name=q]", "zzzz")
    expect(page.locator("#found")).to_contain_text("No heist fits")
    page.fill("[name=q]", "")
    page.click("#filters summary")
    page.select_option("[name=game]", "freebooters")
    expect(shown).to_have_count(7)
    page.select_option("[name=game]", "")
    for name, value in {
        "mark": "a casino-owner",
        "prize": "an art object",
        "players": "4",
        "pace": "short",
    }.items():
        page.select_option(f"[name={name}]", value)
    page.reload()
    expect(shown).to_have_count(1)
    page.click("#surprise")
    expect(page.locator("h1").first).to_have_text("The Velvet Job")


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


def test_a_whole_game_of_cards_agrees_with_the_engine(page, top, run):
    heist = make_heist(top / "src/heists/the-velvet-job.yaml").to_dict()
    page.goto((top / "sub/path/heists/the-velvet-job/table.html").as_uri())
    drawn, flashbacks, finales = 0, 0, []
    for turn, approach, cards in zip(count(), cycle(["pro", "con", "con"]), cycle([1, 2, 3, 2])):
        if drawn > 48:
            break
        for name, value in {"who": turn % 4, "approach": approach, "cards": cards}.items():
            page.check(f"[name={name}][value='{value}']")
        own, other = (
            heist["crew"]["members"][turn % 4]["card"],
            "pro" if approach == "con" else "con",
        )
        for button, options in (
            ("#draw", [f"--{approach}"]),
            ("#flashback", [f"--{other}", "--flashback"]),
        ):
            page.click(button)
            hand, start, drawn = heist["deck"][drawn : drawn + cards], drawn, drawn + cards
            wanted = run.json("check", "--card", own, *options, *hand)
            assert (
                page.eval_on_selector_all(".dealt li", "all => all.map(li => ({...li.dataset}))")
                == wanted["cards"]
            )
            assert page.get_attribute(".verdict", "data-outcome") == wanted["best"]
            assert page.is_enabled("#flashback") == wanted["may_flash_back"]
            twists = [twist for twist in heist["twists"] if start < twist["draw"] <= drawn]
            for twist, text in zip(twists, page.locator(".twist").all_text_contents(), strict=True):
                assert ("personal" in text, "give up" in text) == (
                    twist["nth"] == 1,
                    twist["nth"] == 4,
                )
                finales += [twist["draw"]] * text.startswith("The finale")
            flashbacks += button == "#flashback"
            if not wanted["may_flash_back"]:
                break
    assert flashbacks and finales == [heist["finale"]]

    before = page.inner_text("#table")
    page.click("#draw")
    page.reload()
    assert page.inner_text("#table") != before
    page.click("#undo")
    assert page.inner_text("#table") == before
    page.on("dialog", lambda dialog: dialog.accept())
    page.click("#restart")
    expect(page.locator("#count")).to_have_text("0 drawn")


def test_a_whole_game_of_dice_agrees_with_the_engine(page, base, top, run):
    heist = make_heist(top / "src/heists/the-salt-ledger.yaml").to_dict()
    page.goto(f"{base}heists/the-salt-ledger/table.html")
    dice, segments = cycle(heist["dice"]), heist["engagement"]["segments"]

    def agrees(kind, pool):
        thrown = ",".join(str(next(dice)) for _ in range(pool or 2))
        wanted = run.json("roll", kind, pool, "--dice", thrown)
        assert page.eval_on_selector(".verdict", "p => ({...p.dataset})") == {
            "dice": thrown,
            "outcome": wanted["outcome"],
        }
        assert "stress" not in wanted or f"{abs(wanted['stress'])} stress" in page.inner_text(
            ".verdict"
        )
        return wanted

    for turn, kind in zip(range(60), cycle(["action", "resistance", "engagement", "preparation"])):
        page.check(f"[name=kind][value={kind}]")
        page.check(f"[name=pool][value='{turn % 7}']")
        page.click("#roll")
        segments = agrees(kind, turn % 7).get("segments", segments)
        if kind == "action":
            page.click("#bargain")
            agrees(kind, turn % 7)
        assert page.is_disabled("#bargain")
    for filled in range(1, segments + 1):
        page.click("#fill")
        page.reload()
        stage = (
            heist["peril_doom"]
            if filled == segments
            else heist["peril_sign"]
            if 2 * filled >= segments
            else ""
        )
        expect(page.locator("#peril")).to_have_text(f"{filled} of {segments} segments. {stage}")
