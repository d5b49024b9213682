"""heistpress turns a seed, a file or five cards into a printable one-shot: see docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from heistpress.api import make_heist
    from heistpress.engine.heist import Heist
    from heistpress.errors import HeistError
    from heistpress.pages.look import Look
    from heistpress.pdf.output import write_packet

__all__ = ["Heist", "HeistError", "Look", "make_heist", "write_packet"]
_HOMES = ["engine.heist", "errors", "pages.look", "api", "pdf.output"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `heistpress --help` starts at once.
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module(f"heistpress.{_HOMES[__all__.index(name)]}"), name)
