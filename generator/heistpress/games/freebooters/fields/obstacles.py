"""What stands between the crew and each objective, room by room."""

from collections.abc import Iterable
from dataclasses import replace

from heistpress.adventure.cast import PART, PEOPLE
from heistpress.adventure.parts import WILD_CARD
from heistpress.engine.draws import detail, group_of, one_of, pick
from heistpress.engine.fields import Field, Fields, Rows, Slot
from heistpress.engine.forms import PHRASE, TEXT, Word
from heistpress.engine.tables import ANY, Pool
from heistpress.games.freebooters.fields.job import POLITICS
from heistpress.games.freebooters.fields.run_sheet import CAST
from heistpress.games.freebooters.fields.venue import SITE
from heistpress.games.freebooters.tracks import COSTS, OBJECTIVES, POSITIONS

USUAL, MOST = 3, 6
WITH_THE_WILD_CARD = "wild"
POSITION, COST = Word(tuple(POSITIONS)), Word(COSTS)


def _rows(objective: str) -> Rows:
    path = f"obstacles.{objective}"
    return Rows(path, "obstacle", MOST, lambda slot: max(USUAL, slot.rows_given(path)))


def _fields(objective: str) -> Fields:
    path, usual = f"obstacles.{objective}.*", pick(_table(objective), POLITICS)

    def candidates(slot: Slot) -> Pool:
        """A dilemma's own obstacles come in order. Spare ones get harder, row by row."""
        pool, spare = usual.pool(slot), slot.tables.pool(usual.table, ANY)
        if pool is not spare and slot.row <= len(pool):
            return {list(pool)[slot.row - 1]: 1}
        wanted = POSITION.words[(slot.row - 1) % len(POSITIONS)]
        return {
            each: 1 for each in spare if wanted in slot.tables.detail(each, "position")
        } or spare

    what = Field(
        f"{path}.what",
        PHRASE,
        replace(usual, make=one_of(candidates, distinct=True).make, pool=candidates),
        "What is in the way.",
    )

    def wishes(slot: Slot) -> Iterable[str]:
        for wish in slot.tables.detail(slot.key(what), "room"):
            yield from _wild_cards_room(slot) if wish == WITH_THE_WILD_CARD else [wish]
        yield "public"

    return (
        what,
        SITE.room(f"{path}.room", wishes, "Where it is met."),
        Field(
            f"{path}.position",
            POSITION,
            detail("position", what, lambda slot: {"risky": 1}),
            f"{', '.join(POSITION.words)}.",
        ),
        Field(
            f"{path}.cost",
            COST,
            detail("cost", what, lambda slot: {"peril": 1}),
            f"What its consequence costs: {', '.join(COST.words)}.",
        ),
        Field(
            f"{path}.consequence",
            TEXT,
            detail("consequence", what, group_of("spare_consequences")),
            "What happens on a partial or a bad roll.",
        ),
    )


def _table(objective: str) -> str:
    return f"claims.politics.{objective}_obstacles"


def _wild_cards_room(slot: Slot) -> list[str]:
    rows = range(1, PEOPLE.rows.count(slot) + 1)
    return [slot.at(CAST.room, row) for row in rows if slot.at(PART, row) == WILD_CARD]


LISTS = tuple(map(_rows, OBJECTIVES))
FIELDS: Fields = tuple(field for objective in OBJECTIVES for field in _fields(objective))
