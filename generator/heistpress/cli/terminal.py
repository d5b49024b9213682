"""All that the commands print passes through here, so that no text can steer the terminal."""

import io
import re
import sys
from typing import TextIO

# Controls other than tab and new line, and the marks that reorder or break a line.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


class Guarded:
    """A stream that spells those characters out. It has no `buffer`, which click would prefer."""

    def __init__(self, stream: TextIO) -> None:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
        self.stream, self.encoding, self.errors = stream, stream.encoding, stream.errors
        self.flush, self.isatty, self.fileno = stream.flush, stream.isatty, stream.fileno

    def write(self, text: str) -> int:
        return self.stream.write(_UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text))


def guard() -> None:
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) and not isinstance(stream, Guarded):
            setattr(sys, name, Guarded(stream))
