"""Markdown as a notes folder has it: with pictures, link definitions and [[wiki links]]."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from heistpress.pages import markdown

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_core import StateCore
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

WEB = re.compile(r"(?i)https?://|mailto:|tel:")
_WEB_OR_LOCAL = re.compile(rf"{WEB.pattern}|(?![/\\]{{2}})[^:#]*(?:#|$)")
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]{1,300})(?:\|([^\[\]\n]{0,300}))?\]\](?!\()")
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg")


def anchor(heading: str) -> str:
    """A heading's fragment, as GitHub spells it."""
    return re.sub(r"[^\w -]", "", heading.strip().lower()).replace(" ", "-")


def words_of(token: Token) -> str:
    """The text of a heading or a picture's label, without its marks."""
    return "".join(c.content for c in token.children or () if c.type in ("text", "code_inline"))


def _wiki_link(state: StateInline, silent: bool) -> bool:
    from markdown_it.token import Token

    if state.linkLevel or not (found := _WIKI_LINK.match(state.src, state.pos, state.posMax)):
        return False
    state.pos = found.end()
    if silent:
        return True
    target, label = found[2].strip(), (found[3] or "").strip()
    if found[1] and target.lower().endswith(PICTURES):
        link = state.push("image", "img", 0)
        # After a picture's name, a number is its width.
        link.children = [Token("text", "", 0, content=re.sub(r"^[\dx]*$", "", label) or target)]
    else:
        link = state.push("link_open", "a", 1)
        state.push("text", "", 0).content = label or target.strip("#").replace("#", ": ")
        state.push("link_close", "a", -1)
    link.meta["wiki"] = target
    return True


def _name_headings(state: StateCore) -> None:
    seen = Counter[str]()
    for token, inline in zip(state.tokens, state.tokens[1:], strict=False):
        if token.type == "heading_open" and (name := anchor(words_of(inline))):
            token.attrs["id"] = f"{name}-{seen[name]}" if seen[name] else name
            seen[name] += 1


def _keep_unused_definitions(state: StateCore) -> None:
    """A line such as "[Guard]: asleep" is printed, unless a link uses it."""
    from markdown_it.common.utils import escapeHtml

    used = {link.meta.get("label") for _, link in links_in(state.tokens)}
    lines = state.src.split("\n")
    for token in state.tokens:
        if token.type == "definition" and token.map:
            typed = escapeHtml(" ".join(lines[slice(*token.map)]))
            token.type = "html_block"
            token.content = "" if token.meta["id"] in used else f"<p>{typed}</p>\n"


def links_in(tokens: list[Token]) -> Iterator[tuple[Token, Token]]:
    """Each link and picture, with the run of text that it is in."""
    for inline in tokens:
        for child in inline.children or ():
            if child.type in ("link_open", "image"):
                yield inline, child


@cache
def parser() -> MarkdownIt:
    made = markdown.new_parser(_WEB_OR_LOCAL, top_heading=2)
    made.options.update({"inline_definitions": True, "store_labels": True})
    made.inline.ruler.before("link", "wiki_link", _wiki_link)
    made.core.ruler.push("name_headings", _name_headings)
    made.core.ruler.push("keep_unused_definitions", _keep_unused_definitions)
    return made
