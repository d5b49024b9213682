"""Who the crew is up against."""

from heistpress.engine import people
from heistpress.engine.draws import pick
from heistpress.engine.fields import IN_PASSING, PUBLIC, Field, Fields
from heistpress.engine.forms import NAME, PHRASE, TEXT
from heistpress.engine.pictures import likeness, picture
from heistpress.engine.pronouns import Pronouns
from heistpress.games.pros_and_cons.fields.pull import JUSTIFICATION, STRENGTH, WEAKNESS, WHO

PRONOUNS = Field(
    "mark.pronouns",
    Pronouns(),
    people.pronouns_of("mark.name"),
    "Any set, such as she/her, they/them or xe/xem/xyr.",
    PUBLIC,
)
MARK = Field(
    "mark.name",
    NAME,
    people.name(PRONOUNS),
    "Other text says {mark} or {surname}, and follows a change here.",
    PUBLIC,
)
IDENTITY = Field(
    "mark.identity", PHRASE, pick("identities", WHO), "Finishes “The mark is …”.", PUBLIC
)
STRENGTH_TELL = Field(
    "mark.strength_tell", TEXT, pick("strength_tells", STRENGTH), "How the strength shows."
)
WEAKNESS_TELL = Field(
    "mark.weakness_tell", TEXT, pick("weakness_tells", WEAKNESS), "How the weakness shows."
)
LEVER = Field(
    "mark.lever", TEXT, pick("weakness_tells.lever", WEAKNESS_TELL), "How the crew could use it."
)
HAND = Field(
    "mark.right_hand", NAME, people.name(unlike=MARK), "The name of the mark's right hand: {hand}."
)
HAND_IS = Field("mark.right_hand_is", PHRASE, pick("right_hands", WHO), "Who the right hand is.")
RACKET = Field(
    "mark.racket",
    PHRASE,
    pick("identities.racket", IDENTITY),
    "What the mark is up to: {racket}.",
    IN_PASSING,
)
VICTIMS = Field(
    "mark.victims",
    PHRASE,
    pick("identities.victims", IDENTITY),
    "Who pays for it: {victims}.",
    IN_PASSING,
)

FIELDS: Fields = (
    MARK,
    PRONOUNS,
    WHO,
    IDENTITY,
    RACKET,
    VICTIMS,
    Field("mark.look", PHRASE, pick("looks"), "What people notice first.", PUBLIC),
    likeness("mark"),
    picture("mark.picture", "the mark", PUBLIC),
    Field("mark.manner", TEXT, pick("manners"), "Something for you to act out."),
    JUSTIFICATION,
    Field(
        "mark.justification_tell",
        TEXT,
        pick("justification_tells", JUSTIFICATION),
        "How the justification shows.",
    ),
    STRENGTH,
    STRENGTH_TELL,
    WEAKNESS,
    WEAKNESS_TELL,
    LEVER,
    HAND,
    HAND_IS,
)
