"""Writes a heist's map as pictures or for an online table, in the same folder as its packet."""

import json
import os
from collections.abc import Container, Iterable, Iterator
from itertools import count
from pathlib import Path

from heistpress.adventure.site import site_of
from heistpress.art.maps.canvas import Style
from heistpress.art.maps.pixels import to_png, universal_vtt
from heistpress.art.maps.sheet import Frame, draw_map
from heistpress.engine.heist import Heist
from heistpress.files.atomic import write_atomically
from heistpress.files.names import slug
from heistpress.pages import fonts
from heistpress.pdf.homes import Homes
from heistpress.pdf.seal import owner_of, sealed
from heistpress.workers import in_parallel

PICTURE = Frame(270, 180)  # fits Letter and A4 on their side
LETTERING = 3.1  # mm


def write_maps(
    heists: Iterable[Heist], folder: Path, audience: str, file_format: str
) -> Iterator[list[Path]]:
    homes = Homes(folder)
    jobs = [(heist, *homes.choose(heist), audience, file_format) for heist in heists]
    return in_parallel(_write, jobs, each=40 if file_format == "svg" else 2)


def _write(heist: Heist, packet: Path, owner: str, audience: str, file_format: str) -> list[Path]:
    files = {
        free_path(packet.with_name(f"map-{audience}{ending}"), owner): sealed(data, owner)
        for ending, data in drawn_maps(heist, audience, file_format)
    }
    write_atomically(files)
    return list(files)


def drawn_maps(heist: Heist, audience: str, file_format: str) -> Iterator[tuple[str, bytes]]:
    """How each file's name ends, and what is in it."""
    brief, secrets = site_of(heist)
    known = secrets if audience == "gm" else None
    style = Style(accent=heist.setting.theme.accent, text=LETTERING)
    if file_format == "uvtt":
        for level, file in universal_vtt(brief, known, style):
            yield f"-{slug(level)}.dd2vtt", json.dumps(file).encode()
        return
    title = str(heist["venue.name"]) + (" · GM only" if known else "")
    svg = draw_map(brief, known, style, PICTURE._replace(title=title))
    if file_format == "png":
        yield ".png", to_png(svg)
    else:
        css = fonts.embedded(heist.setting.theme.font, fonts.is_basic(svg))
        yield ".svg", svg.replace("</svg>", f"<style>{css}</style></svg>").encode()


def free_path(path: Path, owner: str, taken: Container[Path] = ()) -> Path:
    """The path, or else a numbered one if it holds anything but this heist's last picture."""
    fingerprint, _, origin = owner.partition("_")

    def suits(name: Path) -> bool:
        its_fingerprint, _, its_origin = owner_of(name).partition("_")
        same = its_origin == origin if its_origin else its_fingerprint == fingerprint
        return name not in taken and (same or not os.path.lexists(name))

    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(filter(suits, names))
