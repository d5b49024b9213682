"""A JSON Schema for heist files, so that editors can complete, explain and check their keys.

It takes whatever heistpress takes. It can't check cards, dice, files or one key against another.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from heistpress.engine.fields import Field
from heistpress.engine.forms import Form, ListOf, Number, Word
from heistpress.engine.game import Game
from heistpress.engine.heist import FORMAT
from heistpress.files.packs import own_tables
from heistpress.files.publication import AUDIENCES
from heistpress.files.reading import SWITCHES
from heistpress.files.seeds import SEED_LIMIT
from heistpress.games import DEFAULT_GAME, GAMES, game_named

Schema = dict[str, Any]
# An editor's YAML reader makes numbers and switches of what heistpress reads as text.
_SCALAR = ["string", "number", "boolean", "null"]
# [K] and {mark} look like text to a GM, and are.
_TEXT: Schema = {
    "type": [*_SCALAR, "array", "object"],
    **dict.fromkeys(("minItems", "maxItems", "minProperties", "maxProperties"), 1),
    "additionalProperties": {"type": "null"},
}
_DATE = r"\d{4}[-/.]\d\d?[-/.]\d\d?"


def _any_case(words: str, between: str) -> str:
    letters = (re.findall(r"[^\W_]", word) for word in re.findall(r"[^\W_]+", words))
    return between.join(
        "".join(f"[{c.upper()}{c.lower()}]" if c.isalpha() else c for c in word) for word in letters
    )


def _one_of(words: Iterable[str], blank: bool = True) -> Schema:
    """In any case, with any punctuation between the words."""
    words = list(words)
    spelt = "|".join(_any_case(word, r"[\W_]*") for word in words)
    pattern = rf"^[\W_]*(([Aa]n?|[Tt]he) )?({spelt})[\W_]*$" + r"|^\s*$" * blank
    return {"type": ["string", *["null"] * blank], "pattern": pattern, "examples": words}


def _or_in_brackets(one: Schema) -> Schema:
    return one | {"type": [*one["type"], "array"], "minItems": 1, "maxItems": 1, "items": one}


def _value(form: Form[Any], game: Game) -> Schema:
    choices = list(form.choices(own_tables(game)))
    if isinstance(form, Number):
        numbers = range(form.low, form.high + 1)
        digits = "|".join(map(str, numbers)) if len(numbers) < 20 else "[1-9][0-9]{0,3}"
        limits = {"minimum": form.low, "maximum": form.high, "multipleOf": 1}
        typed = {"type": ["number", "string", "null"], "pattern": rf"^\s*(0*({digits}))?\s*$"}
        return _or_in_brackets({**typed, **limits})
    if isinstance(form, Word):
        return _or_in_brackets(_one_of(choices))
    if isinstance(form, ListOf):
        item = _value(form.item, game)
        kinds = ["array", *_SCALAR, *["object"] * bool(form.between)]
        enough = [{"maxItems": 0}, {"minItems": form.fewest}]
        one = {} if form.split else {"maxLength": form.limit}
        if form.fewest > 1 and not form.split:  # one text is too few
            kinds, one = ["array", "string", "null"], {"maxLength": 0}
        return {"type": kinds, "items": item, "maxItems": form.most, "anyOf": enough} | one
    # A pack may add to an entry's choices, so they are only examples.
    text = _TEXT | {"maxLength": form.limit}
    return text | ({"examples": choices} if choices else {})


def _keys(properties: Mapping[str, Schema], at: str) -> Schema:
    """Each key may be in any case, with spaces or hyphens for its underscores."""
    spellings = {
        f"^(?!{key}$){_any_case(key, '[ _-]+')}$": {"$ref": f"{at}/properties/{key}"}
        for key in properties
    }
    return {
        "type": ["object", "null"],
        "properties": properties,
        "patternProperties": spellings,
        "additionalProperties": False,
    }


def _section(shape: Mapping[str, Any], game: Game, at: str, path: str = "") -> dict[str, Schema]:
    """`at` is where the schema that has these properties is."""
    properties: dict[str, Schema] = {}
    for key, inner in shape.items():
        here, inside = f"{at}/properties/{key}", f"{path}.{key}".lstrip(".")
        if isinstance(inner, Field):
            properties[key] = {"description": inner.help} if inner.help else {}
            properties[key] |= _value(inner.form, game)
        elif "*" in inner:
            row = _keys(_section(inner["*"], game, f"{here}/items"), f"{here}/items")
            most = game.outline.rows[inside].most
            row["type"] = ["object", *_SCALAR]
            properties[key] = {"type": ["array", "null"], "items": row, "maxItems": most}
        else:
            properties[key] = _keys(_section(inner, game, here, inside), here)
    return properties


def _file_keys() -> dict[str, Schema]:
    seed = _TEXT | {"maxLength": SEED_LIMIT}
    switch = _one_of(SWITCHES) | {"type": _SCALAR, "minimum": 0, "maximum": 1}
    version: Schema = {"type": ["number", "string", "null"], "minimum": 1, "maximum": FORMAT}
    described: dict[str, tuple[str, Schema]] = {
        "format": ("The version of this file's layout.", version | {"pattern": r"^(1(\.0)?)?$"}),
        "game": ("Which game it is for.", {"type": ["string", "null"], "examples": GAMES}),
        "seed": ("Decides whatever the file leaves out.", seed),
        "secret_seed": ("Decides what only the GM sees.", _TEXT),
        "tables": ("Table packs to draw from.", {"type": ["array", "string", "null"]}),
        "locked": ("Parts that no reroll changes.", {"type": ["array", "string", "null"]}),
        "draft": ("If true, a site leaves this heist out.", switch),
        "audience": ("Whom a site shows it to.", _one_of(AUDIENCES, blank=False)),
        "date": (
            "When a site publishes it, as 2027-03-14.",
            {"type": ["string", "null"], "pattern": f"^({_DATE})?$"},
        ),
        "reveal": (
            "Until this day, a site shows no secret of it.",
            {"type": "string", "pattern": f"^{_DATE}$"},
        ),
    }
    return {key: {"description": help, **rules} for key, (help, rules) in described.items()}


def heist_schema() -> Schema:
    games = {}
    for game in map(game_named, GAMES):
        at = f"#/definitions/{game.key}"
        names = _one_of(dict.fromkeys([game.key, game.name]), blank=game.key == DEFAULT_GAME)
        shared = _file_keys()
        shared["game"] |= names | {"examples": GAMES}
        games[game.key] = _keys(shared | _section(game.outline.shape, game, at), at)
    chosen: Schema = {"$ref": f"#/definitions/{DEFAULT_GAME}"}
    for key in [key for key in GAMES if key != DEFAULT_GAME]:
        another = {"^[Gg][Aa][Mm][Ee]$": {"not": _one_of([key], blank=False)}}
        named = {"type": "object", "not": {"patternProperties": another}}
        chosen = {"if": named, "then": {"$ref": f"#/definitions/{key}"}, "else": chosen}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A heistpress heist",
        "definitions": games,
        "allOf": [chosen],
    }
