"""What templates know of the GM's own material: Markdown, handouts and tables to roll on."""

from typing import Any

from markupsafe import Markup

from heistpress.adventure.handouts import PICTURE
from heistpress.engine.forms import MARKDOWN
from heistpress.engine.heist import Heist
from heistpress.engine.outline import nest
from heistpress.pages import markdown


def values_of(heist: Heist) -> dict[str, Any]:
    """Every field by path, with Markdown as HTML."""

    def html(path: str, text: str) -> Markup:
        return markdown.to_html(heist.prose.fill(text, path, markdown.literal), heist.pictures)

    outline = heist.game.outline
    written = (path for path, text in heist.raw.items() if text and outline[path].form is MARKDOWN)
    return heist.values | {path: html(path, str(heist.raw[path])) for path in written}


def own_views(heist: Heist, values: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """For everyone, and for the GM. Each has the handouts that are printed with its pages."""
    handouts = nest({p: v for p, v in values.items() if p.startswith("handouts.")}).get(
        "handouts", []
    )
    for handout, name in zip(handouts, heist.drawn.column(PICTURE), strict=True):
        handout["picture"] = name and heist.pictures[name].url
    tables = [
        {
            "name": name,
            "die": die,
            "rows": [(roll, heist.prose.fill(text, "")) for roll, text in rows],
        }
        for name, (die, rows) in heist.own_tables.items()
    ]
    return (
        {"handouts": [each for each in handouts if each["for"] == "players"]},
        {"handouts": [each for each in handouts if each["for"] == "gm"], "own_tables": tables},
    )
