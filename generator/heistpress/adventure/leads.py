"""Three ways to the prize, each with a clue that can be handed over."""

from heistpress.adventure.cast import PLACEHOLDERS
from heistpress.adventure.parts import LEADS, Parted
from heistpress.adventure.venue import Venue
from heistpress.engine.draws import detail, group_of, one_of, pick
from heistpress.engine.fields import Draw, Fields, Slot
from heistpress.engine.forms import PHRASE, TEXT, Word
from heistpress.engine.tables import Pool

WAYS = Parted("leads", "lead", LEADS, most=3, own=("way",))
CLUE_FORMS = Word(("note", "letter", "rota", "receipt", "clipping", "plan"))


def lead_fields(venue: Venue, by_weakness: Draw[str]) -> Fields:
    ways = venue.pick("person_lead"), venue.pick("building_lead"), by_weakness
    way = WAYS.field(
        "way",
        PHRASE,
        WAYS.by_part(dict(zip(LEADS, ways, strict=True)), pick("spare_leads", distinct=True)),
        "A way to the prize.",
    )
    clue = WAYS.field(
        "clue", TEXT, detail("clue", way, group_of("spare_clues")), "The thing that points to it."
    )

    def source(slot: Slot) -> str:
        entry = slot.key(way)
        wishes = [*slot.tables.detail(entry, "from"), *slot.tables.detail(entry, "room"), "public"]
        # One search should not turn up two clues.
        taken = slot.others()
        places = [
            PLACEHOLDERS.get(wish) or venue.best(wishes[rank:], slot)
            for rank, wish in enumerate(wishes)
        ]
        spare = [PLACEHOLDERS["insider"], PLACEHOLDERS["wild"]]
        return next((place for place in (*places, *spare) if place not in taken), places[0])

    def of_the_clue(name: str, otherwise: str) -> Draw[str]:
        def pool(slot: Slot) -> Pool:
            tables = slot.tables
            ours = slot.key(clue) in tables.detail(slot.key(way), "clue")
            return tables.detail(slot.key(way if ours else clue), name) or {otherwise: 1}

        return one_of(pool)

    return (
        way,
        clue,
        WAYS.field(
            "source", PHRASE, venue.located(source), "The room or person that has the clue."
        ),
        WAYS.field(
            "form",
            CLUE_FORMS,
            of_the_clue("form", "note"),
            f"What the clue looks like: {', '.join(CLUE_FORMS.words)}.",
        ),
        WAYS.field(
            "reads", TEXT, of_the_clue("reads", ""), "The words on it, with / between the lines."
        ),
        WAYS.part,
    )
