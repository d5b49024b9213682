from pathlib import Path

import pytest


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
