"""Heist files as people type and save them."""

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from heistpress import HeistError, make_heist
from heistpress.games import GAMES, game_named
from support import EXAMPLES

SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "markers": lambda text: f"---\n{text}...\n".encode(),
    "dumped": lambda text: yaml.safe_dump(yaml.safe_load(text)).encode(),
    "flow": lambda text: yaml.safe_dump(yaml.safe_load(text), default_flow_style=True).encode(),
}


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
@pytest.mark.parametrize("how", SAVED)
def test_saved_another_way(run, write, example, how):
    again = write(SAVED[how](example.read_text("utf-8")), "copy.yml")
    assert run.json("show", again) == run.json("show", example)


@pytest.mark.parametrize(
    "who",
    ["K", "king", "[K]", "King of Spades", "K♠️", "  k  ", "A Casino Owner", "King.", "ｋｉｎｇ"],
)
def test_ways_to_name_an_entry(write, who):
    assert make_heist(write(f" MARK :\n   Who: {who}\n"))["mark.who"] == "a casino-owner"


@pytest.mark.parametrize("typed", ["Pros & Cons", "pros_and_cons.", "ｐｒｏｓ ａｎｄ ｃｏｎｓ"])
def test_ways_to_name_a_game_and_a_choice(write, typed):
    heist = make_heist(write(f"game: {typed}\npace: Ｓｈｏｒｔ."))
    assert (heist.game.key, heist["pace"]) == ("pros-and-cons", "short")


def test_text_stays_as_typed(write):
    heist = make_heist(
        write("seed: 0123\ntitle: No\nmark: {name: 007}\nstart:\n  where: 1:30\nnotes: 2024-13-45")
    )
    typed = [heist[path] for path in ("title", "mark.name", "start.where", "notes")]
    assert typed == ["No", "007", "1:30", "2024-13-45"]
    assert heist["deck"] == make_heist(seed="0123")["deck"]


@pytest.mark.parametrize("text", ["", "# nothing\n", "---\n", "title:\nmark:\ncrew:\n  members:\n"])
def test_an_empty_file_is_its_name(write, text):
    assert make_heist(write(text, "friday.yaml")) == make_heist(seed="friday")


def test_options_win(run, write):
    heist = run.json(
        "show",
        write("seed: a\nplayers: 2\nmark: {who: 2}"),
        "--players",
        5,
        "--pull",
        "KS 4D 9C 2H 8S",
    )
    assert (len(heist["crew"]["members"]), heist["mark"]["who"]) == (5, "a casino-owner")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("title: A\nseed: x\nTitle: B", ["job.yaml:3", "lines 1 and 3"]),
        ("prize:\n  what: Locker #9", ["job.yaml:2", '"Locker #9"']),
        ("mark:\n  name: 'Fingers' Malone", ["job.yaml:2", "name: \"'Fingers' Malone\""]),
        ("start:\n  obstacle: Plan B: run", ["job.yaml:2", 'obstacle: "Plan B: run"']),
        ("mark:\n\twho: K", ["job.yaml:2", "not tabs"]),
        ("```yaml\ntitle: A\n```", ["job.yaml:1", "job.yaml:3", "backticks"]),
        ("title:\xa0A\nseed: x", ["job.yaml:1", "no-break space", "title: A"]),
        ("seed: x\ntitle:\xa0A\nplayers: 2", ["job.yaml:2", "no-break space"]),
        ("seed: x\ntitle: Café".encode("cp1252"), ["job.yaml:2", "UTF-8"]),
        ("format: 2\nshiny: yes", ["job.yaml:1", "Upgrade"]),
        ("deck: AS AS 2S", ["repeats AS", "lacks 3S"]),
        ("date: 03/04/2027", ["job.yaml:1", "2027-03-14"]),
        ("title: !!python/object/apply:os.getcwd []", ["job.yaml:1"]),
        ("mark: &a {name: *a}", ["cycle"]),
        ("mark: {name: '{mark}'}", ["leads back to itself"]),
        ("game: freebooters\npace: short", ["job.yaml:2", '"pace" is not a key']),
        (
            "prise: {what: 8}\nplayers: 9\ncrew:\n  members:\n    - {role: Hakcer, card: KS}",
            [":1:", '"prize"', ":2:", "1 to 8", ":5:", '"Hacker"', "2 to 9"],
        ),
    ],
)
def test_mistakes_name_their_place_and_fix(run, write, text, said):
    message = run.refuses("validate", write(text))
    assert [words for words in said if words not in message] == []


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    "text",
    ["#" * 1_000_001, "notes: " + "[" * 5000, BOMB, "title: " + "x" * 81, "notes: " + "x" * 50_001],
    ids=["size", "nesting", "aliases", "title", "notes"],
)
def test_limits(run, write, text):
    assert "limit" in run.refuses("show", write(text))


KEYS = sorted(
    {key for game in GAMES for path in game_named(game).outline.slots for key in path.split(".")}
)
WORDS = st.sampled_from(
    [*KEYS, *GAMES, "game", "seed", "tables", "K", "7D", "{mark}", "{next}", "", "0", "~"]
)
TREES = st.recursive(
    WORDS | st.text(max_size=12) | st.integers() | st.none(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=4),
)
SCRAPS = st.lists(WORDS | st.sampled_from([*"\n\t:-[]{},&*!|>#'\"?%", ": ", "\n  ", "- "])).map(
    "".join
)


@settings(max_examples=500, suppress_health_check=list(HealthCheck))
@given(TREES.map(yaml.safe_dump) | SCRAPS | st.binary(max_size=30))
def test_any_file_gives_a_heist_or_a_message(write, text):
    try:
        assert make_heist(write(text)).title
    except HeistError as error:
        assert all(error.problems)
