"""Nothing of the default shows through in a built-in setting, and each one is on offer."""

import re
from functools import cache
from html import unescape
from pathlib import Path

import pytest

from heistpress.api import source_of
from heistpress.art.faces.choosing import faces_of
from heistpress.files.heist_file import load_request
from heistpress.files.pack_reach import Reach
from heistpress.pages.look import Look
from heistpress.pages.parts import choose_parts
from heistpress.pages.sheets import Subject
from support.heists import many, texts
from support.pdfs import assert_printable, printed

GAME = "pros-and-cons"
FORBIDDEN = {
    "1920s": """phones? smartphones? computers? laptops? e-?mails? internet online websites? laser
        wi-?fi television helicopters? drones? software podcasts? selfies? apps?
        keycards? cctv motorways? plastic""",
    "starship": """motorways? highways? taxis? lorry lorries vans? helicopters? petrol pavements?
        e-?mails? internet smartphones? dollars?""",
    "family": """guns? pistols? rifles? knife knives swords? daggers? bombs? weapons? cocktails?
        beer wine whisky gin champagne drunk pubs? drugs? cigars? cigarettes? tobacco casinos?
        gambl\\w+ poker roulette bets? betting kiss\\w* romance romantic girlfriends? boyfriends?
        dead death dies? died dying kill\\w* murder\\w* funerals? coffins? blood crimes? criminals?
        crooks? theft thief thieves robber\\w* prisons? jail hostages? blackmail\\w*
        sacrific\\w+""",
}


@cache
def packet(setting):
    """Every paragraph of every sheet and aid of one heist."""
    heist, look = many(GAME, 60, (setting,))[0], Look()
    sheets = Subject(heist.game, heist, look).sheets(choose_parts(heist.game, ["all"], look))
    html = " ".join(f"{sheet.label}</p>{sheet.html}" for sheet in sheets)
    blocks = re.split(r"</(?:p|h\d|td|th|text|label)>|<br>", html)
    return {" ".join(unescape(re.sub(r"<[^>]*>", " ", block)).split()) for block in blocks}


def entries(setting):
    """All that can be drawn, however seldom."""
    tables = load_request(source_of(tables=[setting])).tables
    unseen = r"\.(was|also|tags|kind|room|feature|from)$"
    reach, names = Reach(tables), (name for name in tables.groups if not re.search(unseen, name))
    return {entry for name in names for _, _, entry in reach.rows(name, usual=True)}


@pytest.mark.parametrize("setting", FORBIDDEN)
def test_no_word_is_out_of_place(setting):
    forbidden = re.compile(rf"(?i)\b({'|'.join(FORBIDDEN[setting].split())})\b")
    every = packet(setting) | entries(setting)
    assert len(every) > 3000
    assert sorted(text for text in every if forbidden.search(text)) == []


def longest(text):
    return max(len(re.findall(r"\w[\w’'-]*", part)) for part in re.split(r"[.?!…]| / ", text))


def test_a_child_can_read_the_family_setting_aloud():
    heists = many(GAME, 60, ("family",))
    public = heists[0].game.public_paths
    told = {text for heist in heists for path, text in texts(heist) if path in public}
    assert [text for text in told if longest(text) > 22] == []
    heist, look = heists[0], Look()
    for sheet in Subject(heist.game, heist, look).sheets(
        choose_parts(heist.game, ["rules,tracker"], look)
    ):
        blocks = re.split(r"</(?:p|h\d|td|th)>|<br>", sheet.html)
        assert [b for b in blocks if longest(re.sub(r"<[^>]*>", "", b)) > 12] == []


def test_the_family_crew_are_children_and_play_for_an_hour():
    for heist in many(GAME, 60, ("family",)):
        crew = [face for face in faces_of(heist) if face.person.path.startswith("crew")]
        assert {(face.pieces["build"], face.pieces["facialHair"]) for face in crew} == {
            ("child", "none")
        }
        assert (heist["hours"], heist["pace"]) == (1, "short")


def test_a_map_in_orbit_has_airlocks_and_ducts():
    assert {"Airlock", "Duct", "MAIN DECK"} <= packet("starship")


@pytest.mark.pdf
@pytest.mark.parametrize("setting", FORBIDDEN)
def test_each_sheet_is_one_light_page(run, setting):
    pdf = Path(
        run("packet", "--tables", setting, "--seed", "fit", "--players", 1).stdout.splitlines()[0]
    )
    assert len(printed(pdf)) == 11
    assert_printable(pdf)


def test_each_setting_is_offered(run):
    for said in run("--help").stdout, run("pitch", "--help").stdout, run("pitch").stderr:
        assert all(setting in said for setting in FORBIDDEN)


def test_a_site_shows_each_heist_in_its_own_setting(run, write):
    write("title: T", "site.yaml"), write("title: Plain", "heists/plain.yaml")
    write("tables: family", "heists/kids.yaml"), write("tables: starship", "heists/orbit.yaml")
    run("site", ".", "--no-pdf", "-o", "out")

    def page(name):
        return Path("out", name).read_text("utf-8")

    settings = set(re.findall(r'data-setting="([^"]*)"', page("index.html")))
    assert settings == {"present day", "family", "starship"}
    assert "clever kids" in page("heists/kids/rules.html")
    assert "criminals" in page("pros-and-cons/rules.html")
    assert 'href="rules.html"' in page("heists/kids/index.html")
    assert "What else must we do here?" in page("heists/kids/table.html")
    [paper] = re.findall(r"assets/[\w-]+-paper\.css", page("heists/kids/handouts.html"))
    assert "#7a2fb0" in page(paper) and "#7a2fb0" not in page("assets/pros-and-cons-paper.css")
