"""What every game's campaign has: a count, a recap and a log. `heistpress next` writes them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from heistpress.engine.chance import Stream
from heistpress.engine.crew import CREWMATES, PLAYERS
from heistpress.engine.draws import always
from heistpress.engine.fields import PUBLIC, Field, Rows, Values
from heistpress.engine.forms import LINE_LIMIT, NAME, TEXT, Form, Number, T, Text, Value, listed
from heistpress.engine.heist import Heist, Request
from heistpress.engine.prose import Prose, Variable, surname
from heistpress.engine.reroll import own_words
from heistpress.errors import Mistake

SEASON, MOST_IN_A_CAMPAIGN = 6, 99
NUMBER = Field(
    "campaign.number",
    Number(1, MOST_IN_A_CAMPAIGN),
    always(1),
    "Which of this crew's jobs this is. heistpress next writes the one after it.",
    PUBLIC,
)
PREVIOUSLY = Field(
    "campaign.previously",
    Text(limit=8 * LINE_LIMIT),
    always(""),
    "What happened last time, to read aloud.",
    PUBLIC,
)
LOG = Rows("campaign.log", "earlier job", SEASON, lambda slot: slot.rows_given("campaign.log"))
Entry = dict[Field[str], str]  # of the log


def logged(key: str, help: str, form: Form[str] = TEXT, usual: str = "") -> Field[str]:
    return Field(f"{LOG.path}.*.{key}", form, always(usual), help, PUBLIC)


TITLE = logged("title", "One of the last six, oldest first.")


def latest(column: Field[str], otherwise: str) -> Variable:
    """A placeholder for something in the log's last row."""
    return lambda values, path: ("", *values.column(column))[-1] or otherwise


def log_of(values: Values, columns: Iterable[Field[str]]) -> list[Entry]:
    cells = {column: values.column(column) for column in columns}
    return [dict(zip(cells, row, strict=True)) for row in zip(*cells.values(), strict=True)]


def following(request: Request, old: Heist, log: list[Entry]) -> dict[str, Value]:
    """The crew as it was left, with the count and the log moved on.

    In the GM's own words, a placeholder meant the old job's people, so their names are written in.
    """
    if old.drawn[NUMBER] == MOST_IN_A_CAMPAIGN:
        raise Mistake(request.at(NUMBER.path, f"a campaign stops at {MOST_IN_A_CAMPAIGN}."))
    past = {name: source for name, source in old.game.variables.items() if name not in CREWMATES}
    prose, own = Prose(old.drawn, past, old.drawn[old.game.pronouns]), own_words(request)

    def settled(path: str, value: Value) -> Value:
        if path not in own or isinstance(value, int):
            return value
        if isinstance(value, str):
            return prose.fill(value, path)
        return tuple(prose.fill(item, path) for item in value)

    crew = {
        path: settled(path, value)
        for path, value in old.raw.items()
        if path.startswith("crew.") and not path.endswith(".epilogue")
    }
    rows = enumerate(log[-SEASON:], 1)
    return {
        **crew,
        **{column.at(row): text for row, entry in rows for column, text in entry.items()},
        PLAYERS.path: old.drawn[PLAYERS],
        NUMBER.path: old.drawn[NUMBER] + 1,
    }


def has_namesakes(heist: Heist) -> bool:
    """Whether two people outside the crew could be taken for each other."""
    people = (path for path in heist.raw if path.endswith(".name") and "crew." not in path)
    names = {str(heist.filled(path)) for path in people if heist.game.outline[path].form is NAME}
    return len({surname(name) for name in names}) < len(names)


def by_path(values: Mapping[Field[T], T], row: int = 0) -> dict[str, Value]:
    return {field.at(row): value for field, value in values.items()}


class Sequel:
    """Makes the choices for a next job, with chance that is kept apart from its fields'."""

    def __init__(self, request: Request, old: Heist, seed: str) -> None:
        self.request, self.old, self.seed, self.tables = request, old, seed, request.tables
        self.stream = Stream("sequel", seed)

    def line(self, table: str, *groups: str) -> str:
        return self.stream.weighted(self.tables.pool(table, *groups))

    def recap(self, *lines: str) -> str:
        """Its placeholders mean the old job's people and places."""
        return " ".join(self.old.prose.fill(line, PREVIOUSLY.path) for line in lines if line)

    def unused(self, table: str, used: Iterable[str], *groups: str) -> str:
        """An entry that the campaign has not had, while the table has one."""
        pool = self.tables.pool(table, *groups)
        avoid = {self.tables.current(text) for text in used}
        return self.stream.weighted(pool, avoid)

    def asking_for(self, given: Mapping[str, Value]) -> Request:
        """A job whose file was held back from a site is followed by a draft."""
        for path, value in given.items():
            limit = self.request.game.outline[path].form.limit
            if any(len(text) > limit for text in listed(value)):
                raise Mistake(
                    f"the next heist's {path} would have over {limit:,} characters."
                    " Shorten that text, or the names in it."
                )
        was = self.request.publication
        draft = bool(was.draft or was.date or was.reveal)
        return Request(
            self.request.game,
            self.tables,
            self.seed,
            given,
            packs=self.request.packs,
            publication=replace(was, draft=draft, date="", reveal=""),
        )
