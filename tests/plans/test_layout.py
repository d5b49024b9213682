"""What makes a plan a building, and what makes it good to play on."""

from itertools import combinations, pairwise
from math import dist
from statistics import mean

import pytest

from heistpress.plans.brief import SIZES
from heistpress.plans.layout import lay_out
from heistpress.plans.listing import listing
from heistpress.plans.shapes import area, common, facing
from support.places import any_place, venues

DEPTH = {"public": 0, "staff": 1, "secure": 2}


@pytest.fixture(scope="module")
def written():
    return [(brief, secrets, lay_out(brief)) for brief, secrets in venues(3)]


@pytest.fixture(scope="module")
def all_plans(written):
    odd = [any_place(seed, 40 if seed % 50 == 0 else 12) for seed in range(100)]
    return written + [(brief, secrets, lay_out(brief)) for brief, secrets in odd]


def walks(links, start, avoiding=()):
    """The shortest walk to each room, as the links that it takes."""
    found, queue = {start: []}, [start]
    for here in queue:
        for link in links:
            for one, other in (link["from"], link["to"]), (link["to"], link["from"]):
                if one == here and other not in found and other not in avoiding:
                    found[other] = [*found[here], link]
                    queue.append(other)
    return found


def by_the_front_door(brief, secrets):
    front, *links = listing(brief, secrets)["links"]
    indoors = [link for link in links if link["from"] != "outside" and link["kind"] != "duct"]
    return walks([front, *indoors], "outside")


def rooms_on(walk):
    return {link[end] for link in walk for end in ("from", "to")} - {"outside"}


def test_every_room_is_on_its_level_and_can_be_walked_to(all_plans):
    for brief, secrets, plan in all_plans:
        assert all(plan.spaces[room.name].level == room.level for room in brief.rooms)
        assert by_the_front_door(brief, secrets).keys() == {"outside", *plan.spaces}, brief
        assert listing(brief, secrets)["links"][0]["name"] == brief.ways[0].name
        assert {link.name for link in plan.links} - {""} == {way.name for way in brief.ways}


def test_a_packs_attic_is_upstairs(written):
    attics = {r.level for brief, _, _ in written for r in brief.rooms if r.name == "Attic lockup"}
    assert attics == {2}


def test_no_two_rooms_share_any_floor(all_plans):
    for brief, _, plan in all_plans:
        for level in plan.levels:
            for one, other in combinations(plan.on(level), 2):
                if one.box.overlap(other.box) > 0.01:
                    inside = [facing(wall, 0.1) for wall in one.walls]
                    assert not any(other.covers(*point) for point in inside), brief


def test_a_door_is_in_a_wall_of_both_its_rooms(all_plans):
    for brief, _, plan in all_plans:
        for link in (link for link in plan.links if link.kind != "stairs"):
            assert dist(*link.line) > 0.7, brief
            for name in filter(None, (link.start, link.to)):
                assert any(common(wall, link.line) for wall in plan.spaces[name].walls), brief


def test_stairs_line_up(all_plans):
    for brief, _, plan in all_plans:
        for link in (link for link in plan.links if link.kind == "stairs"):
            foot, head = plan.spaces[link.start], plan.spaces[link.to]
            assert foot.level != head.level, brief
            assert foot.covers(*facing(link.line)) and head.covers(*facing(link.line)), brief


def test_ways_in_and_windows_are_in_outside_walls(written):
    for brief, _, plan in written:
        ways = [(link.to, link.line) for link in plan.links if not link.start]
        windows = [(name, line) for name, lines in plan.windows.items() for line in lines]
        for name, line in ways + windows:
            roofed = [space for space in plan.on(plan.spaces[name].level) if not space.open_air]
            assert not any(space.covers(*facing(line, -0.15)) for space in roofed), (name, brief)


def test_vaults_are_dark_gardens_open_and_garages_have_a_door(all_plans):
    for brief, _, plan in all_plans:
        for name, space in plan.spaces.items():
            if space.kind == "vault" or "windowless" in name.casefold():
                assert not plan.windows.get(name)
            if space.kind in ("garden", "yard", "deck"):
                assert space.open_air
            if space.kind in ("garage", "dock"):
                assert any(not link.start for link in plan.links_of(name)), brief


def test_sizes_follow_the_rooms(written):
    areas = {size: [] for size in SIZES}
    for brief, _, plan in written:
        own = [(room.size, area(plan.spaces[room.name].outline)) for room in brief.rooms]
        for size, squares in own:
            areas[size].append(squares)
        tiny = [squares for size, squares in own if size == "tiny"]
        huge = [squares for size, squares in own if size == "huge"]
        assert max(tiny, default=0) < min(huge, default=999), brief
    assert all(mean(small) * 1.15 < mean(large) for small, large in pairwise(areas.values()))


def test_nobody_crosses_a_bedroom_or_a_more_guarded_room(written):
    for brief, secrets, plan in written:
        for name, walk in by_the_front_door(brief, secrets).items():
            if name == "outside" or (goal := plan.spaces[name]).hidden:
                continue
            crossed = [plan.spaces[room] for room in rooms_on(walk[1:]) - {name, walk[0]["to"]}]
            assert not {"bedroom", "bath", "cell", "vault"} & {s.kind for s in crossed}, brief
            assert all(DEPTH[s.zone] <= DEPTH[goal.zone] for s in crossed), (name, brief)


def test_no_public_room_opens_into_a_secure_one(written):
    for brief, _, plan in written:
        for link in (link for link in plan.links if link.start):
            zones = {plan.spaces[link.start].zone, plan.spaces[link.to].zone}
            assert zones != {"public", "secure"}, (link, brief)


def test_the_prize_is_deep_inside_with_two_separate_ways_to_it(written):
    for brief, secrets, _ in written:
        prize, links = secrets.prize_room, listing(brief, secrets)["links"]
        usual = by_the_front_door(brief, secrets)[prize]
        assert len([link for link in usual[1:] if link["kind"] != "arch"]) >= 3, brief
        odd = walks(links, "outside", avoiding=rooms_on(usual) - {prize})
        assert secrets.odd_room in odd, (secrets, brief)
        assert links[-1] | {"from": secrets.odd_room, "to": prize, "hidden": True} == links[-1]
