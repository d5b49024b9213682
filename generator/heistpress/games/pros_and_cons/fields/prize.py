"""What the crew is after, and why."""

from dataclasses import replace

from heistpress.engine.draws import joined, loosely, one_of, pick, worked_out
from heistpress.engine.fields import IN_PASSING, PUBLIC, Draw, Field, Fields, Slot
from heistpress.engine.forms import PHRASE, TEXT, Word
from heistpress.engine.tables import ANY, Pool
from heistpress.games.pros_and_cons.fields.pull import JOKER_KEY, REASON, WHAT, WHO

SIZES = ("small", "large", "living")
HAULS = Word((*SIZES, "beast", "delivery", "fixed"))
ITEM = Field("prize.item", PHRASE, pick("prizes", WHAT), "The thing itself.", PUBLIC)


def _detail(name: str) -> Draw[str]:
    return pick(f"prizes.{name}", ITEM, WHAT)


SHORT = Field("prize.short", PHRASE, _detail("short"), "Its short name: {prize}.", IN_PASSING)
JOB = Field("prize.job", PHRASE, _detail("job"), "Finishes “You have come to …”: {job}.", PUBLIC)
SIZE = Field(
    "prize.size", Word(SIZES), loosely(_detail("size")), "small, large or living.", IN_PASSING
)
HOOK = Field("hook", TEXT, pick("hooks", REASON), "What ties this crew to this mark.", PUBLIC)


def _haul(slot: Slot) -> str:
    """The entry's own, unless the GM has given the prize another size."""
    tables, item, size = slot.tables, slot.key(ITEM), slot[SIZE]
    if (own := tables.first(item, "haul")) and size in tables.detail(item, "size"):
        return own
    return "delivery" if slot.key(WHAT) == JOKER_KEY else size


def _haul_left_behind(haul: str, slot: Slot) -> bool:
    resized = haul == slot.tables.first(slot.key(ITEM), "haul")
    return haul != _haul(slot) and (resized or SHORT.draw.stray(slot[SHORT], slot))


HAUL = Field(
    "prize.haul",
    HAULS,
    replace(worked_out(_haul), stray=_haul_left_behind, table="prizes.haul"),
    f"Decides the getaways: {', '.join(HAULS.words)}.",
    IN_PASSING,
)


def _load(slot: Slot) -> Pool:
    carried = {"{prize}": 1} if slot[HAUL] not in ("delivery", "fixed") else {}
    own = slot.tables.detail(slot.key(ITEM), "load")
    return own or carried or slot.tables.pool("spare_loads")


LOAD = Field(
    "prize.load", PHRASE, one_of(_load, table="prizes.load"), "What is carried out: {load}."
)


def _ties(slot: Slot) -> Pool:
    who, what = slot.key(WHO), slot.key(WHAT)
    return slot.tables.pool("ties", f"{who} {what}", f"{ANY} {what}", f"{who} {ANY}")


TIE = Field(
    "prize.tie",
    TEXT,
    joined(one_of(_ties, table="ties"), pick("prizes.stake", ITEM)),
    "Why this mark has, or fears, this prize.",
    PUBLIC,
)

FIELDS: Fields = (
    WHAT,
    ITEM,
    SHORT,
    JOB,
    SIZE,
    HAUL,
    LOAD,
    Field("prize.kept", PHRASE, _detail("kept"), "How it is kept. The players don't see this."),
    Field("prize.impossible", TEXT, _detail("impossible"), "Why nobody has done it.", PUBLIC),
    Field("prize.handling", TEXT, pick("prizes.handling", ITEM, HAUL), "What it takes to move it."),
    TIE,
    REASON,
    HOOK,
)
