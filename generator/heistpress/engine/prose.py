"""Fills the placeholders in a heist's text: {surname}, {They}, {is|are}.

Files keep their placeholders, so a new name or new pronouns reach every sentence.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction

from heistpress.engine.fields import Field, Values
from heistpress.engine.forms import MARKDOWN_LIMIT
from heistpress.engine.pronouns import PRONOUN_FORMS, forms_of
from heistpress.errors import Mistake

PLACEHOLDER = re.compile(r"(?<!\{)\{([A-Za-z][a-z0-9’]*)(?:\|([a-z’]+))?\}(?!\})")
_TAKES_NO_ARTICLE = re.compile(
    r"\w+( room)? (\d+\w?|[A-Z]|zero)|\{.*|Pending|Detention|Limbo|Solitary|Quarantine|Cold storage"
)
# A field, or a function of all the values and the path of the text being filled.
Variable = Field[str] | Callable[[Values, str], str]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: Fraction) -> str:
    """Only a certainty is 100%."""
    return f"{float(chance if chance == 1 else min(chance, Fraction(99, 100))):.0%}"


def surname(name: str) -> str:
    words = re.sub(r",? (Jr|Sr|II|III|IV|Esq)\.?$", "", name).split()
    return name if not words or words[0].casefold() == "the" else words[-1]


def with_article(name: str) -> str:
    """A place as a sentence has it: the Kitchen, the Snug, your old tunnel, Cabin 9."""
    if re.match(r"(?i)(the|an?|your|our) ", name):
        return name[0].lower() + name[1:]
    if re.match("(Under|Behind|Below) ", name):
        return f"the space {name[0].lower()}{name[1:]}"
    return name if _TAKES_NO_ARTICLE.fullmatch(name) else f"the {name}"


def surname_of(name: Field[str], row: int = 0) -> Variable:
    return lambda values, path: surname(values.at(name, row))


def unknown_placeholders(text: str, variables: Iterable[str]) -> list[str]:
    if "{" not in text:
        return []
    known = {*variables, *PRONOUN_FORMS}
    return [m[0] for m in PLACEHOLDER.finditer(text) if not m[2] and m[1].lower() not in known]


def about_anyone(text: str) -> str:
    """An entry as a printed table has it, with "they" for whoever it will be about."""
    return PLACEHOLDER.sub(lambda m: m[2] or (m[1] if m[1] in PRONOUN_FORMS else m[0]), text)


def starts_with_vowel(word: str) -> bool:
    """By sound: an hourglass, a unicorn."""
    sounds = r"(?i)(?!uni[^n]|us[aeu]|uk|ut[eio]|eu|ewe|one\b|once)[aeiou]|h(our|eir|on[eo][su])"
    return bool(re.match(sounds, word))


class Prose:
    def __init__(self, values: Values, variables: Mapping[str, Variable], pronouns: str) -> None:
        self.values, self.variables = values, variables
        self.forms = dict(zip(PRONOUN_FORMS, forms_of(pronouns), strict=True))
        self._empty = [n for n, v in variables.items() if isinstance(v, Field) and not values[v]]

    def fill(
        self, text: str, path: str, quote: Callable[[str], str] = str, inside: tuple[str, ...] = ()
    ) -> str:
        """`text` with each placeholder that we know replaced; other braces stay as typed."""
        if "{" not in text:
            return text
        room = 2 * MARKDOWN_LIMIT if not inside else 2000

        def replace(match: re.Match[str]) -> str:
            nonlocal room
            typed, name = match[1], match[1].lower()
            if match[2]:
                return match[2] if self.forms["they"] == "they" else typed
            if name in inside:
                raise Mistake(f"{match[0]} leads back to itself. Write it out in words.")
            if name in self.forms:
                word = self.forms[name]
            elif (source := self.variables.get(name)) is None:
                return match[0]
            else:
                raw = (
                    self.values[source] if isinstance(source, Field) else source(self.values, path)
                )
                word = self.fill(raw, path, inside=(*inside, name))
            room -= len(word) + 1
            if room < 0:
                raise Mistake("its placeholders make this text too long.")
            return quote(capital(word) if typed != name else word)

        return PLACEHOLDER.sub(replace, self._without_empties(text))

    def _without_empties(self, text: str) -> str:
        """A placeholder for something that the GM left empty takes its space with it."""
        for name in self._empty:
            text = re.sub(rf"(?i) \{{{name}\}}|\{{{name}\}} ?", "", text)
        return text
