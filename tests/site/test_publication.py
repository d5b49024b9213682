"""Each heist has its own audience and dates."""

from datetime import date
from pathlib import Path

import pytest
import yaml

from support import tree

LONG = "seed: brisk-walrus-318-lunar-teapot-774"
TODAY, TOMORROW = date(2030, 6, 1), date(2030, 6, 2)
FOR_PLAYERS = {"index.html", "handouts.html", "cover.svg"}
FOR_EVERYONE = FOR_PLAYERS | {"gm.html", "table.html", "packet.html", "heist.yaml"}


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    def set_day(day):
        class Calendar(date):
            today = staticmethod(lambda: day)

        monkeypatch.setattr("heistpress.site.settings.calendar", Calendar)

    set_day(TODAY)
    return set_day


def published(name="job"):
    return {path.name for path in Path("out/heists", name).glob("*")}


@pytest.mark.parametrize(
    ("site", "heist", "option", "files"),
    [
        ("everyone", "audience: players", [], FOR_PLAYERS),
        ("players", "audience: Everyone", [], FOR_EVERYONE),
        ("everyone", f"reveal: {TOMORROW}", [], FOR_PLAYERS),
        ("everyone", f"reveal: {TOMORROW}", ["--audience", "everyone"], FOR_PLAYERS),
        ("players", f"reveal: {TODAY}", [], FOR_EVERYONE),
        ("everyone", "audience: everyone", ["--audience", "players"], FOR_PLAYERS),
        ("everyone", f"date: {TODAY}", [], FOR_EVERYONE),
        ("everyone", f"date: {TOMORROW}", [], set()),
    ],
)
def test_what_is_published(run, write, site, heist, option, files):
    write(f"audience: {site}", "src/site.yaml")
    write(f"{LONG}\ntitle: Frost\n{heist}", "src/heists/job.yaml")
    run("site", "src", "--no-pdf", "-o", "out", *option)
    assert published() == files
    everything = b"".join(tree(Path("out")).values())
    assert (b"lunar-teapot" in everything) == (files == FOR_EVERYONE)
    assert (b"Frost" in everything) == bool(files)


def test_the_day_comes_with_no_change_to_any_file(build, write, set_day):
    write(f"{LONG}\nreveal: {TOMORROW}", "src/heists/job.yaml")
    write(f"date: {TOMORROW}", "src/heists/later.yaml")
    assert "3 heists, and 1 dated in the future" in build().stderr
    assert (published(), published("friday")) == (FOR_PLAYERS, FOR_EVERYONE)
    assert f"from <time>{TOMORROW}" in Path("out/heists/job/index.html").read_text("utf-8")

    set_day(TOMORROW)
    build()
    assert published() == published("later") == FOR_EVERYONE


def test_a_page_dated_ahead_is_published_with_a_warning(build, write):
    write(f"---\ndate: {TOMORROW}\ntags: [rules]\n---\nBring snacks.", "src/pages/next.md")
    write("---\ndate: the third of Frostfall\n---\nWe won.", "src/pages/last.md")
    said = build().stderr
    assert "next.md is dated" in said and "last.md" not in said
    assert "Bring snacks" in Path("out/pages/next.html").read_text("utf-8")


def test_a_heist_that_goes_back_to_players_leaves_nothing(build, write):
    write(LONG, "src/heists/job.yaml")
    build()
    write(f"{LONG}\naudience: players", "src/heists/job.yaml")
    build(), build(out="clean")
    assert published() == FOR_PLAYERS and tree(Path("out")) == tree(Path("clean"))


def test_last_weeks_seed_may_not_give_away_next_weeks(run, write):
    write("seed: otter-club-1", "src/heists/last.yaml")
    write(f"seed: otter-club-2\nreveal: {TOMORROW}", "src/heists/next.yaml")
    assert "next.yaml secrets" in run.refuses("site", "src", "--no-pdf")


@pytest.mark.parametrize("line", ["audience:", "audience: player", "reveal:", "reveal: Friday"])
def test_a_slip_stops_the_build(run, write, line):
    write(f"{LONG}\n{line}", "src/heists/job.yaml")
    assert "job.yaml:2" in run.refuses("site", "src", "--no-pdf")


def test_a_file_that_is_written_out_keeps_them(run, write):
    source = write(f"{LONG}\naudience: players\nreveal: 2031-03-14")
    run("new", source, "-o", "whole.yaml")
    run("reroll", "whole.yaml", "secrets")
    kept = yaml.safe_load(Path("whole.yaml").read_bytes())
    assert (kept["audience"], kept["reveal"]) == ("players", date(2031, 3, 14))


def test_the_starter_suits_players_and_rebuilds_daily(run):
    run("init", "club")
    assert "Warning" not in run("site", "club", "--no-pdf", "--audience", "players").stderr
    workflow = yaml.load(Path("club/.github/workflows/pages.yml").read_bytes(), yaml.BaseLoader)
    assert workflow["on"]["schedule"][0]["cron"].endswith("* * *")
    [job] = workflow["jobs"].values()
    assert [step["uses"].removeprefix("actions/") for step in job["steps"] if "uses" in step] == [
        "checkout@v6",
        "setup-python@v6",
        "configure-pages@v6",
        "upload-pages-artifact@v5",
        "deploy-pages@v5",
    ]
