"""The manual's examples work, and its generated pages are fresh."""

import re
import runpy
import shlex
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from heistpress.cli import main
from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?ms)^```(yaml|css|sh|console|python)\n(.*?)^```")
WITH_EXAMPLES = [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))]


@pytest.mark.pdf
@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_examples(page, run, write, monkeypatch):
    """A file's first line names it. In a console block, the rest is what the command prints."""
    monkeypatch.setattr("click.launch", lambda path: None)
    monkeypatch.setattr("heistpress.site.preview.preview", lambda *arguments: None)
    monkeypatch.setattr("heistpress.workshop.server.serve", lambda *arguments: None)
    for kind, text in BLOCK.findall(page.read_text("utf-8")):
        first, _, rest = text.partition("\n")
        if kind == "python":
            exec(text, {})
        elif kind == "console":
            assert CliRunner().invoke(main, shlex.split(first)[2:]).output == rest
        elif kind == "sh":
            for typed in re.findall(r"(?m)^heistpress (.*)", text):
                typed = typed.replace("content/", f"{ROOT.as_posix()}/content/")
                assert "Warning" not in run(*shlex.split(typed, comments=True)).stderr
        else:
            write(text, first.split()[1])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    outside_code = re.sub(r"`[^`\n]+`", "", page.read_text("utf-8"))
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", outside_code):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in target.read_text("utf-8").casefold()


def test_the_command_reference_is_fresh():
    tool = runpy.run_path(str(ROOT / "tools/command_reference.py"))
    assert Path(tool["PAGE"]).read_text("utf-8") == tool["reference"]()


def test_only_the_test_command_installs_test_tools():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    assert settings["tool"]["uv"]["default-groups"] == []
    typed = re.findall(r"(?m)^python3 -m uv run (.*?) +#", PAGES[0].read_text("utf-8"))
    assert typed == ["heistpress packet", "--group dev pytest"]
