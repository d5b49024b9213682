"""What a plan is made from. A Brief settles the building; Secrets are only drawn on top of it."""

from typing import NamedTuple

OPEN_AIR = ("garden", "yard", "deck", "water")
KINDS = (
    *("hall", "ballroom", "lounge", "bar", "dining", "kitchen", "office", "control", "meeting"),
    *("library", "gallery", "theatre", "chapel", "casino", "gym", "pool", "bath", "bedroom"),
    *("dormitory", "cell", "clinic", "lab", "workshop", "laundry", "store", "closet", "plant"),
    *("garage", "dock", "vault", "shop", "studio", "classroom", "stable", "greenhouse", "passage"),
    *OPEN_AIR,
)
SIZES = ("tiny", "small", "medium", "large", "huge")
LEVELS = range(-2, 4)
ZONES = ("public", "staff", "secure")
FEATURES = (
    *("piano", "statue", "fountain", "tree", "fire", "stage", "tank", "machine", "press", "car"),
    *("boat", "aircraft", "rails", "crates", "cage", "safe", "screen", "telescope", "bell"),
    *("altar", "coffin", "ring", "table", "wheel", "well", "throne"),
)
WAY_KINDS = ("door", "gate", "window", "hatch", "tunnel", "roof", "water")
FORMS = ("building", "tower", "ship", "train", "aircraft", "underground", "compound", "pier")
SHAPES = ("block", "ell", "court", "hull")


class Room(NamedTuple):
    name: str
    kind: str
    size: str
    level: int  # The front door is on level 0.
    zone: str
    hidden: bool = False  # Not on the players' copy at all.
    feature: str = ""  # One thing drawn besides the kind's furniture.


class Way(NamedTuple):
    """A way in from outside, into the room of that name."""

    name: str
    kind: str
    room: str
    hidden: bool = False


class Brief(NamedTuple):
    """A place. The first room is where visitors arrive, and the first way is the front door."""

    form: str
    shape: str
    rooms: tuple[Room, ...]
    ways: tuple[Way, ...]
    layout: int  # Seeds the plan.
    ornament: str = "blueprint"  # One of art.maps.themes.ORNAMENTS.
    furniture: str = "modern"  # One of art.maps.themes.FURNITURE.
    surroundings: str = "trees"  # Or stones, or space.


class Secrets(NamedTuple):
    """What the GM's copy adds. Rooms are given by name."""

    prize_room: str = ""
    odd_way: str = ""  # The duct or dumb waiter from `odd_room` to the prize room.
    odd_room: str = ""
    guards: tuple[str, ...] = ()  # Marked G1, G2…
    security: tuple[str, ...] = ()  # Marked S1, S2…
    cast: tuple[str, ...] = ()  # Marked A, B…
    notes: tuple[tuple[str, str], ...] = ()  # The name of a room or way, and its line in the key.

    @property
    def has_odd_way(self) -> bool:
        return bool(self.odd_way and self.odd_room) and self.odd_room != self.prize_room
