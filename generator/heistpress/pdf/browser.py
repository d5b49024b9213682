"""PDFs from an installed Chrome, Edge or Chromium, for machines without Pango."""

import io
import os
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from heistpress.errors import HeistError
from heistpress.pages.document import Document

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


class BrowserLayout:
    def __init__(self, document: Document) -> None:
        with TemporaryDirectory(prefix="heistpress-", ignore_cleanup_errors=True) as name:
            folder = Path(name).resolve()
            page, pdf = folder / "packet.html", folder / "packet.pdf"
            page.write_bytes(_confined(document.as_bound()).encode())
            try:
                subprocess.run(
                    print_command(page, pdf, folder / "profile"),
                    capture_output=True,
                    timeout=SECONDS,
                    check=True,
                )
                self._reader = PdfReader(io.BytesIO(pdf.read_bytes()))
            except (subprocess.SubprocessError, OSError) as error:
                raise HeistError(
                    f"{find_browser()} could not print the PDF."
                    " Use --format html, and print that from a browser."
                ) from error
        self._document = document
        self.pages = len(self._reader.pages)
        self.anchors = {
            name.lstrip("/"): self._reader.get_destination_page_number(place) or 0
            for name, place in self._reader.named_destinations.items()
        }
        self.warnings: list[str] = []

    def pdf(self, pages: int | None = None) -> bytes:
        """With bookmarks, and without the dates that would make each run's bytes differ."""
        writer, output = PdfWriter(), io.BytesIO()
        for page in self._reader.pages[:pages]:
            writer.add_page(page)
        for index, sheet in enumerate(self._document.sheets):
            if (number := self.anchors[f"sheet-{index}"]) < len(writer.pages):
                writer.add_outline_item(title=sheet.label, page_number=number)
        writer.add_metadata({"/Title": self._document.title or self._document.game.name})
        writer.root_object[NameObject("/Lang")] = TextStringObject("en")
        writer.write(output)
        return output.getvalue()
