"""Marks a file as ours, so that we never replace one that somebody else made or changed.

The mark is a comment that holds the heist's fingerprint and a hash of the rest of the file.
"""

import re
from hashlib import sha256
from pathlib import Path

_SEAL = re.compile(rb"(?:%|<!--)heistpress (\w+) (\w{32})(?:-->)?\n")
_NEAR_THE_END = 200


def _hash(data: bytes) -> bytes:
    return sha256(data).hexdigest()[:32].encode()


def sealed(data: bytes, fingerprint: str) -> bytes:
    mark = b"heistpress %b %b" % (fingerprint.encode(), _hash(data))
    if not data.startswith(b"%PDF"):
        return data + b"<!--%b-->\n" % mark
    at = data.rindex(b"startxref")  # after everything that has an offset
    return data[:at] + b"%%%b\n" % mark + data[at:]


def replaceable(path: Path, fingerprint: str) -> bool:
    """Whether `path` is free, or is our untouched output for the same heist."""
    if not path.is_file():
        return not path.exists() and not path.is_symlink()
    data = path.read_bytes()
    seal = _SEAL.search(data, max(len(data) - _NEAR_THE_END, 0))
    return bool(
        seal
        and seal.groups()
        == (fingerprint.encode(), _hash(data[: seal.start()] + data[seal.end() :]))
    )
