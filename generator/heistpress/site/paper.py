"""Sheets as they are printed, for a browser. Their styles and fonts are the site's own files."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from heistpress.pages.document import Document
from heistpress.pages.sheets import Sheet, Subject
from heistpress.pages.templates import environment
from heistpress.site.settings import Settings


def on_paper(subject: Subject, sheets: Sequence[Sheet], settings: Settings) -> dict[str, Any]:
    """What site/paper.html shows."""
    game, heist, look = subject.game, subject.heist, settings.print.within(subject.setting)
    title, seed = (heist.title, heist.seed) if heist else ("", "")
    document = Document(environment(game, look), game, look, title, seed, sheets, frozenset())
    document = document.for_any_browser()
    _, footers, _ = document.stylesheets
    return {"body": document.body, "footers": Markup(footers)}
