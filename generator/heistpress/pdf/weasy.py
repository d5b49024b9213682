"""PDFs from WeasyPrint."""

import logging
import re
from functools import cache, lru_cache
from typing import Any

from markupsafe import escape
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from heistpress.pages import fonts
from heistpress.pages.document import Document
from heistpress.pages.spaces import breakable, closed_up
from heistpress.pages.styles import styles
from heistpress.pdf import columns, drawings, plates, spare_room

_OUR_FONTS = {(fonts.FOLDER / f"{name}.ttf").as_uri() for name in fonts.FACES}
_IMAGES: dict[str, Any] = {}
_LABELLED_SVG = re.compile(r'<svg\b[^<>]*\saria-label="([^"]*)"[^<>]*>(?!<title)')


class _Fetcher(URLFetcher):  # type: ignore[misc]
    def fetch(self, url: str, headers: Any = None) -> Any:
        if url not in _OUR_FONTS and not url.startswith("data:"):
            raise ValueError("only pictures and fonts in the templates folder are loaded")
        return super().fetch(url, headers)


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []
        logging.getLogger("weasyprint").addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if message.startswith("Anchor defined twice: 'clip-"):
            return  # A picture that is printed twice brings its own clipping path each time.
        if missing := re.search(r'\.notdef glyph.*?: (".*" \(U\+\w+\))', message):
            message = f"no font on this machine has {missing[1]}, so it prints as a box."
        self.messages.append(message[:300])


@cache
def _tools() -> tuple[_Fetcher, FontConfiguration, _Warnings]:
    if plates.supported():
        from heistpress.pdf.recording import keep_transparency

        keep_transparency()
    return _Fetcher(), FontConfiguration(), _Warnings()


@lru_cache(maxsize=16)
def _parsed(css: str) -> CSS:
    fetcher, font_config, _ = _tools()
    return CSS(string=css, font_config=font_config, url_fetcher=fetcher)


def _lay_out(body: str, css: tuple[str, ...], title: str = "") -> Any:
    fetcher, font_config, _ = _tools()
    page = HTML(
        string=f'<html lang="en"><title>{escape(title)}</title><body>{body}', url_fetcher=fetcher
    )
    return page.render(
        font_config, stylesheets=[_parsed(text) for text in css if text], cache=_IMAGES
    )


def _finish(document: Any, pdf: Any) -> None:
    """Cards must print true to size."""
    pdf.catalog["ViewerPreferences"] = "<</PrintScaling /None /DisplayDocTitle true>>"
    # Each tick is drawn already. Asked to draw them again, Poppler draws nothing.
    pdf.catalog.get("AcroForm", {}).pop("NeedAppearances", None)


class WeasyLayout:
    def __init__(self, document: Document) -> None:
        self.warnings = _tools()[2].messages = []
        look, sheet = document.look, styles(document.game, document.look)
        display = sheet.theme.font
        faces = fonts.font_faces(
            (*fonts.TEXT_FACES, display), ".ttf", lambda path: f'"{path.as_uri()}"'
        )
        ours, footers, own = document.stylesheets
        shared = faces, ours + ("" if look.narrow else columns.WHOLE_ROWS)
        self._plates = plates.Plates(display, shared, _lay_out)
        # WeasyPrint wraps early before a trailing space, and spaces would push columns apart.
        body = drawings.folded(document.body) if plates.supported() else document.body
        body = breakable(closed_up(body))
        # In one column a block may have to break across pages, and a user's CSS can do anything.
        if plates.supported() and not (look.narrow or look.templates):
            body = self._plates.take_out(body)
        # Elsewhere a screen reader would miss the plates, whose text can't be tagged.
        self._tagged = look.large_print and not look.booklet
        if self._tagged:
            body = _LABELLED_SVG.sub(r"\g<0><title>\1</title>", body)
        body = spare_room.numbered(columns.numbered(body))
        title = document.title or document.game.name
        self._document = _lay_out(body, (*shared, footers, own), title)
        mends = spare_room.dropping(self._document.pages, sheet)
        if not look.narrow:
            mends += columns.stacking(self._document.pages, sheet.size("height"))
        if mends:
            self._document = _lay_out(body, (*shared, footers, own, mends), title)
        self.pages = len(self._document.pages)
        numbered = reversed(list(enumerate(self._document.pages)))
        self.anchors = {name: number for number, page in numbered for name in page.anchors}

    def add_blank(self, page: int) -> None:
        blank = _lay_out('<div style="page: blank"></div>', self._plates.css)
        self._document.pages.insert(page, blank.pages[0])

    def pdf(self, pages: int | None = None) -> bytes:
        wanted = self._document.copy(self._document.pages[:pages])
        whole = self._plates.put_back(wanted)
        data: bytes = whole.write_pdf(finisher=_finish, pdf_tags=self._tagged)
        return data
