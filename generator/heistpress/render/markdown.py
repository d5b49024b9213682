"""Markdown as HTML in which a stranger's text stays text."""

import re
from functools import cache, lru_cache
from html import unescape
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from markupsafe import Markup, escape

if TYPE_CHECKING:
    from markdown import Markdown

_MARKS = r"\\`*_\[\]"
# One paragraph that starts with a word and has no marks in it: most briefings.
_PLAIN = re.compile(rf"[^\W\d_][^{_MARKS}\n<]*")
_WEB_LINK = re.compile(r"(?i)https?://|mailto:|#")
_LOCAL_LINK = re.compile(r"(?!//)[\w./-]+(#[\w-]*)?")
_DEEP = re.compile(r"(?m)^(?:[ \t]*(?:>|[-*+] |\d+\. )){12}")


def literal(text: str) -> str:
    """`text` as Markdown that shows exactly that."""
    return re.sub(f"[{_MARKS}]", r"\\\g<0>", text)


@cache
def _converter(local_links: bool) -> "Markdown":
    from markdown import Markdown
    from markdown.treeprocessors import Treeprocessor

    class Tame(Treeprocessor):
        def run(self, root: Element) -> None:
            for element in root.iter():
                href = element.get("href", "")
                if re.fullmatch(r"h[1-6]", element.tag):  # the page has its own top headings
                    element.tag = f"h{min(int(element.tag[1]) + 1 + (not local_links), 6)}"
                elif local_links and _LOCAL_LINK.fullmatch(href):
                    element.set("href", re.sub(r"\.md(?=#|$)", ".html", href))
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
def to_html(text: str, local_links: bool = False) -> Markup:
    """With `local_links`, for a site's own pages, links may also name the site's files."""
    if _PLAIN.fullmatch(text):
        return Markup("<p>%s</p>") % text
    try:
        if not _DEEP.search(text):
            return Markup(_converter(local_links).reset().convert(text))
    except RecursionError:
        _converter.cache_clear()
    return Markup("<p>%s</p>") % escape(text).replace("\n", Markup("<br>"))
