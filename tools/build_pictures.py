"""Redraw the manual's pictures and the site's link preview.

Run `uv run --group dev tools/build_pictures.py`.
"""

import shutil
import subprocess
import sys
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageFilter
from playwright.sync_api import sync_playwright

from heistpress import Heist, Look, make_heist, write_packet
from heistpress.adventure.site import site_of
from heistpress.art.maps.pixels import to_png
from heistpress.art.maps.sheet import draw_map
from heistpress.pdf.browser import find_browser

ROOT = Path(__file__).parent.parent
PICTURES = ROOT / "docs" / "pictures"
TABLE, GAP = "#26262b", 24


def pages(heist: Heist, only: str, *numbers: int, **look: bool) -> list[Image.Image]:
    with TemporaryDirectory() as folder:
        written = write_packet(heist, folder, Look(**look), [only])
        with closing(pypdfium2.PdfDocument(written.pdf)) as pdf:
            return [pdf[number - 1].render(scale=2).to_pil().copy() for number in numbers]


def scaled(page: Image.Image, height: int) -> Image.Image:
    return page.resize((page.width * height // page.height, height), Image.Resampling.LANCZOS)


def side_by_side(sheets: list[Image.Image], height: int) -> Image.Image:
    sheets = [scaled(sheet, height) for sheet in sheets]
    width = sum(sheet.width + GAP for sheet in sheets) + GAP
    picture, left = Image.new("RGB", (width, height + 2 * GAP), TABLE), GAP
    for sheet in sheets:
        picture.paste(sheet, (left, GAP))
        left += sheet.width + GAP
    return picture


def scattered(sheets: list[Image.Image]) -> Image.Image:
    """At the size that link previews take."""
    picture = Image.new("RGB", (2400, 1260), TABLE)
    for sheet, (left, angle) in zip(sheets, ((60, 7), (1380, -7), (760, 0)), strict=True):
        turned = scaled(sheet, 1100).convert("RGBA")
        turned = turned.rotate(angle, Image.Resampling.BICUBIC, expand=True)
        layer = Image.new("RGBA", picture.size)
        layer.paste(turned, (left, (picture.height - turned.height) // 2))
        picture.paste("black", mask=layer.getchannel("A").filter(ImageFilter.GaussianBlur(14)))
        picture.paste(layer, mask=layer)
    return scaled(picture, 630)


def gms_map(heist: Heist) -> Image.Image:
    return Image.open(BytesIO(to_png(draw_map(*site_of(heist)), 1500))).convert("RGB")


def workshop(file: Path) -> list[Image.Image]:
    """The wall, and a heist with a lock and a fresh reroll."""
    command = [sys.executable, "-m", "heistpress", "workshop", "--no-open"]
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        page = browser.new_page(viewport={"width": 1100, "height": 900})

        def seen() -> Image.Image:
            page.wait_for_timeout(200)
            page.wait_for_selector("body[aria-busy=false]")
            return Image.open(BytesIO(page.screenshot(style=".messages { display: none }")))

        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                page.goto(address := server.stdout.readline().strip())
                wall = seen()
                shutil.copy(file, folder)
                page.goto(f"{address}#shape/{file.name}")
                page.get_by_role("button", name="Reroll mark look").click()
                page.get_by_role("button", name="Lock mark name").click()
                page.click("[data-goto=sheet-mark]")
                return [wall, seen()]
            finally:
                server.terminate()


if __name__ == "__main__":
    cards = make_heist(ROOT / "content/pros-and-cons/heists/the-velvet-job.yaml")
    dice = make_heist(ROOT / "content/freebooters/heists/the-salt-ledger.yaml")
    folds = [*pages(cards, "strip", 1), *pages(dice, "strip", 1), *pages(cards, "tents", 1)]
    # Pages that belong to no heist share one preview.
    generic = [*pages(cards, "tracker", 1), *pages(dice, "rules", 1), *pages(cards, "rules", 1)]
    packet = [
        *pages(cards, "default", 1, 2),
        *pages(cards, "venue", 1),
        *pages(dice, "briefing", 1),
    ]
    handouts = [
        page for part in ("cast-cards", "clues", "passes") for page in pages(cards, part, 1)
    ]
    made = {
        PICTURES / "packet.png": side_by_side(packet, 640),
        PICTURES / "handouts.png": side_by_side(handouts, 560),
        PICTURES / "workshop.png": side_by_side(workshop(Path(cards.origin[0])), 700),
        PICTURES / "map.png": gms_map(cards),
        PICTURES / "cards.png": side_by_side(pages(cards, "cards", 1, 2, backs=True), 560),
        PICTURES / "folds.png": side_by_side(folds, 640),
        PICTURES / "pocket.png": side_by_side(
            pages(cards, "pocket", 1) + pages(dice, "pocket", 1), 560
        ),
        ROOT / "templates/site/preview.png": scattered(generic),
    }
    for path, picture in made.items():
        path.parent.mkdir(exist_ok=True)
        picture.quantize(256).save(path, optimize=True)
