"""The Freebooters table page."""

import json
from itertools import cycle, islice
from pathlib import Path

import pytest
from playwright.sync_api import expect

from heistpress import make_heist
from heistpress.games.freebooters import tracks

pytestmark = pytest.mark.browser
LEDGER = "heists/the-salt-ledger/table.html"
# Each step sets some controls and presses a button, if it can be. Reports what the page then shows.
PLAY = """%s.map(([choices, selector]) => {
  const one = (selector) => document.querySelector(selector);
  const filled = (selector) =>
    [...document.querySelectorAll(selector)].map((each) => parseInt(each.ariaLabel));
  for (const [name, value] of Object.entries(choices)) {
    const control = one("#table").elements[name];
    control[name === "push" ? "checked" : "value"] = value;
    one("#table").dispatchEvent(new Event("input"));
  }
  if (one(selector).disabled || one(selector).closest("[hidden]")) return null;
  one(selector).click();
  const [stress, harm] = [filled(".gauge.stress"), filled(".gauge.harm")];
  return { ...one(".verdict").dataset, clocks: filled(".dial"), stress, harm };
})"""


def steps(crew_size):
    positions = cycle(["controlled", "risky", "desperate", "risky"])
    for turn, position in enumerate(islice(positions, 45)):
        who = turn % crew_size
        action = {"kind": "action", "who": who, "pool": turn % 7, "position": position}
        action["objective"] = ["politics", "profit", "", "", ""][turn % 5]
        action |= {"push": turn % 3 == 0, "helper": "" if turn % 4 else (who + 1) % crew_size}
        yield action, "#roll"
        if turn % 5 == 1:
            yield {}, "#bargain"
        yield [
            ({}, "#take-harm"),
            ({"kind": "resistance", "who": who, "pool": turn % 4}, "#roll"),
            ({}, "#take-peril"),
        ][turn % 3]


def test_a_whole_mission_agrees_with_the_engine(tab, base, top, run):
    heist = make_heist(top / "src/heists/the-salt-ledger.yaml").to_dict()
    crew, script = [tracks.Condition()] * heist["players"], list(steps(heist["players"]))
    clocks, segments = {"peril": 0, "politics": 0, "profit": 0}, heist["engagement"]["segments"]
    tab.goto(base + LEDGER)
    dealt = []
    for (choices, button), shown in zip(
        script, tab.evaluate(PLAY % json.dumps(script)), strict=True
    ):
        if shown is None:
            continue
        if choices.get("kind") == "action":
            action, who, before = choices, choices["who"], dict(clocks)
            options = ["--push"] * action["push"] + ["--assist"] * (
                action["helper"] != "" and not crew[action["helper"]].out
            )
            options += ["--dice", "", "--", "action", action["pool"] - crew[who].dice_lost]
        if button in ("#roll", "#bargain"):
            dealt += map(int, shown["dice"].split(","))
        if choices.get("kind") == "resistance":
            roll = run.json("roll", "resistance", choices["pool"], "--dice", shown["dice"])
            crew[choices["who"]] = crew[choices["who"]].stressed(roll["stress"])
        elif button in ("#roll", "#bargain"):
            options[-4] = shown["dice"]
            roll = json.loads(run("roll", "--json", *options).stdout)
            cost = tracks.consequence(action["position"], roll["outcome"])
            if aim := action["objective"]:
                clocks[aim] = tracks.advanced(before[aim], roll["outcome"])
            if button == "#roll":
                crew[who] = crew[who].stressed(roll.get("stress", 0))
                if "helper_stress" in roll:
                    crew[action["helper"]] = crew[action["helper"]].stressed(roll["helper_stress"])
        elif button == "#take-harm":
            crew[who] = crew[who].harmed(cost)
        else:
            clocks["peril"] = min(clocks["peril"] + cost, segments)
        assert (shown["outcome"], shown["clocks"]) == (roll["outcome"], list(clocks.values()))
        for track in ("stress", "harm"):
            assert shown[track][: len(crew)] == [getattr(each, track) for each in crew]
    assert dealt[: len(heist["dice"])] == heist["dice"][: len(dealt)]
    assert any(each.scars for each in crew) and any(each.dice_lost for each in crew)
    assert clocks["peril"] == segments


@pytest.fixture
def rigged(page, run, write):
    """Opens a mission whose dice are known."""
    mission = {
        "game": "freebooters",
        "engagement": "4",
        "dice": [2, 1, 3, 6, 6, 1, 1, 1, 1, 1, 1, 1] * 15,
        "crew": {"members": [{"name": "Ann", "stress": 6, "actions": {"Sway": 2}}, {"name": "Bo"}]},
    }
    write(json.dumps(mission), "src/heists/job.yaml")
    run("site", "src", "--no-pdf", "-o", "out")
    page.goto(Path("out/heists/job/table.html").resolve().as_uri())
    return page


def test_a_turn_by_hand(rigged):
    page = rigged
    expect(page.locator("#opening-roll")).to_contain_text("partial, 6 segments")
    page.select_option("[name=action]", "Sway")
    page.select_option("[name=objective]", "profit")
    page.check("[name=push]")
    page.dblclick("#roll")
    expect(page.locator(".dealt-dice")).to_have_attribute("aria-label", "2, 1, 3")
    expect(page.locator("#latest")).to_contain_text("Ann is out of the scene")
    expect(page.locator("[name=push]")).not_to_be_checked()
    page.get_by_role("button", name="2 peril").click()
    expect(page.locator("#peril-clock .dial")).to_have_attribute("aria-label", "2 of 6")
    page.click("#undo"), page.click("#bargain")
    expect(page.locator(".verdict")).to_contain_text("Critical")
    expect(page.locator("#profit-clock .dial")).to_have_attribute("aria-label", "3 of 9")

    page.get_by_role("button", name="More peril").click()
    page.check("[name=kind][value=engagement]")
    page.click("#roll")
    expect(page.locator("[name=kind][value=action]")).to_be_checked()
    page.click("#roll")
    page.reload()
    expect(page.locator("#peril-clock .dial")).to_have_attribute("aria-label", "1 of 4")
