"""Sets half-size pages two to a side, in the order for folding."""

import io

from pypdf import PdfReader, PdfWriter

from heistpress.pages.imposition import booklet_sides
from heistpress.pdf.finishing import finished


def with_booklet(front: bytes | None, halves: bytes, title: str) -> tuple[bytes, range]:
    """`front`, then the booklet on paper of its own. Also returns the booklet's pages, from 0."""
    writer = PdfWriter(clone_from=io.BytesIO(front) if front else None)
    if len(writer.pages) % 2:
        writer.add_blank_page()
    first, pages = len(writer.pages), PdfReader(io.BytesIO(halves)).pages
    width, height = float(pages[0].mediabox.width), float(pages[0].mediabox.height)
    for pair in booklet_sides(len(pages)):
        side = writer.add_blank_page(2 * width, height)
        for position, number in enumerate(pair):
            if number < len(pages):
                side.merge_translated_page(pages[number], position * width, 0)
        side.compress_content_streams()
    writer.add_outline_item(title="GM booklet", page_number=first)
    return finished(writer, title), range(first, len(writer.pages))
