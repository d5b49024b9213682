"""The heist file that a site offers gives the same heist to somebody who has nothing else."""

import shutil
from pathlib import Path

import pytest

HOME = Path("out/heists/job")
# A look suits any heist, but an identity is tied to its kind of mark.
LOOKS = "replace: {looks: [a paper hat]}"
MOVED = """\
# Keep this from Sam.
tables: looks.yaml
replace:
  identities:
    ace: [a casino owner who pays the staff in chips]
"""


@pytest.mark.parametrize(
    ("settings", "heist", "named"),
    [
        ("", "tables: 1920s", "1920s"),
        ("tables: 1920s", "", "1920s"),
        ("tables: jazz.yaml", "", "1920s"),
        ("", "tables: [1920s, ../looks.yaml]", "1920s"),
        ("tables: looks.yaml", "", "a paper hat"),
    ],
)
def test_the_file_stands_alone(run, write, settings, heist, named):
    write(LOOKS, "src/looks.yaml"), write(f"tables: 1920s\n{LOOKS}", "src/jazz.yaml")
    write(settings, "src/site.yaml"), write(f"seed: gin-27\n{heist}", "src/heists/job.yaml")
    run("site", "src", "--no-pdf", "-o", "out")
    file = write((HOME / "heist.yaml").read_bytes(), "downloads/heist.yaml")
    write(f"seed: gin-27\n{(settings or heist).replace('../', '')}", "src/same.yaml")
    assert run.json("show", file) == run.json("show", "src/same.yaml")
    assert named in file.read_text("utf-8")
    assert [path.name for path in HOME.glob("*.yaml")] == ["heist.yaml"]


def test_packs_that_it_needs_come_with_it(run, write):
    write(LOOKS, "src/heists/looks.yaml"), write(MOVED, "src/heists/moved.yaml")
    source = write("title: Big Night\ntables: moved.yaml\nmark: {who: A}", "src/heists/job.yaml")
    run("site", "src", "--no-pdf", "-o", "out")
    shutil.copytree(HOME, "downloads")
    assert run.json("show", "downloads/heist.yaml") == run.json("show", source)
    assert 'href="big-night-pack-2.yaml"' in (HOME / "gm.html").read_text("utf-8")
    assert "Sam" not in (HOME / "big-night-pack-2.yaml").read_text("utf-8")
    run("site", "src", "--no-pdf", "-o", "out", "--audience", "players")
    assert list(Path("out").rglob("*.yaml")) == []


def test_rerolled_secrets_come_with_it(run, write):
    source = write("tables: 1920s", "src/heists/job.yaml")
    run("reroll", source, "secrets")
    run("site", "src", "--no-pdf", "-o", "out")
    assert run.json("show", HOME / "heist.yaml") == run.json("show", source)
