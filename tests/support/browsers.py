"""Fixtures for real browsers. Each is started once, as that takes seconds."""

import shutil
from contextlib import closing

import pytest

from heistpress.pdf.browser import find_browser
from support.firefox import running_firefox
from support.tabs import firefox_tab, webkit_tab

# A new window costs twice as much with these, and no page needs them.
UNUSED = (
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton", "WebUIOmniboxPopup"),
    *("WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "SpareRendererForSitePerProcess"),
    *("HttpsUpgrades", "MediaRouter", "OptimizationHints", "PaintHolding", "Translate"),
)
FLAGS = ["--disable-gpu", f"--disable-features={','.join(UNUSED)}"]


@pytest.fixture(scope="session")
def running_chromium():
    from playwright.sync_api import expect, sync_playwright

    if not find_browser():
        pytest.skip("no Chromium, Chrome or Edge is installed")
    expect.set_options(timeout=30_000)  # the machine may be busy
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)


@pytest.fixture
def chromium(running_chromium):
    yield running_chromium
    for context in running_chromium.contexts:
        context.close()


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("Firefox is not installed")
    with running_firefox(program, tmp_path_factory.mktemp("firefox")) as (ask, tab):
        yield firefox_tab(ask, tab)


@pytest.fixture(scope="session")
def webkit():
    with webkit_tab() as tab:
        yield tab


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def any_browser(request):
    """A tab with `goto` and `evaluate`, in each browser. What it stores lasts for one test."""
    browser = request.getfixturevalue(request.param)
    if request.param == "chromium":
        with closing(browser.new_page()) as page:
            yield page
    else:
        yield browser
        browser.evaluate("localStorage.clear()")
        browser.goto("about:blank")
