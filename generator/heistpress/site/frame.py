"""What every page of a site has around it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment

from heistpress.engine.game import Game
from heistpress.engine.setting import Setting
from heistpress.files.packs import pack_documents
from heistpress.games import GAMES, game_named
from heistpress.pages.plain import Context
from heistpress.pages.templates import environment, render
from heistpress.site.folder import Folder
from heistpress.site.settings import Settings


@dataclass(frozen=True)
class Frame:
    """All that a worker needs to know of the site."""

    settings: Settings
    folder: Folder
    links: tuple[tuple[str, str], ...]  # the GM's own pages: title and path
    packs: dict[str, tuple[Path, ...]]  # by game
    makings: dict[str, tuple[str, str]]

    @property
    def shown(self) -> tuple[object, ...]:
        """The settings that a heist's pages depend on."""
        s = self.settings
        return s.title, s.base_url, s.audience, s.pdf, s.paper, self.links

    @property
    def pack_texts(self) -> dict[str, object]:
        return {
            key: [(p.text, p.attached) for p in pack_documents(paths)]
            for key, paths in self.packs.items()
        }

    def env(self, game: Game | None = None, setting: Setting | None = None) -> Environment:
        return environment(game or game_named(GAMES[0]), self.settings.web.within(setting))

    def page(
        self, env: Environment, template: str, path: str, known: Context | None = None, **more: Any
    ) -> dict[str, str]:
        """Links are relative, from `root`, so that the site works wherever it is put."""
        s = self.settings
        names = ("title", "description", "base_url", "pdf", "secrets", "paper")
        site = {name: getattr(s, name) for name in names}
        more["site"] = site | {"links": self.links, "styled": bool(s.templates)}
        more |= {"root": "../" * path.count("/"), "path": path, "url": s.url(path)}
        return {path: render(env, f"site/{template}", (known or Context()) | more)}
