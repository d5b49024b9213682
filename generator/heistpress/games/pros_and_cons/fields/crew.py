"""The players' side."""

from dataclasses import replace

from heistpress.engine.crew import BOND, HANDLE, LIKENESS, MEMBERS, PORTRAIT
from heistpress.engine.draws import pick, several, within
from heistpress.engine.fields import PUBLIC, Draw, Field, Fields, Slot
from heistpress.engine.forms import TEXT, Entry, Form, ListOf, Text, Texts
from heistpress.engine.tables import Pool
from heistpress.games.pros_and_cons.cards import CHARACTER_CARDS, LOWEST_PRO, parse_character_card

_IS_PRO = {str(card): card.number >= LOWEST_PRO for card in CHARACTER_CARDS}


def _two_aces(typed: Texts, slot: Slot) -> Texts:
    return (*typed, *slot.stream.sample(slot.tables.pool("aces"), 2 - len(typed), avoid=typed))


ACES = Field(
    "crew.aces",
    ListOf(Entry("aces"), 1, 2),
    replace(several(2, "aces"), complete=_two_aces),
    "Two entries of the table, or your own.",
    PUBLIC,
)


def _ace_form(position: int, *unlike: Field[str]) -> Draw[str]:
    """What one of the two aces comes to in this heist."""

    def pool(slot: Slot) -> Pool:
        return slot.tables.pool("ace_forms", *slot[ACES][position:][:1])

    def stray(text: str, slot: Slot) -> bool:
        ace = slot.tables.keys("ace_forms").get(slot.tables.current(text), "any")
        return ace != "any" and bool(slot.given(ACES)) and not within(pool)(text, slot)

    return Draw(
        lambda slot: slot.stream.weighted(pool(slot), [slot.key(field) for field in unlike]),
        within(pool),
        stray,
        table="ace_forms",
        by=(Field(ACES.path, Entry("aces"), pick("aces")),),  # its groups are named as one ace is
    )


FIRST_ACE = Field("crew.first_ace", TEXT, _ace_form(0), "What the first ace comes to.", PUBLIC)
PROBLEM = Field(
    "crew.problem",
    Entry("problems"),
    pick("problems"),
    "The big problem: an entry of the table, or your own.",
    PUBLIC,
)
PROBLEM_FORM = Field(
    "crew.problem_form", TEXT, pick("problem_forms", PROBLEM), "What it comes to.", PUBLIC
)


def _member(key: str, form: Form[str], draw: Draw[str], help: str) -> Field[str]:
    return Field(f"{MEMBERS}.*.{key}", form, draw, help, PUBLIC)


def _card(slot: Slot) -> str:
    others = slot.others()
    leanings = {_IS_PRO[card] for card in others}
    # While the rest of the crew all lean one way, this member leans the other.
    pool = {card: 1 for card, pro in _IS_PRO.items() if leanings != {pro}}
    return slot.stream.weighted(pool, others)


ROLE = _member(
    "role",
    Entry("roles", "a role", free=False),
    pick("roles", distinct=True),
    "Driver, Hacker, Hitter, Grifter, Mastermind or Thief.",
)
ENERGY = _member(
    "energy",
    Entry("energies", "an energy", free=False),
    pick("energies", distinct=True),
    "Off-kilter, No-nonsense, High-energy, Down-to-earth, Go-getter, Posh or Versatile.",
)
CARD = _member(
    "card",
    Text(free=False, tidy=lambda text: str(parse_character_card(text))),
    Draw(_card),
    "A 2 to 9 of any suit. High suits a pro, low a con.",
)
PAST = _member("hook", TEXT, pick("role_hooks", ROLE, distinct=True), "A past or a want.")

FIELDS: Fields = (
    ACES,
    FIRST_ACE,
    Field("crew.second_ace", TEXT, _ace_form(1, FIRST_ACE), "And the second.", PUBLIC),
    PROBLEM,
    PROBLEM_FORM,
    Field(
        "crew.problem_truth",
        TEXT,
        pick("problem_forms.truth", PROBLEM_FORM),
        "What is really behind it. The players don't see this.",
    ),
    HANDLE,
    ROLE,
    ENERGY,
    CARD,
    _member("fits", TEXT, pick("role_fits", ROLE), "Tasks that earn the role's card."),
    PAST,
    _member("kit", TEXT, pick("role_kit", ROLE, distinct=True), "One thing in their pocket."),
    _member("play", TEXT, pick("energy_lines", ENERGY, distinct=True), "How to play them."),
    BOND,
    LIKENESS,
    PORTRAIT,
    Field(
        f"{MEMBERS}.*.epilogue",
        TEXT,
        pick("role_hooks.epilogue", PAST, distinct=True),
        "A question to ask this player at the end.",
    ),
)
