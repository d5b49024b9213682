"""`pitch`, and printing for a convention."""

import json
import re
from pathlib import Path

import pytest

from heistpress import Look, make_heist
from heistpress.pdf.sign_up import write_sign_ups
from support import tree
from support.pdfs import assert_printable, page_texts, squeezed

HEADLINES = {
    "pros-and-cons": ("mark.identity", "prize.item", "venue.name"),
    "freebooters": ("faction.name", "claim", "place.name"),
}
QUICKLY = ("--format", "html", "--only", "briefing")


@pytest.fixture
def pitches(run):
    def pitches(*options):
        return list(map(json.loads, run("pitch", "--json", *options).stdout.splitlines()))

    return pitches


def test_a_pitch(run, pitches):
    line = (
        "Get into the No Questions Asked, a grain barge where the city’s stolen goods go to market,"
        " and return a champion poodle before anyone notices the substitute."
        " The mark is a street criminal."
    )
    content = run.json("show", "--seed", "a")["content"]
    assert pitches("--seed", "a") == [
        {"seed": "a", "title": "The Inconvenient Pedigree", "pitch": line, "content": content}
    ]
    assert run("pitch", "--seed", "a").stdout.startswith(
        f"a  The Inconvenient Pedigree\n    {line}"
    )


def test_nothing_repeats_and_each_seed_keeps_its_heist(pitches, game):
    found = pitches("--game", game, "--seed", "s", "--count", 30)
    heists = [make_heist(seed=each["seed"], game=game) for each in found]
    assert [heist.title for heist in heists] == [each["title"] for each in found]
    for path in HEADLINES[game]:
        assert len({heist.raw[path] for heist in heists}) == 30


def test_venues_repeat_only_when_all_are_used(pitches):
    pull = "KS 4D 9C 2H 8S"
    found = pitches("--seed", "s", "--pull", pull, "--count", 9)
    heists = [make_heist(seed=each["seed"], pull=pull) for each in found]
    assert len({heist["venue.name"] for heist in heists[:6]}) == 6
    assert len({heist["mark.identity"] for heist in heists}) == 9


def test_a_file_that_fixes_the_venue_still_varies_the_rest(pitches, write):
    found = pitches(write("venue: {name: the Old Mill}"), "--count", 4)
    assert len({each["pitch"] for each in found}) == 4
    assert all("the Old Mill" in each["pitch"] for each in found)


@pytest.mark.parametrize(
    ("about", "said"), [("a train", r"train|rail"), ("MUSEUMS", "museum"), ("poodle", "poodle")]
)
def test_about(pitches, about, said):
    found = pitches("--seed", "s", "--about", about, "--count", 3)
    assert len(found) == 3
    for each in found:
        heist = make_heist(seed=each["seed"]).to_dict()
        assert re.search(said, str([heist["mark"], heist["prize"], heist["venue"]]), re.I)


def test_avoid(pitches, game):
    found = pitches("--game", game, "--seed", "s", "--avoid", "Death, fire", "--count", 8)
    notes = [make_heist(seed=each["seed"], game=game)["content"] for each in found]
    assert len(notes) == 8 and not {"death", "fire"} & set().union(*notes)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--about", "xylophonist"), "nothing of the sort"),
        (("--about", "musuem"), 'Did you mean "museum"?'),
        (("--about", "the"), "no word to look for"),
        (("--about", "poodle speedboat"), "no heist was found"),
        (("--avoid", "deth"), 'Did you mean "death"?'),
    ],
)
def test_a_search_that_finds_nothing_says_so(run, options, said):
    assert said in run.refuses("pitch", "--seed", "s", *options)


def test_several_files_of_either_game(run, write):
    files = write("title: One", "a.yaml"), write("title: Two\ngame: freebooters", "b.yaml")
    assert run("packet", *files, "a.yaml", *QUICKLY).stdout.split() == [
        str(Path("output", name, "packet.html")) for name in ("one", "two")
    ]


def test_every_files_mistakes_come_before_any_packet(run, write):
    files = write("players: 0", "a.yaml"), write("", "b.yaml"), write("pace: slow", "c.yaml")
    said = run.refuses("packet", *files, *QUICKLY)
    assert "a.yaml:1: players" in said and "c.yaml:1: pace" in said
    assert not Path("output").exists()


@pytest.mark.pdf
@pytest.mark.parametrize("count", [6, 12])
def test_the_sign_up_list_is_one_page_with_no_seed(run, pitches, game, count):

    found = pitches("--game", game, "--seed", "zugzwang", "--count", count)
    heists = [make_heist(seed=each["seed"], game=game) for each in found]
    [pdf] = write_sign_ups(heists, Path("output"), Look(), pdf=True)
    [text] = map(squeezed, page_texts(pdf))
    assert all(squeezed(each["title"] + each["pitch"]) in text for each in found)
    assert "zugzwang" not in text
    assert_printable(pdf)


def test_a_list_replaces_only_itself(run, write):
    write("mine", "output/sign-up.html")
    for seed, name in (("a", "sign-up-2"), ("b", "sign-up-3"), ("a", "sign-up-2")):
        assert f"{name}.html" in run("packet", "--seed", seed, "--count", 2, *QUICKLY).stderr
    files = tree(Path("output"))
    assert files["sign-up.html"] == b"mine"
    assert files["sign-up-2.html"].count(b'class="seat"') == 8
