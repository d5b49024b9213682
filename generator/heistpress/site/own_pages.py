"""The GM's own Markdown pages."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from heistpress.engine.forms import MARKDOWN_LIMIT
from heistpress.errors import HeistError
from heistpress.files import yaml_tree
from heistpress.pages import markdown
from heistpress.site import page_markdown
from heistpress.site.front_matter import split_front_matter
from heistpress.site.settings import Settings
from heistpress.site.sources import addresses, files_in

if TYPE_CHECKING:
    from markdown_it.token import Token

PAGES, SUFFIXES = "pages", (".md", ".markdown")
INTRODUCTION = "index.html"  # index.md introduces the list of heists, at the top of the site
MOST_IN_THE_MENU = 8
CONTENTS = ("Pages", "pages.html")
_TITLE_MARK = re.compile(r"\A\s*#(?=[^#\s])")  # with no space after it
Links = tuple[tuple[str, str], ...]  # what each is called, and where it leads


@dataclass(frozen=True, eq=False)
class Page:
    file: Path
    typed: str
    path: str
    title: str
    tokens: list[Token]  # its links are as typed, until page_links has followed them
    date: str
    title_anchor: str = ""

    @cached_property
    def anchors(self) -> set[str]:
        return {str(token.attrs["id"]) for token in self.tokens if "id" in token.attrs}


def _read(file: Path, path: str) -> Page | None:
    typed = yaml_tree.decode(yaml_tree.read_bytes(file), str(file)).text
    front, text = split_front_matter(typed, str(file))
    if front.draft:
        return None
    if len(text) > MARKDOWN_LIMIT:
        raise HeistError(
            f"{file}: this has {len(text):,} characters; the limit is {MARKDOWN_LIMIT:,}."
        )
    text = markdown.without_comments(text if front.title else _TITLE_MARK.sub("# ", text))
    tokens = markdown.parsed(page_markdown.parser(), text)
    heading = page_markdown.words_of(tokens[1]) if tokens and tokens[0].tag == "h2" else ""
    if heading and front.title in ("", heading):
        return Page(
            file, typed, path, heading, tokens[3:], front.date, page_markdown.anchor(heading)
        )
    name = file.parent.name if file.stem == "index" else file.stem
    return Page(file, typed, path, front.title or name, tokens, front.date)


def read_pages(settings: Settings) -> tuple[list[Page], list[str]]:
    """The pages to publish, and the problems of those that can't be read."""
    if settings.folder is None:
        return [], []
    pages, problems, folder = [], list[str](), settings.folder / PAGES
    for file, name in addresses(files_in(folder, SUFFIXES), folder).items():
        path = INTRODUCTION if name == "index" else f"{PAGES}/{name}.html"
        try:
            pages.append(_read(file, path))
        except HeistError as error:
            problems += error.problems
    return [page for page in pages if page], problems


def dated_ahead(pages: list[Page], today: str) -> list[str]:
    """A note's date is often that of the next game, so only a heist waits for its date."""
    advice = "but is published now. To hold a page back, give it draft: true."
    return [f"{page.file} is dated {page.date}, {advice}" for page in pages if page.date > today]


def natural(text: str) -> list[str | int]:
    """Sorts Night 2 before Night 10."""
    parts = re.split(r"([0-9]{1,9})", text.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]


def _listed(pages: list[Page]) -> list[Page]:
    """In the order of their files' names, folder by folder."""

    def order(page: Page) -> tuple[object, ...]:
        file = page.file
        return list(map(natural, file.parent.parts)), file.stem != "index", natural(file.stem)

    return sorted((page for page in pages if page.path != INTRODUCTION), key=order)


def menu(pages: list[Page]) -> Links:
    """Every page carries the menu, so a long one gives way to a link to a list."""
    links = tuple((page.title, page.path) for page in _listed(pages))
    return links if len(links) <= MOST_IN_THE_MENU else (CONTENTS,)


def contents(pages: list[Page], site: Path) -> dict[str, list[tuple[str, str]]]:
    """The links of each folder."""
    folders: dict[str, list[tuple[str, str]]] = {}
    for page in _listed(pages):
        folder = " / ".join(page.file.parent.relative_to(site / PAGES).parts)
        folders.setdefault(folder, []).append((page.title, page.path))
    return folders
