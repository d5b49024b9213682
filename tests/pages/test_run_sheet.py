"""What the GM's pages of Pros & Cons print."""

import pytest

from support.pdfs import page_texts, squeezed

pytestmark = pytest.mark.pdf

SEED = "seed: velvet-otter-42\n"
FACES_FIRST = "JS QS KS JH QH KH JD JC QD QC KD KC"
NUMBERS = " ".join(f"{rank}{suit}" for rank in ("A", *range(2, 11)) for suit in "SHDC")


@pytest.fixture
def pages(packet, write):
    return lambda text, only: list(map(squeezed, page_texts(packet(write(text), "--only", only))))


def in_order(page, *texts):
    places = [page.find(squeezed(text)) for text in texts]
    return -1 not in places and places == sorted(places)


def test_the_map_and_the_run_sheet_face_each_other(pages):
    printed = pages(SEED, "default")
    assert len(printed) == 14
    venue, run_sheet = printed[11:13]  # pages 12 and 13
    assert in_order(venue, "Echo Farm", "A donkey that brays", "Getaways", "The donkey has got on")
    assert in_order(
        run_sheet,
        *("The stars arrive", "arrival", "The solo lines", "draw 14", "The big chorus", "draw 23"),
        *("The final mix", "finale", "Riley Ishikawa", "Leads", "The alarm", "Something extra"),
    )


def test_an_added_row_takes_its_place_in_the_timetable(pages):
    rows = "[{part: second hour, when: Speeches}, {when: Blackout, what: The lights fail.}]"
    (sheet,) = pages(f"{SEED}night: {{timetable: {rows}}}", "run-sheet")
    assert in_order(sheet, "The stars arrive", "Speeches", "Blackout", "The big chorus")


def test_a_heist_with_every_row_left_out_has_no_empty_heading(pages):
    parts = """[right hand, security, insider, wild card, first hour, second hour, third hour,
        last hour, person lead, building lead, weakness lead, first getaway, second getaway]"""
    whole = "".join(pages(f"{SEED}leave_out: {parts}", "gm"))
    assert "thealarm" in whole
    assert not [
        word for word in ("leads", "getaways", "wordforword", "doesnothing") if word in whole
    ]


@pytest.mark.parametrize(
    ("hours", "minutes", "first_twist"),
    [
        ("", "at 4 minutes a draw", "1:10"),
        ("hours: 2\npace: short", "at 2.9 minutes a draw", "0:55"),
    ],
)
def test_each_twist_has_its_time(pages, run, hours, minutes, first_twist):
    deck = " ".join(run.json("show", "--seed", "velvet-otter-42")["deck"])
    (sheet,) = pages(f"{SEED}{hours}\ndeck: {deck}", "deck")
    assert in_order(sheet, minutes, f"14 K 1st {first_twist}")


def test_a_question_that_comes_twice_running_is_asked_another_way(pages):
    (sheet,) = pages(f"{SEED}deck: {FACES_FIRST} {NUMBERS} joker joker", "deck")
    assert in_order(sheet, "What would this prize change", "Who in this crew am I really doing it")
    assert squeezed("What did the mark do that I can’t forgive") not in sheet


def test_the_briefing_has_content_notes_and_a_way_to_stop(pages):
    (sheet,) = pages(f"{SEED}content: [clowns]", "briefing")
    assert in_order(sheet, "thirty stars record a charity single", "Content notes Clowns", "Cut")
