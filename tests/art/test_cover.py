import io
import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from heistpress import make_heist
from heistpress.art.cover.cover import cover_of, draw_cover
from heistpress.art.faces.choosing import faces_of
from heistpress.art.picture import Palette, to_png
from heistpress.pdf import drawings
from heistpress.plans.brief import FORMS
from support.heists import many
from support.pdfs import assert_printable, ink, page_texts, pictures
from support.places import any_place, venues


def cover(heist, **changes):
    return draw_cover(cover_of(heist, faces_of(heist))._replace(**changes), Palette(), 190, 100)


def grey(svg):
    return Image.open(io.BytesIO(to_png(svg, 190, "#fff"))).convert("L")


def test_every_place_can_be_drawn(game):
    heist = make_heist(seed="a", game=game)
    briefs = [brief for brief, _ in venues(1)[::4]] + [any_place(n)[0] for n in range(60)]
    assert {brief.form for brief in briefs} == set(FORMS)
    for brief in briefs:
        paths = ElementTree.fromstring(cover(heist, brief=brief)).findall(".//{*}path")
        assert all(re.fullmatch(r"M[-\d MLCZ]+", path.get("d")) for path in paths)


def test_twelve_covers_are_twelve_pictures(game):
    drawn = [grey(cover(heist)) for heist in many(game, 12)]
    for number, one in enumerate(drawn):
        for other in drawn[:number]:
            assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 15


def test_the_cover_shows_no_secret(run, write, game):
    file = Path("job.yaml")
    run("new", "--seed", "a", "--game", game, "-o", file)
    before = make_heist(file)
    run("reroll", file, "secrets")
    after = make_heist(file)
    assert after["cast.2.name"] != before["cast.2.name"]
    assert cover(after) == cover(before) == cover(replace(before, seed="another"))


def test_the_cover_says_what_it_shows(write):
    heist = make_heist(write("seed: a\nmark: {name: Ada <Quill>}\nvenue: {name: the Mint & Co}"))
    assert ElementTree.fromstring(cover(heist)).get("aria-label") == (
        "Ada <Quill> looms over the Mint & Co, as the crew creeps up."
    )


@pytest.mark.pdf
def test_briefings_fill_one_light_page(run, game, paper):
    options = "--seed", "covers", "--count", 4, "--players", 8, "--only", "briefing"
    for path in run("packet", *options, "--game", game, "--paper", paper).stdout.split():
        if path.endswith("packet.pdf"):
            [page] = pictures(path)
            foot = page.crop((0, page.height * 0.87, page.width, page.height * 0.935))
            assert ink(foot) > 0.01
            assert_printable(path)


@pytest.mark.pdf
def test_a_long_briefing_takes_its_room_from_the_picture(packet, write):
    file = write(f"seed: a\nbriefing: {'The vault is shut tonight. ' * 55}")
    assert len(page_texts(packet(file, "--only", "briefing"))) == 1


@pytest.mark.pdf
def test_the_ink_saver_saves_a_fifth_of_a_briefing(packet):
    usual, saved = (
        ink(pictures(packet("--seed", "a", "--only", "briefing", *options), scale=2)[0])
        for options in ((), ("--ink-saver",))
    )
    assert saved < 0.8 * usual


@pytest.mark.pdf
def test_drawings_are_copied_as_weasyprint_would_paint_them(packet, monkeypatch):
    def pages():
        pdf = packet("--seed", "a", "--players", 1, "--only", "briefing,tents,map").read_bytes()
        return [page.render().to_pil() for page in pypdfium2.PdfDocument(pdf)]

    copied = pages()
    monkeypatch.setattr(drawings, "folded", lambda body: body)
    for ours, theirs in zip(copied, pages(), strict=True):
        assert max(ImageStat.Stat(ImageChops.difference(ours, theirs)).mean) < 0.1


def test_a_site_shows_the_cover_on_its_card_and_link_preview(run, write):
    write("seed: a\ntitle: Round", "club/heists/round.yaml")
    write("title: Club\nbase_url: https://example.org/club/", "club/site.yaml")
    run("site", "club", "--no-pdf", "-o", "public")
    assert 'src="heists/round/cover.svg"' in Path("public/index.html").read_text("utf-8")
    page = Path("public/heists/round/index.html").read_text("utf-8")
    assert '"og:image" content="https://example.org/club/heists/round/cover.png"' in page
    assert Path("public/heists/round/cover.svg").read_text("utf-8") in page
    assert Image.open("public/heists/round/cover.png").size == (600, 316)
