"""Mistakes that a user can put right."""

from collections.abc import Iterable

MOST_SHOWN = 50


class Mistake(ValueError):
    """Something wrong with one value. Whoever catches it knows where it was typed."""


class HeistError(Exception):
    """One or more problems, each a message that starts with its place."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        lines = list(self.problems[:MOST_SHOWN])
        if len(self.problems) > MOST_SHOWN:
            lines.append(f"... and {len(self.problems) - MOST_SHOWN} more.")
        return "\n".join(lines)


def closest(typed: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    spelled = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(typed.casefold()[:80], spelled, n=1, cutoff=cutoff)
    return spelled[matches[0]] if matches else None


def unknown(typed: str, what: str, choices: Iterable[str]) -> str:
    """Says that `typed` is not a `what`, and what may have been meant."""
    names = list(choices)
    if match := closest(typed, names):
        advice = f'Did you mean "{match}"?'
    else:
        advice = f"Choose from: {', '.join(names[:40])}." if names else ""
    return f'"{typed[:60]}" is not {what}. {advice}'.strip()
