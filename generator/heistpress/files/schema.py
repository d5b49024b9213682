"""A JSON Schema for heist files, so that editors can complete and explain their keys."""

from collections.abc import Mapping
from typing import Any

from heistpress.engine.fields import Field
from heistpress.engine.forms import ListOf
from heistpress.engine.game import Game
from heistpress.engine.heist import FORMAT
from heistpress.files.packs import own_tables
from heistpress.files.publication import AUDIENCES
from heistpress.games import DEFAULT_GAME, GAMES, game_named

# An editor's YAML reader makes numbers and switches of what heistpress reads as text.
_TEXT = ["string", "number", "boolean", "null"]


def _field(field: Field[Any], game: Game) -> dict[str, Any]:
    form = field.form
    one: dict[str, Any] = {"type": _TEXT, "maxLength": form.limit}
    if choices := form.choices(own_tables(game)):
        one["examples"] = list(choices)
    if isinstance(form, ListOf):
        kinds = ["array", *_TEXT, *["object"] * bool(form.between)]
        one = {"type": kinds, "items": one, "maxItems": form.most}
    return {"description": field.help, **one} if field.help else one


def _section(shape: Mapping[str, Any], game: Game, path: str = "") -> dict[str, Any]:
    if "*" in shape:
        row = _section(shape["*"], game) | {"type": ["object", *_TEXT]}
        return {"type": ["array", "null"], "items": row, "maxItems": game.outline.rows[path].most}
    properties = {
        key: _field(inner, game)
        if isinstance(inner, Field)
        else _section(inner, game, f"{path}.{key}".lstrip("."))
        for key, inner in shape.items()
    }
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def heist_schema() -> dict[str, Any]:
    shared = {
        "format": {"description": "The version of this file's layout.", "enum": [FORMAT, None]},
        "game": {"description": "Which game it is for.", "enum": [*GAMES, None]},
        "seed": {"description": "Decides whatever the file leaves out.", "type": _TEXT},
        "secret_seed": {"description": "Decides what only the GM sees.", "type": _TEXT},
        "tables": {"description": "Table packs to draw from.", "type": ["array", *_TEXT]},
        "date": {"description": "When a site publishes it, as 2027-03-14.", "type": _TEXT},
        "draft": {"description": "If true, the site leaves this heist out.", "type": _TEXT},
        "audience": {"description": "Whom a site shows it to.", "enum": list(AUDIENCES)},
        "reveal": {"description": "Until this day, a site shows no secret of it.", "type": _TEXT},
    }
    games = []
    for game in map(game_named, GAMES):
        body = _section(game.outline.shape, game)
        body["properties"] = shared | body["properties"]
        named = {"properties": {"game": {"const": game.key}}}
        required = {} if game.key == DEFAULT_GAME else {"type": "object", "required": ["game"]}
        games.append({"if": named | required, "then": body})
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A heistpress heist",
        "properties": shared,
        "allOf": games,
    }
