"""What packs change besides the tables: a setting's name, look, wording and defaults."""

from typing import Any, NamedTuple

from heistpress.engine.forms import Value

# What each part of a theme may be. `pages` and `art` draw them.
CHOICES = {
    "font": ("poster", "manifest", "marquee", "console", "comic"),
    "ornament": ("blueprint", "chart", "deco", "circuit", "bunting"),
    "furniture": ("modern", "antique", "vintage", "spacecraft", "homely"),
    "surroundings": ("trees", "stones", "space"),
    "cover": ("night", "antique", "jazz", "orbit", "daylight"),
    "faces": ("modern", "antique", "twenties", "spacers", "children"),
    "sheets": ("full", "simple"),
}


class Theme(NamedTuple):
    font: str = "poster"
    accent: str = "#c8102e"
    accent_on_black: str = "#ff7a85"
    ornament: str = "blueprint"
    furniture: str = "modern"
    surroundings: str = "trees"
    cover: str = "night"
    faces: str = "modern"
    sheets: str = "full"


class Setting(NamedTuple):
    """All of it is public. What is empty is left as the game has it."""

    theme: Theme
    name: str = ""
    about: str = ""
    words: str = ""  # all the game's short texts, as JSON, which can be hashed
    rules: tuple[tuple[str, str], ...] = ()  # a heading's key, and its new paragraph
    defaults: tuple[tuple[str, Value], ...] = ()  # by path
    portraits: tuple[tuple[str, str], ...] = ()  # an entry, and how its people are drawn

    @classmethod
    def from_plain(cls, stored: Any) -> "Setting":
        """As a cache gives it back."""
        return cls(Theme(*stored[0]), *stored[1:])
