"""The manner in which a place is built, from the words that describe it."""

import re
from typing import NamedTuple

from heistpress.engine.chance import Stream


class Manner(NamedTuple):
    words: str
    roofs: tuple[str, ...]  # in roofs.py
    windows: str  # in walls.py
    crown: str  # in crowns.py
    horizons: tuple[str, ...]  # in backdrop.py
    trees: tuple[str, ...]  # in planting.py


TOWN, COUNTRY = ("city",), ("hills", "mountains")
MANNERS = (
    Manner("castle|fort|fortress|jail|prison|citadel|keep|château|gaol|barracks",
           ("battlements",), "arched", "turrets", COUNTRY, ("pine",)),
    Manner("shrine|temple|worship|church|abbey|chapel|cathedral|monastery|devout|wedding",
           ("gable",), "arched", "spire", ("hills", "city"), ("cypress",)),
    Manner("works|warehouse|laundry|depot|plant|factory|scrapyard|mill|foundry|brewery|garage",
           ("sawtooth", "barrel"), "paned", "stacks", TOWN, ("lamp",)),
    Manner("marble|court|courthouse|museum|embassy|bank|ministry|department|academy|palace|stately"
           "|theatre|opera|baths|library|legation|gallery|exchange",
           ("mansard", "hip"), "arched", "dome", TOWN, ("cypress", "round")),
    Manner("casino|club|nightclub|resort|bar|motel|hotel|funfair|film|show|fair|speakeasy|holiday",
           ("flat", "barrel"), "ribbon", "sign", ("city", "mountains"), ("palm",)),
    Manner("office|smart|clinic|airport|headquarters|campus|spaceport|aerials|lab|laboratory|flats"
           "|freeport|station|observatory|tower",
           ("flat",), "ribbon", "mast", ("city", "mountains"), ("round", "palm")),
)  # fmt: skip
HOUSE = Manner(
    "", ("hip", "gable", "mansard"), "paned", "belfry", COUNTRY, ("round", "pine", "cypress")
)
# What each kind of cover has in place of these.
STAND_INS = {
    "antique": {
        "flat": "hip",
        "sawtooth": "gable",
        "ribbon": "arched",
        "sign": "dome",
        "mast": "spire",
        "city": "spires",
    },
    "jazz": {"ribbon": "paned", "mast": "sign", "city": "skyscrapers"},
    "orbit": {
        **dict.fromkeys(("hip", "gable", "mansard", "battlements", "sawtooth"), "flat"),
        **dict.fromkeys(("turrets", "spire", "belfry", "stacks"), "dish"),
        "dome": "bubble",
        "arched": "round",
        "paned": "ribbon",
    },
    "daylight": {"city": "spires", "mountains": "hills"},
}


class Build(NamedTuple):
    """A manner with its choices made."""

    roof: str
    windows: str
    crown: str
    horizon: str
    tree: str
    words: str
    scenery: str  # a theme's cover
    chance: Stream

    @property
    def antique(self) -> bool:
        return self.scenery == "antique"

    def says(self, words: str) -> bool:
        return _says(words, self.words)


def _says(words: str, text: str) -> bool:
    return bool(re.search(rf"\b(?:{words})\b", text))


def build_for(description: str, scenery: str, chance: Stream) -> Build:
    text, antique = description.casefold(), scenery == "antique"
    unsaid = chance.pick((HOUSE, HOUSE, *MANNERS[:2], MANNERS[3])) if antique else HOUSE
    manner = next((manner for manner in MANNERS if _says(manner.words, text)), unsaid)
    horizons = (
        ("sea",) if _says("clifftop|lakeside|island|lagoon|sands|sea", text) else manner.horizons
    )
    picks = chance.pick(manner.roofs), manner.windows, manner.crown, chance.pick(horizons)
    roof, windows, crown, horizon = (STAND_INS.get(scenery, {}).get(each, each) for each in picks)
    return Build(roof, windows, crown, horizon, chance.pick(manner.trees), text, scenery, chance)
