"""Any set of pronouns, and the five forms that sentences need of it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from heistpress.engine.forms import Form, Texts
from heistpress.engine.tables import Tables
from heistpress.errors import Mistake

PRONOUN_FORMS = THEY = ("they", "them", "their", "theirs", "themself")
SHE, HE = ("she", "her", "her", "hers", "herself"), ("he", "him", "his", "his", "himself")
USUAL = {"she/her": SHE, "he/him": HE, "they/them": THEY}
_KNOWN = (
    *USUAL.values(),
    ("it", "it", "its", "its", "itself"),
    ("xe", "xem", "xyr", "xyrs", "xemself"),
    ("ze", "hir", "hir", "hirs", "hirself"),
    ("ze", "zir", "zir", "zirs", "zirself"),
    ("ey", "em", "eir", "eirs", "emself"),
    ("fae", "faer", "faer", "faers", "faerself"),
)
# The sentences are English, whatever the label says.
_STANDS_FOR = {"ella": SHE, "ela": SHE, "él": HE, "ele": HE, "any": THEY, "all": THEY}
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")


def _set_of(words: list[str]) -> Texts | None:
    """The known set that holds all of `words`."""
    return next((forms for forms in _KNOWN if {*words} <= {*forms}), None)


@lru_cache(maxsize=64)
def forms_of(label: str) -> Texts:
    """They, them, their, theirs and themself. Of "she/they", the first set is used."""
    words = _WORD.findall(label.casefold())
    if not words:
        raise Mistake(f'"{label}" has no pronoun in it. Write some, such as she/her.')
    if forms := _set_of(words):
        return forms
    if words[0] in _STANDS_FOR:
        return _STANDS_FOR[words[0]]
    if (forms := _set_of(words[:1])) and (forms in USUAL.values() or _starts_a_set(words[1:])):
        return forms
    if len(words) < 3:
        wanted = '"them" and "their"' if len(words) == 1 else '"their"'
        raise Mistake(f'"{label}" also needs its word for {wanted}, as in xe/xem/xyr.')
    they, them, their, *rest = words
    # A set of three often ends with its word for "theirs".
    their = their if rest else their.removesuffix("s")
    return (they, them, their, *rest, *(f"{their}s", f"{them}self")[len(rest) :])[:5]


def _starts_a_set(words: list[str]) -> bool:
    return any(word in _STANDS_FOR or word == forms[0] for word in words for forms in _KNOWN)


@dataclass(frozen=True)
class Pronouns(Form[str]):
    in_sentences: bool = True  # or else they are only a label, which needs no forms
    limit: int = 60
    free: bool = False

    def choices(self, tables: Tables) -> Texts:
        return tuple(USUAL)

    def parse(self, text: str, tables: Tables) -> str:
        words = _WORD.findall(text.casefold())
        if self.in_sentences or not words:
            forms_of(text)
        forms = _set_of(words)
        return next((label for label in USUAL if USUAL[label] == forms), "/".join(words))

    def key(self, text: str, tables: Tables) -> str:
        """The group of given names that suits them."""
        first = text.partition("/")[0]
        return _STANDS_FOR.get(first, (first,))[0]
