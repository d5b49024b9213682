"""Reads the fields that a heist file gives, and says what may not be meant."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from heistpress.engine.fields import Field
from heistpress.engine.forms import MARKDOWN, Form, ListOf, Text, Value, listed
from heistpress.engine.game import Game
from heistpress.engine.pictures import Picture
from heistpress.engine.pronouns import PRONOUN_FORMS
from heistpress.engine.prose import unknown_placeholders
from heistpress.engine.tables import Tables
from heistpress.errors import MOST_SHOWN, Mistake, closest
from heistpress.files.picture_files import open_pictures
from heistpress.files.reading import cut_short, entries, text_of, texts_of
from heistpress.files.yaml_tree import Document, Node


class FieldReader:
    def __init__(self, document: Document, game: Game, tables: Tables) -> None:
        self.document, self.game, self.tables = document, game, tables
        self.given: dict[str, Value] = {}
        self.places: dict[str, str] = {}
        self.nodes: dict[str, Node] = {}
        self.notices: list[str] = []

    def section(self, shape: Mapping[str, Any], found: dict[str, Node], prefix: str = "") -> None:
        for key, node in found.items():
            inner, path = shape.get(key), prefix + key
            if isinstance(inner, Field):
                self.field(path, inner.form, node)
            elif inner is not None and "*" in inner:
                self.rows(path, inner["*"], node)
            elif inner is not None:
                self.section(inner, entries(self.document, node, inner, path), f"{path}.")

    def rows(self, path: str, shape: Mapping[str, Any], node: Node) -> None:
        """A row that is only a text gives its first key, as a crew member gives a name."""
        rows, first, report = self.game.outline.rows[path], next(iter(shape)), self.document.report
        if node.nothing:
            return
        if node.mapping or node.items is None:
            report(node, f'{path}: start each {rows.what} with a dash, as in "- {first}: ...".')
            return
        if len(node.items) > rows.most:
            report(node.items[rows.most], f"{path}: there is room for at most {rows.most}.")
        for number, row in enumerate(node.items[: rows.most], 1):
            found = {first: row} if row.items is None else entries(self.document, row, shape, path)
            self.section(shape, found, f"{path}.{number}.")

    def field(self, path: str, form: Form[Any], node: Node) -> None:
        if node.blank and not (node.style or cut_short(self.document, node)):
            return
        if node.nothing and not node.style and (isinstance(form, ListOf) or not form.free):
            return
        place = self.document.place(node)
        try:
            if typed := self.typed(form, node):
                self.given[path] = form.read(typed, self.tables)
            elif isinstance(form, Text) and form.free and not form.needed:
                self.given[path] = ""
            elif isinstance(form, ListOf) and not form.fewest:
                self.given[path] = ()
            else:
                self.notices.append(f"{place}: {path}: this can't be empty, so it is drawn.")
                return
        except Mistake as mistake:
            self.document.report(node, f"{path}: {mistake}")
            return
        self.places[path], self.nodes[path] = place, node
        for text in listed(self.given[path]) if form.free else ():
            self.notices += [f"{place}: {path}: {doubt}" for doubt in self.doubts(form, text)]

    def pictures(self, folder: Path, top: Path) -> dict[str, Picture]:
        """Markdown whose picture can't be shown is still printed, as typed."""
        pictures, wrong = open_pictures(self.game.outline, self.given, folder, top)
        for path, messages in wrong.items():
            for message in messages[:MOST_SHOWN]:
                if self.game.outline[path].form is MARKDOWN:
                    self.notices.append(
                        f"{self.places[path]}: {path}: a picture is left out: {message}"
                    )
                else:
                    self.document.report(self.nodes[path], f"{path}: {message}")
        return pictures

    def typed(self, form: Form[Any], node: Node) -> str | list[str]:
        document = self.document
        # After one of the table's own words, a # can only start a comment.
        free = form.free and not (cut_short(document, node) and form.known(node.text, self.tables))
        if isinstance(form, ListOf) and node.mapping and form.between:
            return [key.text + form.between + text_of(document, v, free) for key, v in node.pairs]
        if isinstance(form, ListOf) and node.items is not None:
            return texts_of(document, node, free)
        return text_of(document, node, free)

    def doubts(self, form: Form[Any], text: str) -> list[str]:
        doubts = []
        if meant := form.doubt(text, self.tables):
            doubts.append(f'"{text}" is used as your own words. Did you mean "{meant}"?')
        names = [*self.game.variables, *PRONOUN_FORMS]
        for typed in [*dict.fromkeys(unknown_placeholders(text, names))][:10]:
            if meant := closest(typed[1:-1], names, cutoff=0.75):
                doubts.append(f'{typed} is printed as typed. Did you mean "{{{meant}}}"?')
        return doubts
