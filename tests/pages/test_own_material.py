"""The GM's own pictures, handouts and tables, in packets and on sites."""

import re
import shutil
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image

from heistpress import make_heist
from support import HOSTILE, ROOT, tree
from support.pdfs import page_texts, pictures, squeezed

EXAMPLE = ROOT / "content/pros-and-cons/heists/the-last-lamp/the-last-lamp.yaml"
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def image(colour=RED, kind="png", size=(40, 30), **options):
    Image.new("RGB", size, colour).save(file := BytesIO(), kind, **options)
    return file.getvalue()


def embedded(html):
    found = dict.fromkeys(re.findall(r"data:image/(?:png|jpeg);base64,([\w+/=]+)", html))
    return [Image.open(BytesIO(b64decode(data))) for data in found]


def colours(html):
    return {each.convert("RGB").getpixel((0, 0)) for each in embedded(html)}


@pytest.fixture
def html(packet, write):
    return lambda text, *more: packet(write(text), "--format", "html", *more).read_text("utf-8")


@pytest.mark.parametrize("kind", ["jpeg", "webp", "png"])
def test_a_photograph_is_upright_small_and_says_nothing_of_itself(html, write, kind):
    photo, exif = Image.new("RGB", (3000, 1500), "black"), Image.Exif()
    photo.paste("white", (0, 0, 1500, 1500))
    exif[0x0112], exif[0x010F], exif[0x8825] = 6, "Zebraphone", {1: "N", 2: (51, 30, 0)}
    photo.save(file := BytesIO(), kind, exif=exif, comment="Zebra Street")
    write(file.getvalue(), "photos/Me.IMG")
    page = html("mark: {picture: me.img}", "--only", "dossier")
    (shown,) = embedded(page)
    assert b"Zebra" not in shown.fp.getvalue()
    assert shown.size == (350, 700) and not shown.getexif()
    assert shown.convert("L").getpixel((9, 9)) > 240 > 15 > shown.convert("L").getpixel((9, 690))


def test_an_svg_runs_nothing_and_loads_nothing(html, write):
    private = write(image(GREEN), "private.png")
    write(
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" '
        'viewBox="0 0 4 3" onload="zebra()"><script>zebra()</script><path d="M0 0H4V3H0" '
        f'fill="blue"/><image width="4" height="3" x:href="{private}"/></svg>',
        "a.svg",
    )
    page = html("cover: a.svg", "--only", "briefing")
    assert colours(page) == {BLUE} and "zebra" not in page


@pytest.mark.parametrize(
    "typed",
    ["![a map](my map.png)", "![](my%20map.png)", "![[my map.png|300]]", "![](<my map.png>)"],
)
def test_markdown_pictures(html, write, typed):
    write(image(), "attachments/my map.png")
    assert colours(html(f"notes: |\n  Look:\n  {typed}", "--only", "gm")) == {RED}


def test_every_bad_picture_is_reported_and_nothing_is_written(run, write, tmp_path):
    write(image(), "outside.png")
    write(image(kind="jpeg", size=(900, 900))[:900], "job/cut.jpg")
    write("<svg", "job/bad.svg")
    Image.new("1", (9000, 9000)).save(tmp_path / "job/huge.png")
    (tmp_path / "job/link.png").symlink_to(tmp_path / "outside.png")
    names = (
        "none.png cut.jpg bad.svg huge.png ../outside.png link.png https://example.invalid/a.png"
    )
    rows = "".join(f"\n  - picture: {name}" for name in names.split())
    said = run.refuses("packet", write(f"handouts:{rows}", "job/job.yaml")).splitlines()
    causes = [
        "no file",
        "damaged",
        "damaged",
        "limit is 65,000,000",
        "outside",
        "outside",
        "not fetched",
    ]
    for line, (message, cause) in enumerate(zip(said, causes, strict=True), 2):
        assert f"job.yaml:{line}:" in message and cause in message
    assert not (tmp_path / "output").exists()


