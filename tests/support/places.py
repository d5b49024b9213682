"""Every venue of every game, and places that no table would give."""

from dataclasses import replace
from functools import cache
from random import Random

from heistpress.adventure.site import site_of
from heistpress.api import source_of
from heistpress.engine.generate import generate
from heistpress.files.heist_file import load_request
from heistpress.plans import brief
from heistpress.plans.brief import Brief, Room, Secrets, Way

# A game, its packs, the field that picks the venue, and that field's table.
SOURCES = (
    ("pros-and-cons", (), "venue.name", "venues"),
    ("pros-and-cons", ("1920s",), "venue.name", "venues"),
    ("freebooters", (), "place.name", "places"),
)


@cache
def venues(seeds):
    """A brief and its secrets for each venue and seed."""
    found, done = [], set()
    for game, packs, path, table in SOURCES:
        request = load_request(source_of(seed="plans", game=game, tables=packs))
        for name in request.tables.keys(table):
            for seed in range(seeds * (name not in done)):
                heist = generate(replace(request, seed=f"{name} {seed}", given={path: name}))
                found.append(site_of(heist))
            done.add(name)
    return found


def any_place(seed, most_rooms=12):
    """Whatever a file could ask for, however senseless."""
    chance = Random(seed)
    rooms = [
        Room(
            f"Room {number}",
            chance.choice(brief.KINDS),
            chance.choice(brief.SIZES),
            chance.choice((0, 0, 0, 1, 1, -1, *brief.LEVELS)) if number else 0,
            chance.choice(brief.ZONES),
            hidden=bool(number) and chance.random() < 0.1,
            feature=chance.choice(("", chance.choice(brief.FEATURES))),
        )
        for number in range(chance.randint(1, most_rooms))
    ]

    def names(count):
        return tuple(chance.choice(rooms).name for _ in range(count))

    ways = [Way("Front", chance.choice(brief.WAY_KINDS), "Room 0")] + [
        Way(f"Way {number}", chance.choice(brief.WAY_KINDS), room, chance.random() < 0.3)
        for number, room in enumerate(names(chance.randint(0, 2)))
    ]
    form, shape = chance.choice(brief.FORMS), chance.choice(brief.SHAPES)
    prize, odd = names(2)
    secrets = Secrets(prize, "duct", odd, names(4), names(4), names(4))
    return Brief(form, shape, tuple(rooms), tuple(ways), seed), secrets
