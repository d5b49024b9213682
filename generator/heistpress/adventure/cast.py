"""Who is in the building: the right hand, security, an insider, a wild card, and the GM's own."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from heistpress.adventure.parts import CAST, INSIDER, RIGHT_HAND, SECURITY, WILD_CARD, Parted
from heistpress.adventure.room_tables import past_the_lobby
from heistpress.adventure.venue import Venue
from heistpress.engine import people
from heistpress.engine.draws import detail, group_of, pick, worked_out
from heistpress.engine.fields import SECRET, Draw, Field, Fields, Slot, Values
from heistpress.engine.forms import NAME, PHRASE, TEXT, ListOf, Texts
from heistpress.engine.pictures import likeness, picture
from heistpress.engine.pronouns import Pronouns
from heistpress.engine.prose import Variable, surname

PEOPLE = Parted("cast", "person", CAST, most=8, own=("name", "role"))
PART = PEOPLE.part
# Each part's placeholder, and what it says if the part is left out.
_CALLED = {
    RIGHT_HAND: ("aide", "a deputy"),
    SECURITY: ("chief", "a guard"),
    INSIDER: ("insider", "one of the staff"),
    WILD_CARD: ("wild", "a stranger"),
}
PLACEHOLDERS = {word: f"{{{word}}}" for word, _ in _CALLED.values()}
HAND = "{hand}"
WALK_ONS = 5


class Cast:
    """`roles` says who may play each part. `others` name the people who are not in the cast.

    If the game already has a name for the right hand, that is `hand`.
    """

    def __init__(
        self,
        venue: Venue,
        roles: Mapping[str, Draw[str]],
        others: Sequence[Field[str]],
        hand: Field[str] | None = None,
    ) -> None:
        self.venue, self.others, self.hand = venue, others, hand
        own_pronouns, own_name = {}, {}
        if hand:
            own_name[RIGHT_HAND] = replace(worked_out(lambda slot: HAND), mirrors=lambda _: [hand])
            own_pronouns[RIGHT_HAND] = worked_out(
                lambda slot: people.pronouns_for(
                    slot.clue("cast.*.name", True).replace(HAND, "") or slot[hand], slot.tables
                )
            )
        self.pronouns = PEOPLE.field(
            "pronouns",
            Pronouns(in_sentences=False),
            PEOPLE.by_part(own_pronouns, people.pronouns_of("cast.*.name")),
            "Such as she/her.",
        )
        self.name = PEOPLE.field(
            "name",
            NAME,
            PEOPLE.by_part(own_name, people.distinct_name(self.pronouns, others)),
            "Other text says {aide}, {chief}, {insider} or {wild}, and follows a change here.",
        )
        self.role = PEOPLE.field(
            "role",
            PHRASE,
            PEOPLE.by_part(roles, pick("cast_roles", distinct=True)),
            "Who they are.",
        )
        self.room = venue.room("cast.*.room", self._haunts, "Where they are usually found.")
        self.fields: Fields = (
            self.name,
            self.pronouns,
            self.role,
            self._cue("wants", "cast_wants", "What they are after tonight."),
            self._cue("knows", "cast_knows", "Something that the crew could use."),
            self._cue("voice", "cast_voices", "Something for you to act out."),
            self.room,
            likeness("cast.*", SECRET),
            picture("cast.*.picture", "them"),
            PART,
            Field(
                "spare_names", ListOf(NAME, 1, 12), self._walk_ons(), "For whoever else turns up."
            ),
        )

    def _walk_ons(self) -> Draw[Texts]:
        def make(slot: Slot) -> Texts:
            rows = range(1, PEOPLE.rows.count(slot) + 1)
            names = [
                *(slot[other] for other in self.others),
                *(slot.at(self.name, n) for n in rows),
            ]
            for _ in range(WALK_ONS):
                names.append(people.full_name(slot, slot.tables.pool("given_names"), names))
            return tuple(names[-WALK_ONS:])

        usual = people.name()
        return Draw(make, lambda names, slot: all(usual.fits(name, slot) for name in names))

    def _cue(self, key: str, spare: str, help: str) -> Field[str]:
        return PEOPLE.field(key, TEXT, detail(key, self.role, group_of(spare)), help)

    def _haunts(self, slot: Slot) -> Iterable[str]:
        """People spread out. Those who roam leave the lobby to whoever is posted there."""
        usual = {RIGHT_HAND: "aide_room", WILD_CARD: "wild_room"}.get(slot[PART])
        wishes = [*slot.tables.detail(slot.key(self.role), "room")]
        if usual and not wishes:
            wishes = past_the_lobby(self.venue.pick(usual).pool(slot), slot[self.venue.rooms])
        taken = [slot.at(self.room, row) for row in range(1, slot.row)]
        return [*(wish for wish in wishes if wish not in taken), "staff", "public"]

    def full_name(self, values: Values, part: str) -> str:
        names = dict(zip(values.column(PART), values.column(self.name), strict=True))
        name = names.get(part, "")
        return name.replace(HAND, values[self.hand]) if self.hand else name

    @property
    def variables(self) -> dict[str, Variable]:
        def called(part: str, nobody: str) -> Variable:
            return lambda values, path: surname(self.full_name(values, part)) or nobody

        return {word: called(part, nobody) for part, (word, nobody) in _CALLED.items()}
