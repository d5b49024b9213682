"""Follows the links of the GM's pages, and publishes the pictures and files that they name."""

from __future__ import annotations

import posixpath
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

from markupsafe import Markup

from heistpress.errors import Mistake
from heistpress.pages import markdown
from heistpress.site import page_markdown
from heistpress.site.notes_folder import NotesFolder
from heistpress.site.own_pages import Page

if TYPE_CHECKING:
    from markdown_it.token import Token


@dataclass
class Linker:
    notes: NotesFolder
    is_built: Callable[[str], bool]  # whether the site has a file at this address
    warnings: list[str] = field(default_factory=list)

    def html(self, page: Page) -> Markup:
        """A broken link is reported, and leaves its words."""
        for inline, link in list(page_markdown.links_in(page.tokens)):
            key = "src" if link.type == "image" else "href"
            href = str(link.attrs.get(key, ""))
            if page_markdown.WEB.match(href):
                if link.type == "image":  # a site asks nothing of other hosts
                    _become(link, Markup('<a href="%s">%s</a>') % (href, _label(link) or href))
                continue
            typed = link.meta.get("wiki") or unquote(href)
            name, _, fragment = typed.partition("#")
            try:
                target = self._target(page, name.strip(), "wiki" in link.meta)
                link.attrs[key] = _relative(page, target)
                link.attrs[key] = f"{link.attrs[key]}{_fragment(target, fragment)}"
            except Mistake as mistake:
                line = _line_of(page, inline, typed)
                self.warnings.append(f'{page.file}:{line}: "{typed[:80]}" {mistake}')
                if link.attrs.get(key, href) == href:
                    _unlink(inline, link)
        return markdown.rendered(page_markdown.parser(), page.tokens)

    def _target(self, page: Page, name: str, wiki: bool) -> Page | str:
        if not name:
            return page
        if found := self.notes.find(page, name, wiki):
            return found
        # A link may also name what the build writes, such as ../credits.html.
        address = posixpath.normpath(posixpath.join("/", posixpath.dirname(page.path), name))
        for each in (address[1:], posixpath.join(address, "index.html")[1:]):
            if self.is_built(each) and not wiki:
                return each
        raise Mistake("is not a page or a file of this site.")


def _relative(page: Page, target: Page | str) -> str:
    path = target.path if isinstance(target, Page) else target
    return "../" * page.path.count("/") + path


def _fragment(target: Page | str, typed: str) -> str:
    if not (typed and isinstance(target, Page)):
        return typed and f"#{quote(typed, safe='=&')}"
    if (name := page_markdown.anchor(typed)) == target.title_anchor:
        return ""
    if name not in target.anchors:
        raise Mistake(f'names a heading that "{target.title}" doesn\'t have.')
    return f"#{quote(name)}"


def _line_of(page: Page, inline: Token, typed: str) -> int:
    """Front matter and comments were taken out, so it is at or below the parser's line."""
    start, lines = (inline.map or [0])[0], page.typed.split("\n")
    holding = [number for number, line in enumerate(lines) if typed in unquote(line)]
    marked = [n for n in holding if any(m + typed in unquote(lines[n]) for m in ("(", "[[", "<"))]
    return next((n for n in marked or holding if n >= start), [*holding, start][0]) + 1


def _label(picture: Token) -> str:
    return page_markdown.words_of(picture)


def _become(token: Token, html: Markup) -> None:
    token.type, token.content = "html_inline", str(html)


def _unlink(inline: Token, link: Token) -> None:
    if link.type == "image":
        return _become(link, Markup.escape(_label(link)))
    children = inline.children or []
    start = next(place for place, each in enumerate(children) if each is link)
    link.hidden = next(t for t in children[start:] if t.type == "link_close").hidden = True
