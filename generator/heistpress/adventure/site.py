"""A finished heist as the plans see it. Every game keeps its map under the same keys."""

from itertools import count, takewhile

from heistpress.adventure.room_words import by_name, rooms_in, ways_in
from heistpress.adventure.surroundings import situated
from heistpress.engine.forms import Texts, listed
from heistpress.engine.heist import Heist
from heistpress.plans.brief import Brief, Secrets


def site_of(heist: Heist) -> tuple[Brief, Secrets]:
    """Nothing in the brief comes from a secret."""

    def texts(key: str) -> Texts:
        return listed(heist.filled(f"venue.{key}")) if f"venue.{key}" in heist.raw else ()

    def text(key: str) -> str:
        return str(heist.filled(f"venue.{key}"))

    rooms, ways = rooms_in(texts("plan")), ways_in(texts("ways"))
    cast = (f"cast.{row}.room" for row in count(1))
    secrets = Secrets(
        prize_room=text("prize_room"),
        odd_way=text("odd_way"),
        odd_room=text("odd_room"),
        guards=texts("guard_rooms"),
        security=texts("security_rooms"),
        cast=tuple(str(heist.filled(path)) for path in takewhile(heist.raw.__contains__, cast)),
        notes=tuple(by_name(texts("key")).items()),
    )
    layout = int(text("layout"))
    theme = heist.setting.theme
    drawn_as = theme.ornament, theme.furniture, theme.surroundings
    brief = Brief(text("form"), text("shape"), rooms, ways, layout, *drawn_as)
    sections = dict.fromkeys(("venue", heist.game.setting))
    words = (str(heist.filled(f"{each}.{key}")) for each in sections for key in ("name", "about"))
    return situated(brief, " ".join(words)), secrets
