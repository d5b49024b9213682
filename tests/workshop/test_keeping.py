"""Nothing is lost or overwritten, and nothing outside the folder is touched."""

import re
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

from heistpress import make_heist
from heistpress.files.packs import bundled_packs
from heistpress.workshop.service import Workshop
from support import tree
from support.pdfs import page_texts, squeezed


def seeds(tab):
    return re.findall(r'data-seed="([^"]+)"', tab.html)


def test_a_heist_from_the_wall_is_the_file_that_new_writes(run, open_tab):
    tab = open_tab()
    form = {"setting": "1920s", "players": "3", "hours": "2", "pull": "KS 4D 9C 2H 8S"}
    tab.does("search", **form)
    assert len(seeds(tab)) == 12 and not tree(Path())
    tab.does("start", seed=(seed := seeds(tab)[0]), **form)
    options = ("--tables", "1920s", "--players", 3, "--hours", 2, "--pull", form["pull"])
    run("new", "--seed", seed, *options, "-o", "same.yaml")
    assert tab.file.read_bytes() == Path("same.yaml").read_bytes()


def test_the_wall_offers_every_setting_and_searches(open_tab):
    tab = open_tab()
    offered = set()
    for game in ("freebooters", "pros-and-cons"):
        tab.does("search", game=game, hours="2")
        offered |= set(re.findall(r'<option value="([^"]+)"', tab.html))
    assert offered >= bundled_packs().keys()
    tab.does("search", about="museum", avoid=["fire"])
    heists = [make_heist(seed=seed) for seed in seeds(tab)]
    assert heists and all("museum" in str(heist.values).lower() for heist in heists)
    assert all("fire" not in heist["content"] for heist in heists)
    tab.does("search", about="xylophonist")
    assert not seeds(tab) and "nothing of the sort" in tab.text
    tab.does("search", pull="KS")
    assert "Five cards are needed, not 1" in tab.text


def test_starting_never_overwrites(write, open_tab):
    mine = write("title: Mine", "the-inconvenient-pedigree.yaml")
    tab = open_tab()
    assert ">Mine</a>" in tab.html
    tab.does("start", seed="a")
    assert tab.file.name == "the-inconvenient-pedigree-2.yaml" and mine.read_text() == "title: Mine"


def test_a_second_tab_overwrites_nothing_unseen(tab, open_tab):
    for other in (open_tab("job.yaml"), open_tab("job.yaml", restart=True)):
        tab.does("open")
        tab.does("type", path="title", text=(first := f"First {id(other)}"))
        assert other("type", path="title", text="Second")["failed"]
        assert tab.heist.title == first
        assert f"The file has:</b> {first}" in other.text and ">Second</textarea>" in other.text
    other.does("type", path="title", text="Second")
    assert tab.heist.title == "Second"


def test_a_change_on_disk_is_shown_and_kept(tab):
    assert tab("glance") == {}
    tab.does("reroll", path="title")
    tab.file.write_text(theirs := "seed: a\ntitle: Theirs\n")
    assert "changed somewhere else" in tab("undo")["trouble"]
    assert tab.file.read_text() == theirs and "Theirs" in tab.text
    tab.does("undo")
    assert Path("job.yaml.1.bak").read_text() == theirs


def test_a_broken_file_is_left_alone_until_it_is_mended(tab):
    tab.file.write_text("players: 99\n")
    tab("glance")
    assert 'job.yaml:1: players: "99" is not a whole number' in tab.text
    assert tab("reroll", section="")["failed"] and tab.file.read_text() == "players: 99\n"
    tab.file.write_text("title: Mended\n")
    assert tab("glance")["title"] == "Mended"


def test_a_file_keeps_its_encoding(write, open_tab):
    write("\ufefftitle: Café # mine\r\n".encode("utf-16-le"))
    tab = open_tab("job.yaml")
    for title in ("Thé", "Lait"):
        tab.does("type", path="title", text=title)
    assert tab.file.read_bytes().decode("utf-16") == "title: Lait # mine\r\nlocked: [title]\r\n"


@pytest.mark.parametrize("name", ["../out.yaml", "OUT", "link.yaml", "notes.txt", "a\0.yaml", ""])
def test_it_stays_in_its_folder(write, tmp_path, name):
    out = write("title: Outside", "out.yaml")
    write("title: Text", "in/notes.txt")
    (tmp_path / "in/link.yaml").symlink_to(out)
    workshop = Workshop(tmp_path / "in")
    assert list(workshop.answer({"do": "open", "file": name.replace("OUT", str(out))})) == [
        "trouble"
    ]
    assert "Outside" not in str(workshop.answer({"do": "find"}))


@pytest.mark.parametrize(
    "request_", [[], {}, {"do": 1}, {"do": "start"}, {"do": "edit", "file": {"a": 1}}]
)
def test_a_senseless_request_gets_a_message(tmp_path, request_):
    assert list(Workshop(tmp_path).answer(request_)) == ["trouble"]


def test_the_players_view_has_no_secret(tab):
    tab.does("type", path="mark.manner", text="Hum the zugzwang song.")
    tab.does("open", view="check")
    assert "Hatpin" in tab.text and "zugzwang" not in tab.text and "GM eyes only" not in tab.text


@pytest.mark.pdf
def test_downloads(tab):
    tab.does("order", view="print", paper="a4", part=["briefing", "endings"])
    pages = tab.does("pages")["regions"]["pages"]
    whole, players = page_texts(tab.download("all")), page_texts(tab.download("players"))
    assert pages.count("<img") == len(whole) and "Print on A4" in pages
    assert "howitends" in squeezed("".join(whole)) and players == whole[:1]
    assert {"map-gm.png", "map-players.png"} < set(ZipFile(tab.download("maps")).namelist())


def test_adding_to_a_site(run, write, open_tab):
    write("add: {looks: [a paper crown]}", "packs/mine.yaml")
    write("tables: [packs/mine.yaml]\ntitle: Ours\nnotes: zugzwang\nseed: a-long-enough-safe-one")
    tab = open_tab("job.yaml")
    assert "Added job.yaml" in tab.does("publish", site="club", players_only="on")["said"]
    tab.does("type", path="title", text="Ours Again")
    assert "up to date" in tab.does("publish", site="club", players_only="on")["said"]
    assert make_heist("club/heists/job.yaml") == tab.heist
    run("site", "club", "--no-pdf")
    built = tree(Path("club/output/site"))
    assert b"Ours Again" in built["index.html"] and "heists/job/gm.html" not in built
    assert "not a site" in tab("publish", site="packs")["trouble"]
    assert "not in the folder" in tab("publish", site="../elsewhere")["trouble"]


def test_a_dropped_picture_is_saved_beside_the_file_and_goes_to_the_site(tab, write):
    Image.new("RGB", (1400, 2800), "teal").save(file := BytesIO(), "PNG")
    mine, data = write("mine", "me.png"), b64encode(file.getvalue()).decode()
    tab.does("picture", path="mark.picture", name="../Me.PNG", data=data)
    assert tab.heist["mark.picture"] == "me-2.png" and mine.read_text() == "mine"
    assert Image.open("me-2.png").size == (350, 700)
    assert "<image" in tab.does("pictures")["regions"]["picture-mark"]
    tab.does("publish", site="club")
    assert make_heist("club/heists/job.yaml").pictures == tab.heist.pictures
    tab.does("picture", path="mark.picture")
    before = tree(Path())
    assert "is not a PNG" in tab("picture", path="cover", name="a.png", data="bm8=")["trouble"]
    assert not tab.heist.pictures and tree(Path()) == before
