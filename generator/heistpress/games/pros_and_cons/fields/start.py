"""The first scene: an answer to each starting question, and two alternatives."""

from dataclasses import replace
from operator import contains

from heistpress.engine.draws import group_of, joined, loosely, pick, within
from heistpress.engine.fields import Draw, Field, Fields, Slot
from heistpress.engine.forms import PHRASE, TEXT, ListOf, Text, Texts, repeats_allowed
from heistpress.engine.tables import ANY, Pool
from heistpress.games.pros_and_cons.fields.pull import WHO
from heistpress.games.pros_and_cons.fields.venue import SITE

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
ALTERNATIVES = tuple(map(_alternatives, ANSWERS))
LINK = Field(
    "start.link",
    TEXT,
    joined(pick("targets.link", TARGET), SITE.pick("cut")),
    "What the target is good for inside, and the cut to the venue.",
)


def _other_links(slot: Slot) -> list[Pool]:
    targets = map(slot.tables.current, slot[ALTERNATIVES[1]])
    return [slot.tables.pool("targets.link", target) for target in targets]


def _links_fit(links: Texts, slot: Slot) -> bool:
    pools = _other_links(slot)
    return len(links) == len(pools) and all(map(contains, pools, links))


OTHER_LINKS: Field[Texts] = Field(
    "start.alternatives.link",
    ListOf(TEXT, 1, 2, check=repeats_allowed),
    Draw(lambda slot: tuple(map(slot.stream.weighted, _other_links(slot))), _links_fit),
    "What each of those targets is good for.",
)
FIELDS: Fields = (SCENE, *ANSWERS, LINK, *ALTERNATIVES, OTHER_LINKS)
