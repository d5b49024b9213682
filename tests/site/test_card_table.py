"""The Pros & Cons table page."""

import json
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

import pytest
from playwright.sync_api import expect

from heistpress import make_heist

pytestmark = pytest.mark.browser
VELVET = "heists/the-velvet-job/table.html"
LONG = "seed: brisk-walrus-318-lunar-teapot-774"
# Makes each check, flashes back whenever it may, and reports all that the page showed.
PLAY = """%s.flatMap((choices) => {
  const one = (selector) => document.querySelector(selector);
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  for (const [name, value] of Object.entries(choices))
    one(`[name=${name}][value="${value}"]`).click();
  const seen = [];
  for (const button of [one("#draw"), one("#flashback")]) {
    if (button.disabled) break;
    button.click();
    seen.push({
      ...choices,
      flashback: button.id === "flashback",
      hand: all(".dealt li", (li) => ({ ...li.dataset })),
      best: one(".verdict").dataset.outcome,
      again: !one("#flashback").disabled,
      waits: one("#draw").disabled,
      twists: all("#latest .twist .tag", (tag) => tag.textContent.split(" · ")[1]),
      finales: all("#latest .finale .tag", (tag) => tag.textContent).length,
      spares: all("#latest .spare", (spare) => spare.textContent),
      marked: one("#history li").className,
    });
    if (one("#draw").disabled) one("#answered").click();
  }
  return seen;
})"""


def play(tab, checks, seats=(0, 1, 2, 3), sizes=(1, 2, 3, 2, 3)):
    turns = zip(cycle(seats), cycle(["pro", "con", "con"]), cycle(sizes))
    choices = [
        dict(zip(("who", "approach", "cards"), turn, strict=True)) for turn in islice(turns, checks)
    ]
    return tab.evaluate(PLAY % json.dumps(choices))


def cards_of(draws):
    return [each["card"] for draw in draws for each in draw["hand"]]


def test_a_long_game_agrees_with_the_engine(tab, base, top, run):
    heist = make_heist(top / "src/heists/the-velvet-job.yaml").to_dict()
    tab.goto(base + VELVET)
    draws, faces, drawn, finales = play(tab, 60), Counter(), 0, []
    for draw in draws:
        own, hand = heist["crew"]["members"][draw["who"]]["card"], cards_of([draw])
        pro = (draw["approach"] == "pro") != draw["flashback"]
        options = ["--pro" if pro else "--con", *["--flashback"] * draw["flashback"]]
        wanted = run.json("check", "--card", own, *options, *hand)  # it refuses a card twice
        assert (draw["hand"], draw["best"]) == (wanted["cards"], wanted["best"])
        assert (len(hand), draw["again"]) == (draw["cards"], wanted["may_flash_back"])
        assert draw["marked"] == ("won" if "success" in wanted["best"] else "lost")
        twists = []
        for rank in (card[0] for card in wanted["twists"]):
            faces[rank] += 1
            nth = ["1st", "2nd", "3rd", "4th"][min(faces[rank], 4) - 1]
            twists.append(f"{nth} { {'J': 'jack', 'Q': 'queen', 'K': 'king'}[rank] }")
        assert (draw["twists"], draw["waits"]) == (twists, bool(twists))
        finales += [range(drawn + 1, drawn + len(hand) + 1)] * draw["finales"]
        drawn += len(hand)
    assert cards_of(draws)[:54] == heist["deck"] and drawn > 3 * 54
    assert len(finales) == 1 and heist["finale"] in finales[0]
    tab.goto(base + VELVET)
    assert tab.evaluate("document.querySelectorAll('#history li').length") == len(draws)


def test_a_double_tap_draws_once_and_a_twist_waits(page, base):
    page.goto(base + VELVET)
    page.dblclick("#draw")
    expect(page.locator("#count")).to_have_text("1 drawn")
    while page.is_enabled("#draw"):
        page.dispatch_event("#draw", "click")
    page.reload()
    expect(page.locator(".twist")).to_contain_text("Why is this job personal")
    expect(page.locator("#draw")).to_be_disabled()
    page.click("#answered")
    page.click("#draw")
    expect(page.locator("#history")).to_contain_text("Why is this job personal")


def test_undo_the_alarm_and_starting_again(page, base):
    page.goto(base + VELVET)
    first = cards_of(play(page, 5))
    page.click("#raise"), page.click("#raise"), page.click("#undo")
    expect(page.locator("#alarm .reached")).to_have_count(1)
    before = page.inner_text("#table")
    page.click("#restart")
    expect(page.locator("#count")).to_have_text("0 drawn")
    expect(page.locator("#alarm .reached")).to_have_count(0)
    page.click("#undo")
    assert page.inner_text("#table") == before
    page.click("#restart")
    second = play(page, 30)
    assert cards_of(second)[:5] != first[:5] and len(set(cards_of(second)[:54])) == 53
    page.click("#replay")
    assert cards_of(play(page, 5)) == first


def test_a_table_brings_its_own_characters(page, base, run):
    page.goto(base + VELVET)
    page.get_by_text("Use your own characters").click()
    page.get_by_label("Name of character 5").fill("<b>Zed</b>")
    page.get_by_label("Card of character 5").select_option("2S")
    page.reload()
    [draw, *_] = play(page, 1, seats=[4], sizes=[3])
    assert draw["hand"] == run.json("check", "--card", "2S", "--pro", *cards_of([draw]))["cards"]
    expect(page.locator("#history")).to_contain_text("<b>Zed</b>, as a pro")


@pytest.mark.parametrize("crew", [["Ann", "Bo"], ["Ann", "Bo", "Cy"]])
def test_a_spare_answer_never_names_whoever_drew(page, run, write, crew):
    answers = {
        f"{face}_{n}": "{crew1} and {crew2} know."
        for face in ("jack", "queen", "king")
        for n in "1234"
    }
    heist = {"crew": {"members": [{"name": name} for name in crew]}, "answers": answers}
    write(json.dumps(heist), "src/heists/job.yaml")
    run("site", "src", "--no-pdf", "-o", "out")
    page.goto(Path("out/heists/job/table.html").resolve().as_uri())
    draws = play(page, 30, seats=range(len(crew)))
    said = {(crew[draw["who"]], spare) for draw in draws for spare in draw["spares"]}
    named = {("Ann", "Bo and Cy know."), ("Bo", "Cy and Ann know."), ("Cy", "Ann and Bo know.")}
    nameless = "Your neighbour at the table and another of the crew know."
    assert said == (named if len(crew) == 3 else {(name, nameless) for name in crew})


def test_a_game_outlives_edits_and_belongs_to_one_address(page, run, write):
    def publish(text):
        for name in ("friday", "saturday"):
            write(text, f"src/heists/{name}.yaml")
        run("site", "src", "--no-pdf", "-o", "out")
        page.goto(Path("out/heists/friday/table.html").resolve().as_uri())

    publish(f"{LONG}\ntitle: Teh Job")
    play(page, 3)
    history = page.inner_text("#history")
    publish(f"{LONG}\ntitle: The Job")
    assert page.inner_text("#history") == history and page.is_hidden("#outdated")
    publish("seed: another deck altogether\nplayers: 1")
    assert page.inner_text("#history") == history and page.is_visible("#outdated")
    page.goto(page.url.replace("friday", "saturday"))
    expect(page.locator("#count")).to_have_text("0 drawn")
