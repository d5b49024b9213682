import re
from html import unescape

import pytest

from heistpress.pages.look import Look
from heistpress.pages.parts import choose_parts
from heistpress.pages.sheets import Subject
from support.heists import many

WEB = Look(web=True)


def shapes_on(heist, part):
    """The number and name of each room that can be tapped."""
    parts = choose_parts(heist.game, [part], WEB)
    [sheet] = Subject(heist.game, heist, WEB).sheets(parts)
    found = re.findall(r'<g data-room="(\d+)"><title>(.*?)</title>', sheet.html)
    return {int(number): unescape(name) for number, name in found}


@pytest.fixture
def heists():
    return many("pros-and-cons", 12)


def test_the_gms_rooms_are_numbered_in_the_order_of_the_file(heists):
    for heist in heists:
        assert shapes_on(heist, "venue") == dict(enumerate(heist["venue.rooms"], 1))


def test_the_players_numbers_skip_nothing_and_name_no_prize_room(heists):
    for heist in heists:
        shapes = shapes_on(heist, "map")
        assert sorted(shapes) == list(range(1, len(shapes) + 1))
        assert shapes[1] == heist["venue.rooms"][0]
        assert heist["venue.prize_room"] not in shapes.values()
