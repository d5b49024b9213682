"""Takes keys and text out of a YAML tree, reporting whatever would be lost or misread."""

import re
from collections.abc import Collection
from functools import lru_cache
from unicodedata import normalize

from heistpress.engine.heist import FORMAT
from heistpress.errors import Mistake, unknown
from heistpress.files.yaml_hints import quoted
from heistpress.files.yaml_tree import CUT_SHORT, Document, Node

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
SWITCHES = dict.fromkeys(("true", "yes", "on", "y", "1"), True)
SWITCHES |= dict.fromkeys(("false", "no", "off", "n", "0"), False)


def clean(text: str) -> str:
    """Text in the one form that equal-looking text shares."""
    if bad := _CONTROL.search(text):
        raise Mistake(f"delete the invisible character U+{ord(bad[0]):04X} from this text.")
    return normalize("NFC", text).strip().strip("\u200b\ufeff")


def parse_date(typed: str) -> str:
    from datetime import date

    try:
        year, month, day = re.split("[-/.]", typed)
        if len(year) == 4:
            return date(int(year), int(month), int(day)).isoformat()
    except (ValueError, OverflowError):
        pass
    raise Mistake(f'"{typed[:40]}" is not a date. Write year, month and day, as in 2027-03-14.')


@lru_cache(maxsize=512)
def key_name(text: str) -> str:
    return re.sub(r"[\s_-]+", "_", text.strip().casefold())


def entries(
    document: Document, node: Node, known: Collection[str] | None, inside: str = ""
) -> dict[str, Node]:
    """A mapping's values by key. With `known`, keys match in any case; others are reported."""
    if node.nothing:
        return {}
    if not node.mapping:
        example = f', such as "{next(iter(known))}: ..."' if known else ""
        what = inside or "the file"
        document.report(
            node, f"{what} should be lines of key: value{example}, with a space after each colon."
        )
        return {}
    found, keys = {}, dict[str, Node]()
    for key, value in node.pairs:
        name = key.text.strip() if known is None else key_name(key.text)
        if key.items is not None:
            document.report(key, "a key must be a word. Put double quotes around text with braces.")
        elif "\xa0" in key.text[:1]:
            document.report(key, "this line is indented with no-break spaces. Type plain spaces.")
        elif name in keys:
            lines = f"on lines {keys[name].line} and {key.line}"
            document.report(key, f'"{name}" is given twice, {lines}. Keep one.')
        elif known is not None and name not in known:
            message = unknown(key.text, f"a key of {inside}" if inside else "a key", known)
            if node.style and value.blank:
                message += " Inside { }, put double quotes around text with a comma in it."
            document.report(key, message)
        else:
            found[name], keys[name] = value, key
    return found


def cut_short(document: Document, node: Node) -> str | None:
    """The whole of a text that a # has cut short, if one has."""
    if node.style or node.alias or node.items is not None:
        return None
    rest = CUT_SHORT.match(document.text, node.end)
    return (node.text + rest[0]).strip() if rest else None


def text_of(document: Document, node: Node, free: bool = True) -> str:
    """A node as one text. Raises Mistake. Only `free` text can have lost a # to a comment."""
    if node.items is None:
        if free and (whole := cut_short(document, node)):
            raise Mistake(
                f"a # starts a comment, so part of this would be lost. Write {quoted(whole)}"
                " or, if it is a comment, put a space and a word after the #."
            )
        return clean(node.text)
    # [K] and {mark} look like text to a GM, and are.
    words = [item for item in node.items if not item.blank]
    if node.style and not node.alias and len(words) == 1 and words[0].items is None:
        return clean(words[0].text if words[0].style else document.source(node))
    source = document.source(node)
    fix = f" Write {quoted(source)}" if len(source) < 200 and "\n" not in source else ""
    raise Mistake(
        f"this should be one text, with double quotes around it if it has , : [ or {{.{fix}"
    )


def texts_of(document: Document, node: Node, free: bool = True) -> list[str]:
    """A list of texts, or one text standing for a list of one."""
    items = [node] if node.items is None or node.mapping else node.items
    return [text for item in items if (text := text_of(document, item, free))]


def setting(document: Document, found: dict[str, Node], key: str, free: bool = True) -> str:
    """The text of `key`, or nothing if it is absent or was reported."""
    node = found.get(key)
    try:
        return text_of(document, node, free) if node and (free or not node.nothing) else ""
    except Mistake as mistake:
        document.report(found[key], f"{key}: {mistake}")
        return ""


def switch(document: Document, found: dict[str, Node], key: str) -> bool:
    word = setting(document, found, key, free=False).casefold() or "false"
    if word not in SWITCHES:
        document.report(found[key], f'{key}: write true or false, not "{word[:40]}".')
    return SWITCHES.get(word, False)


def peek(document: Document, *keys: str) -> dict[str, Node]:
    """Top-level keys that decide how the rest is read."""
    pairs = document.root.pairs if document.root.mapping else []
    return {name: value for key, value in pairs if (name := key_name(key.text)) in keys}


def check_format(document: Document) -> None:
    """A newer file is refused at once: its other keys would only mislead."""
    found = peek(document, "format")
    typed = setting(document, found, "format", free=False) or str(FORMAT)
    if not re.fullmatch(r"0*[1-9][0-9]{0,8}(\.[0-9]+)?", typed):
        document.report(
            found["format"], f'format: "{typed[:40]}" is not a format. Write format: {FORMAT}'
        )
    elif float(typed) > FORMAT:
        message = f"this file is format {typed}, and this heistpress reads format {FORMAT}."
        document.report(found["format"], f"{message} Upgrade heistpress to open it.")
        document.check()
