"""What both games' tables say, over 2,000 seeds."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from heistpress.api import numbered, sequel_to, source_of
from heistpress.engine.chance import Stream
from heistpress.engine.fields import Field
from heistpress.engine.forms import listed
from heistpress.engine.game import Outcome
from heistpress.engine.tables import ANY
from heistpress.files.heist_file import load_request
from heistpress.files.packs import own_tables
from heistpress.games import game_named
from heistpress.games.pros_and_cons.fields.pull import PICKS
from support.heists import many, noting_pools, sample, texts

# Written apart from the generator's own rule, so that each checks the other.
CONSONANT_SOUNDS = ("uni", "use", "usu", "usa", "uk", "ut", "eu", "ewe", "one", "once", "ur", "u-")
VOWEL_SOUNDS = (
    "hour",
    "heir",
    "hono",
    "hones",
    "unin",
    "unim",
    "unid",
    "urg",
    "urn",
    "urc",
    "utt",
    "x-",
    "18",
    "8",
)
FAULTS = {
    "placeholder": r"[{}|]",
    "doubled word": r"(?i)\b(?!had|that|very|bang|knock)(\w+) \1\b(?![-’])",
    "two articles": r"(?i)\b(an?|the) (an|the)\b",
    "spacing": r"  | [,.;:]|[,;:][.,]|(?<!\.)\.\.(?!\.)",
    "verb for they": r"(?i)\bthey (is|was|has|does)\b",
    "verb for he or she": r"(?i)(^|[,.] )s?he (are|have|do)\b",
    "small letter after a full stop": r"(?<!\.m)[.?!] (?![dv]an |de |al-)[a-z]",
}


def prose(heist):
    """A handout's own words may shout, stammer and leave a dotted line."""
    for path, text in texts(heist):
        yield re.sub(r"[^{}|]", "", text) if path.endswith(".reads") else text


def slips(text):
    for article, word in re.findall(r"(?<![\w-])(?<!Plan )(a|an|^An?) ([\w-]+)", text):
        word = word.lower()
        vowel = word.startswith(VOWEL_SOUNDS) or (
            word[0] in "aeiouáéí" and not word.startswith(CONSONANT_SOUNDS)
        )
        if vowel != (article.lower() == "an"):
            yield f"{article} {word}"


@pytest.mark.parametrize(
    ("game", "count", "tables"),
    [
        ("pros-and-cons", 2000, ()),
        ("freebooters", 2000, ()),
        ("pros-and-cons", 500, ("1920s",)),
        ("pros-and-cons", 60, ("starship",)),
        ("pros-and-cons", 60, ("family",)),
    ],
)
def test_grammar(game, count, tables):
    every = {text for heist in many(game, count, tables) for text in prose(heist)}
    found = [
        (name, text) for name, fault in FAULTS.items() for text in every if re.search(fault, text)
    ]
    assert found + [(slip, text) for text in every for slip in slips(text)] == []


@pytest.mark.parametrize(
    ("game", "packs"), [("pros-and-cons", ()), ("freebooters", ()), ("pros-and-cons", ("1920s",))]
)
def test_any_entry_reads_right_in_any_placeholder(game, packs):
    """Pairs of entries that are too rare for a sample of seeds to meet."""
    request = load_request(source_of(game=game, tables=packs))
    tables, variables = request.tables, request.game.variables
    entries = " | ".join(entry for table in tables.groups for entry in tables.keys(table))
    places = set(re.findall(r"(?=(?<![\w’])(\w+ |)\{(\w+)\}([.,]| \w+|))", entries))
    phrases = {
        before + " ".join(words[:2] + ["…"] * (len(words) > 3) + words[2:][-1:]) + after
        for before, name, after in places
        if isinstance(field := variables.get(name.lower()), Field) and (table := field.draw.table)
        for words in map(str.split, tables.keys(table))
    }
    faults = re.compile(FAULTS["doubled word"]), re.compile(FAULTS["two articles"])
    assert len(phrases) > 5000
    assert [p for p in phrases if any(f.search(p) for f in faults) or any(slips(p))] == []


def test_pronouns_follow_the_person(game):
    """Changing only the pronouns leaves no word of the old ones in text that was about them."""
    words = {"she/her": r"\b(she|her|hers|herself)\b", "he/him": r"\b(he|him|his|himself)\b"}
    wrong = set()
    for heist in many(game):
        own = heist[heist.game.pronouns.path]
        person = heist.game.pronouns.path.partition(".")[0]
        for path, text in texts(heist):
            about_them = (
                path.startswith(person) and "right_hand" not in path and "pronouns" not in path
            )
            if about_them and any(
                re.search(found, text, re.I) for key, found in words.items() if key != own
            ):
                wrong.add(text)
    assert wrong == set()


PEOPLE = r"(mark|face|contact|crew.members.\d).name|cast.\d.name"


def test_no_name_is_used_twice(game):
    for heist in many(game):
        named = [path for path in heist.raw if re.fullmatch(PEOPLE, path)]
        words = [
            word
            for path in named
            for word in heist[path].split()
            if word.istitle() and word != "The"
        ]
        assert len(set(words)) == len(words), heist.seed


