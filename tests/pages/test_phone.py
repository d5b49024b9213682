"""packet.html on a narrow screen."""

import pytest

from support import ROOT

pytestmark = pytest.mark.browser
FAULTS = f"{{ {(ROOT / 'tests/support/phone.js').read_text('utf-8')} }}"
TABLE = "| Doorkeeper | Quartermaster | Harbourmaster | Superintendent |\n|-|-|-|-|\n|a|b|c|d|"


@pytest.mark.parametrize("options", [(), ("--large-print",)], ids=str)
def test_every_sheet_fits_down_to_320_pixels(packet, write, chromium, game, options):
    file = write(f"game: {game}\nseed: h\nplayers: 2\nnotes: |\n  " + TABLE.replace("\n", "\n  "))
    address = packet(file, "--only", "all", "--format", "html", *options).resolve().as_uri()
    page, asked = chromium.new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(address)
    assert [url for url in asked if not url.startswith("data:")] == [address]
    for width in (390, 320):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.evaluate(FAULTS) == []
