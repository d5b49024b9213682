"""PDFs from WeasyPrint."""

import logging
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from markupsafe import escape
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from heistpress.render import fonts
from heistpress.render.document import Document

_OUR_FONTS = {(fonts.FOLDER / f"{name}.ttf").as_uri() for name in fonts.FACES}
_IMAGES: dict[str, Any] = {}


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
        if missing := re.search(r'\.notdef glyph.*?: (".*" \(U\+\w+\))', message):
            message = f"no font on this machine has {missing[1]}, so it prints as a box."
        self.messages.append(message[:300])


@cache
def _tools() -> tuple[_Fetcher, FontConfiguration, _Warnings]:
    return _Fetcher(), FontConfiguration(), _Warnings()


@lru_cache(maxsize=16)
def _parsed(css: str) -> CSS:
    fetcher, font_config, _ = _tools()
    return CSS(string=css, font_config=font_config, url_fetcher=fetcher)


class WeasyLayout:
    def __init__(self, document: Document) -> None:
        fetcher, font_config, log = _tools()
        self.warnings = log.messages = []
        faces = fonts.font_faces(
            (*fonts.TEXT_FACES, document.game.display_font),
            ".ttf",
            lambda path: f'"{Path.as_uri(path)}"',
        )
        page = f'<html lang="en"><title>{escape(document.title or document.game.name)}</title><body>{document.body}'
        self._document = HTML(string=page, url_fetcher=fetcher).render(
            font_config,
            stylesheets=[_parsed(css) for css in (faces, *document.stylesheets) if css],
            cache=_IMAGES,
        )
        self.pages = len(self._document.pages)
        numbered = reversed(list(enumerate(self._document.pages)))
        self.anchors = {name: number for number, page in numbered for name in page.anchors}

    def pdf(self, pages: int | None = None) -> bytes:
        data: bytes = self._document.copy(self._document.pages[:pages]).write_pdf()
        return data
