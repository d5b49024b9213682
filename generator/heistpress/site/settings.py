"""A site's settings: site.yaml, and the options that win over it."""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date as calendar
from pathlib import Path
from typing import Any
from urllib.parse import quote

from heistpress.engine.forms import LINE_LIMIT
from heistpress.engine.heist import Publication
from heistpress.errors import HeistError, Mistake, unknown
from heistpress.files import packs, yaml_tree
from heistpress.files.nearby import within
from heistpress.files.publication import parse_audience
from heistpress.files.reading import check_format, entries, parse_date, setting
from heistpress.files.seeds import fresh_seed, parse_seed
from heistpress.files.yaml_tree import Document
from heistpress.pages.look import PAPERS, Look

SETTINGS_FILES = ("site.yaml", "site.yml")
HEISTS = "heists"
_ADDRESS = re.compile(r"(?i)(https?://[\w.-]+(?::\d+)?)(/[^?#]*?)??(?:/index\.html)?/*")


@dataclass(frozen=True)
class Settings:
    folder: Path | None = None
    top: Path | None = None  # the folder with the site.yaml, which may be above that one
    title: str = "Tonight’s heist"
    description: str = "One-shots that are ready to print and play."
    base_url: str = ""  # ends with a slash
    audience: str = ""  # if nobody says, it is everyone
    no_exceptions: bool = False  # --audience players wins over every heist's own
    paper: str = "letter"
    date: str = "2027-01-01"  # a feed needs one, and the clock would make each build differ
    packs: tuple[Path, ...] = ()
    templates: Path | None = None
    pdf: bool = True
    random: int = 0
    seed: str = ""
    game: str | None = None
    today: str = field(default_factory=lambda: calendar.today().isoformat())

    @property
    def secrets(self) -> bool:
        """Whether the GM's material is published."""
        return self.audience != "players"

    def own_audience(self, publication: Publication) -> str:
        """Whom a heist's file says that it is for today, if it has a say."""
        if self.no_exceptions:
            return ""
        if publication.reveal:
            return "players" if self.today < publication.reveal else "everyone"
        return publication.audience

    def for_heist(self, publication: Publication) -> "Settings":
        return replace(self, audience=self.own_audience(publication) or self.audience)

    @property
    def web(self) -> Look:
        return Look(templates=self.templates, web=True)

    @property
    def print(self) -> Look:
        return Look(self.paper, templates=self.templates)

    def url(self, path: str) -> str:
        """A page's public address, if the site has one."""
        return self.base_url and self.base_url + re.sub(r"(^|/)index\.html$", r"\1", path)


def parse_base_url(typed: str) -> str:
    if len(typed) > 200 or not (match := _ADDRESS.fullmatch(typed.strip())):
        raise Mistake(f'"{typed[:60]}" is not a web address such as https://example.org/heists/')
    return f"{match[1]}{quote(match[2] or '', safe='/%~')}/"


def _one_of(what: str, choices: Iterable[str]) -> Callable[[str], str]:
    def parse(typed: str) -> str:
        if typed.casefold() not in choices:
            raise Mistake(unknown(typed, what, choices))
        return typed.casefold()

    return parse


def _line(typed: str) -> str:
    if len(typed) > LINE_LIMIT:
        raise Mistake(f"this has {len(typed):,} characters; the limit is {LINE_LIMIT}.")
    return " ".join(typed.split())


def settings_file(folder: Path) -> Path | None:
    found = [path for path in sorted(folder.iterdir()) if path.name.lower() in SETTINGS_FILES]
    if len(found) > 1:
        raise HeistError(
            f"{folder}: there is both a {found[0].name} and a {found[1].name}. Keep one."
        )
    misnamed = [path for path in folder.glob("[Ss]ite.y*ml.txt") if not found]
    if misnamed:
        raise HeistError(f"{misnamed[0]}: these settings would be ignored. Name it site.yaml.")
    return found[0] if found else None


def _settings_above(folder: Path) -> Path | None:
    """Part of a site is still that site's. Other programs have a site.yaml too."""
    inside = Path(os.path.normpath(folder.absolute()))
    for parent in inside.parents:
        with suppress(PermissionError):
            file = settings_file(parent)
            if file and (inside.is_relative_to(parent / HEISTS) or _names_an_audience(file)):
                return file
    return None


def _names_an_audience(file: Path) -> bool:
    text = yaml_tree.decode(yaml_tree.read_bytes(file), str(file)).text
    return bool(re.search(r"(?im)\baudience\W*(players|everyone)\b", text))


def _read(document: Document, folder: Path) -> dict[str, Any]:
    def templates(typed: str) -> Path:
        if not (path := within(typed, folder, folder)).is_dir():
            raise Mistake(f"there is no folder {path}.")
        return path

    readers: dict[str, Callable[[str], Any]] = {
        "title": _line,
        "description": _line,
        "base_url": parse_base_url,
        "audience": parse_audience,
        "paper": _one_of("a paper size", PAPERS),
        "date": parse_date,
        "templates": templates,
    }
    check_format(document)
    found = entries(document, document.root, [*readers, "tables", "format"])
    values: dict[str, Any] = {
        "packs": tuple(packs.named_packs(document, found.get("tables"), folder))
    }
    for key, read in readers.items():
        try:
            typed = setting(document, found, key, free=read is _line)
            if typed or (key == "audience" and key in found):
                values[key] = read(typed)
        except Mistake as mistake:
            document.report(found[key], f"{key}: {mistake}")
    document.check()
    return values


def load_settings(folder: Path | None, tables: Iterable[str] = (), **options: Any) -> Settings:
    """Without a folder, the current one is used if it has a site.yaml."""
    file = settings_file(folder or Path())
    folder = file.parent if file else folder
    file = file or (folder and _settings_above(folder))
    values = _read(yaml_tree.load(file), file.parent) if file else {}
    values["packs"] = (*values.get("packs", ()), *map(packs.option_pack, tables))
    values |= {name: value for name, value in options.items() if value is not None}
    values["no_exceptions"] = options.get("audience") == "players"
    for name, parse in (("base_url", parse_base_url), ("seed", parse_seed)):
        try:
            if options.get(name) is not None:
                values[name] = parse(options[name])
        except Mistake as mistake:
            raise HeistError(f"--{name.replace('_', '-')}: {mistake}") from mistake
    if values.get("random"):
        values.setdefault("seed", fresh_seed())
    elif stray := [name for name in ("seed", "game") if name in values]:
        raise HeistError(f"--{stray[0]} is for new heists. Add --random, with how many to make.")
    return Settings(folder, file.parent if file else folder, **values)
