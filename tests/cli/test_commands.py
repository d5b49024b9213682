import json
import subprocess
import sys

import pytest

from heistpress.cli import main


@pytest.mark.parametrize("command", main.commands)
def test_help_has_examples(run, command):
    assert f"heistpress {command}" in run(command, "--help").stdout


def test_version(run):
    assert run("--version").stdout.startswith("heistpress, version 1.")


def test_a_fresh_seed_is_printed_and_repeats(run):
    first = run("show")
    assert run("show", "--seed", first.stderr.removeprefix("Seed: ").strip()).stdout == first.stdout


def test_count(run):
    heists = list(
        map(json.loads, run("show", "--seed", "s", "--count", 3, "--json").stdout.splitlines())
    )
    assert heists == [run.json("show", "--seed", f"s-{number}") for number in (1, 2, 3)]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("packet --pull KS,4D,9C,2H,1X", '"1X" is not a card'),
        ("packet --pull KS", "five cards"),
        ("packet --players 9", "1<=x<=8"),
        ("packet --count 10001", "10000"),
        ("packet --only dosier", '"dossier"'),
        ("packet missing.yaml", "no such file"),
        ("packet --game freebooters --pace short", "--pace is for Pros & Cons"),
        ("packet --game freebooters --pull KS,4D,9C,2H,8S", "--pull is for Pros & Cons"),
        ("aids --only dossier", "fits any heist"),
        ("check --card KH --pro 2S", "2 to 9"),
        ("check --card 5H 2S", "--pro and --con"),
        ("check --card 5H --pro 2S 2S", "that many"),
        ("roll action 2 --dice 6", "rolls 2 dice"),
        ("roll action 1 --dice 7", "1 to 6"),
        ("roll fortune 5", "1 to 4"),
        ("roll fortune 2 --push", "for action rolls"),
        ("site", "no site.yaml"),
        ("site --random 1 --base-url example.org", "not a web address"),
    ],
)
def test_a_mistake_gets_a_message_and_writes_nothing(run, tmp_path, typed, said):
    assert said in run.refuses(*typed.split())
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "typed",
    ["show --seed ♠é", "check --card 5♥ --pro 3♥", "check --card ♥ --pro 3H", "packet --help"],
)
def test_a_console_without_suit_symbols(monkeypatch, typed):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    result = subprocess.run(
        [sys.executable, "-m", "heistpress", *typed.split()], capture_output=True
    )
    assert (result.stdout or result.stderr) and b"Traceback" not in result.stderr


def test_shell_completion(monkeypatch):
    from click.testing import CliRunner

    env = {
        "_HEISTPRESS_COMPLETE": "bash_complete",
        "COMP_WORDS": "heistpress packet --game fr",
        "COMP_CWORD": "3",
    }
    assert "freebooters" in CliRunner().invoke(main, env=env, prog_name="heistpress").stdout


def test_open(run, monkeypatch):
    monkeypatch.setattr("click.launch", (opened := []).append)
    written = run("packet", "--format", "html", "--open").stdout.strip()
    assert len(opened) == 1 and opened[0].endswith(written)


def test_commands_without_pdfs_never_load_the_pdf_library():
    script = """
import sys
from heistpress.cli import main
for typed in ("show", "packet --format html", "site --random 2 --no-pdf", "new", "odds"):
    main(typed.split(), standalone_mode=False)
assert "weasyprint" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_a_terminal_gets_a_progress_bar():
    """Over 50 heists are shared between processes."""
    script = "import sys; sys.stderr.isatty = lambda: True; from heistpress.cli import main; main()"
    command = [sys.executable, "-c", script, "site", "--random", "51", "--no-pdf"]
    said = subprocess.run(command, capture_output=True, check=True).stderr
    assert b"Pages" in said and b"100%" in said and b"51 heists" in said
