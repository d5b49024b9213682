"""Reads the keys of a heist file that say when a site publishes it, and for whom."""

from collections.abc import Callable

from heistpress.engine.heist import Publication
from heistpress.errors import Mistake, unknown
from heistpress.files.reading import parse_date, peek, setting, switch
from heistpress.files.yaml_tree import Document

KEYS = ("draft", "date", "audience", "reveal")
AUDIENCES = ("everyone", "players")


def parse_audience(typed: str) -> str:
    if not typed:
        raise Mistake("this is blank. Write everyone or players.")
    if typed.casefold() not in AUDIENCES:
        raise Mistake(unknown(typed, "an audience", AUDIENCES))
    return typed.casefold()


def read_publication(document: Document) -> Publication:
    """Mistakes are reported to the document. A blank `audience` or `reveal` would tell all."""
    found = peek(document, *KEYS)

    def read(key: str, parse: Callable[[str], str]) -> str:
        try:
            return parse(setting(document, found, key, free=False)) if key in found else ""
        except Mistake as mistake:
            document.report(found[key], f"{key}: {mistake}")
            return ""

    return Publication(
        switch(document, found, "draft"),
        read("date", lambda typed: typed and parse_date(typed)),
        read("audience", parse_audience),
        read("reveal", parse_date),
    )
