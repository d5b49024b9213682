"""What the crew's earlier missions have left behind."""

import re
from collections.abc import Mapping

from heistpress.adventure import campaign
from heistpress.adventure.campaign import latest, logged
from heistpress.engine.draws import always
from heistpress.engine.fields import PUBLIC, Field, Fields, Values
from heistpress.engine.forms import LINE_LIMIT, TEXT, ListOf, Text, Texts, Word, no_repeats
from heistpress.engine.pronouns import Pronouns
from heistpress.engine.prose import Variable
from heistpress.errors import Mistake

MET = {"both": ("politics", "profit"), "politics": ("politics",), "profit": ("profit",), "none": ()}
MOST_STANDING, MOST_FACTIONS = 9, 200
_BETWEEN = ": "

PLACE = logged("place", "Where it went.")
CLAIM = logged("claim", "What it was for.")
FACTION = logged("faction", "Whom it crossed.")
FACE = logged("face", "Who spoke for them.", Text(limit=80))
PRONOUNS = logged("pronouns", "That person's.", Pronouns(), "they/them")
LOOK = logged("look", "And what people notice.")
OUTCOME = logged("met", f"The objectives: {', '.join(MET)}.", Word(tuple(MET)), "none")
PERIL = logged("peril", "The peril, if it struck.")
COLUMNS = (campaign.TITLE, PLACE, CLAIM, FACTION, FACE, PRONOUNS, LOOK, OUTCOME, PERIL)


def _standing(line: str) -> str:
    match = re.fullmatch(r"(.+?):? ([-+]?[0-9]{1,9})", line)
    if not match or abs(int(match[2])) > MOST_STANDING:
        raise Mistake(
            f'"{line[:60]}" needs a faction and a number from -{MOST_STANDING} to {MOST_STANDING},'
            ' as in "the Moth Synod: -2".'
        )
    return f"{match[1]}{_BETWEEN}{int(match[2])}"


def standings_in(lines: Texts) -> dict[str, int]:
    pairs = (line.rpartition(_BETWEEN) for line in lines)
    return {faction: int(number) for faction, _, number in pairs}


def as_lines(standings: Mapping[str, int]) -> Texts:
    # A name may hold a colon, which must not be taken for the one before its number.
    return tuple(
        f"{name.replace(_BETWEEN, ', ')}{_BETWEEN}{number}" for name, number in standings.items()
    )


STANDING: Field[Texts] = Field(
    "campaign.standing",
    ListOf(
        Text(free=False, tidy=_standing, limit=LINE_LIMIT + 10),
        0,
        MOST_FACTIONS,
        check=lambda lines: no_repeats(tuple(line.rpartition(_BETWEEN)[0] for line in lines)),
        shown=standings_in,
        between=_BETWEEN,
    ),
    always(()),
    "With each faction, before this mission: below 0 is a grudge, and above 0 a favour.",
    PUBLIC,
)
FAVOURS: Field[Texts] = Field(
    "campaign.favours", ListOf(TEXT, 0, 6), always(()), "Each may be called in once.", PUBLIC
)
ECHOES: Field[Texts] = Field(
    "campaign.echoes", ListOf(TEXT, 0, 6), always(()), "What earlier missions bring to this one."
)
FIELDS: Fields = (campaign.NUMBER, campaign.PREVIOUSLY, STANDING, FAVOURS, ECHOES, *COLUMNS)


def most_crossed(standings: Mapping[str, int]) -> str:
    """Of equal grudges, the oldest."""
    return min(standings, key=standings.__getitem__, default="")


def _nemesis(values: Values, path: str) -> str:
    return most_crossed(standings_in(values[STANDING])) or "an old enemy"


VARIABLES: dict[str, Variable] = {
    "lastplace": latest(PLACE, "your last port"),
    "lastfaction": latest(FACTION, "the last lot"),
    "nemesis": _nemesis,
}
