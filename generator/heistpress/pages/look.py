"""The choices that change how pages look, and the measurements that follow from them."""

from dataclasses import dataclass
from pathlib import Path

from heistpress.errors import HeistError, unknown

PAPERS = {"letter": (215.9, 279.4), "a4": (210.0, 297.0)}  # mm
SIDE, TOP, BOTTOM = 13, 12, 17
HALF_SIDE = 10
LARGE_POINTS = 14
LARGE_BOTTOM = 31  # the footer is large too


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

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise HeistError(unknown(self.paper, "a paper size", PAPERS))

    @property
    def page(self) -> tuple[float, float]:
        width, height = PAPERS[self.paper]
        return (height / 2, width) if self.half else (width, height)

    @property
    def margins(self) -> tuple[int, int, int]:
        """Top, sides, bottom."""
        bottom = LARGE_BOTTOM + 10 * self.half if self.large_print else BOTTOM + 2 * self.half
        return TOP, HALF_SIDE if self.half else SIDE, bottom

    @property
    def width(self) -> float:
        return round(self.page[0] - 2 * self.margins[1], 1)

    @property
    def height(self) -> float:
        """A hair less than the room on the page, so that rounding never spills a full sheet."""
        return round(self.page[1] - self.margins[0] - self.margins[2] - 0.4, 1)

    @property
    def slack(self) -> float:
        """Height to spare, compared with Letter."""
        return 0 if self.narrow else round(self.page[1] - PAPERS["letter"][1], 1)

    @property
    def narrow(self) -> bool:
        """Whether there is room for only one column."""
        return self.half or self.large_print

    def points(self, size: float) -> float:
        return max(size, LARGE_POINTS) if self.large_print else size
