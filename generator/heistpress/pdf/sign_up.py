"""Writes a convention's list of tables beside their packets."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from heistpress.engine.heist import Heist
from heistpress.files.atomic import write_atomically
from heistpress.files.names import short_hash
from heistpress.pages.look import Look
from heistpress.pages.pitch import SIGN_UP, sign_up_list
from heistpress.pdf import engines
from heistpress.pdf.homes import formats, owners
from heistpress.pdf.seal import sealed


def write_sign_ups(heists: Sequence[Heist], folder: Path, look: Look, pdf: bool) -> list[Path]:
    """A list for each game."""
    games = dict.fromkeys(heist.game for heist in heists)
    return [_write([h for h in heists if h.game is game], folder, look, pdf) for game in games]


def _write(heists: Sequence[Heist], folder: Path, look: Look, pdf: bool) -> Path:
    """It replaces only an earlier list of the same tables."""
    owner = short_hash(" ".join(str(heist.filled("title")) for heist in heists))
    stems = (folder / (SIGN_UP.name + f"-{number}" * (number > 1)) for number in count(1))
    html_path, pdf_path = formats(next(stem for stem in stems if owners(stem) <= {owner}))
    document = sign_up_list(heists, look)
    files = {html_path: document.html.encode()}
    if engine := engines.engine() if pdf else None:
        files[pdf_path] = engine(document).pdf()
    write_atomically({path: sealed(data, owner) for path, data in files.items()})
    return pdf_path if engine else html_path
