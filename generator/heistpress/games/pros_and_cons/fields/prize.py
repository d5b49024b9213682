"""What the crew is after, and why."""

from heistpress.engine.draws import loosely, pick
from heistpress.engine.fields import IN_PASSING, PUBLIC, Draw, Field, Fields
from heistpress.engine.forms import PHRASE, TEXT, Word
from heistpress.games.pros_and_cons.fields.pull import REASON, WHAT

SIZES = ("small", "large", "living")
ITEM = Field("prize.item", PHRASE, pick("prizes", WHAT), "The thing itself.", PUBLIC)


def _detail(name: str) -> Draw[str]:
    return pick(f"prizes.{name}", ITEM, WHAT)


SHORT = Field("prize.short", PHRASE, _detail("short"), "Its short name: {prize}.", IN_PASSING)
JOB = Field("prize.job", PHRASE, _detail("job"), "Finishes “You have come to …”: {job}.", PUBLIC)
SIZE = Field(
    "prize.size", Word(SIZES), loosely(_detail("size")), "small, large or living.", IN_PASSING
)
HOOK = Field("hook", TEXT, pick("hooks", REASON), "What ties this crew to this mark.", PUBLIC)

FIELDS: Fields = (
    WHAT,
    ITEM,
    SHORT,
    JOB,
    SIZE,
    Field("prize.kept", PHRASE, _detail("kept"), "How it is kept. The players don't see this."),
    Field("prize.impossible", TEXT, _detail("impossible"), "Why nobody has done it.", PUBLIC),
    REASON,
    HOOK,
)
