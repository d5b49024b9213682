"""A GM's own templates: what they can change, and what they can't reach."""

import mimetypes
from fractions import Fraction
from pathlib import Path
from types import FunctionType, NoneType

import jinja2
import pdfplumber
import pytest
from jinja2.defaults import DEFAULT_NAMESPACE
from markupsafe import Markup
from pypdf import PdfReader

from heistpress.pages.plain import Context, plain
from support.pdfs import page_texts

PLAIN = {dict, Context, list, str, Markup, int, float, Fraction, bool, NoneType, FunctionType}


def reachable(value, way):
    """Each value inside `value`, with the way to it."""
    yield way, value
    if isinstance(value, dict):
        for key, item in value.items():
            yield way, key
            yield from reachable(item, f"{way}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from reachable(item, f"{way}[]")
    elif isinstance(value, FunctionType):
        yield from reachable(vars(value), f"{way}()")


def test_templates_are_given_only_plain_values(run, write, monkeypatch, game):
    given, render = {}, jinja2.Template.render

    def spy(template, variables):
        assert template.environment.sandboxed
        ours = {k: v for k, v in template.globals.items() if v is not DEFAULT_NAMESPACE.get(k)}
        given[template.name] = ours | variables
        return render(template, variables)

    monkeypatch.setattr(jinja2.Template, "render", spy)
    write("", "look/empty.css")
    write(f"game: {game}\nseed: quiet-heron-55\nnotes: Hush.", "my-site/heists/job.yaml")
    write("# About", "my-site/pages/about.md")
    run("packet", "--game", game, "--only", "all", "--format", "html", "--templates", "look")
    run("site", "my-site", "--no-pdf", "--templates", "look")
    assert {"packet.html", f"{game}/dossier.html", "site/gm.html", "site/page.html"} < given.keys()
    assert [way for way, value in reachable(given, "") if type(value) not in PLAIN] == []


@pytest.mark.parametrize("value", [Path(), {"a": [Path()]}, open, jinja2, (c for c in "a")])
def test_nothing_else_can_be_given_or_returned(value):
    with pytest.raises(TypeError, match="can't be given"):
        plain(value)
    with pytest.raises(TypeError, match="can't be given"):
        plain(lambda: value)()


@pytest.mark.parametrize(
    "line",
    [
        '{{ (look.templates.parent / "outside.txt").read_text() }}',
        '{% include "../outside.txt" %}',
        '{% include "link.html" %}',
        "{{ fit.__closure__[0].cell_contents }}",
        "{{ ''.__class__.__mro__ }}",
    ],
)
def test_a_template_cannot_read_the_machine(run, write, line):
    write(f"\n{line}", "look/pros-and-cons/briefing.html")
    Path("look/link.html").symlink_to(write("hush", "outside.txt"))
    said = run.refuses("packet", "--templates", "look", "--format", "html")
    assert "briefing.html:2: this template has a mistake" in said and "hush" not in said


def test_a_page_cannot_load_a_file_from_outside(run, write, engine):
    picture = "<svg xmlns='http://www.w3.org/2000/svg'><text y='20'>hush</text></svg>"
    svg, text = write(picture, "outside.svg").as_uri(), write("hush", "outside.txt").as_uri()
    write('<a href="#sheet-0">Hello</a>{{ body }}', "look/packet.html")
    write(
        f'<img src="{svg}"><img src="../outside.svg"><iframe src="{text}"></iframe>'
        f'<link rel="attachment" href="{text}"><META http-equiv="refresh" content="0; {text}">Zed',
        "look/pros-and-cons/briefing.html",
    )
    pdf = run("packet", "--templates", "look", "--only", "briefing").stdout.strip()
    printed = "".join(page_texts(pdf))
    assert "Zed" in printed and "hush" not in printed
    assert not PdfReader(pdf).attachments


def test_the_sandbox_gives_the_same_pages_as_usual(packet, write, game):
    write("", "look/empty.css")
    options = ("--game", game, "--seed", "s", "--only", "all", "--format", "html")
    usual, own = packet(*options, "-o", "a"), packet(*options, "--templates", "look")
    assert "".join(usual.read_text("utf-8").split()[:-1]) == "".join(
        own.read_text("utf-8").split()[:-1]
    )


@pytest.mark.pdf
def test_the_manuals_examples(packet, write):
    write("h1, h2 { color: darkgreen }", "my-look/green.css")
    write("<h1>Hello {{ mark.name }}</h1>", "my-look/pros-and-cons/briefing.html")
    pdf = packet(write("mark: {name: Zed}"), "--templates", "my-look", "--only", "briefing,rules")
    with pdfplumber.open(pdf) as opened:
        for page, heading in zip(opened.pages, ("HELLO ZED", "HOW TO PLAY"), strict=True):
            letter = page.search(heading)[0]["chars"][0]
            assert letter["non_stroking_color"] == pytest.approx((0, 100 / 255, 0), abs=0.001)


def test_a_font_is_embedded_whatever_the_system_knows(packet, write, monkeypatch):
    mimetypes.init()
    monkeypatch.setattr(mimetypes.MimeTypes, "guess_type", lambda *arguments: (None, None))
    write("abc", "look/Mine.WOFF2")
    write("@font-face { font-family: Mine; src: url(Mine.WOFF2) }", "look/mine.css")
    html = packet("--templates", "look", "--format", "html").read_text("utf-8")
    assert "url(data:font/woff2;base64,YWJj)" in html
