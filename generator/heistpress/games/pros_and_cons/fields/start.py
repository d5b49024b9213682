"""The first scene: an answer to each starting question, and two alternatives."""

from dataclasses import replace

from heistpress.engine.draws import group_of, loosely, pick, within
from heistpress.engine.fields import Draw, Field, Fields, Slot
from heistpress.engine.forms import PHRASE, ListOf, Text, Texts
from heistpress.engine.tables import ANY
from heistpress.games.pros_and_cons.fields.pull import WHO

_ANY_SCENE = loosely(pick("scenes", WHO))


def _scene(slot: Slot) -> str:
    if where := slot.clue("start.where"):
        return slot.tables.keys("places").get(slot.tables.current(where), ANY)
    return str(_ANY_SCENE.make(slot))


SCENE = Field(
    "start.scene",
    Text(needed=True, tidy=str.casefold),
    replace(_ANY_SCENE, make=_scene),
    "The kind of place, which the answers are drawn to suit.",
)


def _answer(key: str, table: str, help: str) -> Field[str]:
    return Field(f"start.{key}", PHRASE, loosely(pick(table, SCENE)), help)


def _alternatives(answer: Field[str]) -> Field[Texts]:
    pool = group_of(answer.draw.table, SCENE)
    draw: Draw[Texts] = Draw(
        lambda slot: tuple(slot.stream.sample(pool(slot), 2, avoid=[slot.key(answer)])),
        lambda value, slot: within(pool)(value, slot) and slot[answer] not in value,
    )
    return Field(answer.path.replace(".", ".alternatives."), ListOf(PHRASE, 1, 2), draw)


TARGET = _answer("target", "targets", "What they are lifting first.")
ANSWERS = (
    _answer("where", "places", "Where the crew is."),
    TARGET,
    _answer("disguise", "disguises", "How they are disguised."),
    _answer("obstacle", "obstacles", "What has just gone wrong."),
)
FIELDS: Fields = (SCENE, *ANSWERS, *map(_alternatives, ANSWERS))
