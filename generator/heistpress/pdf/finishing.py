"""What a PDF from pypdf says about itself, and how it asks to be printed."""

import io

from pypdf import PdfWriter
from pypdf.generic import BooleanObject, NameObject, TextStringObject


def finished(writer: PdfWriter, title: str) -> bytes:
    """Without the dates that would make each run's bytes differ. Cards must print true to size."""
    writer.metadata = {"/Title": title}
    writer.root_object[NameObject("/Lang")] = TextStringObject("en")
    preferences = writer.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    preferences[NameObject("/DisplayDocTitle")] = BooleanObject(True)
    writer.write(output := io.BytesIO())
    return output.getvalue()
