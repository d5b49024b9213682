"""Chromium and Hugo, given what we have just written to out/."""

import re
import shutil
import sys
from html import unescape
from pathlib import Path

from timing import timed, write

from heistpress.pdf.browser import find_browser, print_command

KEPT_OPEN = """
import sys
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=sys.argv[1]).new_page()
    for address in sys.argv[2:]:
        page.goto(address)
        page.pdf(path="kept-open.pdf", prefer_css_page_size=True, print_background=True)
"""
HUGO_SETTINGS = """baseURL = "https://example.org/"
disableKinds = ["taxonomy", "term", "RSS"]
markup.goldmark.renderer.unsafe = true
"""
HUGO_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>{{ .Title }}</title>
<link rel="stylesheet" href="{{ "site.css" | relURL }}"><h1>{{ .Title }}</h1>%s</html>"""
HUGO_LIST = '{{ range .Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}'


def _packets():
    return sorted(Path("out").resolve().glob("*/packet.html"))


def chromium():
    [page] = _packets()
    return timed(*print_command(page, Path("peer.pdf"), Path("profile"))).seconds


def chromium_kept_open():
    addresses = map(Path.as_uri, _packets())
    return timed(sys.executable, "-c", KEPT_OPEN, find_browser(), *addresses).seconds


def _markdown(html):
    """A paragraph for each of our blocks, and each picture as it is."""
    for piece in html.partition("<body")[2].split("</svg>"):
        words, svg, picture = piece.partition("<svg")
        for block in re.split(r"</(?:p|h\d|tr)>", words):
            yield unescape(" ".join(re.sub("<[^>]*>", " ", block).split()))
        if svg:
            yield f"<div><svg{picture}</svg></div>"


def hugo():
    write("hugo/config.toml", HUGO_SETTINGS)
    write("hugo/layouts/_default/single.html", HUGO_PAGE % "{{ .Content }}")
    write("hugo/layouts/_default/list.html", HUGO_PAGE % HUGO_LIST)
    for path in Path("out/heists").glob("*/*"):
        name, text = f"{path.parent.name}-{path.stem}", path.read_text("utf-8")
        if path.suffix == ".html":
            text = "\n\n".join(filter(None, _markdown(text)))
            write(f"hugo/content/heists/{name}.md", f"---\ntitle: {name}\n---\n{text}")
        else:
            write(f"hugo/static/{name}{path.suffix}", text)
    cost = timed("hugo", "--quiet", "--source", "hugo")
    shutil.rmtree("hugo")
    return cost
