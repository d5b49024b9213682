"""The GM's own Markdown pages."""

import re
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from heistpress.engine.forms import MARKDOWN_LIMIT
from heistpress.errors import HeistError
from heistpress.files import yaml_tree
from heistpress.files.reading import entries, setting, switch
from heistpress.files.yaml_tree import Document
from heistpress.pages.markdown import to_html
from heistpress.site.sources import addresses, files_in

PAGES = "pages"
_FRONT_MATTER = re.compile(r"(\s*---[ \t]*\n(?:.*?\n)??)---[ \t]*(?:\n|$)", re.S)
_TITLE = re.compile(r"\s*#[ \t]*([^#\n][^\n]*)")


@dataclass(frozen=True)
class Page:
    path: str
    title: str
    html: Markup


def _read(file: Path, name: str, names: dict[Path, str]) -> Page | None:
    text = yaml_tree.decode(yaml_tree.read_bytes(file), str(file)).text
    front = _FRONT_MATTER.match(text)
    head = yaml_tree.parse(Document(str(file), front[1] if front else ""))
    found = entries(head, head.root, ("title", "draft"))
    title, draft = setting(head, found, "title"), switch(head, found, "draft")
    head.check()
    if draft:
        return None
    text = text[front.end() :] if front else text
    if len(text) > MARKDOWN_LIMIT:
        raise HeistError(
            f"{file}: this has {len(text):,} characters; the limit is {MARKDOWN_LIMIT:,}."
        )
    if not title and (heading := _TITLE.match(text)):
        title, text = to_html(heading[1].strip("# ")).striptags(), text[heading.end() :]
    # index.md introduces the list of heists, at the top of the site.
    path, up = ("index.html", "") if name == "index" else (f"{PAGES}/{name}.html", "../")
    links = tuple(
        (other.name, up + ("index.html" if own == "index" else f"{PAGES}/{own}.html"))
        for other, own in names.items()
    )
    return Page(path, title or file.stem, to_html(text.strip(), links))


def read_pages(folder: Path | None) -> tuple[list[Page], list[str]]:
    """The pages to publish, and the problems of those that can't be read."""
    if folder is None:
        return [], []
    pages, problems = [], list[str]()
    names = addresses(files_in(folder / PAGES, (".md", ".markdown")), folder / PAGES)
    for file, name in names.items():
        try:
            pages.append(_read(file, name, names))
        except HeistError as error:
            problems += error.problems
    return [page for page in pages if page], problems
