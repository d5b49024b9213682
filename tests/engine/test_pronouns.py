"""Any pronouns are taken, and the verbs agree."""

import pytest

from heistpress import make_heist

SENTENCE = "{They} {is|are} sure of {themself}. Ask {them} for {their} key: it is {theirs}."


@pytest.mark.parametrize(
    ("typed", "shown", "said"),
    [
        ("She / Her / Hers", "she/her", "She is sure of herself. Ask her for her key: it is hers."),
        ("she/they", "she/they", "She is sure of herself. Ask her for her key: it is hers."),
        ("they/he", "they/he", "They are sure of themself. Ask them for their key: it is theirs."),
        ("ella", "ella", "She is sure of herself. Ask her for her key: it is hers."),
        ("it", "it", "It is sure of itself. Ask it for its key: it is its."),
        ("xe/xem/xyr", "xe/xem/xyr", "Xe is sure of xemself. Ask xem for xyr key: it is xyrs."),
        ("xe/xir/xir", "xe/xir/xir", "Xe is sure of xirself. Ask xir for xir key: it is xirs."),
        ("ne, nem, nirs", "ne/nem/nirs", "Ne is sure of nemself. Ask nem for nir key: it is nirs."),
        ("o/a/b/c/d", "o/a/b/c/d", "O is sure of d. Ask a for b key: it is c."),
    ],
)
def test_any_set(run, write, typed, shown, said):
    path = write(f'mark: {{pronouns: "{typed}"}}\nhook: "{SENTENCE}"')
    heist = make_heist(path)
    assert (heist["mark.pronouns"], heist["hook"]) == (shown, said)
    run("new", path, "-o", "full.yaml")
    assert make_heist("full.yaml") == heist


@pytest.mark.parametrize(
    ("typed", "asked"), [("ne", 'word for "them" and "their"'), ("ne/nem", 'word for "their", as')]
)
def test_only_the_missing_forms_are_asked_for(run, write, typed, asked):
    said = run.refuses("show", write(f"mark:\n  pronouns: {typed}"))
    assert "job.yaml:2" in said and asked in said


def test_a_label_needs_no_forms(write):
    assert make_heist(write("cast: [{name: Bo, pronouns: ne}]"))["cast.1.pronouns"] == "ne"
