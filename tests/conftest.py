import gc
import json
import os
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import settings

from heistpress.cli import main
from heistpress.games import GAMES
from heistpress.pdf import engines
from heistpress.pdf.browser import find_browser

pytest.register_assert_rewrite("support")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
pytest_plugins = ["support.browsers"]
gc.set_threshold(50_000, 20, 100)  # thousands of heists are kept, and needn't be searched often


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker runs all that share something slow to make, and otherwise a whole file."""
    for item in items:
        names = vars(item.module).keys()
        if {"top", "any_browser", "print_page", "chromium", "firefox"} & set(item.fixturenames):
            group = "browsers"
        elif names & {"many", "venues"}:
            group = "samples"
        else:
            group = item.module.__name__
        item.add_marker(pytest.mark.xdist_group(group))


def pytest_runtest_setup(item):
    if item.get_closest_marker("pdf") and engines.engine_name() != "WeasyLayout":
        pytest.skip(f"WeasyPrint needs Pango. {engines.how_to_get_one()}")
    if item.get_closest_marker("browser") and not find_browser():
        pytest.skip("no Chromium, Chrome or Edge is installed")


@pytest.fixture(scope="session", autouse=True)
def letter_paper():
    os.environ.pop("LC_ALL", None)
    os.environ["LC_PAPER"] = "C"


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """One for all workers. The Pythons that tests start compile our source only once, too."""
    own = tmp_path_factory.getbasetemp()
    whole_run = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    os.environ["HEISTPRESS_CACHE"] = str(whole_run / "cache")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(autouse=True)
def same_fresh_seeds(monkeypatch):
    monkeypatch.setattr("secrets.choice", Random(0).choice)


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    """The tests already fill every core, and a new process is slow to start."""
    monkeypatch.setattr("os.sched_getaffinity", lambda process: {0}, raising=False)


@pytest.fixture
def two_cores(one_core, monkeypatch):
    monkeypatch.setattr("os.sched_getaffinity", lambda process: {0, 1})


class Commands:
    """Runs heistpress. A traceback fails the test."""

    def __call__(self, *arguments):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.stderr
        return result

    def json(self, *arguments):
        return json.loads(self(*arguments, "--json").stdout)

    def refuses(self, *arguments):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code != 0, result.stdout
        return result.stderr


@pytest.fixture(scope="session")
def run():
    return Commands()


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write(tmp_path):
    def write(text, name="job.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture(params=["letter", "a4"])
def paper(request):
    return request.param


@pytest.fixture(
    params=[
        pytest.param("weasyprint", marks=pytest.mark.pdf),
        pytest.param("browser", marks=pytest.mark.browser),
    ]
)
def engine(request, monkeypatch):
    """Runs a test with each way of making a PDF."""
    monkeypatch.setenv("HEISTPRESS_PDF", request.param)


@pytest.fixture
def packet(run):
    """Makes a packet, with no warning from the layout, and returns the file to print."""

    def packet(*arguments):
        result = run("packet", *arguments)
        assert "Warning" not in result.stderr
        return Path(result.stdout.strip())

    return packet
