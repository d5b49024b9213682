"""The choices that change how pages look."""

from dataclasses import dataclass, replace
from pathlib import Path

from heistpress.engine.setting import Setting
from heistpress.errors import HeistError, unknown

PAPERS = {"letter": (215.9, 279.4), "a4": (210.0, 297.0)}  # mm
LARGE_POINTS = 14


@dataclass(frozen=True)
class Look:
    paper: str = "letter"
    ink_saver: bool = False
    large_print: bool = False
    booklet: bool = False
    backs: bool = False
    blank_crew: bool = False
    templates: Path | None = None
    half: bool = False  # the half-size pages inside a booklet
    web: bool = False  # a page of the site
    setting: Setting | None = None  # by default, the game's own

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise HeistError(unknown(self.paper, "a paper size", PAPERS))

    def within(self, setting: Setting | None) -> "Look":
        return replace(self, setting=setting)

    @property
    def page(self) -> tuple[float, float]:
        width, height = PAPERS[self.paper]
        return (height / 2, width) if self.half else (width, height)

    @property
    def narrow(self) -> bool:
        """Whether there is room for only one column."""
        return self.half or self.large_print

    @property
    def switches(self) -> dict[str, bool]:
        """What templates test as `look.ink_saver`, and stylesheets as `@media (--ink-saver)`."""
        names = ("ink_saver", "large_print", "backs", "blank_crew", "half", "narrow", "web")
        return {name: getattr(self, name) for name in names}

    def points(self, size: float) -> float:
        return max(size, LARGE_POINTS) if self.large_print else size
