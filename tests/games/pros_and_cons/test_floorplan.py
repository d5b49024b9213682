from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from heistpress.engine.chance import Stream
from heistpress.games.pros_and_cons.blueprint import blueprint
from heistpress.games.pros_and_cons.floorplan import SHAPES, lay_out
from heistpress.pages.fonts import widths
from support.heists import many


@settings(max_examples=300)
@given(st.sampled_from(SHAPES), st.integers(4, 12), st.integers(2, 3), st.integers(1, 9999))
def test_every_room_can_be_reached(shape, rooms, ways, layout):
    plan = lay_out(shape, rooms, ways, Stream("plan", str(layout)))
    assert (len(plan.rooms), len(plan.entrances)) == (rooms, ways)
    reached = {0}
    for _ in plan.rooms:
        reached |= {room for door in plan.doors if reached & set(door.rooms) for room in door.rooms}
    assert len(reached) == rooms
    for a, b in combinations(plan.rooms, 2):
        assert min(a.right, b.right) <= max(a.left, b.left) or min(a.bottom, b.bottom) <= max(
            a.top, b.top
        )


def test_plans_differ_and_their_labels_fit():
    heists, walls = many("pros-and-cons"), set()
    for heist in heists:
        drawing, _ = blueprint(heist)
        names, shape = heist["venue.rooms"], heist["venue.shape"]
        plan = lay_out(
            shape, len(names), len(drawing["ways"]), Stream("plan", str(heist["venue.layout"]))
        )
        assert 7 <= len(set(names)) <= 12
        for box, room in zip(plan.rooms, drawing["rooms"], strict=True):
            assert " ".join(room["lines"]).replace("- ", "-") == room["name"]
            assert len(room["lines"]) <= 3
            assert (
                max(3.1 * sum(map(widths()["text"].get, line)) for line in room["lines"])
                < box.width - 2
            )
        walls.add(drawing["walls"])
    assert len(walls) > 0.98 * len(heists)
