"""Commands for the middle of a game."""

import json
import os
from typing import Any

import click

from heistpress.cli import shared
from heistpress.errors import HeistError, Mistake
from heistpress.games import DEFAULT_GAME, game_named


@click.command()
@click.option(
    "--card", "own", required=True, metavar="CARD", help="The character's card: a 2 to 9."
)
@click.option("--pro", is_flag=True, help="Succeed at or below its number.")
@click.option("--con", is_flag=True, help="Succeed at or above it.")
@click.option("--flashback", is_flag=True, help="Face cards succeed too.")
@click.argument("cards", nargs=-1, required=True, metavar="CARD...")
@shared.json_option
def check(
    own: str, pro: bool, con: bool, flashback: bool, cards: tuple[str, ...], as_json: bool
) -> None:
    """Say what a draw means in Pros & Cons.

    \b
    Examples:
      heistpress check --card 5H --pro 3H QS
      heistpress check --card 7D --con --flashback KD 2C joker
    """
    from heistpress.cli.text import check_text
    from heistpress.games.pros_and_cons import checks
    from heistpress.games.pros_and_cons.cards import parse_card, parse_character_card, split_cards

    if pro == con:
        raise click.UsageError("Give one of --pro and --con.")
    drawn = [parse_card(text) for text in split_cards(" ".join(cards))]
    result = checks.check(parse_character_card(own), "pro" if pro else "con", drawn, flashback)
    click.echo(json.dumps(result) if as_json else check_text(result))


@click.command(context_settings={"ignore_unknown_options": True})  # so that POOL can be -1
@click.argument(
    "kind",
    type=shared.one_of("action", "resistance", "fortune", "preparation", "engagement"),
    metavar="KIND",
)
@click.argument("pool", type=click.IntRange(-20, 20))
@click.option("--dice", help="Read dice rolled at the table: 6,3.")
@click.option("--seed", help="Makes the roll repeatable.")
@click.option("--push", is_flag=True, help="Action: one more die, for 2 stress.")
@click.option("--assist", is_flag=True, help="Action: one more die, for 1 of the helper's stress.")
@click.option("--bargain", is_flag=True, help="Action: take a planar bargain, and reroll the pool.")
@click.option("--reroll", metavar="DICE", help="Action: the bargain's dice, rolled at the table.")
@click.option("--endanger", is_flag=True, help="Preparation: a die for endangering someone dear.")
@click.option("--rival", is_flag=True, help="Preparation: a die for a rival's help.")
@click.option("--drive", is_flag=True, help="Preparation: a die for fulfilling a drive.")
@click.option(
    "--nth", type=click.IntRange(1, 99), help="Preparation: which roll this is; two are free."
)
@click.option("--edges", type=click.IntRange(0, 9), help="Engagement: a die more for each.")
@click.option("--drawbacks", type=click.IntRange(0, 9), help="Engagement: a die fewer for each.")
@shared.json_option
def roll(
    kind: str, pool: int, dice: str | None, seed: str | None, as_json: bool, **extras: Any
) -> None:
    """Roll a pool of dice for Freebooters, or read real ones.

    KIND is action, resistance, fortune, preparation or engagement. POOL is the number of dice
    before the options below; it may be 0 or less.

    \b
    Examples:
      heistpress roll action 2 --push
      heistpress roll resistance 2 --dice 6,3
      heistpress roll engagement 1 --edges 2 --drawbacks 1
    """
    from heistpress.cli.text import roll_text
    from heistpress.engine.chance import Stream
    from heistpress.games.freebooters.throws import make_roll

    stream = Stream("roll", os.urandom(16).hex() if seed is None else ascii(seed))
    try:
        result = make_roll(kind, pool, stream, dice, **{name: v for name, v in extras.items() if v})
    except Mistake as mistake:
        raise HeistError(f"{kind} roll: {mistake}") from mistake
    click.echo(json.dumps(result) if as_json else roll_text(result))


@click.command()
@shared.game_option
@shared.json_option
def odds(game: str | None, as_json: bool) -> None:
    """Print a game's odds; with --json, as exact fractions.

    \b
    Examples:
      heistpress odds
      heistpress odds --game freebooters --json
    """
    chosen = game_named(game or DEFAULT_GAME)
    click.echo(json.dumps(chosen.odds()) if as_json else chosen.odds_text())
