"""What a PDF tells a printer, a screen reader and somebody who fills it in."""

import shutil
import subprocess

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader, PdfWriter

from heistpress import Look, make_heist
from heistpress.pages.parts import choose_parts
from heistpress.pages.sheets import Subject
from heistpress.pdf.engines import engine as chosen_engine
from heistpress.pdf.packet import make_packet
from support.pdfs import page_texts

LICENCES = {"pros-and-cons": "by/4.0", "freebooters": "by/3.0"}


@pytest.mark.parametrize("options", [(), ("--booklet",)], ids=str)
def test_a_pdf_asks_not_to_be_scaled(packet, engine, options):
    reader = PdfReader(packet("--only", "deck", *options))
    assert reader.viewer_preferences.print_scaling == "/None"
    assert "/CreationDate" not in reader.metadata


def elements(node):
    node = node.get_object()
    if isinstance(node, list):
        for child in node:
            yield from elements(child)
    elif isinstance(node, dict):
        yield node
        yield from elements(node["/K"]) if "/K" in node else ()


def test_large_print_is_tagged(packet, engine):
    pdf = packet("--game", "freebooters", "--only", "mission,dossier", "--large-print")
    root = PdfReader(pdf).root_object
    assert root["/MarkInfo"]["/Marked"]
    found = list(elements(root["/StructTreeRoot"]))
    assert {"/H1", "/H2", "/P", "/Figure"} <= {element.get("/S") for element in found}
    assert "A clock of 4 segments" in {element.get("/Alt") for element in found}


def test_a_blank_page_keeps_bookmarks_and_handouts_right(engine, write):
    heist = make_heist(seed="a")
    parts = choose_parts(heist.game, ["rules,dossier"], Look())
    packet = make_packet(Subject(heist.game, heist, Look()), parts, Look(), chosen_engine())
    whole = write(packet.layout.pdf(), "whole.pdf")
    assert [bool(text.strip()) for text in page_texts(whole)[:3]] == [True, False, True]
    reader = PdfReader(whole)
    assert [reader.get_destination_page_number(mark) for mark in reader.outline[:2]] == [0, 2]
    [handout] = page_texts(write(packet.layout.pdf(packet.players_pages()), "handouts.pdf"))
    assert "HOW TO PLAY" in handout


@pytest.mark.pdf
@pytest.mark.parametrize(
    ("game", "some"),
    [
        ("pros-and-cons", {"They call me", "Hacker", "Name, role and card, line 2"}),
        ("freebooters", {"Calling", "Study 2", "Stress 8", "Light", "Ambush"}),
    ],
)
def test_every_field_has_a_label_to_say(run, game, some):
    fields = PdfReader(run("aids", "--game", game).stdout.strip()).get_fields()
    assert some <= {field["/TU"] for field in fields.values()}
    assert [name for name, field in fields.items() if "player1" in field["/TU"]] == []


@pytest.mark.pdf
@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="Poppler is not installed")
def test_poppler_shows_a_ticked_box(run):
    def drawn(pdf):
        said = subprocess.run(
            ["pdftoppm", "-singlefile", "-r", "50", pdf, "page"], capture_output=True
        )
        assert said.stderr == b""
        return Image.open("page.ppm").copy()

    blank = run("aids", "--only", "blank-characters").stdout.strip()
    writer = PdfWriter(clone_from=blank)
    writer.update_page_form_field_values(None, {"player1-role-1": "/on"}, auto_regenerate=None)
    writer.write("ticked.pdf")
    left, top, right, bottom = ImageChops.difference(drawn(blank), drawn("ticked.pdf")).getbbox()
    assert 4 < right - left < 12 and 4 < bottom - top < 12


@pytest.mark.pdf
def test_every_page_gives_the_licences_address(packet, game):
    for text in filter(
        str.strip, page_texts(packet("--game", game, "--only", "briefing,rules,pocket,strip"))
    ):
        assert f"creativecommons.org/licenses/{LICENCES[game]}" in "".join(text.split())