@pytest.mark.parametrize("name", ["gone.png", "file:///etc/passwd", "/etc/passwd"])
def test_markdown_with_a_missing_picture_still_opens(write, name):
    (notice,) = make_heist(write(f"notes: |\n  ![The vault]({name})")).notices
    assert "job.yaml:1: notes: a picture is left out" in notice


SECRETS = f"""
seed: a-long-and-private-seed-9182736455
title: Lamp
cover: red.png
venue: {{picture: green.png}}
cast: [{{name: Al, picture: blue.png}}]
handouts:
  - {{title: Zebra letter, picture: blue.png}}
  - {{title: Public notice, for: players, text: '{HOSTILE.replace("'", "''")}'}}
"""


@pytest.fixture
def secrets(write):
    for name, colour in {"red": RED, "green": GREEN, "blue": BLUE}.items():
        write(image(colour), f"club/heists/{name}.png")
    write("title: Club", "club/site.yaml")
    return write(SECRETS, "club/heists/job.yaml")


def test_players_get_only_their_own(packet, secrets, game):
    page = packet(secrets, "--game", game, "--format", "html", "--only", "players").read_text(
        "utf-8"
    )
    assert colours(page) == {RED} and "Zebra" not in page and 'class="plan"' not in page
    assert "Public notice" in page and "<script>alert" not in page
    assert colours(packet(secrets, "--game", game, "--format", "html").read_text()) == {
        RED,
        GREEN,
        BLUE,
    }


def test_a_site_shows_each_picture_to_its_own_audience(run, secrets, tmp_path):
    run("site", "club", "--no-pdf", "--audience", "players", "-o", "out")
    files = tree(tmp_path / "out")
    whole = b"".join(files.values()).decode("latin-1")
    assert colours(whole) == {RED} and "Zebra" not in whole
    assert not [name for name in files if "picture" in name or name.endswith("green.png")]


def test_a_site_follows_a_changed_picture_and_its_download_opens(run, secrets, write, tmp_path):
    run("site", "club", "--no-pdf", "-o", "out")
    write(image((9, 9, 9)), "club/heists/red.png")
    run("site", "club", "--no-pdf", "-o", "out")
    (download,) = (tmp_path / "out").rglob("heist.yaml")
    assert colours(download.with_name("index.html").read_text("utf-8")) == {(9, 9, 9)}
    assert len(make_heist(download).pictures) == 3


def test_a_full_file_elsewhere_takes_its_pictures(run, secrets, html, tmp_path):
    run("new", secrets, "-o", "far.yaml")
    shutil.rmtree(tmp_path / "club")
    assert colours(html((tmp_path / "far.yaml").read_text("utf-8"))) == {RED, GREEN, BLUE}


def test_new_secrets_keep_handouts_and_pictures(run, secrets):
    run("reroll", secrets, "secrets")
    heist = make_heist(secrets)
    assert (heist["handouts.2.for"], heist["cast.1.picture"]) == ("players", "blue.png")


def test_a_token_has_the_gms_picture(run, secrets, tmp_path):
    run("tokens", secrets)
    token = Image.open(tmp_path / "output/lamp/tokens-gm/al.png")
    assert token.convert("RGB").getpixel((256, 256)) == BLUE


@pytest.mark.pdf
def test_the_example(packet):
    pdf = packet(EXAMPLE)
    pages = list(map(squeezed, page_texts(pdf)))
    letter = next(n for n, page in enumerate(pages) if "towhoeveriscoming" in page)
    assert (letter % 2, letter) == (0, len(pages) - 1), "it is on paper of its own"
    assert "lastlamp17" not in pages[letter] and "lastlamp17" in pages[8]
    assert "anotherboatlost" in pages[7] and "xyrwealth" in pages[8]
    assert squeezed("Washed up on the Rock roll d6 1–2 A lifebelt") in "".join(pages[8:])
    assert pictures(pdf)[letter].crop((60, 80, 300, 150)).getextrema()[0] < 100, "the tides"


def test_asking_for_handouts_that_are_not_there(run):
    assert "no handouts" in run.refuses("packet", "--only", "handouts", "--format", "html")
