"""Times an open workshop, in Chromium."""

import re
import subprocess
from pathlib import Path
from statistics import median
from time import perf_counter

from playwright.sync_api import sync_playwright
from timing import HEISTPRESS, Cost

from heistpress.pdf.browser import find_browser

# From the click until the frame that shows the new words has been painted.
TO_THE_SCREEN = """async (button) => {
  const start = performance.now();
  await new Promise((done) => {
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(done).observe(document.getElementById("app"), changes);
    document.querySelector(button).click();
  });
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return (performance.now() - start) / 1000;
}"""


def _rounds(address, file, rounds):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser()).new_page()
        page.goto(address)

        def reroll(button):
            page.wait_for_selector("body[aria-busy=false] #reroll-all")
            return page.evaluate(TO_THE_SCREEN, button)

        def pdf():
            page.wait_for_selector("body[aria-busy=false]")
            start, asked = perf_counter(), {"do": "download", "file": file, "what": "all"}
            reply = page.request.post(address.partition("#")[0] + "ask", data=asked).json()
            assert "download" in reply, reply
            return perf_counter() - start

        one = "[data-do=reroll][data-path=title]"
        return [(reroll(one), reroll("#reroll-all"), pdf()) for _ in range(rounds)]


def workshop(file, rounds):
    """The costs of rerolling one field, of rerolling all, and of a PDF, once it has warmed up."""
    command = [*HEISTPRESS, "workshop", file, "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            _, *times = _rounds(server.stdout.readline().decode().strip(), file, rounds + 1)
            peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())
        finally:
            server.terminate()
    return [Cost(median(each), int(peak[1]) / 1024) for each in zip(*times, strict=True)]
