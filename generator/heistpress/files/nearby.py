"""The files that a heist file or a pack may name: those in or below its own folder."""

from pathlib import Path

from heistpress.errors import Mistake


def within(name: str, folder: Path, top: Path) -> Path:
    """`folder`/`name`, which must not lead out of `top`."""
    path = folder / (relative := Path(name.replace("\\", "/")))
    try:
        # An absolute name is refused unseen: on Windows, even resolving one can reach a network.
        if not relative.anchor and path.resolve().is_relative_to(top.resolve()):
            path.exists()  # fails on a name that the system can't take
            return path
    except (OSError, RuntimeError) as error:
        raise Mistake(f'"{name[:60]}" can\'t be opened.') from error
    raise Mistake(
        f'"{name}" is outside this file\'s folder. Move it there, or name it in the command.'
    )
