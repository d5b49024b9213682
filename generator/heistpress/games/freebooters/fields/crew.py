"""The players' side: a ship and its crew."""

import re
from dataclasses import replace

from heistpress.engine.crew import BOND, HANDLE, LIKENESS, MEMBERS, PORTRAIT
from heistpress.engine.draws import always, pick, several
from heistpress.engine.fields import PUBLIC, Draw, Field, Fields, Slot
from heistpress.engine.forms import (
    NAME_LIMIT,
    TEXT,
    Entry,
    Form,
    ListOf,
    Number,
    T,
    Text,
    Texts,
    at_commas,
    no_repeats,
)
from heistpress.errors import Mistake, unknown
from heistpress.games.freebooters import play

MOST_SAVED = 99


def _member(key: str, form: Form[T], draw: Draw[T], help: str) -> Field[T]:
    return Field(f"{MEMBERS}.*.{key}", form, draw, help, PUBLIC)


SHIP = Field(
    "crew.ship", Entry("ships", limit=NAME_LIMIT), pick("ships"), "The crew's ship: {ship}.", PUBLIC
)
CALLING = _member(
    "calling", Entry("callings", limit=NAME_LIMIT), pick("callings", distinct=True), "Their trade."
)


def _action(text: str) -> str:
    """An action and its dots, as `Study 2`."""
    match = re.fullmatch(r"(.*?)[ :]*([0-9]*)", text)
    assert match
    action, dots = match[1].capitalize().replace("Manoeuvre", "Maneuver"), int(match[2] or 1)
    if action not in play.ACTIONS:
        raise Mistake(unknown(match[1], "an action", play.ACTIONS))
    if dots > play.MOST_DOTS:
        raise Mistake(f"an action has at most {play.MOST_DOTS} dots, and {action} has {dots}.")
    return f"{action} {dots}"


def dots_in(actions: Texts) -> dict[str, int]:
    return {action: int(dots) for action, dots in map(str.split, actions)}


def _best(slot: Slot) -> list[str]:
    named = slot.tables.detail(slot.key(CALLING), "best")
    return [action for action in map(str.capitalize, named) if action in play.ACTIONS][:3]


def _spread_dots(slot: Slot) -> Texts:
    """A calling's best action gets two, and its next two get at least one."""
    best = _best(slot)
    dots = dict.fromkeys(play.ACTIONS, 0) | dict.fromkeys(best, 1) | dict.fromkeys(best[:1], 2)
    while sum(dots.values()) < play.STARTING_DOTS:
        room = {a: 3 if a in best else 1 for a in dots if dots[a] < play.MOST_STARTING_DOTS}
        dots[slot.stream.weighted(room)] += 1
    return tuple(f"{action} {count}" for action, count in dots.items() if count)


def _suit_the_calling(actions: Texts, slot: Slot) -> bool:
    dots, best = dots_in(actions), _best(slot)
    return bool(best) and dots.get(best[0]) == 2 and all(map(dots.get, best))


ACTIONS = _member(
    "actions",
    ListOf(
        Text(free=False, tidy=_action),
        1,
        len(play.ACTIONS),
        split=at_commas,
        check=lambda actions: no_repeats(tuple(action.split()[0] for action in actions)),
        shown=dots_in,
        between=" ",
    ),
    Draw(_spread_dots, _suit_the_calling),
    "Dots, as in [Study 2, Sway 1].",
)


def _drives(slot: Slot) -> Texts:
    """One of each kind, and none that a crewmate has."""
    taken, drives = slot.others(), list[str]()
    for pool in list(slot.tables.groups["drives"].values())[:3]:
        drives += slot.stream.sample(pool, 1, avoid=taken + drives)
    return tuple(drives)


EPILOGUE = Field(
    f"{MEMBERS}.*.epilogue",
    TEXT,
    pick("callings.epilogue", CALLING, distinct=True),
    "A question to ask this player at the end.",
)
FIELDS: Fields = (
    SHIP,
    Field("crew.quirk", TEXT, pick("ships.quirk", SHIP), "Its quirk.", PUBLIC),
    Field("crew.coin", Number(0, MOST_SAVED), always(0), "In the ship's chest.", PUBLIC),
    Field("crew.upgrades", ListOf(TEXT, 0, 24), always(()), "Those that the ship has.", PUBLIC),
    HANDLE,
    CALLING,
    _member("origin", TEXT, pick("origins", distinct=True), "What they are."),
    _member("hook", TEXT, pick("callings.hooks", CALLING), "A past or a want."),
    ACTIONS,
    _member(
        "drives",
        ListOf(TEXT, 1, 3),
        replace(several(3, "drives"), make=_drives),
        "Three things that they live for.",
    ),
    _member(
        "gear",
        ListOf(TEXT, 1, 6),
        several(5, "callings.gear", CALLING),
        "Loadout choices of their trade.",
    ),
    _member("supplies", ListOf(TEXT, 1, 6), several(4, "common_gear"), "And everyday ones."),
    BOND,
    LIKENESS,
    PORTRAIT,
    *(
        _member(track, Number(0, boxes), always(0), f"Boxes marked, of {boxes}.")
        for track, boxes in play.TRACKS.items()
    ),
    _member("coin", Number(0, MOST_SAVED), always(0), "Their own."),
    _member("experience", Number(0, MOST_SAVED), always(0), "Not yet spent on dots."),
    _member("scars", ListOf(TEXT, 0, 8), always(()), "One for each time that stress has filled."),
    EPILOGUE,
)
