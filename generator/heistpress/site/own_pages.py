"""The GM's own Markdown pages."""

import re
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from heistpress.engine.forms import MARKDOWN_LIMIT
from heistpress.errors import HeistError
from heistpress.files import yaml_tree
from heistpress.pages.markdown import to_html
from heistpress.site.front_matter import split_front_matter
from heistpress.site.sources import addresses, files_in

PAGES = "pages"
MOST_IN_THE_MENU = 8
CONTENTS = ("Pages", "pages.html")
_STARTS_WITH_TITLE = re.compile(r"\s*#[ \t]*(?=[^#\s])")
_HEADING = re.compile(r"<h(\d)[^>]*>(.*?)</h\1>\s*", re.S)
Links = tuple[tuple[str, str], ...]  # what each is called, and where it leads


@dataclass(frozen=True)
class Page:
    path: str
    title: str
    html: Markup


def _path(name: str) -> str:
    """index.md introduces the list of heists, at the top of the site."""
    return "index.html" if name == "index" else f"{PAGES}/{name}.html"


def _read(file: Path, path: str, links: Links) -> Page | None:
    text = yaml_tree.decode(yaml_tree.read_bytes(file), str(file)).text
    front, text = split_front_matter(text, str(file))
    if front.draft:
        return None
    if len(text) > MARKDOWN_LIMIT:
        raise HeistError(
            f"{file}: this has {len(text):,} characters; the limit is {MARKDOWN_LIMIT:,}."
        )
    if front.title or not (mark := _STARTS_WITH_TITLE.match(text)):
        return Page(path, front.title or file.stem, to_html(text.strip(), links))
    # The page is read whole, since a comment may start on the title's line and end below it.
    html = to_html(f"# {text[mark.end() :].strip()}", links)
    if heading := _HEADING.match(html):
        return Page(path, Markup(heading[2]).striptags() or file.stem, html[heading.end() :])
    return Page(path, file.stem, html)


def read_pages(folder: Path | None) -> tuple[list[Page], list[str]]:
    """The pages to publish, and the problems of those that can't be read."""
    if folder is None:
        return [], []
    pages, problems = [], list[str]()
    names = addresses(files_in(folder / PAGES, (".md", ".markdown")), folder / PAGES)
    paths = {file: _path(name) for file, name in names.items()}
    links = [tuple((file.name, up + path) for file, path in paths.items()) for up in ("", "../")]
    for file, path in paths.items():
        try:
            pages.append(_read(file, path, links[path.count("/")]))
        except HeistError as error:
            problems += error.problems
    return [page for page in pages if page], problems


def listed_pages(pages: list[Page]) -> Links:
    return tuple((page.title, page.path) for page in pages if page.path != "index.html")


def menu(pages: list[Page]) -> Links:
    """Every page carries the menu, so a long one gives way to a link to a list."""
    links = listed_pages(pages)
    return links if len(links) <= MOST_IN_THE_MENU else (CONTENTS,)
