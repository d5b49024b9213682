"""The GM's own pictures, as SVG that can stand wherever ours does."""

from heistpress.art import picture
from heistpress.engine.pictures import Picture
from heistpress.plans.shapes import Box

# A photograph of a person has the face above its middle.
HEADROOM = 0.25


def _image(own: Picture, box: Box, scale: float, above: float) -> str:
    width, height = own.width * scale, own.height * scale
    x, y = box.centre[0] - width / 2, box.top + above * (box.height - height)
    return (
        f'<image x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
        f' href="{own.url}"/>'
    )


def filling(own: Picture, box: Box) -> str:
    """Cropped to `box`."""
    scale = max(box.width / own.width, box.height / own.height)
    place = f'x="{box.left}" y="{box.top}" width="{box.width}" height="{box.height}"'
    return f"<svg {place}>{_image(own, Box(0, 0, box.width, box.height), scale, HEADROOM)}</svg>"


def whole(own: Picture, width: float, height: float, label: str) -> str:
    """An SVG of `width` by `height` mm, with all of the picture in its middle."""
    box = Box(0, 0, width, height)
    drawn = picture.svg(
        _image(own, box, min(width / own.width, height / own.height), 0.5), box, label
    )
    return drawn.replace("<svg ", f'<svg width="{width:g}mm" height="{height:g}mm" ', 1)
