"""Lists whose rows each play a part, such as the cast. A GM can add, replace or leave out a row."""

from collections.abc import Mapping
from typing import Any

from heistpress.engine.draws import always, worked_out
from heistpress.engine.fields import Draw, Field, Rows, Slot
from heistpress.engine.forms import Form, ListOf, Texts, Word
from heistpress.errors import Mistake

EXTRA = "extra"
CAST = RIGHT_HAND, SECURITY, INSIDER, WILD_CARD = "right hand", "security", "insider", "wild card"
HOURS = ("first hour", "second hour", "third hour", "last hour")
LEADS = ("person lead", "building lead", "weakness lead")
GETAWAYS = ("first getaway", "second getaway")
_ALL = (*CAST, *HOURS, *LEADS, *GETAWAYS)

LEAVE_OUT: Field[Texts] = Field(
    "leave_out",
    ListOf(Word(_ALL), 0, len(_ALL)),
    always(()),
    "Parts of the cast, timetable, leads or getaways to do without, such as [wild card].",
)


class Parted:
    """Typed rows come first, then one for each part that they leave unplayed.

    A typed row that gives one of the keys `own`, and no part, is an extra.
    """

    def __init__(self, path: str, what: str, parts: Texts, most: int, own: Texts) -> None:
        self.path, self.parts, self.own = path, parts, own
        self.rows = Rows(path, what, most + len(parts), lambda slot: len(self._played(slot)))
        self.part: Field[str] = Field(
            f"{path}.*.part",
            Word((*parts, EXTRA)),
            worked_out(lambda slot: self._played(slot)[slot.row - 1]),
            f"The part that this {what} plays: {', '.join(parts)} or {EXTRA}.",
            check=self._wanted,
        )

    def _played(self, slot: Slot) -> list[str]:
        typed = [
            slot.given(self.part, row)
            or EXTRA * any(slot.clue(f"{self.path}.{row}.{key}", True) for key in self.own)
            for row in range(1, slot.rows_given(self.path) + 1)
        ]
        left = [part for part in self.parts if part not in (*typed, *slot[LEAVE_OUT])]
        return [part or (left.pop(0) if left else EXTRA) for part in typed] + left

    def _wanted(self, part: str, slot: Slot) -> None:
        if part in slot[LEAVE_OUT]:
            raise Mistake(f'leave_out names "{part}". Delete this {self.rows.what}, or that word.')
        if part != EXTRA and part in self._played(slot)[: slot.row - 1]:
            raise Mistake(f'"{part}" is taken by an earlier {self.rows.what}. Write: {EXTRA}')

    def field(self, key: str, form: Form[str], draw: Draw[str], help: str) -> Field[str]:
        return Field(f"{self.path}.*.{key}", form, draw, help)

    def by_part(self, draws: Mapping[str, Draw[str]], otherwise: Draw[str]) -> Draw[str]:
        def chosen(slot: Slot) -> Draw[Any]:
            return draws.get(slot[self.part], otherwise)

        return Draw(
            make=lambda slot: chosen(slot).make(slot),
            fits=lambda value, slot: chosen(slot).fits(value, slot),
            stray=lambda value, slot: chosen(slot).stray(value, slot),
            complete=lambda value, slot: chosen(slot).complete(value, slot),
            pool=lambda slot: chosen(slot).pool(slot),
            mirrors=lambda slot: chosen(slot).mirrors(slot),
        )
