"""The workshop's page, and its scripts, stylesheet and fonts."""

from functools import cache
from typing import NamedTuple

from heistpress import bundled
from heistpress.pages import fonts

FOLDER = bundled.TEMPLATES / "workshop"
SHEETS = ("frame", "find", "fields", "shape", "editor", "pictures", "print")
KINDS = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".woff2": "font/woff2",
}


class Asset(NamedTuple):
    kind: str
    data: bytes


@cache
def assets() -> dict[str, Asset]:
    """By address. The site's stylesheet comes first, for its colours and buttons."""
    files = [*FOLDER.glob("*.js"), *FOLDER.glob("icons/*.svg"), *fonts.FOLDER.iterdir()]
    paths = {path.name: path for path in files if path.suffix in KINDS}
    paths[""] = FOLDER / "page.html"
    sheets = [bundled.TEMPLATES / "site/site.css", *(FOLDER / f"{name}.css" for name in SHEETS)]
    css = [fonts.linked()]
    css += [path.read_text("utf-8") for path in sheets]
    found = {name: Asset(KINDS[path.suffix], path.read_bytes()) for name, path in paths.items()}
    return found | {"workshop.css": Asset("text/css; charset=utf-8", "\n".join(css).encode())}
