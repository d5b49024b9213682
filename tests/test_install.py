"""The wheel works by itself: outside the checkout, offline, with only what it asks for."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import distribution
from importlib.util import cache_from_source
from pathlib import Path
from subprocess import PIPE, STDOUT
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from packaging.requirements import Requirement

from heistpress.cli import main
from support import ROOT
from support.pdfs import page_texts

TYPED = """\
new --seed w --tables 1920s -o job.yaml
reroll job.yaml mark
validate job.yaml
next job.yaml --ending costly -o next.yaml
pitch --count 2
map job.yaml --format png
tokens job.yaml
show --game freebooters
packet job.yaml --only briefing --count 2
aids --game freebooters --only clocks
schema
check --card 5H --pro 3H
roll action 2
odds
init src
site src --no-pdf""".splitlines()
SERVERS = {"serve": (["src"], b"The Velvet Job"), "workshop": (["--no-open"], b"heistpress")}
# Every Python in the new environment runs this first. Workers are spawned, as on Windows and macOS.
START_UP = """
import multiprocessing, sys
multiprocessing.set_start_method("spawn")
def offline(event, arguments):
    assert event != "socket.connect", event
    assert event != "socket.getaddrinfo" or arguments[0] == "127.0.0.1", event
sys.addaudithook(offline)
"""


def needed(requirements, extras=()):
    """The installed distributions that these requirements bring."""
    for need in map(Requirement, requirements or ()):
        if not need.marker or any(need.marker.evaluate({"extra": e}) for e in ("", *extras)):
            yield need.name
            yield from needed(distribution(need.name).requires, need.extras)


@pytest.fixture
def installed(tmp_path, monkeypatch):
    monkeypatch.setenv("HEISTPRESS_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    home, python = tmp_path / "venv", [sys.executable, "-m"]
    subprocess.run(
        [*python, "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    venv.create(home, symlinks=os.name != "nt")
    scripts, packages = (
        Path(sysconfig.get_path(name, "venv", {"base": home})) for name in ("scripts", "purelib")
    )
    install = ["uv", "pip", "install", "--offline", "--no-deps", "--no-cache", "--python", home]
    subprocess.run([*python, *install, *tmp_path.glob("*.whl")], check=True)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for name in set(needed(project["dependencies"])):
        for file in (file for file in distribution(name).files if file.parts[0] != ".."):
            (packages / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(file.locate(), packages / file)
            if (compiled := Path(cache_from_source(file.locate()))).exists():
                (packages / file).with_name("__pycache__").mkdir(exist_ok=True)
                shutil.copy2(compiled, cache_from_source(packages / file))
    (packages / "sitecustomize.py").write_text(START_UP)
    return scripts / "heistpress"


@pytest.mark.pdf
def test_every_command_runs_from_the_wheel(installed):
    assert {typed.split()[0] for typed in TYPED} | SERVERS.keys() == main.commands.keys()
    for typed in TYPED:
        result = subprocess.run([installed, *typed.split()], capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
    assert [len(page_texts(pdf)) for pdf in Path("output").rglob("*.pdf")] == [1, 1, 1, 1]

    for name, (options, words) in SERVERS.items():
        command = [installed, name, *options, "--port", "0"]
        with subprocess.Popen(command, stdout=PIPE, stderr=STDOUT, text=True) as server:
            try:
                found = next(filter(None, (re.search(r"http://127\S+", s) for s in server.stdout)))
                with build_opener(ProxyHandler({}), HTTPCookieProcessor).open(found[0]) as page:
                    assert words in page.read()
            finally:
                server.terminate()
