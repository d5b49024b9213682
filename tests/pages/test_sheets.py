"""What sheets print, against values worked out by hand from the rules."""

import re

import pdfplumber
import pytest

from support.pdfs import squeezed

SECRETS = {
    "pros-and-cons": "seed notes deck finale mark.weakness mark.lever venue.prize_room cast leads",
    "freebooters": "seed notes dice peril face.secret faction.obstacles contact.opportunity",
}


def half_under(page, heading):
    """The text of the half-width column that starts with `heading`."""
    [found] = page.search(heading)
    left = found["x0"] - 2
    column = page.crop((left, found["top"], left + page.width * 0.43, page.height))
    return " ".join(column.extract_text().split())


@pytest.mark.pdf
@pytest.mark.parametrize("part", ["characters", "tents"])
@pytest.mark.parametrize(
    ("card", "pro", "con"),
    [
        ("5H", "A to 5 6 to 10", "5 to 10 A to 4"),
        ("2S", "A or 2 3 to 10", "2 to 10 A"),
        ("9C", "A to 9 10", "9 or 10 A to 8"),
    ],
)
def test_a_pro_succeeds_at_or_below_and_a_con_at_or_above(packet, write, part, card, pro, con):
    file = write(f"players: 1\ncrew: {{members: [{{name: Zed, card: {card}}}]}}")
    with pdfplumber.open(packet(file, "--only", part)) as pdf:
        for heading, ranks in (("AS A PRO", pro), ("AS A CON", con)):
            assert re.search(rf"{ranks} \W*Critical success", half_under(pdf.pages[0], heading))


@pytest.mark.pdf
def test_a_character_sheet_gives_each_suit_and_the_odds(packet, write):
    file = write("players: 1\ncrew: {members: [{name: Zed, card: 5H}]}")
    with pdfplumber.open(packet(file, "--only", "characters")) as pdf:
        pro, con = (half_under(pdf.pages[0], heading) for heading in ("AS A PRO", "AS A CON"))
    assert re.findall("[♠♥♦♣]", pro)[:4] == ["♥", "♦", "♠", "♣"]
    assert re.findall(r"(?:Critical |Marginal |Total )?(?:[Ss]uccess|[Ff]ailure)\b", pro)[:6] == [
        *("Critical success", "Marginal failure"),
        *("Success", "Failure"),
        *("Marginal success", "Total failure"),
    ]
    assert re.findall(r"(\d+)% · (\d)", pro) == [("41", "1"), ("65", "2"), ("80", "3")]
    assert re.findall(r"(\d+)% · (\d)", con) == [("48", "1"), ("74", "2"), ("87", "3")]


@pytest.mark.pdf
@pytest.mark.parametrize("part", ["characters", "tents"])
def test_an_attribute_counts_its_actions_that_have_a_dot(packet, write, part):
    actions = "{Study: 2, Survey: 1, Tinker: 2, Sway: 2}"
    file = write(f"game: freebooters\nplayers: 1\ncrew: {{members: [{{actions: {actions}}}]}}")
    with pdfplumber.open(packet(file, "--only", part)) as pdf:
        text = pdf.pages[0].extract_text()
    assert "insight3prowess0resolve1" in squeezed(text)
    dots = {action: dots.count("●") for dots, action in re.findall(r"([●○]+) ?(\w+)", text)}
    assert {action: count for action, count in dots.items() if count} == {
        "Study": 2,
        "Survey": 1,
        "Tinker": 2,
        "Sway": 2,
    }


def test_only_the_gms_templates_are_given_secrets(run, write, game):
    for name in SECRETS[game].split():
        for part in ("briefing", "characters", "dossier"):
            write(f"{{{{ {name} }}}}", f"look/{game}/{part}.html")
        command = ("packet", "--game", game, "--templates", "look", "--format", "html", "--only")
        run(*command, "dossier")
        for part in ("briefing", "characters"):
            said = run.refuses(*command, part)
            assert f"{part}.html:1" in said and f"'{name.rpartition('.')[2]}'" in said
