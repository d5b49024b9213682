"""Letters, clippings and pictures of the GM's own, each to be printed alone."""

from dataclasses import replace

from heistpress.engine.draws import always
from heistpress.engine.fields import IN_PASSING, Field, Fields, Rows, Slot
from heistpress.engine.forms import MARKDOWN, NAME_LIMIT, Text, Word
from heistpress.engine.game import Part
from heistpress.engine.pictures import PAGE, picture
from heistpress.errors import Mistake

HANDOUTS = Rows("handouts", "handout", 20, lambda slot: slot.rows_given("handouts"))
WORDS = Field("handouts.*.text", MARKDOWN, always(""), "What it says. Markdown.")
PICTURE = picture("handouts.*.picture", "it", side=PAGE)

FOR_PLAYERS = Part(
    "handouts",
    "Handout",
    "players",
    "handout",
    True,
    each="handout",
    folder="own",
    needs="handouts",
)
HELD_BACK = replace(FOR_PLAYERS, audience="gm", template="held-back", handed_over=True)
TABLES = Part("tables", "Tables to roll on", "gm", default=True, folder="own", needs="own_tables")


def _not_empty(title: str, slot: Slot) -> None:
    if not (title or slot[WORDS] or slot[PICTURE]):
        raise Mistake("this handout is empty. Give it a title, a text or a picture.")


FIELDS: Fields = (
    Field("handouts.*.title", Text(limit=NAME_LIMIT), always(""), "Its heading.", check=_not_empty),
    WORDS,
    PICTURE,
    Field(
        "handouts.*.form",
        Word(("letter", "clipping", "note")),
        always("letter"),
        "What it looks like: letter, clipping or note.",
        IN_PASSING,
    ),
    Field(
        "handouts.*.for",
        Word(("gm", "players")),
        always("gm"),
        "players, to put it in their packet; or gm, to hand it over in play.",
        IN_PASSING,
    ),
)
