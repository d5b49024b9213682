"""How a heist file says what a room or a way in is like: "Attic: store, small, level 2, staff"."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from heistpress.engine.forms import LINE_LIMIT, ListOf, Text, Texts, at_commas, no_repeats
from heistpress.errors import Mistake, unknown
from heistpress.plans.brief import FEATURES, KINDS, LEVELS, SIZES, WAY_KINDS, ZONES, Room, Way

MOST_NAMED = 24
_BETWEEN = ": "
_Traits = dict[str, tuple[str, Any]]
_SEEN: _Traits = {"hidden": ("hidden", True), "visible": ("hidden", False)}
_ROOM_TRAITS: _Traits = {
    **{word: ("feature", word) for word in FEATURES},
    **{word: ("kind", word) for word in KINDS},
    **{word: ("size", word) for word in SIZES},
    **{word: ("zone", word) for word in ZONES},
    **{f"level {level}": ("level", level) for level in LEVELS},
    **_SEEN,
}
_WAY_TRAITS: _Traits = {**{word: ("kind", word) for word in WAY_KINDS}, **_SEEN}


def _traits(words: str, known: _Traits, what: str) -> dict[str, Any]:
    for word in (typed := at_commas(words.casefold())):
        if word not in known:
            raise Mistake(unknown(word, f"a word for {what}", known))
    return dict(known[word] for word in typed)


def room_with(room: Room, words: str) -> Room:
    return room._replace(**_traits(words, _ROOM_TRAITS, "a room"))


def way_with(way: Way, words: str) -> Way:
    words, *room = re.split(r"(?i)(?:^|,) ?into ", words, maxsplit=1)
    return way._replace(**_traits(words, _WAY_TRAITS, "a way in"), room=(*room, way.room)[0])


def words_for(thing: Room | Way) -> str:
    hidden = "hidden" * thing.hidden
    if isinstance(thing, Way):
        words: Texts = (thing.kind, hidden, f"into {thing.room}")
    else:
        words = (thing.kind, thing.size, f"level {thing.level}", thing.zone, thing.feature, hidden)
    return ", ".join(filter(None, words))


def named(pairs: Iterable[tuple[str, str]]) -> Texts:
    # A name may hold a colon: doubling its space keeps it apart from the one that follows it.
    return tuple(name.replace(_BETWEEN, ":\xa0") + _BETWEEN + text for name, text in pairs)


def by_name(lines: Texts) -> dict[str, str]:
    pairs = (line.partition(_BETWEEN) for line in lines)
    return {name.replace(":\xa0", _BETWEEN): text for name, _, text in pairs}


_NO_ROOM, _NO_WAY = Room("", "hall", "medium", 0, "public"), Way("", "door", "")


@lru_cache(maxsize=64)
def rooms_in(lines: Texts) -> tuple[Room, ...]:
    return tuple(_room(name, words) for name, words in by_name(lines).items())


@lru_cache(maxsize=4096)
def _room(name: str, words: str) -> Room:
    return room_with(_NO_ROOM._replace(name=name), words)


def ways_in(lines: Texts) -> tuple[Way, ...]:
    return tuple(way_with(_NO_WAY._replace(name=n), words) for n, words in by_name(lines).items())


def _by_name(check: Callable[[str], object]) -> ListOf:
    def tidy(line: str) -> str:
        if _BETWEEN not in f"{line} ":
            raise Mistake(f'"{line[:40]}" needs a name and a colon in front, as in "Attic: …".')
        check(f"{line} ".partition(_BETWEEN)[2].strip())
        return line if _BETWEEN in line else f"{line} "

    return ListOf(
        Text(tidy=tidy, limit=LINE_LIMIT),
        0,
        MOST_NAMED,
        check=lambda lines: no_repeats(tuple(line.partition(_BETWEEN)[0] for line in lines)),
        shown=by_name,
        between=_BETWEEN,
    )


LINES = _by_name(str)
ROOM_WORDS = _by_name(lambda words: room_with(_NO_ROOM, words))
WAY_WORDS = _by_name(lambda words: way_with(_NO_WAY, words))
