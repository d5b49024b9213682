"""Finds and opens the pictures that a heist file names. Nothing outside its folder is read."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from heistpress.engine.forms import MARKDOWN, Value
from heistpress.engine.heist import Heist
from heistpress.engine.outline import Outline
from heistpress.engine.pictures import IN_MARKDOWN, PAGE, Picture, PictureFile, file_named
from heistpress.errors import Mistake
from heistpress.files import images
from heistpress.files.nearby import within

MOST_PICTURES = 50
_WEB_ADDRESS = re.compile(r"(?i)[a-z][a-z0-9+.-]+:|//")


def named_in(outline: Outline, values: Mapping[str, Value]) -> list[tuple[str, str, int]]:
    """Each picture's field, its file's name, and the pixels that it needs."""
    found = []
    for path, value in values.items():
        if isinstance(form := outline[path].form, PictureFile) and value:
            found.append((path, str(value), form.side))
        elif form is MARKDOWN and "![" in str(value):
            found += [(path, file_named(m), PAGE) for m in IN_MARKDOWN.finditer(str(value))]
    return found


def open_pictures(
    outline: Outline, given: Mapping[str, Value], folder: Path, top: Path
) -> tuple[dict[str, Picture], dict[str, list[str]]]:
    """The pictures by name, and what is wrong with the rest, by field."""
    named = sorted(named_in(outline, given), key=lambda each: -each[2])
    pictures, wrong, tried = dict[str, Picture](), dict[str, list[str]](), set[str]()
    for path, name, side in named:
        try:
            if name not in pictures:
                tried.add(name)
                if len(tried) > MOST_PICTURES:
                    raise Mistake(f"a heist may have {MOST_PICTURES} pictures at most.")
                pictures[name] = _opened(find_picture(name, folder, top), name, side)
        except Mistake as mistake:
            wrong.setdefault(path, []).append(str(mistake))
    return pictures, wrong


def find_picture(name: str, folder: Path, top: Path) -> Path:
    """A bare name may also be one folder down, where Obsidian keeps attachments."""
    if _WEB_ADDRESS.match(name):
        raise Mistake(f'"{name[:60]}" is not fetched. Save it beside this file, and name that.')
    if (path := within(name, folder, top)).is_file():
        return path
    wanted = Path(name.replace("\\", "/")).as_posix().casefold()
    alike = [each for each in _below(folder) if f"/{each.casefold()}".endswith(f"/{wanted}")]
    if len(alike) > 1:
        raise Mistake(f'"{name}" could be {" or ".join(sorted(alike)[:4])}. Write which.')
    if not alike:
        raise Mistake(f"there is no file {path}.")
    return within(alike[0], folder, top)


def _below(folder: Path) -> list[str]:
    """No deeper than a notes folder keeps its attachments: this may be a home folder."""
    paths = (path for depth in ("*", "[!.]*/*") for path in folder.glob(depth))
    return [path.relative_to(folder).as_posix() for path in paths if path.is_file()]


def _opened(path: Path, name: str, side: int) -> Picture:
    try:
        stat = path.stat()
        return _read(path.resolve(), side, (stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
    except OSError as error:
        raise Mistake(f'"{name}" can\'t be read: {error.strerror}.') from error
    except Mistake as mistake:
        raise Mistake(f'"{name}" {mistake}') from mistake


@lru_cache(maxsize=MOST_PICTURES)
def _read(path: Path, side: int, stamp: tuple[int, int, int]) -> Picture:
    svg = path.suffix.casefold() == ".svg"
    if stamp[0] > (most := images.MOST_SVG_BYTES if svg else images.MOST_BYTES):
        raise Mistake(f"has {stamp[0]:,} bytes; the limit is {most:,}.")
    return images.prepared(path.read_bytes(), side, svg)


def renamed(heist: Heist, stem: str) -> tuple[Heist, dict[str, bytes]]:
    """The heist with its pictures as new files, which can go beside a copy of it anywhere."""
    used = dict.fromkeys(n for _, n, _ in named_in(heist.game.outline, heist.raw))
    pictures = {name: heist.pictures[name] for name in used if name in heist.pictures}
    names = {
        name: f"{stem}-picture-{number}.{picture.kind}"
        for number, (name, picture) in enumerate(pictures.items(), 1)
    }

    def reference(match: re.Match[str]) -> str:
        name = names.get(file_named(match))
        return f"![{match['words'] or ''}]({name})" if name else match[0]

    raw = dict(heist.raw)
    for path in {path for path, *_ in named_in(heist.game.outline, raw)}:
        text = str(raw[path])
        raw[path] = names.get(text) or IN_MARKDOWN.sub(reference, text)
    moved = {names[name]: picture for name, picture in pictures.items()}
    return replace(heist, raw=raw, pictures=moved), {name: p.data for name, p in moved.items()}
