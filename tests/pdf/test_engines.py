"""Every way of making a PDF gives the same pages."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import ImageChops, ImageFilter
from pypdf import PdfReader

from heistpress import Look, write_packet
from support.heists import longest
from support.pdfs import page_texts, pictures, printed, sides, squeezed

WITHOUT_PANGO = """
import sys
class Missing:
    def find_spec(self, name, *rest):
        if name == "weasyprint":
            print("a banner")
            raise OSError("cannot load library 'libpango-1.0-0'")
sys.meta_path.insert(0, Missing())
from heistpress.cli import main
main()
"""


def without_pango(*arguments, **env):
    command = [sys.executable, "-c", WITHOUT_PANGO, *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | env)


def letters(pdf):
    return [sorted(squeezed(text)) for text in page_texts(pdf)]


def bookmarks(pdf):
    reader = PdfReader(pdf)
    return [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline]


def assert_alike(quick, slow):
    assert letters(quick) == letters(slow)
    for number, pair in enumerate(zip(pictures(quick, 1), pictures(slow, 1), strict=True), 1):
        if pair[0] == pair[1]:
            continue
        softened = (picture.filter(ImageFilter.GaussianBlur(1)) for picture in pair)
        # The viewer may round the edge of a picture to the next pixel.
        assert ImageChops.difference(*softened).getextrema()[1] < 64, f"page {number}"


@pytest.mark.pdf
@pytest.mark.parametrize(
    "options",
    [(), ("--ink-saver", "--paper", "a4", "--only", "default,aids")],
    ids=["plain", "other"],
)
def test_plates_change_no_page(packet, monkeypatch, game, options):
    from heistpress.pdf import plates

    quick = packet("--seed", "p", "--game", game, *options, "-o", "quick")
    monkeypatch.setattr(plates, "supported", lambda: False)
    slow = packet("--seed", "p", "--game", game, *options, "-o", "slow")
    assert_alike(quick, slow)


@pytest.mark.pdf
@pytest.mark.parametrize(
    "heist",
    ["game: pros-and-cons", "game: freebooters", "notes: 'A ***bold*** plan, in `code`'"],
)
def test_a_second_process_changes_no_page(packet, write, heist):
    file = str(write(f"seed: p\n{heist}\n"))
    command = [sys.executable, "-m", "heistpress", "packet", file, "-o", "two"]
    two, one = subprocess.check_output(command, text=True).strip(), packet(file)
    assert_alike(two, one)
    assert bookmarks(two) == bookmarks(one)


@pytest.mark.pdf
def test_another_release_of_weasyprint_prints_without_its_private_names():
    script = """
import sys, weasyprint, heistpress
weasyprint.__version__ = "71.0"
sys.modules["heistpress.pdf.recording"] = None  # so that importing it is an error
print(heistpress.write_packet(heistpress.make_heist(), only="tracker").pdf)
"""
    pdf = subprocess.check_output([sys.executable, "-c", script], text=True).strip()
    assert "TWIST TRACKER" in page_texts(pdf)[0]


@pytest.mark.pdf
def test_an_empty_warm_or_damaged_cache_gives_the_same_bytes(tmp_path, monkeypatch):
    monkeypatch.setenv("HEISTPRESS_CACHE", str(cache := tmp_path / "cache"))

    def made():
        shutil.rmtree("output", ignore_errors=True)
        command = [
            sys.executable,
            "-m",
            "heistpress",
            "packet",
            "--seed",
            "c",
            "--only",
            "briefing,rules",
        ]
        return Path(subprocess.check_output(command, text=True).strip()).read_bytes()

    first = made()
    assert made() == first
    for path in cache.rglob("*"):
        if path.is_file():
            path.write_bytes(path.read_bytes()[:200])
    assert made() == first


@pytest.mark.pdf
@pytest.mark.browser
def test_without_pango_a_browser_prints_the_same_pages(packet, game):
    options = ("--seed", "b", "--game", game, "--players", "3", "--only", "all")
    result = without_pango("packet", *options, "-o", "browser")
    assert result.returncode == 0, result.stderr
    theirs, ours = result.stdout.strip(), packet(*options)
    assert letters(theirs) == letters(ours)
    assert [mark.title for mark in PdfReader(theirs).outline] == [
        mark.title for mark in PdfReader(ours).outline
    ]


@pytest.mark.browser
def test_the_longest_entries_fit_in_a_browser_too(monkeypatch, game, paper):
    monkeypatch.setenv("HEISTPRESS_PDF", "browser")
    written = write_packet(longest(game, 8), look=Look(paper))
    assert len(printed(written.pdf)) == sides(written.html)


def test_with_neither_the_html_is_still_written():
    result = without_pango("packet", "--seed", "b", HEISTPRESS_BROWSER="no-such-browser")
    assert Path(result.stdout.strip()).read_text("utf-8").startswith("<!DOCTYPE html>")
    assert "choose Print" in result.stderr and "install Pango: " in result.stderr
