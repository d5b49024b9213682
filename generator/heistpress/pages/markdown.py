"""Markdown as HTML in which a stranger's text stays text."""

import re
from functools import lru_cache
from html import unescape
from typing import TYPE_CHECKING
from urllib.parse import unquote

from markupsafe import Markup, escape

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from markdown import Markdown

Pages = tuple[tuple[str, str], ...]  # Markdown files' names, and their addresses

_MARKS = r"\\`*_\[\]"
# One paragraph that starts with a word and has no marks in it: most briefings.
_PLAIN = re.compile(rf"[^\W\d_][^{_MARKS}\n<]*")
_WEB_LINK = re.compile(r"(?i)https?://|mailto:|#")
_LOCAL_LINK = re.compile(r"(?!//)[\w./-]+(#[\w-]*)?")
_DEEP = re.compile(r"(?m)^(?:[ \t]*(?:>|[-*+] |\d+\. )){12}")
# The library reads to the end of the paragraph for each link that it can't close.
_ODD_LINK = re.compile(r"""\]\((?![^()'"]*(?: "[^"()]*")?\))""")
MOST_ODD_LINKS = 50


def literal(text: str) -> str:
    """`text` as Markdown that shows exactly that."""
    return re.sub(f"[{_MARKS}]", r"\\\g<0>", text)


@lru_cache(maxsize=4)
def _converter(pages: Pages | None) -> "Markdown":
    from markdown import Markdown
    from markdown.treeprocessors import Treeprocessor

    class Tame(Treeprocessor):
        def run(self, root: "Element") -> None:
            for element in root.iter():
                href = element.get("href", "")
                if re.fullmatch(r"h[1-6]", element.tag):  # the page has its own top headings
                    element.tag = f"h{min(int(element.tag[1]) + 1 + (pages is None), 6)}"
                elif page := dict(pages or ()).get(unquote(href).partition("#")[0].split("/")[-1]):
                    element.set("href", href if _WEB_LINK.match(href) else page)
                elif pages and _LOCAL_LINK.fullmatch(href):
                    continue
                elif element.tag == "a" and not _WEB_LINK.match(unescape(href)):
                    element.tag, element.attrib = "span", {}

    converter = Markdown(extensions=["sane_lists"], output_format="html")
    converter.preprocessors.deregister("html_block")
    # Without link definitions, a line such as "[Guard]: asleep" is printed and not swallowed.
    converter.parser.blockprocessors.deregister("reference")
    for pattern in (
        "html",
        "entity",
        "automail",
        "image_link",
        "image_reference",
        "short_image_ref",
        "reference",
        "short_reference",
    ):
        converter.inlinePatterns.deregister(pattern)
    converter.treeprocessors.register(Tame(converter), "tame", -1)
    return converter


@lru_cache(maxsize=64)
def to_html(text: str, pages: Pages | None = None) -> Markup:
    """With `pages`, for a site's own, links may also name the site's files."""
    if _PLAIN.fullmatch(text):
        return Markup("<p>%s</p>") % text
    try:
        if not _DEEP.search(text) and len(_ODD_LINK.findall(text)) <= MOST_ODD_LINKS:
            return Markup(_converter(pages).reset().convert(text))
    except RecursionError:
        _converter.cache_clear()
    return Markup("<p>%s</p>") % escape(text).replace("\n", Markup("<br>"))
