import base64
import io
import json
import subprocess
import sys
from math import dist
from pathlib import Path
from xml.etree import ElementTree

import pdfplumber
import pytest
from PIL import Image

from support.pdfs import assert_printable

HOUSE = """
seed: house
venue:
  name: Gull House
  about: a house by the sea
  rooms: [Front hall, Ballroom, Kitchen, Wine cellar, Attic, Garage, Vault, Secret study]
  entrances: [Front door, Coal chute, Smugglers’ tunnel]
  prize_room: Vault
"""


def written(result):
    return [Path(line) for line in result.stdout.splitlines()]


def words_in(svg):
    texts = ElementTree.parse(svg).iter("{http://www.w3.org/2000/svg}text")
    return " ".join(text.text for text in texts)


def test_a_gms_own_rooms_take_their_nature_from_their_names(run, write):
    plan = run.json("map", write(HOUSE), "--for", "gm")
    assert [(r["name"], r["kind"], r["level"], r["zone"]) for r in plan["rooms"][:7]] == [
        ("Front hall", "hall", 0, "public"),
        ("Ballroom", "ballroom", 0, "public"),
        ("Kitchen", "kitchen", 0, "staff"),
        ("Wine cellar", "store", -1, "staff"),
        ("Attic", "store", 1, "staff"),
        ("Garage", "garage", 0, "staff"),
        ("Vault", "vault", 0, "secure"),
    ]
    front = {"from": "outside", "to": "Front hall", "kind": "door", "name": "Front door"}
    assert front.items() < plan["links"][0].items()
    assert plan["prize_room"] == "Vault"
    assert all(room["note"] for room in plan["rooms"][:8])


def test_only_the_gms_copy_has_secrets(run, write):
    [players], [gm] = (written(run("map", write(HOUSE), *to)) for to in ([], ["--for", "gm"]))
    assert (players.name, gm.name) == ("map-players.svg", "map-gm.svg")
    for secret in ("Vault", "Secret", "Smugglers", "Prize", "G1", "S1"):
        assert secret in words_in(gm)
        assert secret not in words_in(players)
    assert (
        "Secret study" not in players.read_text("utf-8") + run("map", "job.yaml", "--json").stdout
    )


def test_the_players_copy_is_the_same_wherever_the_prize_is(run, write):
    def drawn(room):
        [path] = written(run("map", write(HOUSE.replace("room: Vault", f"room: {room}"))))
        return path.read_text("utf-8").partition("<!--heistpress")[0]

    assert drawn("Vault") == drawn("Attic") == drawn("Secret study")


def test_json_is_a_line_a_heist_and_writes_nothing(run, game):
    lines = run("map", "--game", game, "--seed", "x", "--count", 3, "--json").stdout.splitlines()
    assert [list(json.loads(line)) for line in lines] == [["rooms", "links"]] * 3
    assert not list(Path().iterdir())


def test_png(run, game):
    [path] = written(run("map", "--game", game, "--seed", "x", "--format", "png"))
    Image.open(path).verify()
    assert Image.open(path).width == 2400
    assert Image.open(path).convert("L").getextrema()[0] < 30


def test_universal_vtt_has_a_file_a_level_with_walls_on_the_picture(run, write):
    paths = written(run("map", write(HOUSE), "--format", "uvtt"))
    levels = ("basement", "ground-floor", "upstairs")
    assert [path.name for path in paths] == [f"map-players-{name}.dd2vtt" for name in levels]
    for path in paths:
        level = json.loads(path.read_bytes())
        picture = Image.open(io.BytesIO(base64.b64decode(level["image"]))).convert("L")
        size = level["resolution"]["map_size"]
        assert (level["format"], level["resolution"]["pixels_per_grid"]) == (0.3, 70)
        assert picture.size == (70 * size["x"], 70 * size["y"])
        walls = [[(p["x"], p["y"]) for p in wall] for wall in level["line_of_sight"]]
        doors = [[(p["x"], p["y"]) for p in door["bounds"]] for door in level["portals"]]
        inked = [picture.getpixel((35 * (a + c), 35 * (b + d))) < 99 for (a, b), (c, d) in walls]
        assert doors and sum(inked) > len(walls) / 2  # The rest are windows.
        for end in (end for door in doors for end in door):
            assert any(dist(end, corner) < 0.01 for wall in walls for corner in wall)


@pytest.mark.parametrize("kind", ["svg", "png", "uvtt"])
def test_a_map_replaces_only_its_own_untouched_file(run, write, kind):
    def draw(text):
        return written(run("map", write(text), "--format", kind))[0]

    first = draw(HOUSE)
    before = first.read_bytes()
    assert draw(HOUSE.replace("Wine cellar", "Cider cellar")) == first
    assert first.read_bytes() != before
    first.write_bytes(mine := first.read_bytes()[1:])
    assert draw(HOUSE) == first.with_stem(f"{first.stem}-2")
    assert first.read_bytes() == mine


@pytest.mark.parametrize(
    ("rooms", "prize", "error"),
    [
        (["Hall"], "Hall", "job.yaml:2: venue.rooms: "),
        ([f"Room {n}" for n in range(40)], "Room 1", "job.yaml:2: venue.rooms: "),
        (["Hall", "Den", "Den", "Vault"], "Vault", "job.yaml:2: venue.rooms: "),
        (["Hall", "Den", "Loft", "Vault"], "Moon", "job.yaml:3: venue.prize_room: "),
    ],
)
def test_bad_rooms_are_a_located_error(run, write, rooms, prize, error):
    file = write(f"venue:\n  rooms: [{', '.join(rooms)}]\n  prize_room: {prize}\n")
    assert error in run.refuses("map", file)
    assert not Path("output").exists()


def test_rooms_may_have_the_names_that_a_plan_gives_its_own(run, write):
    rooms = ["outside", "Corridor", "Stairs", "Private room 1", "<b>&", "Attic", "Vault"]
    file = write(f"venue:\n  rooms: {json.dumps(rooms)}\n")
    names = [room["name"] for room in run.json("map", file, "--for", "gm")["rooms"]]
    assert names[:7] == rooms and len(set(names)) == len(names)
    assert "<b>&" in words_in(*written(run("map", file)))


def test_it_needs_no_pango():
    block = "import sys; sys.modules['weasyprint'] = None; from heistpress.cli import main; main()"
    subprocess.run([sys.executable, "-c", block, "map", "--format", "png"], check=True)
    assert len(list(Path().glob("output/*/map-players.png"))) == 1


@pytest.mark.pdf
def test_the_poster_is_an_inch_to_the_square_and_has_every_name_whole(packet, write, paper):
    path = packet(write(HOUSE), "--only", "map,poster", "--paper", paper)
    assert_printable(path)
    with pdfplumber.open(path) as pdf:
        page, *sheets = (" ".join(page.extract_text().split()) for page in pdf.pages)
        crosses = [line["x0"] for line in pdf.pages[1].lines if round(line["width"]) == 20]
    assert {720, -720} & {round(a - b) for a in crosses for b in crosses}  # ten inches, in points
    for name in ("Ballroom", "Kitchen", "Attic", "Garage"):
        assert name in page and sum(name in sheet for sheet in sheets) == 1
    assert "Vault" not in page + "".join(sheets)
