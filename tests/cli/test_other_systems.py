"""What differs on Windows, on macOS and abroad, with stand-ins for those systems."""

import ctypes
import json
import os
import sys
from ctypes.macholib.dyld import dyld_find
from types import SimpleNamespace

import click
import pytest

from heistpress.cli import main, paper
from heistpress.pdf import engines

SIZES = {"Letter": "size: 215.9mm 279.4mm", "A4": "size: 210.0mm 297.0mm"}


@pytest.mark.parametrize(
    ("variables", "size"),
    [
        ({"LANG": "en_GB.UTF-8"}, "A4"),
        ({"LANG": "de_DE@euro"}, "A4"),
        ({"LANG": "en_US.UTF-8"}, "Letter"),
        ({"LANG": "fr_CA"}, "Letter"),
        ({"LANG": "C.UTF-8"}, "Letter"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "nl_NL.UTF-8"}, "A4"),
        ({"LC_ALL": "es_MX.UTF-8", "LC_PAPER": "nl_NL.UTF-8"}, "Letter"),
    ],
)
def test_paper_follows_the_locale(run, packet, monkeypatch, variables, size):
    monkeypatch.delenv("LC_PAPER")
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    options = ("--only", "rules", "--format", "html")
    assert SIZES[size] in packet(*options).read_text("utf-8")
    assert f"Print on {size} paper" in run("aids", *options).stderr
    assert SIZES["Letter"] in packet(*options, "--paper", "letter").read_text("utf-8")


@pytest.mark.parametrize(("code", "size"), [(0x0809, "a4"), (0x0409, "letter")])
def test_paper_follows_the_region_on_windows(monkeypatch, code, size):
    for name in ("LC_PAPER", "LANG"):
        monkeypatch.delenv(name, raising=False)
    windows = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultLCID=lambda: code))
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr(paper, "sys", SimpleNamespace(platform="win32"))
    assert paper.local_paper() == size


def test_on_windows_a_seed_is_not_a_wildcard(write, monkeypatch, capsys):
    write("", "job.yaml")
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["heistpress", "show", "--seed", "j*", "--json"])
    main(standalone_mode=False)
    assert json.loads(capsys.readouterr().out)["seed"] == "j*"


def test_validate_takes_a_wildcard_that_the_shell_left(run, write):
    for name in ("a.yaml", "b.yaml", "[a].yml"):
        write("title: Job", name)
    said = run("validate", "*.yaml", "[a].yml").stdout
    assert said.splitlines() == ["a.yaml: ok", "b.yaml: ok", "[a].yml: ok"]
    assert "*.txt" in run.refuses("validate", "*.txt")


@pytest.mark.parametrize(("code", "warned"), [(0, False), (1, True)])
def test_open_says_when_it_fails(run, monkeypatch, code, warned):
    monkeypatch.setattr(click, "launch", lambda path: code)
    said = run("packet", "--only", "rules", "--format", "html", "--open").stderr
    assert ("Open it yourself" in said) == warned


@pytest.mark.pdf
def test_on_macos_pythons_search_finds_homebrews_pango(write, monkeypatch, tmp_path):
    library = write("", "brew/lib/libpango-1.0.dylib")
    monkeypatch.setenv("HOMEBREW_PREFIX", str(tmp_path / "brew"))
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/mine")
    monkeypatch.setattr(engines, "sys", SimpleNamespace(platform="darwin"))
    engines._engine.__wrapped__("weasyprint")
    assert dyld_find("libpango-1.0.dylib") == str(library)
    assert os.environ["DYLD_FALLBACK_LIBRARY_PATH"].startswith("/mine:")
