import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from support import EXAMPLES, HOSTILE


@pytest.fixture(autouse=True)
def own_data(tmp_path, monkeypatch):
    """Where edited copies of the GM's pages go."""
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "private")


@pytest.fixture
def build(run, folder):
    return lambda *options, out="out": run("site", folder, "-o", out, *(options or ["--no-pdf"]))


@pytest.fixture
def folder(write):
    """A small site's sources."""
    write("title: Club nights", "src/site.yaml")
    write(
        "title: Friday\nseed: quiet-heron-55\nnotes: The butler is a heron",
        "src/heists/friday.yaml",
    )
    write(
        "game: freebooters\ntitle: Planar\nnotes: The butler is a heron",
        "src/heists/salt-marsh-19.yml",
    )
    write("title: Unfinished\ndraft: yes\nprise: 1", "src/heists/draft.yaml")
    write("# About us\n\nSee [the rules](House%20Rules.md).", "src/pages/about.md")
    write("No *phones*.", "src/pages/House Rules.md")
    return Path("src")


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


@pytest.fixture(scope="session")
def top(run, tmp_path_factory):
    top = tmp_path_factory.mktemp("site")
    run("init", top / "src")
    for example in EXAMPLES:  # their seeds are fixed, unlike the starter's
        shutil.copy(example, top / "src/heists")
    odd = f"title: Café {'W' * 70}\ncrew: {{members: [{{name: '</script><img src=x>'}}]}}\n"
    odd += "players: 7\nmark: {name: Søren Łódź}\nvenue: {name: Quillfeather Hall}\n"
    odd += f"briefing: |\n  {HOSTILE}"
    (top / "src/heists/odd.yaml").write_text(odd, "utf-8")
    run("site", top / "src", "--random", 2, "--seed", "b", "--no-pdf", "-o", top / "sub/path")
    return top


@pytest.fixture(scope="session")
def base(top):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=top)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/sub/path/"
        server.shutdown()


@pytest.fixture
def page(chromium):
    page, errors = (
        chromium.new_page(service_workers="block", viewport={"width": 320, "height": 740}),
        [],
    )
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert errors == []


@pytest.fixture
def tab(any_browser):
    return any_browser
