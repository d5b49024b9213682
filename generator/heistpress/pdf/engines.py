"""Picks what makes PDFs on this machine: WeasyPrint, or else an installed browser."""

import io
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from heistpress.errors import HeistError

if TYPE_CHECKING:
    from heistpress.pages.document import Document

PANGO_INSTALLS = {
    "darwin": "brew install weasyprint",
    "win32": "install MSYS2, then in it run: pacman -S mingw-w64-ucrt-x86_64-pango",
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
    " (on Fedora: sudo dnf install pango)",
}


class PrintFailed(HeistError):
    """An engine could not make a PDF of a good document."""


class Layout(Protocol):
    """A document that has been set in pages."""

    pages: int
    anchors: dict[str, int]  # the page, from 0, on which each id first appears
    warnings: list[str]

    def add_blank(self, page: int) -> None:
        """Puts a blank page before that one. `pages` and `anchors` don't count it."""

    def pdf(self, pages: int | None = None) -> bytes:
        """The whole document, or only its first `pages`."""


Engine = Callable[["Document"], Layout]


def engine() -> Engine | None:
    return _engine(os.environ.get("HEISTPRESS_PDF", ""))


@cache
def _engine(wanted: str) -> Engine | None:
    if wanted not in ("", "weasyprint", "browser"):
        raise HeistError(
            f'HEISTPRESS_PDF is "{wanted}". Set it to weasyprint or browser, or unset it.'
        )
    if wanted != "browser":
        if sys.platform == "darwin":
            _look_in_homebrew()
        try:
            with redirect_stdout(io.StringIO()):  # without Pango, the import prints a banner
                from heistpress.pdf.weasy import WeasyLayout
            return WeasyLayout
        except (OSError, ImportError):
            pass
    from heistpress.pdf.browser import BrowserLayout, find_browser

    return BrowserLayout if wanted != "weasyprint" and find_browser() else None


def _look_in_homebrew() -> None:
    """On Apple silicon, Pango is not where macOS looks. Python's own search reads this variable."""
    name = "DYLD_FALLBACK_LIBRARY_PATH"
    usual = os.environ.get(name) or f"{Path.home()}/lib:/usr/local/lib:/usr/lib"
    os.environ[name] = f"{usual}:{os.environ.get('HOMEBREW_PREFIX', '/opt/homebrew')}/lib"


def engine_name() -> str:
    return getattr(engine(), "__name__", "")


def how_to_get_one() -> str:
    install = PANGO_INSTALLS.get(sys.platform, PANGO_INSTALLS["linux"])
    return f"To make PDFs, install Chrome, Edge or Chromium, or install Pango: {install}"
