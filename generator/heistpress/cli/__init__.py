"""The commands. Each is thin, and imports what it needs when it runs."""

import os
from typing import Any

import click

from heistpress.cli import campaign, files, finding, maps, play, printing, terminal, website
from heistpress.errors import HeistError, Mistake


class Commands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        if "_HEISTPRESS_COMPLETE" not in os.environ:  # a shell reads its completions as bytes
            terminal.guard()
        # Click would expand wildcards, ~ and %NAMES% on Windows, even in a seed or a quoted text.
        return super().main(*args, windows_expand_args=False, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (HeistError, Mistake) as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise
        except OSError as error:
            name = error.filename2 or error.filename
            raise click.ClickException(
                f"{f'{name}: ' if name else ''}{error.strerror or error}."
            ) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="heistpress", prog_name="heistpress")
def main() -> None:
    """Turn a seed, a file or five cards into a tabletop heist, ready to print.

    \b
    Examples:
      heistpress packet --open            a new heist, for tonight
      heistpress workshop                 find one and change it, in your browser
      heistpress packet --tables family   or starship, or 1920s
      heistpress packet --game freebooters --players 3
      heistpress new -o my-heist.yaml     one to make your own
      heistpress site --random 20         a website full of them
    """


for command in (
    *(printing.packet, finding.workshop, finding.pitch),
    *(files.show, files.new, files.reroll, campaign.next_heist, files.validate, files.schema),
    *(
        printing.aids,
        printing.tokens,
        maps.draw_map,
        play.check,
        play.roll,
        play.odds,
        website.init,
        website.site,
        website.serve,
    ),
):
    main.add_command(command)
