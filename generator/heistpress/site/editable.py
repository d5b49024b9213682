"""The heist file that a site offers for download: the same heist, on any computer."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from heistpress.engine.forms import MARKDOWN
from heistpress.engine.generate import generate
from heistpress.engine.heist import Heist
from heistpress.errors import HeistError
from heistpress.files import packs, yaml_tree
from heistpress.files.heist_file import Source, load_request
from heistpress.files.heist_writer import heist_yaml
from heistpress.files.names import slug
from heistpress.files.picture_files import renamed
from heistpress.files.reading import key_name
from heistpress.files.yaml_tree import Document, Node
from heistpress.pages.markdown import without_comments

HEIST_FILE = "heist.yaml"


def editable_files(heist: Heist, used: Sequence[Path]) -> dict[str, str | bytes]:
    """heist.yaml, which names our packs. The GM's own, and pictures, come with it if needed."""
    written = [path for path in heist.raw if heist.game.outline[path].form is MARKDOWN]
    told = {path: without_comments(str(heist.raw[path])).strip() for path in written}
    heist, pictures = renamed(replace(heist, raw={**heist.raw, **told}), slug(heist.title))
    named: dict[str, Document | None] = {}
    for document in packs.pack_documents(used):
        if ours := bundled_name(document):
            named[ours] = None
        else:
            named[f"{slug(heist.title)}-pack-{len(named) + 1}.yaml"] = document
    own = {name: document for name, document in named.items() if document}
    alone = heist_yaml(heist, [name for name in named if name not in own])
    if not own or _gives(alone, heist):
        return {HEIST_FILE: alone, **pictures}
    copies = {name: _copy(document) for name, document in own.items()}
    return {HEIST_FILE: heist_yaml(heist, list(named)), **copies, **pictures}


def bundled_name(document: Document) -> str | None:
    """The built-in pack that a file is part of, if any."""
    file, ours = Path(document.name), packs.bundled_packs()
    return next((name for name, pack in ours.items() if file.is_relative_to(pack)), None)


def _gives(text: str, heist: Heist) -> bool:
    try:
        again = generate(load_request(Source(), yaml_tree.parse(Document(HEIST_FILE, text))))
    except HeistError:
        return False
    same = (again.to_dict(), again.printed_tables) == (heist.to_dict(), heist.printed_tables)
    return same and again.setting == heist.setting and not heist.own_tables


def _copy(pack: Document) -> str:
    """Without its comments, which are private, or its `tables:`, which heist.yaml spells out."""

    def plain(node: Node) -> Any:
        if node.items is None:
            return node.text
        if node.mapping:
            return {key.text: plain(value) for key, value in node.pairs}
        return [plain(item) for item in node.items]

    kept = {k.text: plain(v) for k, v in pack.root.pairs if key_name(k.text) != "tables"}
    return yaml.safe_dump(kept or {"add": {}}, allow_unicode=True, sort_keys=False)
