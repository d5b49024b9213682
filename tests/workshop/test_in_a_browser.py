"""The command's page, in real Chromium and Firefox."""

import time
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from heistpress import make_heist
from support.pdfs import page_texts

pytestmark = pytest.mark.browser
expect.set_options(timeout=30_000)
# In a page: does something, and waits for every reply to it.
SETTLED = """(async () => {
  const find = (selector) => document.querySelector(selector);
  ACTION;
  do await new Promise((done) => setTimeout(done, 20));
  while (document.body.ariaBusy !== "false");
})()"""


def settle(page, action=""):
    page.evaluate(SETTLED.replace("ACTION", action))


@pytest.fixture
def page(chromium, serving, run, tmp_path):
    """On a heist. The page may ask nothing of any other address, and may have no error."""
    run("new", "--seed", "a", "-o", "job.yaml")
    page, errors, asked = chromium.new_page(), [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: asked.append(request.url))
    with serving(tmp_path, "job.yaml") as (address, page.server):
        page.goto(address)
        settle(page)
        yield page
        page.close()
    assert not errors
    assert all(url.startswith((address.partition("#")[0], "data:", "blob:")) for url in asked)


def test_by_keyboard(page):
    page.get_by_role("button", name="Change title:").focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("textbox", name="Title")).to_be_focused()
    page.keyboard.type(" Again" * 12)
    page.keyboard.press("Enter")
    expect(page.locator(".editor .mistake")).to_have_text(
        "This has 97 characters; the limit is 80."
    )
    page.keyboard.press("Control+a")
    page.keyboard.type("Ours")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Change title: Ours")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Lock title", exact=True)).to_be_focused()
    assert make_heist("job.yaml").title == "Ours"
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    settle(page)
    assert make_heist("job.yaml").title == "The Inconvenient Pedigree"


def test_typing_is_saved_by_the_next_click_and_by_leaving(page):
    page.get_by_role("button", name="Change mark look:").click()
    page.get_by_role("textbox").fill("a paper crown")
    page.get_by_role("button", name="Reroll all").click()
    settle(page)
    heist = make_heist("job.yaml")
    assert heist["mark.look"] == "a paper crown" and heist["mark.name"] != "Nuwan Ostapchuk"
    page.get_by_role("button", name="Change notes:").click()
    page.get_by_role("textbox").fill("Bring crisps.")
    page.goto("about:blank")
    for _ in range(300):
        if make_heist("job.yaml")["notes"]:
            break
        time.sleep(0.1)
    assert make_heist("job.yaml")["notes"] == "Bring crisps."


def test_a_picture_can_be_dropped_or_chosen(page, write):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><circle r="2"/></svg>'
    dropped = page.evaluate_handle(
        """(svg) => {
          const dropped = new DataTransfer();
          dropped.items.add(new File([svg], "moon.svg"));
          return dropped;
        }""",
        svg,
    )
    page.dispatch_event("#picture-cover", "drop", {"dataTransfer": dropped})
    expect(page.get_by_role("img", name="Your cover")).to_be_visible()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Your own face of Hatpin").click()
    chooser.value.set_files(write(svg, "elsewhere/hat.svg"))
    expect(page.get_by_role("button", name="Remove your face of Hatpin")).to_be_visible()
    heist = make_heist("job.yaml")
    assert (heist["cover"], heist["crew.members.1.picture"]) == ("moon.png", "hat.png")


def test_it_follows_the_file_and_says_when_the_server_stops(page):
    Path("job.yaml").write_text("title: From Elsewhere")
    expect(page.get_by_role("button", name="Change title:")).to_contain_text("From Elsewhere")
    page.server.kill()
    expect(page.locator("#trouble")).to_contain_text("The workshop has stopped")


@pytest.mark.pdf
@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 340)])
def test_every_view_passes_axe_and_fits(page, scheme, width):
    def check():
        settle(page)
        found = Axe().run(page, options={"iframes": False, "resultTypes": ["violations"]})
        assert not found.violations_count, found.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    page.get_by_role("button", name="Reroll mark name").click()
    page.get_by_role("button", name="Change mark identity:").click()
    check()
    page.get_by_role("switch", name="Players’ view").click()
    expect(page.frame_locator("iframe").get_by_role("heading", name="Hatpin").first).to_be_visible()
    check()
    page.get_by_role("link", name="Print").click()
    check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").click()
    assert len(page_texts(download.value.path())) == page.locator(".pages img").count()
    page.get_by_role("link", name="Find").click()
    check()


def test_in_firefox(serving, tmp_path, firefox):
    tab = firefox
    with serving(tmp_path) as (address, _):
        tab.goto(address)
        settle(tab)
        settle(tab, 'find("#about").value = "poodle"; find("#search").requestSubmit()')
        settle(tab, 'find(".tile button").click()')
        [file] = tmp_path.glob("*.yaml")
        first = make_heist(file)
        settle(tab, 'find("[data-do=lock][data-section=prize]").click()')
        settle(tab, 'find("#value-title").click()')
        settle(tab, 'find("#text").value = "Ours"; find("#reroll-all").click()')
        heist = make_heist(file)
        assert heist.title == "Ours" and "poodle" in heist["prize.item"]
        assert heist["mark.name"] != first["mark.name"]
        assert heist["mark.name"] in tab.evaluate("document.body.textContent")
        assert tab.evaluate('document.querySelector("#picture-map svg").clientWidth') > 300
