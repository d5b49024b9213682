"""Turns an image file into a picture that is safe to print, mail and publish."""

from __future__ import annotations

import re
import warnings
from io import BytesIO
from typing import TYPE_CHECKING

from heistpress import bundled
from heistpress.engine.pictures import Picture
from heistpress.errors import Mistake

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_BYTES, MOST_SVG_BYTES = 80_000_000, 10_000_000
# A JPEG can be read at an eighth of its size, so it may be as large as any phone makes.
MOST_PIXELS, MOST_JPEG_PIXELS = 65_000_000, 260_000_000
LARGE_PNG = 1_000_000  # bytes: above this it is a photograph, and smaller as a JPEG
_FORMATS = ("PNG", "JPEG", "WEBP")
_DAMAGED = "is damaged, or is not a PNG, JPEG, WebP or SVG picture. Save it again as one of those."
_HELD_INSIDE = re.compile(r"\s*(#|data:image/(png|jpeg|webp);)")


def prepared(data: bytes, side: int, svg: bool = False) -> Picture:
    """With `side` pixels at most each way. Raises Mistake, with words that follow a file's name."""
    from PIL import Image, ImageFile, ImageOps

    Image.MAX_IMAGE_PIXELS = None  # ours are checked before a pixel is read
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # importing WeasyPrint turns it on
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(_drawn(data, side) if svg else data), formats=_FORMATS)
            most = MOST_PIXELS if image.format in ("PNG", "WEBP") else MOST_JPEG_PIXELS
            if image.width * image.height > most:
                size = f"{image.width:,} by {image.height:,}"
                raise Mistake(f"is {size} pixels; the limit is {most:,} in all. Make it smaller.")
            drawing = image.format == "PNG"
            image.draft(None, (side * image.width // max(image.size) or 1,) * 2)
            upright = _in_plain_colours(ImageOps.exif_transpose(image))
    except (OSError, SyntaxError, ValueError) as error:
        raise error if isinstance(error, Mistake) else Mistake(_DAMAGED) from error
    upright.thumbnail((side, side))
    upright.info = {}
    if drawing or upright.mode == "RGBA":
        png = _saved(upright, "png")
        if len(png.data) < LARGE_PNG or upright.mode == "RGBA":
            return png
    return _saved(upright, "jpeg")


def _in_plain_colours(image: Image) -> Image:
    if image.mode.startswith("I"):  # 16 bits of grey
        image = image.point(lambda value: value / 256).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
        if image.getchannel("A").getextrema() != (255, 255):
            return image
    return image.convert("L" if image.mode in ("1", "L") else "RGB")


def _saved(image: Image, kind: str) -> Picture:
    image.save(file := BytesIO(), kind, quality=85)
    return Picture(kind, file.getvalue(), *image.size)


def _drawn(svg: bytes, side: int) -> bytes:
    """As pixels, an SVG can run nothing. Its links go first, or drawing it would follow them."""
    from xml.etree import ElementTree

    import resvg_py

    root = ElementTree.fromstring(svg)
    for element in root.iter():
        for name, value in list(element.attrib.items()):
            if name.rpartition("}")[2] == "href" and not _HELD_INSIDE.match(value):
                del element.attrib[name]
    fonts = [str(bundled.TEMPLATES / "fonts" / "text.ttf")]
    text = ElementTree.tostring(root, "unicode")
    return bytes(
        resvg_py.svg_to_bytes(
            text,
            width=side,
            height=side,
            dpi=96,
            font_files=fonts,
            skip_system_fonts="text" not in text,
        )
    )
