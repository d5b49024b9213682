"""Fields that are dice or action dots."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from heistpress.engine.drawing import Slot
from heistpress.engine.fields import Field, Pick, Value, Word, listed
from heistpress.engine.tables import Tables
from heistpress.errors import Mistake, unknown
from heistpress.games.freebooters import play, rolls


@dataclass(frozen=True)
class Dice(Field):
    count: int = 1

    free = False
    spaced = True

    def split(self, text: str, tables: Tables) -> list[str]:
        return list(map(str, rolls.parse_dice(text)))

    def parse(self, text: str, tables: Tables) -> str:
        if text not in ("1", "2", "3", "4", "5", "6"):
            raise Mistake(f'"{text}" is not one die. Write a face from 1 to 6.')
        return text

    def whole(self, items: tuple[str, ...]) -> tuple[str, ...]:
        return items

    def draw(self, slot: Slot) -> Value:
        return tuple(map(str, rolls.throw(self.count, slot.stream)))

    def export(self, value: Value) -> Any:
        return list(map(int, value))


@dataclass(frozen=True)
class Engagement(Dice):
    def export(self, value: Value) -> Any:
        return rolls.read("engagement", len(value), super().export(value))


@dataclass(frozen=True)
class Approach(Word):
    def draw(self, slot: Slot) -> Value:
        return slot.stream.pick(self.words)


@dataclass(frozen=True)
class Actions(Field):
    """Dots, as `Study 2`. A calling's best action gets two, and its next two get at least one."""

    free = False
    counted = True

    def split(self, text: str, tables: Tables) -> list[str]:
        return text.split(",")

    def parse(self, text: str, tables: Tables) -> str:
        match = re.fullmatch(r"(.*?)[ :]*([0-9]*)", text)
        assert match
        action, dots = match[1].capitalize().replace("Manoeuvre", "Maneuver"), int(match[2] or 1)
        if action not in play.ACTIONS:
            raise Mistake(unknown(match[1], "an action", play.ACTIONS))
        if dots > play.MOST_DOTS:
            raise Mistake(f"an action has at most {play.MOST_DOTS} dots, and {action} has {dots}.")
        return f"{action} {dots}"

    def whole(self, items: tuple[str, ...]) -> tuple[str, ...]:
        super().whole(tuple(item.split()[0] for item in items))
        return items

    def best(self, slot: Slot) -> list[str]:
        named = slot.tables.groups["callings.best"].get(slot.key(self.needs[0]), {})
        return [action for action in map(str.capitalize, named) if action in play.ACTIONS][:3]

    def draw(self, slot: Slot) -> Value:
        best = self.best(slot)
        dots = dict.fromkeys(play.ACTIONS, 0) | dict.fromkeys(best, 1) | dict.fromkeys(best[:1], 2)
        while sum(dots.values()) < play.STARTING_DOTS:
            room = {a: 3 if a in best else 1 for a in dots if dots[a] < play.MOST_STARTING_DOTS}
            dots[slot.stream.weighted(room)] += 1
        return tuple(f"{action} {count}" for action, count in dots.items() if count)

    def fits(self, value: Value, slot: Slot) -> bool:
        dots, best = self.export(value), self.best(slot)
        return bool(best) and dots.get(best[0]) == 2 and all(map(dots.get, best))

    def export(self, value: Value) -> Any:
        return {action: int(dots) for action, dots in map(str.split, listed(value))}


@dataclass(frozen=True)
class Drives(Pick):
    """One of each kind, and none that a crewmate has."""

    def draw(self, slot: Slot) -> Value:
        taken, drives = slot.others(), list[str]()
        for pool in list(slot.tables.groups[self.table].values())[:3]:
            drives += slot.stream.sample(pool, 1, avoid=taken + drives)
        return tuple(drives)
