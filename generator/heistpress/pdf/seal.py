"""Marks a file as ours, so that we never replace one that somebody else made or changed.

The mark is a comment that names what the file was made from, and holds a hash of the rest of it.
"""

import os
import re
from hashlib import sha256
from pathlib import Path
from zlib import crc32

# As a PDF's comment, as HTML's or SVG's, as JSON's last member, or as a PNG's text chunk.
_SEAL = re.compile(
    rb'(?s)(?:%|<!--|,"seal":"|.{4}tEXtSeal\0)heistpress (\w+) (\w{32})(?:(?:-->)?\n|"|;.{4})'
)
_NEAR_THE_END = 200


def _hash(data: bytes) -> bytes:
    return sha256(data).hexdigest()[:32].encode()


def sealed(data: bytes, owner: str) -> bytes:
    mark = b"heistpress %b %b" % (owner.encode(), _hash(data))
    if data.startswith(b"{"):
        return data[:-1] + b',"seal":"%b"}' % mark
    if data.startswith(b"\x89PNG"):
        chunk, at = b"tEXtSeal\0%b;" % mark, data.rindex(b"IEND") - 4
        return (
            data[:at] + (len(chunk) - 4).to_bytes(4) + chunk + crc32(chunk).to_bytes(4) + data[at:]
        )
    if not data.startswith(b"%PDF"):
        return data + b"<!--%b-->\n" % mark
    at = data.rindex(b"startxref")  # after everything that has an offset
    return data[:at] + b"%%%b\n" % mark + data[at:]


def claimed_owner(path: Path) -> str:
    """The owner in a file's seal, from a quick look that does not check the rest."""
    if not (path.is_file() and os.access(path, os.R_OK)):
        return ""
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - _NEAR_THE_END, 0))
        seal = _SEAL.search(file.read())
    return seal[1].decode() if seal else ""


def owner_of(path: Path) -> str:
    """The owner in a file's seal, or nothing unless the file is ours and untouched."""
    data = path.read_bytes() if path.is_file() else b""
    seal = _SEAL.search(data, max(len(data) - _NEAR_THE_END, 0))
    if seal and seal[2] == _hash(data[: seal.start()] + data[seal.end() :]):
        return seal[1].decode()
    return ""
