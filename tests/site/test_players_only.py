"""A site for players gives away no seed, and holds nothing of the GM's."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support import tree

OUT = Path("out")
PLAYERS = ("--no-pdf", "--audience", "players")
LONG = "seed: brisk-walrus-318-lunar-teapot-774"


def gm_files(folder):
    names = ("gm.html", "table.html", "heist.yaml", "packet.pdf", "packet.html")
    return [path for path in Path(folder).rglob("*") if path.name in names]


@pytest.mark.parametrize(
    ("name", "text", "elsewhere"),
    [
        ("the-big-job", "title: The Big Job", {}),
        ("BigJob_2027", "title: The Big Job", {}),
        ("a", "seed: the cafe job 2\ntitle: Café Job!", {}),
        ("a", "seed: Ночь\ntitle: ночь", {}),
        ("a", "seed: '11'\ntitle: Ocean’s 11", {}),
        ("a", "seed: marmaladesky\nbriefing: Under a **marmalade** sky.", {}),
        ("a", "seed: zanzibar\nbriefing: '[Map](https://example.org/zanzibar)'", {}),
        ("a", "seed: quillon\ncrew: {members: [{name: Quillon}]}", {}),
        ("a", "seed: club-nights-3", {"site.yaml": "title: Club nights"}),
        ("a", "seed: zanzibar", {"pages/news.md": "Next week: Zanzibar"}),
        ("a", "seed: zanzibar", {"heists/b.yaml": f"{LONG}\ntitle: Zanzibar"}),
    ],
)
def test_a_published_seed_stops_the_build(run, write, name, text, elsewhere):
    write(text, f"src/heists/{name}.yaml")
    for other, words in elsewhere.items():
        write(words, f"src/{other}")
    said = run.refuses("site", "src", "-o", OUT, *PLAYERS)
    assert f"heistpress reroll src/heists/{name}.yaml secrets" in said
    assert not OUT.exists()


def test_the_command_that_it_names_mends_the_site(run, write, game):
    file = write(f"game: {game}\ntitle: The Big Job", "src/heists/the-big-job.yaml")
    guessed = run.json("show", file)
    command = run.refuses("site", "src", *PLAYERS).partition("Run: heistpress ")[2]
    run(*command.split())
    assert "Warning" not in run("site", "src", *PLAYERS).stderr
    now = run.json("show", file)
    assert now["briefing"] == guessed["briefing"]
    assert now.get("deck", now.get("dice")) != guessed.get("deck", guessed.get("dice"))


def test_a_published_seed_for_random_heists_stops_the_build(run, write):
    write("title: The Otter Club", "site.yaml")
    assert "--seed" in run.refuses("site", "--random", 2, "--seed", "otter club", *PLAYERS)


def test_a_short_seed_gets_a_warning_on_every_build(run, write):
    write("seed: velvet-otter-42", "src/heists/short.yaml")
    write("seed: 7", "src/heists/tiny.yaml")
    write(LONG, "src/heists/long.yaml")
    for _ in range(2):
        said = run("site", "src", *PLAYERS).stderr
        assert "short.yaml secrets" in said and "tiny.yaml secrets" in said
        assert "long.yaml" not in said
    assert "Warning" not in run("site", "src", "--no-pdf", "-o", "everyone").stderr


@pytest.mark.pdf
def test_no_byte_depends_on_a_secret(run, write):
    """Not even a hash in the manifest, against which guesses could be tried."""
    run("new", "--seed", "brisk-walrus-318-lunar-teapot-774", "-o", "src/heists/job.yaml")
    run("site", "src", "--audience", "players", "-o", "before")
    file = Path("src/heists/job.yaml")
    write(file.read_text("utf-8").replace("lunar", "solar") + "# hush\n", file)
    run("reroll", file, "secrets")
    shutil.copytree("before", "after")
    assert "files changed: 0" in run("site", "src", "--audience", "players", "-o", "after").stderr
    assert tree(Path("before")) == tree(Path("after"))


@pytest.mark.parametrize("part", ["heists", "heists/winter", "one-shots"])
def test_part_of_a_site_keeps_its_audience(run, write, part):
    write("audience: players", "src/site.yaml")
    write(f"{LONG}\ntitle: Frost", f"src/{part}/frost.yaml")
    page = Path(run("site", f"src/{part}", "--no-pdf").stdout.strip())
    assert "Frost" in page.read_text("utf-8") and gm_files("src") == []


def test_a_site_built_among_the_heists_is_not_read_back(run, folder, build):
    run("site", folder / "heists", "--no-pdf")
    assert "2 heists" in build().stderr


def test_settings_that_notepad_renamed_stop_the_build(run, write):
    write("audience: players", "src/site.yaml.txt")
    assert "Name it site.yaml" in run.refuses("site", "src")


def test_a_forgotten_audience_publishes_nothing(run, folder, build):
    build(*PLAYERS)
    assert "--audience players" in run.refuses("site", folder, "--no-pdf", "-o", OUT)
    assert gm_files(OUT) == []
    assert "was for players only" in build("--no-pdf", "--audience", "everyone").stderr
    assert len(gm_files(OUT)) == 8


def test_edited_gm_pages_leave_the_folder_around_the_site(build, write):
    build(out="www/club")
    write("my dossier", "www/club/heists/friday/gm.html")
    write("my credits", "www/club/credits.html")
    write("an older dossier", "www/club-edited-2/heists/friday/gm.html")
    said = build(*PLAYERS, out="www/club").stderr
    assert gm_files("www") == []
    assert {path.read_text() for path in gm_files("private")} == {"my dossier", "an older dossier"}
    assert all(str(path.resolve()) in said for path in gm_files("private"))
    assert Path("www/club-edited/credits.html").read_text() == "my credits"


@pytest.mark.parametrize(
    ("name", "copy"),
    [
        ("gm.html", "gm-edited.html"),
        ("packet.html", "print.html"),
        ("table.html", "old/t.html"),
        ("heist.yaml", "heist.yaml~"),
    ],
)
def test_a_stray_copy_of_a_gm_file_stops_the_build(run, folder, build, write, name, copy):
    build()
    stray = write((OUT / "heists/friday" / name).read_bytes(), OUT / copy)
    assert stray.name in run.refuses("site", folder, "-o", OUT, *PLAYERS)
    stray.unlink()
    build(*PLAYERS)
    assert gm_files(OUT) == []


KILLED = """
import os, sys
from heistpress.cli import main
from heistpress.site.folder import Update
Update.commit = lambda self: os._exit(9)
main(sys.argv[1:])
"""


@pytest.mark.parametrize("built", [True, False], ids=["players-only", "new"])
def test_a_killed_build_leaves_no_gm_page_for_players(folder, build, built, monkeypatch, tmp_path):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    if built:
        build(*PLAYERS)
    everyone = ["site", folder, "--no-pdf", "--audience", "everyone", "-o", OUT]
    assert subprocess.run([sys.executable, "-c", KILLED, *everyone]).returncode == 9
    if not built:
        build(*PLAYERS)
    assert gm_files(OUT) == []


PAUSED = """
import sys
from heistpress.cli import main
from heistpress.site.folder import Update
commit = Update.commit
Update.commit = lambda self: input("ready\\n") or commit(self)
main(sys.argv[1:])
"""


def test_two_builds_take_turns(folder, build, write):
    site, pipe = ["site", folder, "--no-pdf", "-o", OUT], subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", PAUSED, *site], stdin=pipe, stdout=pipe) as first:
        first.stdout.readline()
        write("audience: players", "src/site.yaml")
        with subprocess.Popen([sys.executable, "-m", "heistpress", *site], stderr=pipe) as second:
            said = second.stderr.readline()
            first.communicate(b"\n")
            second.communicate()
    assert b"Waiting for another build" in said
    assert (first.returncode, second.returncode) == (0, 0)
    build(out="clean")
    assert tree(OUT) == tree(Path("clean"))
