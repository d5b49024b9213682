"""PDFs from an installed Chrome, Edge or Chromium, for machines without Pango."""

import io
import os
import re
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from pypdf import PdfReader, PdfWriter

from heistpress.pages.document import Document
from heistpress.pdf.engines import PrintFailed
from heistpress.pdf.finishing import finished

COMMANDS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "chrome",
    "msedge",
)
MAC_APPS = ("Google Chrome", "Microsoft Edge", "Chromium")
WINDOWS_PROGRAMS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
FLAGS = (
    *("--headless", "--disable-gpu", "--no-first-run", "--no-pdf-header-footer", "--disable-quic"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-extensions", "--use-mock-keychain"),
)
SECONDS = 120
CONFINED = (
    '<!DOCTYPE html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy"'
    " content=\"default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:\">"
)


def find_browser() -> str | None:
    if chosen := os.environ.get("HEISTPRESS_BROWSER"):
        return shutil.which(chosen)
    roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
    installed = [f"/Applications/{app}.app/Contents/MacOS/{app}" for app in MAC_APPS]
    installed += [str(Path(root, program)) for root in roots for program in WINDOWS_PROGRAMS]
    return next(filter(None, map(shutil.which, (*COMMANDS, *installed))), None)


def print_command(page: Path, pdf: Path, profile: Path) -> list[str]:
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0  # where it won't start sandboxed
    flags = [
        *FLAGS,
        *["--no-sandbox"] * as_root,
        f"--user-data-dir={profile}",
        f"--print-to-pdf={pdf}",
    ]
    return [str(find_browser()), *flags, page.as_uri()]


def _confined(html: str) -> str:
    """A page that can't load a file, or redirect to one, whatever a user's templates say."""
    return CONFINED + re.sub(r"(?i)<meta\b", "<link", html)


def _printed(html: str, folder: Path) -> bytes:
    """Waits for the PDF, not for the browser, which on macOS often stays open."""
    page, pdf = folder / "packet.html", folder / "packet.pdf"
    page.write_bytes(_confined(html).encode())
    command, quiet = print_command(page, pdf, folder / "profile"), subprocess.DEVNULL
    browser = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)
    try:
        deadline, waiting = time.monotonic() + SECONDS, True
        while waiting:
            time.sleep(0.02)
            waiting = browser.poll() is None and time.monotonic() < deadline
            with suppress(OSError):  # it isn't there yet, or Windows has it locked
                if (data := pdf.read_bytes()).rstrip().endswith(b"%%EOF"):
                    return data
        raise ChildProcessError
    finally:
        browser.terminate()
        with suppress(subprocess.TimeoutExpired):
            browser.wait(2)
        browser.kill()
        browser.wait()


class BrowserLayout:
    def __init__(self, document: Document) -> None:
        html = document.as_bound()
        with TemporaryDirectory(prefix="heistpress-", ignore_cleanup_errors=True) as name:
            try:
                self._reader = PdfReader(io.BytesIO(_printed(html, Path(name).resolve())))
            except OSError as error:
                raise PrintFailed(f"{find_browser()} could not print the PDF.") from error
        self._document = document
        self._blanks: list[int] = []
        self.pages = len(self._reader.pages)
        self.anchors = {
            name.lstrip("/"): self._reader.get_destination_page_number(place) or 0
            for name, place in self._reader.named_destinations.items()
        }
        self.warnings: list[str] = []

    def add_blank(self, page: int) -> None:
        self._blanks.append(page)

    def pdf(self, pages: int | None = None) -> bytes:
        """A part of the document has no tags, as they would describe the pages left out."""
        document, look = self._document, self._document.look
        if look.large_print and not look.booklet and pages is None:
            writer = PdfWriter(clone_from=self._reader)
        else:
            writer = PdfWriter()
            blanks = sum(blank < (pages or 0) for blank in self._blanks)
            for page in self._reader.pages[: pages and pages - blanks]:
                writer.add_page(page)
        starts = (self.anchors[f"sheet-{index}"] for index in range(len(document.sheets)))
        for sheet, number in zip(document.sheets, starts, strict=True):
            if number < len(writer.pages):
                writer.add_outline_item(title=sheet.label, page_number=number)
        width, height = (side * 72 / 25.4 for side in look.page)
        for blank in self._blanks:
            if blank < len(writer.pages):
                writer.insert_blank_page(width, height, blank)
        return finished(writer, document.title or document.game.name)
