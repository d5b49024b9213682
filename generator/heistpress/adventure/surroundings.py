"""Whether a place is on a street or cut from rock, by what anybody could say of it."""

import re

from heistpress.plans.brief import Brief


def _words(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(words.split())})s?\b", re.IGNORECASE)


TOWN = _words(
    """street city town downtown avenue plaza alley district quarter bank bar nightclub club pub
    shop pawnshop shopfront showroom store arcade museum gallery library theatre cinema opera
    courthouse ministry department embassy mission police precinct station office headquarters
    firm factory works warehouse depot laundry parlour baths school academy hotel motel flat
    apartment storey casino restaurant exchange tabernacle stadium townhouse"""
)
COUNTRY = _words(
    """country countryside clifftop cliff lakeside lake mountain mountaintop swamp shore sea island
    jungle forest desert moor farm ranch estate stately mansion manor villa castle fort spa resort
    golf sanatorium airport fair"""
)
ROCK = _words("mine cave cavern grotto quarry catacomb burrow warren dune glacier well world plane")


def situated(brief: Brief, words: str) -> Brief:
    """`words` are the place's name and what it is. They count for more than its doors and rooms."""
    if brief.surroundings == "space":
        return brief
    if brief.form == "underground" and ROCK.search(words):
        return brief._replace(surroundings="rock")
    doors = " ".join([way.name for way in brief.ways if not way.hidden] + [brief.rooms[0].name])
    town = 3 * bool(TOWN.search(words)) - 5 * bool(COUNTRY.search(words))
    town += bool(TOWN.search(doors)) - bool(COUNTRY.search(doors))
    if brief.form in ("building", "tower") and town > 0:
        return brief._replace(surroundings="street")
    return brief
