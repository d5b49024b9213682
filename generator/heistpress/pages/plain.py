"""Turns what a template is given into plain values.

Jinja's sandbox guards attributes, not objects: a Path, or anything that leads to one, would let a
template read the machine. So templates get only dictionaries, lists, text, numbers and functions
that return those.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from datetime import date
from fractions import Fraction
from functools import _lru_cache_wrapper, partial
from types import FunctionType, NoneType
from typing import Any

from markupsafe import Markup

from heistpress.engine.game import Game
from heistpress.engine.heist import Heist

_ALREADY_PLAIN = frozenset({str, Markup, int, float, Fraction, bool, NoneType})


class Context(dict[str, Any]):
    """A template's variables, known to be plain. `|` converts only what it adds."""

    @classmethod
    def of(cls, variables: Mapping[str, Any]) -> "Context":
        return variables if isinstance(variables, cls) else cls(plain(variables))

    def __or__(self, more: Mapping[str, Any]) -> "Context":  # type: ignore[override]
        return Context({**self, **Context.of(more)})


def plain(value: Any) -> Any:
    """A copy of `value` in which records are dictionaries. Anything else is a TypeError."""
    if type(value) in _ALREADY_PLAIN:
        return value
    if isinstance(value, Mapping):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        named = getattr(value, "_asdict", None)
        return plain(named()) if named else list(map(plain, value))
    if isinstance(value, str | date):
        return str(value)
    if isinstance(value, Game):
        accent = value.theme.accent, value.theme.accent_on_black
        return plain({"key": value.key, "name": value.name, "accent": accent})
    if isinstance(value, FunctionType | partial | _lru_cache_wrapper):
        return _sealed(value)
    if is_dataclass(value) and not isinstance(value, Heist | type):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    raise TypeError(f"A template can't be given a {type(value).__name__}.")


def _sealed(function: Callable[..., Any]) -> Callable[..., Any]:
    """A function with no attributes to explore, whose results are plain too."""
    return lambda *arguments, **named: plain(function(*arguments, **named))
