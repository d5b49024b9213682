"""Where things go on paper that will be cut or folded. Lengths are millimetres."""

from collections.abc import Sequence
from typing import Any, TypeVar

T = TypeVar("T")

CARD = (63, 88)
COLUMNS, ROWS = 4, 2  # of cards, on a landscape sheet
PILES = "ABCDEFGH"
# A one-sheet book's pages, as the sheet lies in landscape. The top row is upside down.
POCKET = ((5, 4, 3, 2), (6, 7, 8, 1))


def in_order(items: Sequence[T]) -> list[list[T]]:
    """Sheets of cards, filled one after another."""
    size = COLUMNS * ROWS
    return [list(items[start : start + size]) for start in range(0, len(items), size)]


def cut_and_stack(top_first: Sequence[T]) -> list[list[T | None]]:
    """Sheets that give a deck in order when they are piled, cut, stacked A on B and turned over."""
    sheets = len(in_order(top_first))
    face_up = [*reversed(top_first), *[None] * (sheets * len(PILES) - len(top_first))]
    return [face_up[sheet::sheets] for sheet in range(sheets)]


def grid_origin(paper: tuple[float, float]) -> tuple[float, float]:
    """Cards are centred, so that they stay in place when the sheet is turned over."""
    return (paper[1] - COLUMNS * CARD[0]) / 2, (paper[0] - ROWS * CARD[1]) / 2


def card_corner(slot: int, paper: tuple[float, float], back: bool = False) -> tuple[float, float]:
    """A sheet flips on its short edge, so a back is in the mirrored column."""
    row, column = divmod(slot, COLUMNS)
    left, top = grid_origin(paper)
    return round(left + (COLUMNS - 1 - column if back else column) * CARD[0], 2), round(
        top + row * CARD[1], 2
    )


def cut_marks(paper: tuple[float, float]) -> str:
    """Path data for ticks just outside the grid."""
    left, top = grid_origin(paper)
    right, bottom = left + COLUMNS * CARD[0], top + ROWS * CARD[1]
    downs = (
        f"M{left + n * CARD[0]:.2f} {y:.2f}v3"
        for n in range(COLUMNS + 1)
        for y in (top - 3.5, bottom + 0.5)
    )
    acrosses = (
        f"M{x:.2f} {top + n * CARD[1]:.2f}h5"
        for n in range(ROWS + 1)
        for x in (left - 6, right + 1)
    )
    return "".join((*downs, *acrosses))


def card_sides(
    paper: tuple[float, float], backs: bool, cards: Sequence[Any], stacked: bool = False
) -> list[dict[str, Any]]:
    """Each printed side of some sheets of cards, with the place of each card on it."""
    sheets: Sequence[Sequence[Any]] = cut_and_stack(cards) if stacked else in_order(cards)

    def place(slot: int, card: Any, back: bool) -> dict[str, Any]:
        left, top = card_corner(slot, paper, back)
        return {"card": card, "pile": PILES[slot], "left": left, "top": top}

    return [
        {
            "number": number,
            "of": len(sheets),
            "back": back,
            "places": [place(slot, card, back) for slot, card in enumerate(sheet)],
        }
        for number, sheet in enumerate(sheets, 1)
        for back in ((False, True) if backs else (False,))
    ]


def two_sided(backs: bool, count: int) -> list[dict[str, Any]]:
    """Cards that need their backs. On one side of the paper, each back is a card to fold behind."""
    halves = (False,) if backs else (False, True)
    return [{"number": number, "folded": folded} for number in range(count) for folded in halves]


def guides(paper: tuple[float, float]) -> dict[str, Any]:
    """What is drawn on a sheet that lies in landscape, to cut or fold it by."""
    short, long = paper
    creases = "".join(f"M{fold * long / 4:g} 0V{short}" for fold in (1, 2, 3))
    return {
        "view_box": f"0 0 {long} {short}",
        "cut_marks": cut_marks(paper),
        "pocket_pages": POCKET,
        "pocket_creases": f"{creases}M0 {short / 2}H{long}",
        "pocket_cut": f"M{long / 4:g} {short / 2}h{long / 2}",
    }


def booklet_sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page, from 0, on each side of each sheet, outermost sheet first."""
    total = -(-pages // 4) * 4
    pairs = [(total - 1 - side, side) for side in range(total // 2)]
    return [pair[::-1] if side % 2 else pair for side, pair in enumerate(pairs)]
