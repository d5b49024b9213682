"""Heists, checks and rolls as plain text for a terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from heistpress.engine.heist import Heist

WIDTH = 96


def _wrap(text: str, first: str, rest: str) -> str:
    return textwrap.fill(
        text, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def _lines(tree: Mapping[str, Any], indent: str = "") -> Iterator[str]:
    for key, value in tree.items():
        label, inner = f"{indent}{key.replace('_', ' ')}:", f"{indent}  "
        if not indent and isinstance(value, dict):
            yield ""
        if isinstance(value, dict):
            yield from (label, *_lines(value, inner))
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            yield label
            for item in value:
                own = list(_lines(item, f"{inner}  "))
                brief = [", ".join(line.strip() for line in own)] if len(own) < 4 else own
                yield from (f"{inner}- {brief[0].lstrip()}", *brief[1:])
        elif isinstance(value, list) and any(
            len(str(item)) > 30 or "," in str(item) for item in value
        ):
            yield from (label, *(_wrap(item, f"{inner}- ", f"{inner}  ") for item in value))
        elif isinstance(value, list):
            joiner = ", " if any(len(str(item)) > 5 for item in value) else " "
            yield _wrap(joiner.join(map(str, value)), f"{label} ", inner)
        elif isinstance(value, bool):
            yield f"{label} {'yes' if value else 'no'}"
        elif value != "":
            yield _wrap(str(value), f"{label} ", inner)


def heist_text(heist: Heist) -> str:
    from heistpress.pages.markdown import without_comments

    facts = heist.to_dict()
    title, briefing, notes = facts.pop("title"), facts.pop("briefing"), facts.pop("notes")
    del facts["format"]
    briefing = without_comments(briefing).strip()
    lines = [title, "=" * len(title), *(_wrap(line, "", "") for line in briefing.split("\n")), ""]
    return "\n".join(
        [*lines, *_lines(facts), *(["notes:", textwrap.indent(notes, "  ")] if notes else []), ""]
    )


def check_text(result: Mapping[str, Any]) -> str:
    lines = [f"{drawn['card']:>5}  {drawn['outcome']}" for drawn in result["cards"]]
    lines.append(f"Best: {result['best']}")
    if result["twists"]:
        lines.append(f"Twists to answer: {', '.join(result['twists'])}")
    if result["may_flash_back"]:
        lines.append("No twist, so a flashback is allowed.")
    return "\n".join(lines)


def roll_text(result: Mapping[str, Any]) -> str:
    def dice(roll: Mapping[str, Any]) -> str:
        return f"{' '.join(map(str, roll['dice']))}: {roll['outcome']}"

    lines = [dice(result) + " (no dice, so the lower of two)" * (result["pool"] < 1)]
    if before := result.get("before_bargain"):
        lines.insert(0, f"{dice(before)}, rerolled for a planar bargain")
    if "stress" in result:
        lines.append(
            "Clear 1 stress." if result["stress"] < 0 else f"Take {result['stress']} stress."
        )
    sentences = {
        "helper_stress": "The helper takes {} stress.",
        "coin": "This roll costs {} coin.",
        "segments": "The peril clock has {} segments.",
        "clears_obstacle": "The first obstacle is already cleared.",
    }
    return "\n".join(
        lines + [text.format(result[key]) for key, text in sentences.items() if result.get(key)]
    )
