"""A published site works without a network, once it has been visited."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

pytestmark = pytest.mark.browser
LONG = "seed: brisk-walrus-318-lunar-teapot-774"
UNTIL_KEPT_IS = """(async () => {
  await (await navigator.serviceWorker.ready).update();
  for (let tries = 0; tries < 200; tries++) {
    if (Boolean(await caches.match(new URL("%s", location))) === %s) return true;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
})()"""
TITLE = "[document.querySelector('h1').textContent.trim(), getComputedStyle(document.body).margin]"


@contextmanager
def serving(folder, port=0):
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server.server_port
        server.shutdown()


def test_one_visit_is_enough_and_what_is_withdrawn_is_forgotten(tab, run, write, tmp_path):
    write(f"{LONG}\ntitle: Frost", "src/heists/job.yaml")
    write("# Recap", "src/pages/recap.md")
    run("site", "src", "--no-pdf", "-o", "club")
    with serving(tmp_path) as port:
        site = f"http://127.0.0.1:{port}/club/"
        tab.goto(site)
        assert tab.evaluate(UNTIL_KEPT_IS % ("heists/job/table.html", "true"))

    for path, title in {
        "heists/job/": "Frost",
        "pages/recap.html": "Recap",
        "heists/job/table.html": "Frost",
    }.items():
        tab.goto(site + path)
        assert tab.evaluate(TITLE) == [title, "0px"]
    tab.evaluate("document.querySelector('#draw').click()")
    assert tab.evaluate("document.querySelector('#count').textContent") == "1 drawn"

    write(f"{LONG}\ntitle: Thaw\naudience: players", "src/heists/job.yaml")
    run("site", "src", "--no-pdf", "-o", "club")
    with serving(tmp_path, port):
        tab.goto(f"{site}heists/job/")
        assert tab.evaluate(TITLE) == ["Thaw", "0px"]
        assert tab.evaluate(UNTIL_KEPT_IS % ("gm.html", "false"))
