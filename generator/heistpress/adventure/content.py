"""Content notes, from the tags on whatever was drawn."""

from dataclasses import replace

from heistpress.engine.draws import worked_out
from heistpress.engine.fields import PUBLIC, Field, Slot
from heistpress.engine.forms import ListOf, Text, Texts, at_commas


def _with_tags(typed: Texts, slot: Slot) -> Texts:
    """Typed notes add to ours: an edit must not leave a subject without its warning."""
    tagged = slot.tables.tagged
    tags = {tag for text in slot.every_text() if text in tagged for tag in tagged[text]}
    return (*typed, *sorted(tags.difference(typed)))


CONTENT: Field[Texts] = Field(
    "content",
    ListOf(Text(limit=40, needed=True), 0, 30, at_commas),
    replace(worked_out(lambda slot: _with_tags((), slot)), complete=_with_tags),
    "Subjects that players are told of beforehand. Those in our own text are always listed.",
    PUBLIC,
)
