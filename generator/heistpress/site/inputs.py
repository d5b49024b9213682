"""Hashes of what a site's files are made from, so that a build knows what is out of date."""

from hashlib import sha256
from pathlib import Path

import jinja2

from heistpress import bundled
from heistpress.engine.heist import Heist
from heistpress.files.cache import digest_folder
from heistpress.games import GAMES
from heistpress.pages.parts import choose_parts
from heistpress.pages.sheets import Subject
from heistpress.site.settings import Settings

SITE = "site"


def key_of(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:32]


def print_key(heist: Heist, settings: Settings) -> str:
    """A hash of what a heist's PDFs show.

    The manifest is published, and guesses can be tried against a hash. So on a players-only site,
    this is made from the players' sheets alone.
    """
    if not settings.pdf:
        return ""
    if settings.secrets:
        return key_of(heist.fingerprint, heist.printed_tables, heist.own_tables, heist.setting)
    game, look = heist.game, settings.print
    parts = choose_parts(game, ["players"], look)
    sheets = Subject(game, heist, look).sheets(parts)
    return key_of(heist.title, heist.setting, [str(sheet.html) for sheet in sheets])


def _libraries() -> list[str]:
    """The folders that say which version of each library is installed."""
    return sorted(path.name for path in Path(jinja2.__file__).parent.parent.glob("*.dist-info"))


def makings(settings: Settings) -> dict[str, tuple[str, str]]:
    """For each game, a hash of the code, content and templates behind its paper, and its pages."""
    folders = [bundled.TEMPLATES, *filter(None, [settings.templates])]
    code = digest_folder(bundled.PACKAGE, "*.py"), _libraries()
    shared = [digest_folder(folder, without=(*GAMES, SITE)) for folder in folders]
    shared += [digest_folder(bundled.CONTENT / name) for name in ("art", "shared")]
    site = [digest_folder(folder / SITE, without=GAMES) for folder in folders]
    found = {}
    for game in GAMES:
        own = [digest_folder(folder / game) for folder in (*folders, bundled.CONTENT)]
        paper = key_of(code, shared, own)
        found[game] = paper, key_of(paper, site, [digest_folder(f / SITE / game) for f in folders])
    return found
