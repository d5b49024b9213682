"""heistpress turns a seed, a file or five cards into a printable one-shot: see docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from heistpress.api import make_heist
    from heistpress.errors import HeistError
    from heistpress.games.heist import Heist
    from heistpress.render.look import Look
    from heistpress.render.output import write_packet

__all__ = ["Heist", "HeistError", "Look", "make_heist", "write_packet"]
_HOMES = ["games.heist", "errors", "render.look", "api", "render.output"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `heistpress --help` starts at once.
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module(f"heistpress.{_HOMES[__all__.index(name)]}"), name)
