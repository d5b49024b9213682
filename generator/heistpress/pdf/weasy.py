"""PDFs from WeasyPrint."""

import logging
import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from markupsafe import escape
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from heistpress.engine.game import Game, Part
from heistpress.pages import fonts
from heistpress.pages.look import Look
from heistpress.pages.spaces import breakable, closed_up
from heistpress.pages.styles import styles
from heistpress.pdf import columns, drawings, plates, second_core, spare_room

if TYPE_CHECKING:
    from heistpress.pages.document import Document

_OUR_FONTS = {(fonts.FOLDER / f"{name}.ttf").as_uri() for name in fonts.FACES}
_IMAGES: dict[str, Any] = {}
_FOR_PHONE = re.compile(r'(?s)<div class="plan for-phone">.*?</div>')
_MORE_THAN_INK = re.compile(r"<(?:a|input|img|image)\b")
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


@dataclass(frozen=True)
class _Run:
    """Some of a document's sheets, and all that it takes to set them in pages."""

    body: str
    game: Game
    look: Look
    title: str
    stylesheets: tuple[str, ...]

    @property
    def recordable(self) -> bool:
        """In one column a block may break across pages, and a user's CSS can do anything."""
        return plates.supported() and not (self.look.narrow or self.look.templates)

    def laid_out(self) -> tuple[Any, plates.Plates]:
        look, sheet = self.look, styles(self.game, self.look)
        display = sheet.theme.font
        faces = fonts.font_faces(
            (*fonts.TEXT_FACES, display), ".ttf", lambda path: f'"{path.as_uri()}"'
        )
        ours, footers, own = self.stylesheets
        shared = faces, ours + ("" if look.narrow else columns.WHOLE_ROWS)
        taken = plates.Plates(display, shared, _lay_out)
        body = self.body if look.templates else _FOR_PHONE.sub("", self.body)
        body = drawings.folded(body) if plates.supported() else body
        # WeasyPrint wraps early before a trailing space, and spaces would push columns apart.
        body = breakable(closed_up(body))
        if self.recordable:
            body = taken.take_out(body)
        if _is_tagged(look):
            body = _LABELLED_SVG.sub(r"\g<0><title>\1</title>", body)
        body = spare_room.numbered(columns.numbered(body))
        document = _lay_out(body, (*shared, footers, own), self.title)
        mends = spare_room.dropping(document.pages, sheet)
        if not look.narrow:
            mends += columns.stacking(document.pages, sheet.size("height"))
        if mends:
            document = _lay_out(body, (*shared, footers, own, mends), self.title)
        return document, taken

    def recorded(self) -> list[plates.RecordedPage] | None:
        """Nothing if there is anything to warn of, which is left to the first process."""
        warnings = _tools()[2].messages = []
        document, taken = self.laid_out()
        pages = taken.recorded(document)
        return None if warnings else pages


def _is_tagged(look: Look) -> bool:
    """Elsewhere a screen reader would miss the plates, whose text can't be tagged."""
    return look.large_print and not look.booklet


def _on_both_cores(run: _Run, parts: list[Part]) -> tuple[Any, plates.Plates]:
    """Each sheet starts a page, so the last third can be set apart, if it is only ink."""
    start = f'<section id="sheet-{len(parts) - len(parts) // 3}"'
    front, tag, back = str(run.body).partition(start)
    apart = second_core.at_hand and run.recordable and back and all(p.default for p in parts)
    if not apart or _MORE_THAN_INK.search(back) or not fonts.is_basic(back):
        return run.laid_out()
    recording = second_core.at_hand[0].submit(replace(run, body=tag + back).recorded)
    document, taken = replace(run, body=front).laid_out()
    if not (pages := recording.result()):
        return run.laid_out()
    document.pages += pages
    return document, taken


class WeasyLayout:
    def __init__(self, document: "Document") -> None:
        self.warnings = _tools()[2].messages = []
        game, look = document.game, document.look
        run = _Run(document.body, game, look, document.title or game.name, document.stylesheets)
        parts = [sheet.part for sheet in document.sheets]
        self._document, self._plates = _on_both_cores(run, parts)
        self._tagged = _is_tagged(look)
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