def test_titles_are_distinct(game):
    titles = [heist.title for heist in many(game)]
    assert min(len(set(titles[start : start + 200])) for start in range(1801)) >= 190


def test_a_title_repeats_no_word(write):
    pack = write("replace: {titles: ['The Big {motif}'], prizes.motifs: [Big Fish, Sleep]}")
    heists = numbered(load_request(source_of(seed="t", tables=[pack])), 30)
    assert {heist.title for heist in heists} == {"The Big Sleep"}


def test_a_briefing_has_three_sentences(game):
    counts = {
        len(re.findall(r"[.?!]”?(?: |$)", h["briefing"].replace("St. ", ""))) for h in many(game)
    }
    assert counts == {3}


OWN_WORDS = {
    "pros-and-cons": [
        "mark: {who: a lighthouse keeper, strength: luck, weakness: gin, justification: bored}\n"
        "prize: {what: the last lamp, reason: a bet}\nvenue: {name: the Rock}\n"
        "crew: {aces: [a boat, a map], problem: the tide}",
        "mark: {who: a lighthouse keeper}\nprize: {what: the last lamp}\n"
        "start: {where: On the stairs}",
        "mark: {weakness_tell: Drinks.}\nprize: {item: the last lamp}",
        *(f"prize: {{what: {rank}, item: the last lamp}}" for rank in (4, 9, 10, *"JQ", "joker")),
    ],
    "freebooters": [
        "place: {name: the Rock}\nfaction: {name: the Keepers}\nclaim: the last lamp\n"
        "contact: {who: a gull}\ncrew: {ship: the Tub, members: [{calling: Cook}]}",
        "claim: the last lamp\nperil: The tide\nobjectives: {politics: Win.}",
    ],
}


@cache
def in_own_words(game):
    """Heists from those files, and every entry that their draws could have given."""
    heists, file = [], Path("job.yaml")
    with noting_pools(offered := set()):
        for text in OWN_WORDS[game]:
            file.write_text(text, "utf-8")
            heists += numbered(load_request(source_of(file, game=game)), 80)
    return heists, offered


def test_own_words_give_a_whole_heist(game):
    heists, _ = in_own_words(game)
    for heist in heists:
        assert "the last lamp" in heist["briefing"].lower()
        empty = [path for path, text in texts(heist) if not text]
        optional = "(notes|cover|picture|venue.tie|previously|problem_now)$"
        assert [path for path in empty if not re.search(optional, path)] == []
    every = {text for heist in heists for text in prose(heist)}
    assert [t for t in every if any(re.search(fault, t) for fault in FAULTS.values())] == []


def test_a_campaign_reads_right_whatever_happens(game, write):
    for number, text in enumerate(["", *OWN_WORDS[game][:2], "leave_out: [wild card]"]):
        request = load_request(source_of(write(text), seed=str(number), game=game, players=1))
        [heist], stream = numbered(request, None), Stream("outcomes", str(number))
        for _ in range(13):
            met = stream.pick(("both", "politics", "profit", "none"))
            peril = game == "freebooters" and stream.pick((True, False))
            request, heist = sequel_to(request, heist, Outcome(met, peril))
            whole = list(prose(heist))
            assert [t for t in whole if any(re.search(f, t) for f in FAULTS.values())] == []
            assert heist["campaign.previously"] and heist.notices == ()


def test_every_entry_can_be_drawn(game):
    own, for_own = in_own_words(game)
    heists = many(game, 3000) + own
    offered = for_own | sample(game, ()).offered
    offered.update(
        text for heist in heists for value in heist.raw.values() for text in listed(value)
    )
    # An entry's details come with it. Some fallbacks are only for what a pack or a GM adds.
    missed = [
        (name, entry)
        for name, groups in own_tables(heists[0].game).groups.items()
        for key, pool in groups.items()
        if "." not in name and not name.startswith(("spare_", "cast_", "room_", "way_", "sequel_"))
        if not (ANY in key.split() and name.startswith(("role_", "energy_", "ties")))
        for entry in pool.keys() - offered
    ]
    assert missed == []


def test_card_tables_come_up_at_their_card_odds():
    heists, tables = many("pros-and-cons"), own_tables(game_named("pros-and-cons"))
    for path, pick in PICKS.items():
        seen = Counter(heist.raw[path] for heist in heists)
        for entry, key in tables.keys(pick.table).items():
            chance = (2 if key == "joker" else 4 if pick.by_rank else 13) / 54
            assert abs(seen[entry] - 2000 * chance) < 4 * (2000 * chance * (1 - chance)) ** 0.5, (
                entry
            )


@pytest.mark.parametrize(
    ("table", "groups", "each"),
    [
        *[("identities", 14, 8), ("venues", 14, 6), ("prizes", 14, 12), ("hooks", 5, 8)],
        *[(f"{trait}_tells", 5, 6) for trait in ("justification", "strength", "weakness")],
        *[
            ("role_hooks", 6, 8),
            ("ace_forms", 5, 5),
            ("problem_forms", 5, 5),
            ("twist_answers", 12, 5),
        ],
    ],
)
def test_tables_are_deep(table, groups, each):
    pools = own_tables(game_named("pros-and-cons")).groups[table]
    assert sum(len(pool) >= each for key, pool in pools.items() if key != ANY) == groups
