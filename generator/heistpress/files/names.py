"""File names and addresses that work on every system."""

import re
from hashlib import sha256

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def short_hash(text: str) -> str:
    return sha256(text.encode("utf-8", "surrogateescape")).hexdigest()[:8]


def slug(text: str) -> str:
    """Lower-case ASCII, and never empty."""
    from slugify import slugify

    name = slugify(
        re.sub("['’]", "", text), max_length=60, entities=False, decimal=False, hexadecimal=False
    )
    if not name:
        return f"heist-{short_hash(text)}"
    return f"{name}-heist" if _RESERVED_ON_WINDOWS.fullmatch(name) else name
