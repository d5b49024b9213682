import subprocess
import sys
from base64 import b64decode
from contextlib import contextmanager
from html import unescape
from pathlib import Path

import pytest

from heistpress import make_heist
from heistpress.workshop.service import Workshop


class Tab:
    """Asks as the page does: with the file, view and version of the last reply."""

    def __init__(self, workshop, file=None):
        self.workshop, self.place, self.html = workshop, {}, ""
        self("open", file=file) if file else self("find")

    def __call__(self, do, **values):
        reply = self.workshop.answer({**self.place, "do": do, **values})
        self.place = reply.get("place", self.place)
        self.html = reply.get("regions", {}).get("app", self.html)
        return reply

    def does(self, do, **values):
        reply = self(do, **values)
        assert "trouble" not in reply and "failed" not in reply, reply.get("trouble") or self.text
        return reply

    def download(self, what):
        file = self.does("download", what=what)["download"]
        Path(file["name"]).write_bytes(b64decode(file["data"]))
        return Path(file["name"])

    @property
    def text(self):
        return unescape(self.html)

    @property
    def file(self):
        return Path(self.place["file"])

    @property
    def heist(self):
        """As any command would read it."""
        return make_heist(self.file)


@pytest.fixture
def open_tab(tmp_path, monkeypatch):
    """Opens a file or the wall. Rerolls are the same on every run."""
    salts = (f"salt-{number}" for number in range(10_000))
    monkeypatch.setattr("heistpress.workshop.shaping.fresh_seed", salts.__next__)
    workshop = Workshop(tmp_path)
    return lambda file=None, restart=False: Tab(Workshop(tmp_path) if restart else workshop, file)


@pytest.fixture
def tab(run, open_tab):
    """On a Pros & Cons heist that is written out in full."""
    run("new", "--seed", "a", "-o", "job.yaml")
    return open_tab("job.yaml")


@pytest.fixture(scope="session")
def serving():
    """Runs the command in a folder, and gives its address and its process."""

    @contextmanager
    def serving(folder, *arguments):
        command = [sys.executable, "-m", "heistpress", "workshop", "--no-open", *arguments]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield process.stdout.readline().strip(), process
            finally:
                process.kill()

    return serving
