"""Printing with a browser that misbehaves, played by a script."""

import os
import sys
from pathlib import Path

import pytest

from heistpress.pdf import engines
from support.pdfs import page_texts

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in is a Unix script")

STAYS_OPEN = """
from pypdf import PdfWriter
writer = PdfWriter()
writer.add_blank_page(612, 792)
writer.add_named_destination("sheet-0", 0)
writer.write(whole := io.BytesIO())
with open(sys.argv[-2].removeprefix("--print-to-pdf="), "wb", buffering=0) as file:
    file.write(whole.getvalue()[:100])
    time.sleep(0.2)
    file.write(whole.getvalue()[100:])
time.sleep(600)
"""


@pytest.fixture
def browser(write, monkeypatch):
    def install(script):
        start = f"#!{sys.executable}\nimport glob, io, os, sys, time\n"
        notes = 'print(os.getpid(), *glob.glob("output/*/*"), file=open("seen", "w"), flush=True)\n'
        (path := write(start + notes + script, "browser")).chmod(0o755)
        monkeypatch.setenv("HEISTPRESS_PDF", "browser")
        monkeypatch.setenv("HEISTPRESS_BROWSER", str(path))
        monkeypatch.setattr(engines, "_engine", engines._engine.__wrapped__)

    return install


def test_a_browser_that_stays_open_is_closed_once_the_pdf_is_whole(browser, packet, write):
    browser(STAYS_OPEN)
    assert page_texts(packet(write("title: Job"), "--only", "rules")) == [""]
    process, already_there = Path("seen").read_text().split()
    assert already_there == "output/job/packet.html"
    with pytest.raises(ProcessLookupError):
        os.kill(int(process), 0)


@pytest.mark.pdf
@pytest.mark.parametrize("script", ["sys.exit(1)", "time.sleep(600)"])
def test_if_it_prints_nothing_the_html_is_left_and_no_older_pdf(
    browser, run, write, monkeypatch, script
):
    run("packet", write("title: Job"), "--only", "rules")
    browser(script)
    monkeypatch.setattr("heistpress.pdf.browser.SECONDS", 0.3)
    said = run.refuses("packet", "job.yaml", "--only", "briefing")
    assert "only the HTML was written" in said and "could not print" in said
    assert "choose Print" in said
    assert [path.name for path in Path("output/job").iterdir()] == ["packet.html"]
