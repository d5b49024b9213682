"""Heists in bulk, and heists at their limits."""

import re
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from itertools import count
from unittest.mock import patch

import yaml

from heistpress import make_heist
from heistpress.api import source_of
from heistpress.engine.chance import Stream
from heistpress.engine.finding import numbered_as
from heistpress.engine.forms import LINE_LIMIT, NAME, Entry, Text, listed
from heistpress.engine.generate import generate
from heistpress.engine.headings import with_motif
from heistpress.engine.outline import nest
from heistpress.files.heist_file import load_request
from heistpress.files.packs import own_tables


class Sample:
    """Heists from the seeds many-1, many-2 and so on, each made once for all tests."""

    def __init__(self, game, tables):
        self.request = load_request(source_of(seed="many", game=game, tables=tables))
        self.heists, self.offered = [], set()

    def first(self, count):
        with noting_pools(self.offered):
            for number in range(len(self.heists), count):
                self.heists.append(generate(numbered_as(self.request, number + 1)))
        return self.heists[:count]


@contextmanager
def noting_pools(offered):
    """Adds to `offered` every entry that a draw could have given."""
    draw = Stream.weighted

    def noting(stream, pool, avoid=()):
        offered.update(pool)
        return draw(stream, pool, avoid)

    with patch.object(Stream, "weighted", noting):
        yield


sample = cache(Sample)


def many(game, count=2000, tables=()):
    return sample(game, tuple(tables)).first(count)


def texts(heist):
    """Each path with each piece of its finished text."""
    return [(path, text) for path in heist.raw for text in listed(heist.filled(path))]


def secrets(heist):
    """Text that players must not see. Room names, being on the plan, are too short to count."""
    public = " ".join(text for path, text in texts(heist) if path in heist.game.public_paths)
    hidden = (text for path, text in texts(heist) if path not in heist.game.public_paths)
    return [heist.seed, *(text for text in hidden if len(text) > 30 and text not in public)]


@cache
def longest(game, players, seed="longest"):
    """A heist in which every table gives its longest entries, all at once."""
    heist = make_heist(seed=seed, game=game, players=players)
    tables, raw = own_tables(heist.game), dict(heist.raw)

    def by_length(table, path):
        prose = replace(heist, raw=dict(raw)).prose
        return sorted(tables.keys(table), key=lambda text: -len(prose.fill(text, path)))

    for _ in range(2):  # the second time, with the longest words in the placeholders
        for path, value in heist.raw.items():
            field = heist.game.outline[path]
            if field.form is NAME and not field.draw.table:
                raw[path] = f"{by_length('given_names', path)[0]} {by_length('surnames', path)[0]}"
            elif path == "title":
                motifs = next(table for table in tables.groups if table.endswith(".motifs"))
                raw[path] = with_motif(by_length("titles", path)[0], by_length(motifs, path)[0])
            elif field.draw.table in tables.groups and (
                field.form.free or isinstance(field.form, Entry)
            ):
                entries = by_length(field.draw.table, path)
                raw[path] = entries[0] if isinstance(value, str) else tuple(entries[: len(value)])
    return replace(heist, raw=with_rooms_renamed(raw, heist.raw["venue.rooms"]))


def with_rooms_renamed(raw, old):
    """Puts the new rooms wherever the old were named. The prize is in the first, the longest."""
    if raw["venue.rooms"] == old:
        return raw
    prize_first = sorted(old, key=lambda room: room != raw["venue.prize_room"])
    new = dict(zip(prize_first, raw["venue.rooms"], strict=True))
    name = re.compile("|".join(map(re.escape, sorted(old, key=len, reverse=True))))

    def renamed(value):
        if isinstance(value, tuple):
            return tuple(map(renamed, value))
        return name.sub(lambda found: new[found[0]], value) if isinstance(value, str) else value

    return {path: renamed(value) for path, value in (raw | {"venue.rooms": old}).items()}


def crammed(game, players, line=LINE_LIMIT, markdown=9000):
    """A file whose sentences are all `line` characters long. Its words are w00001x and so on."""
    heist = make_heist(seed="long", game=game, players=players)
    words = (f"w{number:05}x" for number in count())

    def some(characters):
        return " ".join(next(words) for _ in range(characters // 8))

    def is_prose(path):
        form = heist.game.outline[path].form
        plain_text = type(getattr(form, "item", form)) is Text and not getattr(form, "between", "")
        return plain_text and form.free and form.limit == LINE_LIMIT

    long = {
        path: some(line) if isinstance(value, str) else [some(line) for _ in value]
        for path, value in heist.raw.items()
        if is_prose(path)
    }
    long["briefing"] = f"{some(markdown - 1000)}\n\n- {some(900)}"
    long["notes"] = f"# {some(20)}\n\n{some(markdown - 100)}"
    return yaml.safe_dump({"game": game, "seed": "long", "players": players, **nest(long)})
