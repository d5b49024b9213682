"""What the page asks, and what it is told."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from heistpress.engine.game import Game
from heistpress.engine.setting import Setting
from heistpress.errors import HeistError
from heistpress.pages.look import Look
from heistpress.pages.templates import environment, render

WEB = Look(web=True)
# Any of: regions (HTML by id), place, title, said, trouble, failed, download, later (to ask next).
Reply = dict[str, Any]


@dataclass(frozen=True)
class Ask:
    """A request's values. Each is text or a list of texts, as a form gives them."""

    values: Mapping[str, object]

    def __getitem__(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def __contains__(self, name: str) -> bool:
        return name in self.values

    def all(self, name: str) -> list[str]:
        value = self.values.get(name, [])
        texts = value if isinstance(value, list) else [value]
        if not all(isinstance(text, str) for text in texts):
            raise HeistError(f"{name} must be text.")
        return [str(text).encode("utf-8", "replace").decode() for text in texts]


def html(game: Game, name: str, setting: Setting | None = None, **context: object) -> str:
    return render(environment(game, WEB.within(setting)), f"workshop/{name}.html", context)


def download(name: str, data: bytes) -> Reply:
    return {"download": {"name": name, "data": b64encode(data).decode()}}
