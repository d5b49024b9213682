"""Knows the GM's files, and keeps them out of places that players can reach."""

import re
from collections.abc import Collection, Iterator
from itertools import count
from pathlib import Path

# Whatever else a heist's folder holds is the GM's.
_GMS = re.compile(r"heists/[^/]+/(?!index\.html$|handouts\.(?:pdf|html)$|cover\.(?:svg|png)$).+")
# A copy under another name is known by what a GM's page, a packet or a heist file says.
_TELLING = re.compile(
    rb"For the GM\. Players, look away|GM only \xc2\xb7|# A heistpress heist\.", re.IGNORECASE
)
_TEXT = (".html", ".htm", ".yaml", ".yml", ".bak", ".orig")


def is_gms(name: str) -> bool:
    """For a file that a build wrote."""
    return bool(_GMS.fullmatch(name))


def looks_like_gms(path: Path) -> bool:
    """For a file that somebody else put there."""
    is_text = path.suffix.lower().rstrip("~") in _TEXT
    return path.match("*packet*.pdf") or bool(is_text and _TELLING.search(path.read_bytes()))


def strays(top: Path, known: Collection[str]) -> Iterator[Path]:
    """GM material in a site's folder that its manifest doesn't account for."""
    for path in sorted(top.rglob("*")):
        if path.relative_to(top).as_posix() in known or not path.is_file():
            continue
        if looks_like_gms(path):
            yield path


def place_for_edits(top: Path, name: str) -> Path:
    """A free place for a file that was edited by hand.

    The folder around a site may be published too, so the GM's files go to the user's own data.
    """
    from platformdirs import user_data_path

    top = top.resolve()
    around = user_data_path("heistpress", appauthor=False) if is_gms(name) else top.parent
    homes = (around / f"{top.name}-edited{f'-{n}' * (n > 1)}" for n in count(1))
    return next(home / name for home in homes if not (home / name).exists())


def copies_beside(top: Path) -> Iterator[tuple[Path, str]]:
    """The GM's files that are in a site's -edited folders, each with its name in the site."""
    top = top.resolve()
    ours = re.compile(rf"{re.escape(top.name)}-edited(-\d+)?")
    for home in sorted(top.parent.glob("*-edited*")):
        for name in ("gm.html", "table.html", "packet.pdf", "packet.html", "heist.yaml"):
            for path in home.glob(f"heists/*/{name}") if ours.fullmatch(home.name) else ():
                yield path, path.relative_to(home).as_posix()
