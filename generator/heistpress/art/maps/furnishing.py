"""Furnishes a room as its kind asks, leaving its doors clear and a place for its name."""

from math import atan2, degrees, dist

from heistpress.art.maps import lettering
from heistpress.art.maps.floors import SKIRTING, Floor
from heistpress.art.maps.pieces import Placed, extent, footprint, place
from heistpress.engine.chance import Stream
from heistpress.plans.plan import Plan, Space
from heistpress.plans.shapes import Box, Point, area, around, beside

# In order of need. A piece stands against a wall, unless it is marked @ for the middle, ^ for a
# corner or # for rows over the floor. a|b is b if a won't fit, and *3 is up to three.
RECIPES = {
    "hall": "till ^pot*2 bench*2 @rosette ^pot*2",
    "ballroom": "stage|piano ^column*4 @rosette two*4 bench*2",
    "lounge": "suite|sofa fire armchair*2 ^pot sofa two shelf",
    "bar": "counter|till #cafe two*2 barrels",
    "dining": "#table cabinet ^pot*2 two*2",
    "kitchen": "stove sink @island stove cabinet*2 rack",
    "office": "desk cabinet*2 shelf ^pot desk armchair",
    "control": "console|desk lockers console cabinet",
    "meeting": "@long|board|table screen ^pot*2 cabinet",
    "library": "shelf*7 @table|two shelf*5 armchair",
    "gallery": "picture*3 #case|plinth plinth*2 bench",
    "theatre": "stage|screen #seats",
    "chapel": "altar #pew ^column*2",
    "casino": "@wheel slots*2 #cards slots",
    "gym": "mat*3 weights*2 lockers bench",
    "pool": "@lido|pool|plunge lounger*4 ^pot*2",
    "bath": "tub toilet basin*2 lockers bench",
    "bedroom": "bed|berth cabinet armchair ^pot two sofa",
    "dormitory": "cot*6 lockers berth*2",
    "cell": "berth toilet basin berth",
    "clinic": "cot*3 sink cabinet desk",
    "lab": "workbench sink @island cabinet*2 workbench",
    "workshop": "workbench*2 @press|island rack*2 ^crate barrels",
    "laundry": "washers*2 sink rail*2 @island",
    "store": "rack*2 ^crates|crate barrels rack*3 ^crate*2 barrels",
    "closet": "rail rack shelf rail",
    "plant": "boiler machine lockers boiler barrels",
    "garage": "@car workbench rack barrels @car",
    "dock": "^crates*2 ^crate*2 barrels rack @crates",
    "vault": "safe boxes*5 @bullion boxes*3",
    "shop": "till shelf*3 #case rail",
    "studio": "screen|rail ^lamp*2 console|desk armchair rail",
    "classroom": "desk #pupil shelf",
    "stable": "stall*5 barrels ^crate",
    "greenhouse": "planter*4 #planter ^pot*3",
    "passage": "^column*4 bench",
    "garden": "@fountain|statue ^tree*2 bench planter*2 bush*6",
    "yard": "^crates barrels ^bush*2 bench ^crate",
    "deck": "lounger*3 @parasol ^pot*2 two",
    "water": "@dinghy",
}
AT_THE_WALL = ("fire", "stage", "safe", "screen", "altar", "throne", "cage", "crates")
NAME_EM = 0.56  # squares, as on a packet's page
AIR = 0.1
MOST_IN_ROWS = 14


class Furnished:
    """The same on every copy and at every size, so that the table agrees where the piano is."""

    def __init__(self, plan: Plan, space: Space) -> None:
        self.floor = floor = Floor(plan, space)
        self.pieces: list[Placed] = []
        self._chance = Stream("furniture", str(plan.layout), space.name)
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

    def _leave_room_for_name(self, aside: bool) -> Point:
        floor, near = self.floor, self.floor.middle
        box = floor.space.box
        if aside:
            near = (box.left, near[1]) if box.width > 1.7 * box.height else (near[0], box.bottom)
        settings = lettering.settings(floor.space.name)
        for lines, ems in settings[len(settings) > 1 and settings[0][1] > 8 and not aside :]:
            width, height = (ems + 2) * NAME_EM, max(1.6, len(lines) * 1.15) * NAME_EM
            if width < box.width - 0.8 and (spot := next(floor.spots(width, height, near), None)):
                break
        else:
            height = (len(settings) + 1.5) * NAME_EM
            spot = around(floor.middle, min(box.width - 1.2, settings[-1][1] * NAME_EM), height)
        self._taken.append(spot)
        return spot.centre

    def _follow(self, step: str, sizes: tuple[float, ...]) -> None:
        names, _, count = step.lstrip("@^#").partition("*")
        find = {"@": self._middle, "^": self._corner, "#": self._rows}.get(step[0], self._wall)
        roomy = area(self.floor.space.outline) > 45
        for _ in range(int(count or 1) * (2 if roomy and count else 1)):
            if not any(find(name, size) for size in sizes for name in names.split("|")):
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
            for along in (end, -end) if corner else (*steps, end, -end):
                if self._put(
                    place(name, beside(wall, length / 2 + along, inward), turn, size), 0.04
                ):
                    self._facing = turn if len(self.pieces) == 1 else self._facing
                    self._walls.append(self._walls.pop(self._walls.index(wall)))
                    return True
        return False

    def _corner(self, name: str, size: float) -> bool:
        return self._wall(name, size, corner=True)

    def _middle(self, name: str, size: float) -> bool:
        floor = self.floor
        for turn in (0, 90) if floor.inner.width >= floor.inner.height else (90, 0):
            width, height = (side * size + 0.3 for side in footprint(name, turn))
            if spot := next(floor.spots(width, height, floor.middle, 1, self._taken), None):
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
            pieces = [place(name, spot, turn, size) for spot in spots]
            free = [p for p in pieces if not p.box.hits(self._taken) and self.floor.holds(p.box)]
            best = max(best, free, key=len)
        return sum(self._put(piece) for piece in best[: 2 * MOST_IN_ROWS]) > 0

    def crowding(self, box: Box) -> float:
        return sum(box.overlap(piece.box) for piece in self.pieces)
