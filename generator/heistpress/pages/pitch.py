"""A heist in one line, and a list of them for players to sign up on. Neither has a secret."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from heistpress.engine.forms import listed
from heistpress.engine.game import Part
from heistpress.engine.heist import Heist
from heistpress.pages import wording
from heistpress.pages.look import Look

if TYPE_CHECKING:
    from heistpress.pages.document import Document

SIGN_UP = Part("sign-up", "Sign-up list", "players")


class Pitch(NamedTuple):
    title: str
    pitch: str
    content: list[str]


def pitch_of(heist: Heist) -> Pitch:
    line = heist.prose.fill(wording.words(heist.game, heist.setting)["one_line"], "title")
    return Pitch(str(heist.filled("title")), line, list(listed(heist.filled("content"))))


def sign_up_list(heists: Sequence[Heist], look: Look) -> "Document":
    """For heists of one game. `pitch` needs none of what this imports."""
    from markupsafe import Markup

    from heistpress.pages.document import Document
    from heistpress.pages.sheets import Sheet
    from heistpress.pages.templates import environment, render

    game, look = heists[0].game, look.within(heists[0].setting)
    env = environment(game, look)
    tables = [pitch_of(heist)._asdict() | {"players": heist.raw["players"]} for heist in heists]
    html = Markup(render(env, "sign-up.html", {"part": SIGN_UP, "tables": tables}))
    return Document(env, game, look, "", "", [Sheet(SIGN_UP, SIGN_UP.title, html)], frozenset())
