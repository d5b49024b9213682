"""Furnishes a room as its kind asks, leaving its doors clear and a place for its name."""

from functools import lru_cache
from math import atan2, degrees, dist

from heistpress.art.maps import lettering
from heistpress.art.maps.floors import SKIRTING, Doorway, Floor, doorways
from heistpress.art.maps.pieces import Placed, extent, footprint, place
from heistpress.art.maps.themes import FURNITURE, RECIPES
from heistpress.engine.chance import Stream
from heistpress.plans.plan import Plan, Space
from heistpress.plans.shapes import Box, Point, area, around, beside, facing

AT_THE_WALL = ("fire", "stage", "safe", "screen", "altar", "throne", "cage", "crates")
NAME_EM = 0.56  # squares, as on a packet's page
AIR = 0.1
MOST_IN_ROWS = 14


class Furnished:
    """The same on every copy and at every size, so that the table agrees where the piano is."""

    def __init__(self, space: Space, ways: tuple[Doorway, ...], layout: int, kit: str) -> None:
        self.floor = floor = Floor(space, ways)
        self._stand_ins = FURNITURE[kit]
        self.pieces: list[Placed] = []
        self._chance = Stream("furniture", str(layout), space.name)
        recipe = RECIPES.get(space.kind, "").split()
        if feature := space.feature.replace("table", "games"):
            recipe = [step for step in recipe if feature not in step or step.endswith("car")]
            recipe.insert(0, "@" * (feature not in AT_THE_WALL) + feature)
        self._taken = floor.doors + floor.approaches
        self._walls = sorted(
            (wall for wall in space.walls if dist(*wall) > 1),
            key=lambda wall: -dist(*wall) * (1 + self._chance.fraction()),
        )
        self._facing = 0
        self.name_at = self._leave_room_for_name(any(step[0] in "@#" for step in recipe[:2]))
        for index, step in enumerate(recipe):
            self._follow(step, (1, 0.8, 0.62) if index == 0 else (1,))
        self.boxes = [piece.box for piece in self.pieces]

    def _leave_room_for_name(self, aside: bool) -> Point:
        floor, near = self.floor, self.floor.middle
        box = floor.space.box
        if aside:
            near = (box.left, near[1]) if box.width > 1.7 * box.height else (near[0], box.bottom)
        settings = lettering.settings(floor.space.name)
        for lines, ems in settings[len(settings) > 1 and settings[0][1] > 8 and not aside :]:
            width, height = (ems + 2) * NAME_EM, max(1.6, len(lines) * 1.15) * NAME_EM
            if width < box.width - 0.8 and (spot := floor.nearest(width, height, near)):
                break
        else:
            height = (len(settings) + 1.5) * NAME_EM
            spot = around(floor.middle, min(box.width - 1.2, settings[-1][1] * NAME_EM), height)
        self._taken.append(spot)
        return spot.centre

    def _follow(self, step: str, sizes: tuple[float, ...]) -> None:
        names, _, count = step.lstrip("@^#").partition("*")
        find = {"@": self._middle, "^": self._corner, "#": self._rows}.get(step[0], self._wall)
        pieces = [own for name in names.split("|") if (own := self._stand_ins.get(name, name))]
        roomy = area(self.floor.space.outline) > 45 and step[0] != "^"
        for _ in range(int(count or 1) * (2 if roomy and count else 1)):
            if not any(find(name, size) for size in sizes for name in pieces):
                return

    def _put(self, piece: Placed, air: float = AIR) -> bool:
        if piece.box.hits(self._taken) or not self.floor.holds(piece.box):
            return False
        self.pieces.append(piece)
        self._taken.append(piece.box.grown(air))
        return True

    def _wall(self, name: str, size: float, corner: bool = False) -> bool:
        width, depth = extent(name).width * size, extent(name).height * size
        for wall in self._walls:
            length = dist(*wall)
            turn = round(degrees(atan2(wall[1][1] - wall[0][1], wall[1][0] - wall[0][0])))
            end = length / 2 - width / 2 - SKIRTING - 0.02
            if end < (-0.4 if turn % 90 else 0):
                continue
            # Against a slanting wall, it is the upright box round the piece that has to fit.
            inward = SKIRTING + 0.02 + depth / 2 + (0.1 + width * 0.3 if turn % 90 else 0)
            steps = [
                0.0,
                *(way * n * 0.45 for n in range(1, int(end / 0.45) + 1) for way in (1, -1)),
            ]
            w, h = (side * size / 2 for side in footprint(name, turn))
            (x0, y0), (dx, dy) = facing(wall, inward), beside(wall, 1)
            dx, dy = dx - wall[0][0], dy - wall[0][1]
            for along in (end, -end) if corner else (*steps, end, -end):
                x, y = x0 + dx * along, y0 + dy * along
                box = Box(x - w, y - h, x + w, y + h)
                if not box.hits(self._taken) and self._put(Placed(name, box, turn, size), 0.04):
                    self._facing = turn if len(self.pieces) == 1 else self._facing
                    self._walls.append(self._walls.pop(self._walls.index(wall)))
                    return True
        return False

    def _corner(self, name: str, size: float) -> bool:
        return self._wall(name, size, corner=True)

    def _middle(self, name: str, size: float) -> bool:
        floor = self.floor
        for turn in (0, 90) if floor.inner.width >= floor.inner.height else (90, 0):
            aisle = 0.9 if self.pieces else 0.3
            width, height = (side * size + aisle for side in footprint(name, turn))
            if spot := floor.nearest(width, height, floor.middle, self._taken):
                return self._put(place(name, spot.centre, turn, size), 0.25)
        return False

    def _rows(self, name: str, size: float) -> bool:
        """Rows that face the room's first piece: the stage, the altar or the teacher's desk."""
        turn, inner = self._facing // 90 * 90, self.floor.inner.grown(-0.12)
        width, height = (side * size + 0.28 for side in footprint(name, turn))
        across, down = int(inner.width / width), int(inner.height / height)
        best: list[Placed] = []
        # The rows may slide, to get round a door or the name.
        for slide_x, slide_y in (0.5, 0.5), (0.5, 0), (0.5, 1), (0, 0.5), (1, 0.5):
            left = inner.left + slide_x * (inner.width - across * width)
            top = inner.top + slide_y * (inner.height - down * height)
            spots = [
                (left + (x + 0.5) * width, top + (y + 0.5) * height)
                for x in range(across)
                for y in range(down)
            ]
            if len(best) == len(spots):
                break
            pieces = [place(name, spot, turn, size) for spot in spots]
            free = [p for p in pieces if not p.box.hits(self._taken) and self.floor.holds(p.box)]
            best = max(best, free, key=len)
        return sum(self._put(piece) for piece in best[: 2 * MOST_IN_ROWS]) > 0

    def crowding(self, box: Box) -> float:
        return sum(map(box.overlap, self.boxes))


_furnished = lru_cache(maxsize=64)(Furnished)


@lru_cache(maxsize=64)
def furnish(plan: Plan, space: Space) -> Furnished:
    """Worked out once for all the drawings of a heist."""
    return _furnished(space, doorways(plan, space), plan.layout, plan.furniture)
