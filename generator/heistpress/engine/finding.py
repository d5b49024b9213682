"""Looks through the seeds SEED-1, SEED-2 and so on, for heists that suit and don't repeat.

Seeds are skipped and never altered, so each heist found is the one that its seed always gives.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain, count
from typing import NamedTuple
from unicodedata import normalize

from heistpress.engine.drawing import Drawing
from heistpress.engine.generate import as_typed, generate
from heistpress.engine.heist import Heist, Request
from heistpress.engine.tables import Tables
from heistpress.errors import HeistError, closest, unknown

# How many repeats in a row show that the marks, prizes or venues are used up.
THOROUGH, BRISK = 4000, 12
# How many seeds in a row may fail a search. Content notes take a whole heist to work out.
MOST_MISSES, MOST_AVOIDED = 12_000, 150
FILLERS = {"a", "an", "the", "of", "and", "in", "on", "at", "to", "with", "some", "about", "heist"}


class Candidate(NamedTuple):
    request: Request
    drawing: Drawing  # draws only the fields that are looked at


def numbered_as(request: Request, number: int) -> Request:
    origin = request.origin and (*request.origin, f"#{number}")
    return replace(request, seed=f"{request.seed}-{number}", origin=origin)


def content_tags(tables: Tables) -> list[str]:
    return sorted({tag for tags in tables.tagged.values() for tag in tags})


def find_heists(
    request: Request, about: str = "", avoid: Collection[str] = (), patience: int = THOROUGH
) -> Iterator[Heist]:
    """Heists whose mark, prize or venue has each word of `about`, and no content to `avoid`.

    No mark, prize or venue repeats while unused ones remain. It ends when no more can be found.
    """
    first = generate(numbered_as(request, 1)).raw
    fixed = {path: v for path, v in request.given.items() if first.get(path) == v}
    typed = as_typed(replace(request, given={**fixed, **request.options}))
    candidates: Iterator[Candidate] = (
        Candidate(each, replace(typed, seed=each.seed, values={}))
        for each in (numbered_as(request, number) for number in count(1))
    )
    if wanted := _where_to_look(request, about):
        candidates = _only(candidates, lambda found: _mentions(found.drawing, wanted), MOST_MISSES)
    if unwanted := _tags(request.tables, avoid):
        candidates = _only(
            candidates,
            lambda found: unwanted.isdisjoint(generate(found.request)["content"]),
            MOST_AVOIDED,
        )
    paths = [path for path in request.game.headline if path not in fixed]
    chosen = _unrepeated(candidates, paths, BRISK if wanted or unwanted else patience)
    return (generate(each.request) for each in chosen)


def _words(text: str) -> set[str]:
    """Without accents, capitals or plural endings."""
    bare = re.sub(r"\{.*?\}|['’]s\b|[\u0300-\u036f]", "", normalize("NFKD", text).casefold())
    words = set(re.findall(r"[^\W_]+", bare)) - FILLERS
    return {re.sub(r"(?<=..)(?:(?<=ch|sh|ss|.x)es|(?<![su])s)$", "", word) for word in words}


def _where_to_look(request: Request, about: str) -> list[dict[str, set[str]]]:
    """For each word, the fields that can have it, and the entries of theirs that do."""
    if not about.strip():
        return []
    tables, index = request.tables, dict[str, dict[str, set[str]]]()
    for path in request.game.searched:
        field = request.game.outline[path]
        entries = tables.keys(field.draw.table) if field.draw.table else field.form.choices(tables)
        for entry in (*entries, str(request.given.get(path, ""))):
            for word in _words(entry):
                index.setdefault(word, {}).setdefault(path, set()).add(entry)
    if not (words := sorted(_words(about))):
        raise HeistError(f'"{about[:60]}" has no word to look for. Try one such as museum.')
    for word in words:
        if word not in index:
            meant = closest(word, index, cutoff=0.8)
            raise HeistError(
                f'the tables hold nothing of the sort: no mark, prize or venue has "{word[:60]}".'
                + (f' Did you mean "{meant}"?' if meant else " Try another word.")
            )
    return [index[word] for word in words]


def _mentions(drawing: Drawing, wanted: list[dict[str, set[str]]]) -> bool:
    return all(any(drawing[path] in word[path] for path in word) for word in wanted)


def _tags(tables: Tables, typed: Collection[str]) -> set[str]:
    known = {tag.casefold(): tag for tag in content_tags(tables)} if typed else {}
    for tag in typed:
        if tag.casefold() not in known:
            raise HeistError(unknown(tag, "a content note in these tables", known))
    return {known[tag.casefold()] for tag in typed}


def _only(
    candidates: Iterator[Candidate], suits: Callable[[Candidate], bool], most_misses: int
) -> Iterator[Candidate]:
    misses = 0
    for candidate in candidates:
        if suits(candidate):
            misses = 0
            yield candidate
        elif (misses := misses + 1) == most_misses:
            return


def _unrepeated(
    candidates: Iterator[Candidate], paths: Sequence[str], patience: int
) -> Iterator[Candidate]:
    used: dict[str, set[object]] = {path: set() for path in paths}

    def is_new(candidate: Candidate, path: str) -> bool:
        return candidate.drawing[path] not in used[path]

    def news(path: str) -> int:
        return sum(is_new(candidate, path) for candidate in passed)

    while True:
        passed: list[Candidate] = []
        for candidate in candidates:
            if all(is_new(candidate, path) for path in used):
                for path in used:
                    used[path].add(candidate.drawing[path])
                passed = []
                yield candidate
                continue
            passed.append(candidate)
            # In a small pack, the unused venues may all belong to marks that have been used.
            rounds, partly = divmod(len(passed), patience)
            if not partly and (rounds == 5 or not all(map(news, used))):
                break
        if not passed:
            return
        del used[min(used, key=news)]
        candidates = chain(passed, candidates)
