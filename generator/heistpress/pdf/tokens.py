"""Writes a round picture of each face, for online tables, in the same folder as the packet."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from heistpress.art.faces.choosing import faces_of
from heistpress.art.faces.drawing import token
from heistpress.art.picture import Palette, to_png
from heistpress.engine.crew import MEMBERS
from heistpress.engine.heist import Heist
from heistpress.files.atomic import write_atomically
from heistpress.files.names import slug
from heistpress.pdf.homes import Homes
from heistpress.pdf.map_files import free_path
from heistpress.pdf.seal import sealed
from heistpress.workers import in_parallel

PIXELS = 512


def write_tokens(heists: Iterable[Heist], folder: Path) -> Iterator[list[Path]]:
    homes = Homes(folder)
    return in_parallel(_write, [(heist, *homes.choose(heist)) for heist in heists], each=8)


def _write(heist: Heist, packet: Path, owner: str) -> list[Path]:
    files: dict[Path, bytes] = {}
    for face in faces_of(heist):
        person = face.person
        rim = "ink" if person.path.startswith(MEMBERS) else "accent"
        svg = token(face, Palette(heist.setting.theme.accent), rim)
        folder = packet.with_name("tokens-players" if person.public else "tokens-gm")
        path = free_path(folder / f"{slug(person.name)}.png", owner, taken=files)
        files[path] = sealed(to_png(svg, PIXELS), owner)
    write_atomically(files)
    return list(files)
