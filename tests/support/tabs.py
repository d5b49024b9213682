"""A tab in Firefox or WebKit, with the two methods that it shares with a Playwright page."""

import json
import os
import shutil
import subprocess
from base64 import b64decode
from contextlib import contextmanager
from types import SimpleNamespace

import pytest


def violations(page):
    """What axe finds wrong in a Playwright page, without the rest of its long report."""
    from axe_playwright_python.sync_playwright import Axe

    page.evaluate(Axe().axe_script)
    return page.evaluate("axe.run({resultTypes: ['violations']}).then((all) => all.violations)")


def firefox_tab(ask, tab):
    def goto(url):
        ask("browsingContext.navigate", context=tab, url=url, wait="complete")

    def evaluate(script):
        call = f"Promise.resolve({script}).then((value) => JSON.stringify(value ?? null))"
        said = ask("script.evaluate", expression=call, target={"context": tab}, awaitPromise=True)
        assert said["type"] == "success", said["exceptionDetails"]["text"]
        return json.loads(said["result"]["value"])

    def pdf():
        return b64decode(ask("browsingContext.print", context=tab)["data"])

    return SimpleNamespace(goto=goto, evaluate=evaluate, pdf=pdf)


@contextmanager
def webkit_tab():
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("WebKit needs the packages webkit2gtk-driver and xvfb")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
            with WebKitGTK(options=WebKitGTKOptions(), service=service) as driver:
                driver.set_script_timeout(110)  # the machine may be busy
                yield SimpleNamespace(
                    goto=driver.get,
                    evaluate=lambda script: driver.execute_script(f"return {script}"),
                )
        finally:
            screen.terminate()
