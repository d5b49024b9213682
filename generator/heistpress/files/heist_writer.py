"""Writes a heist out in full, as commented YAML."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from heistpress.engine.fields import Field
from heistpress.engine.forms import TEXT, Form, ListOf, Value
from heistpress.engine.heist import FORMAT, Heist, Publication
from heistpress.engine.outline import nest
from heistpress.files.yaml_hints import quoted

HEADER = """\
# A heistpress heist. Change any line, or delete it to have it drawn from the seed.
# Put "double quotes" around text that holds a colon or a #, or that starts with a symbol.
# Words in braces, such as {surname} and {their}, are filled in for you.
#   heistpress packet FILE        prints it
#   heistpress reroll FILE title  draws a part again
"""
# Text that every YAML reader takes for text, with or without quotes.
_PLAIN = re.compile(
    r"(?!(?i:y|n|yes|no|on|off|true|false|null)$)(?:[^\W\d_]|\d+[CDHS]\b)[^:#\n\t\x7f-\x9f\u2028\u2029\ufeff]*"
)
_NUMBER = re.compile(r"[1-9][0-9]*")
_NOT_IN_A_BLOCK = "[\x85\u2028\u2029\ufeff]"
CARDS_A_LINE = 18


@lru_cache(maxsize=4096)
def scalar(text: str, in_brackets: bool = False) -> str:
    risky = in_brackets and re.search(r"[,\[\]{}?]", text)
    return (
        text if (_PLAIN.fullmatch(text) or _NUMBER.fullmatch(text)) and not risky else quoted(text)
    )


def inline(form: Form[Any], value: Value, in_brackets: bool = False) -> str:
    """A value on one line."""
    if isinstance(value, int):
        return str(value)
    if isinstance(value, str):
        return quoted(value) if form.free and value.isdigit() else scalar(value, in_brackets)
    if isinstance(form, ListOf) and form.spaced:
        return " ".join(value)
    return f"[{', '.join(scalar(item, True) for item in value)}]"


def block(form: Form[Any], value: Value, indent: str) -> str:
    """What follows a key's colon, where the key is indented by `indent`."""
    inner = f"\n{indent}  "
    if isinstance(value, str) and "\n" in value and not re.search(_NOT_IN_A_BLOCK, value):
        return " |-\n" + textwrap.indent(value, f"{indent}  ", lambda line: line != "\n")
    if not (isinstance(value, tuple) and isinstance(form, ListOf)):
        return f" {inline(form, value)}"
    if form.between and value:
        pairs = (item.partition(form.between) for item in value)
        return "".join(f"{inner}{scalar(key)}: {scalar(text)}" for key, _, text in pairs)
    if form.spaced and len(value) > CARDS_A_LINE:
        rows = (value[start : start + CARDS_A_LINE] for start in range(0, len(value), CARDS_A_LINE))
        return "".join(inner + " ".join(row) for row in rows)
    if form.spaced or sum(map(len, value)) < 50:
        return f" {inline(form, value)}"
    return "".join(f"{inner}- {scalar(item)}" for item in value)


def lines(
    tree: Mapping[str, Any],
    shape: Mapping[str, Any],
    indent: str = "",
    sections: Mapping[str, str] | None = None,
    prefix: str = "",
) -> Iterator[str]:
    """Nested values as YAML. With `sections`, each key has its help above it."""
    for key, value in tree.items():
        inner = shape[key]
        if isinstance(inner, Field):
            if sections is not None and inner.help:
                yield f"{indent}# {inner.help}"
            yield f"{indent}{key}:{block(inner.form, value, indent)}"
            continue
        if sections and prefix + key in sections:
            yield from [""] * (not indent) + [f"{indent}# {sections[prefix + key]}"]
        yield f"{indent}{key}:"
        if "*" in inner:
            for index, row in enumerate(value):
                yield from row_lines(row, inner["*"], f"{indent}  ", None if index else sections)
        else:
            yield from lines(value, inner, f"{indent}  ", sections, f"{prefix}{key}.")
        if sections and not indent:
            yield ""


def row_lines(
    row: Mapping[str, Any],
    shape: Mapping[str, Any],
    indent: str,
    sections: Mapping[str, str] | None = None,
) -> list[str]:
    own = list(lines(row, shape, f"{indent}  ", sections)) or ["{}"]
    first = next(index for index, line in enumerate(own) if not line.lstrip().startswith("#"))
    own[first] = f"{indent}- {own[first].lstrip()}"
    return own


def heist_yaml(
    heist: Heist, packs: Sequence[str] = (), publication: Publication | None = None
) -> str:
    outline, seed = heist.game.outline, inline(TEXT, heist.seed)
    head = [HEADER, f"format: {FORMAT}", f"game: {heist.game.key}", f"seed: {seed}"]
    if heist.secret_seed:
        head.append(f"secret_seed: {inline(TEXT, heist.secret_seed)}")
    if packs:
        head += [
            "# Rerolls draw from these packs.",
            f"tables: [{', '.join(scalar(p, True) for p in packs)}]",
        ]
    if publication:
        said = asdict(publication).items()
        head += [f"{key}: {str(value).lower()}" for key, value in said if value]
    body = list(lines(nest(heist.raw), outline.shape, sections=outline.sections))
    spaced = [line for line, before in zip(body, ["-", *body], strict=False) if line or before]
    return "\n".join([*head, *spaced]).rstrip("\n") + "\n"
