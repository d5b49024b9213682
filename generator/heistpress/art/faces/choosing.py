"""Chooses a face from what a heist says of the person. The seed has no part in it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from heistpress.art.faces.pieces import kit
from heistpress.engine.chance import Stream
from heistpress.engine.crew import MEMBERS
from heistpress.engine.heist import Heist
from heistpress.engine.pictures import Picture

# What follows these in a role is about somebody else: "a dentist whose grandparent…".
_CLAUSE = re.compile(r"\b(?:who|whom|whose|that|which)\b")


class Person(NamedTuple):
    path: str  # such as mark, or cast.2
    name: str
    pronouns: str
    description: str
    public: bool
    picture: Picture | None = None  # the GM's own
    likeness: str = ""  # set when the face has been rerolled


class Face(NamedTuple):
    person: Person
    pieces: dict[str, str]  # by slot


def people_in(heist: Heist) -> Iterator[Person]:
    def text(path: str) -> str:
        return str(heist.filled(path)) if path in heist.raw else ""

    for pattern, keys in heist.game.portraits.items():
        rows = (pattern.replace("*", str(row)) for row in range(1, 99 if "*" in pattern else 2))
        for path in rows:
            if not (name := text(f"{path}.name")):
                break
            said = {key: text(f"{path}.{key}").casefold() for key in keys}
            about = (v if key == "look" else _CLAUSE.split(v)[0] for key, v in said.items())
            public = f"{path}.name" in heist.game.public_paths
            own = heist.pictures.get(str(heist.raw.get(f"{path}.picture")))
            entries = {*said.values(), text(f"{path}.who").casefold()}
            hints = [
                hint.casefold()
                for entry, hint in heist.setting.portraits
                if entry.casefold() in entries
            ]
            description = "\n".join([*hints, *about])
            pronouns, likeness = text(f"{path}.pronouns"), text(f"{path}.likeness").lstrip("0")
            yield Person(path, name, pronouns, description, public, own, likeness)


def faces_of(heist: Heist) -> list[Face]:
    """Everyone's face. Those that players see are chosen first, so no secret can change them."""
    faces: list[Face] = []
    for person in sorted(people_in(heist), key=lambda person: not person.public):
        faces.append(_face_for(person, heist.setting.theme.faces, faces))
    return faces


def _face_for(person: Person, style: str, others: Sequence[Face]) -> Face:
    pieces: dict[str, str] = {}
    pronoun, crew = person.pronouns.partition("/")[0], person.path.startswith(MEMBERS)
    for slot, pool in _pools(pronoun, person.description, style, crew).items():
        # Everyone has their own hair or, if the text leaves no choice, their own expression.
        rivals = [face for face in others if pieces.get("head") in (None, face.pieces["head"])]
        taken = [face.pieces[slot] for face in rivals] if slot in ("head", "expression") else []
        pieces[slot] = Stream("face", person.name + person.likeness, slot).weighted(pool, taken)
    return Face(person, pieces)


@cache
def _cues(style: str) -> list[tuple[re.Pattern[str], dict[str, Any]]]:
    wardrobe = kit()["wardrobe"]
    return [
        (re.compile(rf"(?m)\b(?:{'|'.join(cue['words'])})s?\b"), cue)
        for cue in (*wardrobe["styles"][style].get("cues", ()), *wardrobe["cues"])
    ]


@lru_cache(maxsize=4096)
def _pools(pronoun: str, description: str, style: str, crew: bool) -> dict[str, dict[str, float]]:
    """What each slot may hold, with weights."""
    wardrobe = kit()["wardrobe"]
    own = wardrobe["styles"][style]
    description += f"\n{own['crew']}" if crew and "crew" in own else ""
    cues = [cue for words, cue in _cues(style) if words.search(description)]
    unsuited = wardrobe["unsuited"].get(pronoun or "anyone", wardrobe["unsuited"]["they"])
    pools = {}
    for slot, usual in (wardrobe["usual"] | own.get("usual", {})).items():
        wishes = [cue[slot] for cue in cues if slot in cue] or [usual]
        names = wishes[0]
        for allowed in ([name for name in names if name not in unsuited], *wishes[1:]):
            names = [name for name in names if name in allowed] or names
        names = [own.get("instead", {}).get(name, name) for name in names]
        pools[slot] = {name: float(names.count(name)) for name in names}
    return pools
