"""Rewrite docs/commands.md from each command's --help: `uv run tools/command_reference.py`."""

from pathlib import Path

import click

from heistpress.cli import main

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"
INTRODUCTION = """\
# Commands

This is each command's `--help`. Options win over a heist file. With no file and no seed, heistpress
picks a seed and prints it.

For completion with the Tab key, add your shell's line to its start-up file:

| Shell | Line |
|---|---|
| bash | `eval "$(_HEISTPRESS_COMPLETE=bash_source heistpress)"` |
| zsh | `eval "$(_HEISTPRESS_COMPLETE=zsh_source heistpress)"` |
| fish | `_HEISTPRESS_COMPLETE=fish_source heistpress \\| source` |
"""


def reference() -> str:
    top = click.Context(main, info_name="heistpress", terminal_width=96, **main.context_settings)
    return INTRODUCTION + "".join(
        f"\n## {name}\n\n```text\n{click.Context(command, top, name).get_help()}\n```\n"
        for name, command in main.commands.items()
    )


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8", newline="\n")
