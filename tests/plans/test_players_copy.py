"""The players' copy gives nothing away by a label, a gap or a mark."""

import json

import pytest

from heistpress.plans.layout import for_players, lay_out
from heistpress.plans.listing import listing
from heistpress.plans.shapes import area
from support.places import any_place, venues


@pytest.fixture(scope="module")
def places():
    return venues(3)[::3] + [any_place(seed) for seed in range(50)]


def test_it_names_nothing_secure_or_hidden(places):
    for brief, _ in places:
        shown = listing(brief)
        names = {thing.get("name") for thing in shown["rooms"] + shown["links"]}
        secret = [room for room in brief.rooms[1:] if room.hidden or room.zone == "secure"]
        assert not names & {each.name for each in secret + [w for w in brief.ways if w.hidden]}
        assert not any(f'"{key}":' in json.dumps(shown) for key in ("note", "hidden", "prize_room"))


def test_a_hidden_room_leaves_no_gap(places):
    for brief, _ in places:
        plan = lay_out(brief)
        copy = for_players(plan)
        for level in copy.levels:
            whole, shown = (sum(area(s.outline) for s in p.on(level)) for p in (plan, copy))
            assert shown == pytest.approx(whole, abs=0.1), brief


def test_the_prize_is_never_in_the_only_private_room():
    for brief, _ in venues(3):
        private = [room for room in brief.rooms if room.zone == "secure" and not room.hidden]
        assert len(private) != 1, brief


def test_a_hidden_way_moves_no_wall_door_or_window():
    for brief, _ in venues(3):
        if brief.ways[2:] and brief.ways[-1].hidden:
            without = brief._replace(ways=brief.ways[:-1])
            assert vars(for_players(lay_out(brief))) == vars(for_players(lay_out(without)))
