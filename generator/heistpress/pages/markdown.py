"""Users' Markdown as HTML in which their text stays text, and their comments stay private."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from heistpress.engine.pictures import IN_MARKDOWN, Picture, file_named

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_core import StateCore
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

_MARKS = r"\\`*_\[\]<|~%"
# A paragraph that starts with a word and has no marks in it. Drawn briefings need no parser.
_PLAIN = re.compile(rf"[“‘\"]?[^\W\d_][^{_MARKS}\n]*")
_WEB_LINK = re.compile(r"(?i)https?://|mailto:|#")
# The parser drops what is nested deeper, and is slower on stray brackets the more it allows.
MOST_NESTING = 24
MOST_COPIES = 4  # of one picture in one text

# Word processors turn two hyphens into a dash.
_OPENS = re.compile(r"<!(?:--|[–—])|%%")
_CLOSES = {"<": re.compile(r"(?:--|[–—])>"), "%": re.compile("%%")}
# A backtick straight after a letter was typed for an apostrophe.
_CODE_SPAN = r"(?<![\w`])(`++)[^`\n]++\1(?!`)"
_ESCAPE_CODE_OR_COMMENT = re.compile(rf"\\.|{_CODE_SPAN}|(?P<opens>{_OPENS.pattern})")


def literal(text: str) -> str:
    """`text` as Markdown that shows exactly that."""
    return re.sub(rf"[{_MARKS}]|^[-+=#>]|(?<=^\d)[.)]|(?<=^\d\d)[.)]", r"\\\g<0>", text)


def to_html(text: str, pictures: Mapping[str, Picture] | None = None) -> Markup:
    """A heist's text, whose links lead only to the web."""
    text = without_comments(text)
    paragraphs = text.split("\n\n")
    if all(map(_PLAIN.fullmatch, paragraphs)):
        return Markup("\n").join(Markup("<p>%s</p>") % each for each in paragraphs)
    return rendered(_parser(), parsed(_parser(), text, {"pictures": pictures or {}}))


def parsed(parser: MarkdownIt, text: str, env: dict[str, Any] | None = None) -> list[Token]:
    """Text that is too much for the parser is kept as it was typed."""
    from markdown_it.token import Token

    if not _too_many_cells(text):
        tokens = parser.parse(text, env)
        if all(token.level < MOST_NESTING - 1 for token in tokens):
            return tokens
    as_typed = Markup("<p>%s</p>") % Markup("<br>").join(text.split("\n"))
    return [Token("html_block", "", 0, content=str(as_typed))]


def rendered(parser: MarkdownIt, tokens: list[Token]) -> Markup:
    return Markup(parser.renderer.render(tokens, parser.options, {}).strip())


def _too_many_cells(text: str) -> bool:
    """A table's short rows are filled out, so a little text can ask for millions of cells."""
    blocks = (block.split("\n") for block in text.split("\n\n"))
    cells = sum(len(rows) * max(row.count("|") for row in rows) for rows in blocks)
    return cells > len(text) + 1000


@cache
def _parser() -> MarkdownIt:
    # Without link definitions, a line such as "[Guard]: asleep" is printed and not swallowed.
    parser = new_parser(_WEB_LINK, top_heading=3).disable(["reference", "image"])
    parser.inline.ruler.before("link", "picture", _picture)
    return parser


def _picture(state: StateInline, silent: bool) -> bool:
    """Only a picture that was opened with the heist's file. Any other stays as it was typed."""
    found = IN_MARKDOWN.match(state.src, state.pos, state.posMax)
    if not found or not (picture := state.env["pictures"].get(file_named(found))):
        return False
    # Each copy is the whole picture again, so a short text could ask for gigabytes.
    if (shown := state.env.setdefault("shown", [])).count(picture) >= MOST_COPIES:
        return False
    if not silent:
        shown.append(picture)
        tag = Markup('<img src="%s" alt="%s">') % (picture.url, found["words"] or "A picture")
        state.push("html_inline", "", 0).content = str(tag)
    state.pos = found.end()
    return True


def new_parser(links: re.Pattern[str], top_heading: int) -> MarkdownIt:
    """Headings start at `top_heading`, since the page has its own above them."""
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            """Any other link is shown as it was typed, so "[Ann](asleep)" loses no words."""
            return bool(links.match(url))

    def lower_headings(state: StateCore) -> None:
        for token in state.tokens:
            if token.type in ("heading_open", "heading_close"):
                token.tag = f"h{min(int(token.tag[1]) + top_heading - 1, 6)}"

    parser = Parser("js-default", {"breaks": True, "tasklists": True, "maxNesting": MOST_NESTING})
    parser.disable("entity")
    parser.core.ruler.push("lower_headings", lower_headings)
    parser.add_render_rule("list_item_open", _list_item)
    return parser


def _list_item(renderer: Any, tokens: Any, index: int, *rest: Any) -> str:
    """A task's box is drawn by CSS, as a form's own is faint on paper."""
    tag: str = renderer.renderToken(tokens, index, *rest)
    if (done := tokens[index].meta.get("checked")) is None:
        return tag
    classes, label = ("task done", "Done") if done else ("task", "To do")
    return f'{tag}<span class="{classes}" role="img" aria-label="{label}"></span>'


def without_comments(text: str) -> str:
    """`text` without <!-- these --> and %% these %%, except in code.

    A comment that is never closed hides all that follows it.
    """
    # A comment can hold half a fence, and so change what is code. Hence another look.
    for _ in range(3):
        if not _OPENS.search(text):
            return text
        text, before = "".join(_uncommented(text, _code_blocks(text))), text
        if text == before:
            return text
    return _OPENS.split(text, maxsplit=1)[0]


def _code_blocks(text: str) -> list[range]:
    """Not a fence that is left open, nor indented text that starts or ends in a comment."""
    if not re.search("```|~~~|    |\t", text) or _too_many_cells(text):
        return []
    from markdown_it import MarkdownIt

    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n|$)", text)
    starts, blocks = [0, *accumulate(map(len, lines))], []
    for token in MarkdownIt("js-default").disable(["inline", "reference"]).parse(text):
        if token.type in ("fence", "code_block") and token.map:
            first, stop = token.map
            if token.type == "fence":
                is_code = stop - first == token.content.count("\n") + 2  # with its closing line
            else:
                last = "".join(_uncommented(f"{token.content}\0", []))[-1:]
                is_code = last == "\0" and not _OPENS.match(token.content.lstrip())
            if is_code and token.markup in lines[stop - 1]:
                blocks.append(range(starts[first], starts[stop]))
    return blocks


def _uncommented(text: str, code: list[range]) -> Iterator[str]:
    blocks = iter(code)
    block, kept, at = next(blocks, None), 0, 0
    while found := _ESCAPE_CODE_OR_COMMENT.search(text, at):
        start, at = found.span()
        while block and block.stop <= start:
            block = next(blocks, None)
        if block and start in block:
            at = block.stop
        elif found["opens"]:
            closing = _CLOSES[text[start]].search(text, at)
            at = closing.end() if closing else len(text)
            before = text[kept:start]
            if (before.rstrip(" \t") or "\n").endswith("\n") and text.startswith("\n", at):
                # Its whole line goes, so that a list or a table carries on past it.
                own_line = not kept or "\n" in before or text[kept - 1] == "\n"
                before, at = before.rstrip(" \t"), at + own_line
            yield before
            kept = at
    yield text[kept:]
