"""Ornament and furniture, by the names that a Brief gives."""

from collections.abc import Mapping
from typing import NamedTuple


class Ornament(NamedTuple):
    shadows: bool = False  # cast by the walls
    engraved: bool = False  # hatching round the walls
    border: str = ""  # one of borders.BORDERS
    compass_points: int = 2


ORNAMENTS = {
    "blueprint": Ornament(shadows=True),
    "chart": Ornament(engraved=True, border="chart", compass_points=8),
    "deco": Ornament(shadows=True, border="deco", compass_points=4),
    "circuit": Ornament(border="circuit"),
    "bunting": Ornament(shadows=True, border="bunting", compass_points=4),
}

# The pieces that stand in for others. An empty name leaves a piece out.
FURNITURE: dict[str, Mapping[str, str]] = {
    "modern": {},
    "antique": {
        "car": "cart",
        "aircraft": "boat",
        "desk": "bureau",
        "console": "bureau",
        "till": "bureau",
        "stove": "range",
        "washers": "vats",
        "lockers": "chests",
        "cabinet": "chests",
        "lounger": "bench",
        "lamp": "brazier",
        "pot": "brazier",
        "parasol": "capstan",
        "mat": "dummy",
        "weights": "arms",
        "slots": "",
        "toilet": "",
    },
    "vintage": {
        "desk": "bureau",
        "console": "switchboard",
        "washers": "vats",
        "stove": "range",
        "car": "tourer",
    },
    "spacecraft": {
        **dict.fromkeys(("car", "boat", "aircraft", "dinghy"), "shuttle"),
        **dict.fromkeys(("tree", "bush", "pot"), "growpod"),
        **dict.fromkeys(("crate", "crates"), "cargo"),
        **dict.fromkeys(("berth", "coffin"), "pod"),
        **dict.fromkeys(("desk", "till"), "console"),
        **dict.fromkeys(("fountain", "well"), "tank"),
        "barrels": "canisters",
        "boiler": "reactor",
        "fire": "screen",
        "parasol": "telescope",
        "planter": "growbed",
    },
    "homely": {
        "slots": "lockers",
        "cards": "cafe",
        "bullion": "chests",
        "barrels": "crate",
        "counter": "till",
        "coffin": "chests",
    },
}

# In order of need. A piece stands against a wall, unless it is marked @ for the middle, ^ for a
# corner or # for rows over the floor. a|b is b if a won't fit, and *3 is up to three.
RECIPES = {
    "hall": "till ^pot*2 bench*2 @rosette|rug ^pot*2",
    "ballroom": "stage|piano ^column*4 @rosette two*4 bench*2",
    "lounge": "suite|sofa fire armchair*2 ^pot sofa two shelf @table",
    "bar": "counter|till #cafe two*2 barrels",
    "dining": "#table cabinet ^pot*2 two*2",
    "kitchen": "stove sink @island stove cabinet*2 rack",
    "office": "desk cabinet*2 shelf ^pot desk armchair @desk",
    "control": "console|desk lockers console cabinet",
    "meeting": "@long|board|table screen ^pot*2 cabinet",
    "library": "shelf*7 @table|two shelf*5 armchair",
    "gallery": "picture*3 @case|plinth @plinth*2 case*2 bench ^plinth*2",
    "theatre": "stage|screen #seats",
    "chapel": "altar #pew ^column*2",
    "casino": "@wheel slots*2 #cards slots",
    "gym": "mat*3 weights*2 lockers bench",
    "pool": "@lido|pool|plunge|tank lounger*4 ^pot*2",
    "bath": "tub toilet basin*2 lockers bench",
    "bedroom": "bed|berth cabinet armchair ^pot two sofa",
    "dormitory": "cot*6 lockers berth*2",
    "cell": "berth toilet basin berth",
    "clinic": "cot*3 sink cabinet desk",
    "lab": "workbench sink @island cabinet*2 workbench",
    "workshop": "workbench*2 @press|island rack*2 ^crate barrels",
    "laundry": "washers*2 sink rail*2 @island",
    "store": "rack*2 ^crates|crate barrels rack*3 ^crate*2 barrels @crates*2",
    "closet": "rail rack shelf rail",
    "plant": "boiler machine lockers boiler barrels @machine*2",
    "garage": "@car workbench rack barrels @car ^crate",
    "dock": "^crates*2 ^crate*2 barrels rack @crates*2",
    "vault": "safe boxes*5 @bullion boxes*3",
    "shop": "till shelf*3 @case*2 rail*2 ^pot",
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
