"""The shape of the evening, for the GM's pages: the cut, the twists' times and the timetable's."""

from typing import Any

from heistpress.adventure.night import TIMETABLE
from heistpress.engine.heist import Heist
from heistpress.engine.prose import surname
from heistpress.games.pros_and_cons import deck
from heistpress.games.pros_and_cons.cards import Card, cards_in
from heistpress.games.pros_and_cons.fields import mark, start, twists

OPENING_DRAWS = 6
SHARED_QUESTIONS = (1, deck.LAST_OF_RANK)  # every rank asks the same


def schedule(cards: list[Card], minutes_a_draw: float) -> list[dict[str, Any]]:
    """Each draw, with the twist that it brings. `again` is for a question that was just asked."""
    found, finale = {twist.draw: twist.nth for twist in deck.twists(cards)}, deck.finale(cards)
    draws, asked = [], 0
    for draw, card in enumerate(cards, 1):
        nth, minute = found.get(draw, 0), deck.minute_of(draw, minutes_a_draw)
        draws.append(
            {
                "draw": draw,
                "card": str(card),
                "nth": nth,
                "finale": draw == finale,
                "again": nth == asked and nth in SHARED_QUESTIONS and draw <= finale,
                "time": f"{minute // 60}:{minute % 60:02}",
            }
        )
        asked = nth or asked
    return draws


def cues(rows: int, finale: int) -> list[str]:
    """The timetable's rows share out the draws after the opening's. The last is the finale's."""
    first = min(OPENING_DRAWS, finale)
    draws = (first + (finale - first) * row / (rows - 1) for row in range(1, rows - 1))
    between = [f"draw {round(draw)}" for draw in draws]
    return ["arrival", *between, "finale"][-rows:]


def evening(heist: Heist) -> dict[str, Any]:
    told, cards = heist.told, cards_in(heist.raw["deck"])
    minutes = deck.minutes_a_draw(cards, told[twists.HOURS])
    use, cut_to, scene = told[start.LINK].partition("Cut to ")
    return {
        "surname": surname(told[mark.MARK]),
        "target_uses": [use, *told[start.OTHER_LINKS]],
        "cut": cut_to + scene,
        "cues": cues(len(told.column(TIMETABLE.part)), deck.finale(cards)),
        "draws": schedule(cards, minutes),
        "minutes_a_draw": f"{round(minutes, 1):g}",
        "opening_minutes": deck.OPENING_MINUTES,
    }
