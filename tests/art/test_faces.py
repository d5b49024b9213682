import io
import re
from pathlib import Path

import pytest
from PIL import Image

from heistpress import make_heist
from heistpress.art.faces.choosing import faces_of
from heistpress.art.faces.pieces import kit
from support import HOSTILE, tree
from support.heists import many

MARK = "mark: {name: Ada Quill, pronouns: she/her, identity: a fence, look: a fresh gardenia}\n"


def pieces(write, text):
    return {face.person.path: face.pieces for face in faces_of(make_heist(write(text)))}


def portraits(html):
    """Each drawing of each person."""
    found = {}
    for name, body in re.findall(r'aria-label="Portrait of ([^"]*)"(.*?)</svg>', html):
        found.setdefault(name, []).append(body)
    return found


def test_the_wardrobe_names_only_pieces_that_exist():
    wardrobe, drawn = kit()["wardrobe"], kit()["pieces"] | {"dye": ["white", "red"]}
    drawn |= {"build": ["adult", "child"]}
    styles = wardrobe["styles"].values()
    own = [each for style in styles for each in (style.get("usual", {}), *style.get("cues", ()))]
    for choices in (wardrobe["usual"], *own, *wardrobe["cues"]):
        for slot in choices.keys() - {"words"}:
            assert set(choices[slot]) <= {"none", *drawn[slot]}


@pytest.mark.parametrize(
    ("look", "slot", "allowed"),
    [
        ("a shaved head, polished like a banister", "head", {"noHair1"}),
        ("an eyepatch in the same cloth as the waistcoat", "accessories", {"eyepatch"}),
        ("amber lenses", "accessories", {"sunglasses", "sunglasses2"}),
        ("a yachting cap", "hat", {"peaked-cap"}),
        ("a wide hat", "head", {"hatHip"}),
        ("a beard of live bees", "facialHair", {"full2", "full3", "full4"}),
        ("a monocle, and a spare", "marks", {"monocle"}),
        ("a bow tie", "clothes", {"dinner-jacket"}),
        ("a cloud of red curls", "dye", {"red"}),
    ],
)
def test_a_face_shows_the_look(write, look, slot, allowed):
    assert pieces(write, f'seed: a\nmark: {{look: "{look}"}}')["mark"][slot] in allowed


@pytest.mark.parametrize(
    ("role", "dye", "hat"),
    [
        ("a cloakroom attendant of eighty, who would have said black", "white", "none"),
        ("a retired chef", "white", "chefs-hat"),
        ("a dentist whose grandmother wore a hat", "none", "none"),
    ],
)
def test_a_role_gives_the_age_and_the_hat_of_nobody_else(write, role, dye, hat):
    face = pieces(write, f'seed: a\ncast: [{{name: Bo Finch, role: "{role}"}}]')["cast.1"]
    assert (face["dye"], face["hat"]) == (dye, hat)


def test_no_two_are_alike_and_none_belies_its_pronouns(game):
    for heist in many(game, 200):
        faces = faces_of(heist)
        assert len(faces) == 9
        assert len({tuple(face.pieces.values()) for face in faces}) == 9
        for person, chosen in faces:
            if person.pronouns != "he/him" and not re.search("beard|moustache", person.description):
                assert chosen["facialHair"] == "none"
            if person.pronouns == "he/him":
                assert chosen["clothes"] != "evening-dress"


def test_any_pronouns_get_a_face(write):
    face = pieces(write, "seed: a\nmark: {pronouns: xe/xem/xyr/xyrs/xemself, look: tall}")["mark"]
    assert face["facialHair"] == "none"


def test_a_face_follows_the_name_and_not_the_seed(write):
    first = pieces(write, f"seed: a\n{MARK}")["mark"]
    assert pieces(write, f"seed: b\n{MARK}")["mark"] == first
    assert pieces(write, f"seed: a\n{MARK.replace('Ada', 'Ida')}")["mark"] != first


def test_a_face_is_the_same_on_every_page_and_the_casts_are_secret(packet, game):
    heist, source = make_heist(seed="faces", game=game), ("--seed", "faces", "--game", game)
    everything = packet(*source, "--only", "all", "--format", "html").read_text("utf-8")
    drawn = portraits(everything)
    assert len(drawn) == 9
    assert all(len(bodies) > 1 and len(set(bodies)) == 1 for bodies in drawn.values())
    players = packet(*source, "--only", "players,tents,passes", "--format", "html")
    crew = {heist[f"crew.members.{seat}.name"] for seat in (1, 2, 3, 4)}
    assert portraits(players.read_text("utf-8")).keys() == crew


def test_tokens_are_round_and_the_casts_are_kept_apart(run, write):
    crew = "crew: {members: [{name: Zoë}, {name: Zoe}]}\n"
    file = write(f"seed: a\ntitle: Round\n{MARK}{crew}cast: [{{name: Bo Finch, part: insider}}]")
    run("tokens", file)
    files = tree(Path("output/round"))
    assert sorted(name for name in files if "players" in name) == [
        "tokens-players/ada-quill.png",
        "tokens-players/zoe-2.png",
        "tokens-players/zoe.png",
    ]
    assert len(set(files.values())) == 7
    token = Image.open(io.BytesIO(files["tokens-gm/bo-finch.png"]))
    assert token.size == (512, 512)
    assert [token.getpixel(at)[3] for at in ((60, 60), (256, 6), (256, 256))] == [0, 255, 255]
    assert token.getpixel((256, 6))[:3] == (200, 16, 46)
    run("tokens", file)
    assert tree(Path("output/round")) == files


def test_tokens_replace_nobodys_picture_and_take_any_name(run, write):
    own = write("mine", "output/round/tokens-players/ada-quill.png")
    name = HOSTILE[:58].replace("{", "").replace("}", "").replace("'", "''")
    run("tokens", write(f"seed: a\ntitle: Round\n{MARK}crew: {{members: [{{name: '{name}'}}]}}"))
    assert own.read_text() == "mine"
    assert len(list(own.parent.iterdir())) == 3
