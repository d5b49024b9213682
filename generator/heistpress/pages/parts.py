"""Chooses which of a game's parts to print."""

from collections.abc import Iterable

from heistpress.engine.game import Game, Part
from heistpress.errors import HeistError, unknown
from heistpress.pages.look import Look


def choose_parts(game: Game, only: Iterable[str], look: Look, generic: bool = False) -> list[Part]:
    """The parts and groups named in `only`, in the game's order: players' first, then the GM's."""
    offered = [part for part in game.parts if part.generic or not generic]
    usual = [part for part in offered if part.default or generic]
    groups = {
        "default": usual,
        "players": [part for part in usual if part.audience == "players"],
        "gm": [part for part in usual if part.audience == "gm"],
        "aids": [part for part in offered if not part.default],
        "all": offered,
    }
    for part in offered:
        groups.setdefault(part.name, []).append(part)
    chosen: set[Part] = set()
    for name in ",".join(only).casefold().replace(",", " ").split() or ["default"]:
        if name not in groups:
            what = "an aid that fits any heist" if generic else "a part"
            raise HeistError(f"--only: {unknown(name, f'{what} in {game.name}', groups)}")
        chosen.update(groups[name])
    if look.blank_crew:
        names = {part.name for part in chosen}
        chosen = {
            part
            for part in offered
            if part.replaces in names or (part in chosen and not part.ready_made)
        }
    if look.large_print and any(not part.large_print for part in chosen):
        # A pocket rulebook has no room for large print; the rules sheet says the same.
        chosen = {part for part in chosen if part.large_print}.union(groups["rules"])
    if not chosen:
        raise HeistError("--only: these choices leave nothing to print.")
    return [part for part in game.parts if part in chosen]
