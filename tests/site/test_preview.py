import re
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect


@pytest.fixture
def address(folder, write):
    pack = write("add: {}", "elsewhere/pack.yaml")
    command = [sys.executable, "-m", "heistpress", "serve", folder, "--port", "0", "--tables", pack]
    # A background job ignores Ctrl-C, and so would the server that it starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield next(
                found[0] for line in server.stderr if (found := re.search(r"http://127\S+", line))
            )
        finally:
            server.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)


@pytest.mark.browser
def test_pages_reload_and_show_warnings_and_mistakes(chromium, address, write, folder):
    page = chromium.new_page()
    page.goto(f"{address}heists/friday/")
    write("title: Saturday", "src/heists/friday.yaml")
    expect(page.locator("h1").first).to_have_text("Saturday", timeout=30_000)
    write("title: Saturday\nmark: {who: a casino-ownr}", "src/heists/friday.yaml")
    expect(page.get_by_text('Did you mean "a casino-owner"')).to_be_visible(timeout=30_000)
    write("titel: Sunday", "src/heists/friday.yaml")
    expect(page.get_by_role("alert")).to_contain_text('Did you mean "title"', timeout=30_000)
    expect(page.locator("h1").first).to_have_text("Saturday")
    assert page.request.get(f"{address}no/such/page").status == 404
    assert page.request.get(address, headers={"Host": "other.test"}).status == 403
    assert not (folder / "output").exists()


@pytest.mark.browser
def test_a_pack_is_followed_through_saves_by_renaming(chromium, address, write):
    page = chromium.new_page()
    page.goto(f"{address}heists/friday/")
    for look in ("a paper hat", "a tin crown"):
        write(f"replace: {{looks: [{look}]}}", "elsewhere/new.tmp").replace("elsewhere/pack.yaml")
        expect(page.locator("#briefing")).to_contain_text(look, timeout=30_000)
