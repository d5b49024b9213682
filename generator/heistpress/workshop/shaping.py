"""The requests that change a heist. Each saves the file, and says what it did."""

import binascii
from base64 import b64decode
from pathlib import Path

from heistpress.engine.pictures import PictureFile
from heistpress.engine.prose import capital
from heistpress.errors import HeistError, Mistake, unknown
from heistpress.files import images
from heistpress.files.names import slug
from heistpress.files.seeds import fresh_seed
from heistpress.workshop.asking import Ask
from heistpress.workshop.bench import Bench
from heistpress.workshop.draft import Draft
from heistpress.workshop.editor import as_text
from heistpress.workshop.folder import add_file
from heistpress.workshop.pictures import spots_in
from heistpress.workshop.sections import label_of, sections_of

MOST_NAMED = 4  # sheets in one message


def draft_of(bench: Bench) -> Draft:
    if not bench.draft:
        raise HeistError("put the file's mistakes right first.")
    return bench.draft


def field_named(draft: Draft, path: str) -> str:
    if path not in draft.heist.raw:
        raise HeistError(unknown(path, "a part of this heist", draft.heist.raw))
    return path


def _named(draft: Draft, ask: Ask) -> tuple[str, list[str]]:
    """What a request calls its field, picture or section, and the paths in it."""
    if "path" in ask:
        return label_of(path := field_named(draft, ask["path"])).lower(), [path]
    if spot := spots_in(draft.heist).get(ask["spot"]):
        paths = [field_named(draft, spot.rerolls)] if ask["do"] == "reroll" else spot.holds
        return f"the {spot.label}", list(paths)
    sections = {section.key: section for section in sections_of(draft.heist).walk()}
    if not (section := sections.get(ask["section"])) or "section" not in ask:
        raise HeistError(unknown(ask["section"], "a part of this heist", sections))
    return section.title.lower(), section.paths


def reroll(bench: Bench, ask: Ask) -> str:
    old = draft_of(bench)
    name, paths = _named(old, ask)
    if old.request.locked.issuperset(paths):
        return f"{capital(name)} is locked. Unlock it first."
    new = old.rerolled(paths, fresh_seed())
    if not old.differences(new.heist):
        kept = " that suits what you have kept" if old.request.locked or old.written else ""
        return f"The tables have nothing else for {name}{kept}."
    copy = bench.save(new, with_copy=bool(old.lost_in(new)))
    return f"Rerolled {name}.{_reach(bench, paths)}{_kept(copy)}"


def lock(bench: Bench, ask: Ask) -> str:
    name, paths = _named(draft_of(bench), ask)
    bench.save(draft_of(bench).locking(paths, wanted := ask["do"] == "lock"))
    return f"Locked {name}. No reroll will change it." if wanted else f"Unlocked {name}."


def type_over(bench: Bench, ask: Ask) -> str:
    old = draft_of(bench)
    path = field_named(old, ask["path"])
    text = ask["entry"] or ask["text"]
    if not ask["entry"] and text == as_text(old, path):
        return ""
    new = old.typed(path, text, keep_details=bool(ask["keep"]))
    reworded = set() if ask["entry"] else {path}
    copy = bench.save(new, with_copy=bool(old.lost_in(new) - reworded))
    done = "Saved and locked" if path in new.request.locked else "Saved"
    reach = _reach(bench, [path]) if old.differences(new.heist) else ""
    return f"{done} {label_of(path).lower()}.{reach}{_kept(copy)}"


def add_picture(bench: Bench, ask: Ask) -> str:
    """It is saved beside the heist file, upright and no larger than a page needs."""
    old = draft_of(bench)
    form = old.heist.game.outline[path := field_named(old, ask["path"])].form
    if not isinstance(form, PictureFile):
        raise HeistError(f"{label_of(path)} does not take a picture.")
    if not ask["name"]:
        bench.save(old.typed(path, ""))
        return "Took your picture out. Its file is still in the folder."
    name = Path(ask["name"])
    try:
        data = b64decode(ask["data"].encode())
        picture = images.prepared(data, form.side, name.suffix.casefold() == ".svg")
    except (Mistake, binascii.Error) as mistake:
        raise HeistError(f'"{name.name[:60]}" {mistake}') from mistake
    file = add_file(bench.path.with_name(f"{slug(name.stem)}.{picture.kind}"), picture.data)
    bench.save(old.typed(path, file.name))
    return f"Added your picture, as {file.name}."


def undo(bench: Bench, ask: Ask) -> str:
    by, done = (-1, "Undone.") if ask["do"] == "undo" else (1, "Redone.")
    return done + _kept(bench.move(by)) if bench.can_move(by) else f"Nothing to {ask['do']}."


def _reach(bench: Bench, named: list[str]) -> str:
    """The sheets that changed besides."""
    others = set(bench.changed).difference(named)
    sheets = sections_of(draft_of(bench).heist).inner.values()
    titles = [sheet.title for sheet in sheets if not others.isdisjoint(sheet.paths)]
    more = f" and {len(titles) - MOST_NAMED} more" * (len(titles) > MOST_NAMED)
    return f" Also changed: {', '.join(titles[:MOST_NAMED])}{more}." if titles else ""


def _kept(copy: Path | None) -> str:
    return f" The file as it was is kept as {copy.name}." if copy else ""


CHANGES = {
    "reroll": reroll,
    "lock": lock,
    "unlock": lock,
    "type": type_over,
    "picture": add_picture,
    "undo": undo,
    "redo": undo,
}
