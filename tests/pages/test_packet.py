"""The packet, as a real PDF."""

import re
from pathlib import Path

import pytest
import yaml
from pypdf import PdfReader

from heistpress import Look, make_heist, write_packet
from support import EXAMPLES, HOSTILE, tree
from support.heists import longest, secrets
from support.pdfs import assert_printable, page_texts, pictures, printed, sides, squeezed

pytestmark = pytest.mark.pdf
CREDIT = {"pros-and-cons": "Petri Leinonen", "freebooters": "Jason Pitre"}


def is_gm(text):
    return "GM only" in text


@pytest.mark.parametrize("players", [1, 4, 7])
def test_players_pages_keep_the_secrets(packet, game, players):
    heist = make_heist(seed="quiet-heron-55", game=game, players=players)
    pdf = packet("--seed", heist.seed, "--game", game, "--players", players)
    pages = page_texts(pdf)
    public = squeezed("".join(text for text in pages if not is_gm(text)))
    assert [secret for secret in secrets(heist) if squeezed(secret) in public] == []
    for text in filter(str.strip, pages):
        assert heist.title in text and CREDIT[game] in text
        assert (heist.seed in text) == is_gm(text)
    for front, back in zip(pages[::2], pages[1::2], strict=False):
        assert is_gm(front) == is_gm(back) or not back.strip()
    assert players != 4 or len(pages) <= {"pros-and-cons": 14, "freebooters": 18}[game]


def test_players_html_is_the_same_whatever_the_secrets(packet, write):
    files = [
        "mark: {weakness: spades}\npace: short",
        "mark: {weakness: hearts, strength: clubs}\nnotes: Hush",
    ]
    pages = [
        packet(write(text), "--only", "players", "--format", "html").read_text("utf-8")
        for text in files
    ]
    assert len({re.sub("<!--heistpress.*", "", page) for page in pages}) == 1


def test_everything_drawn_is_printed(packet, game):
    heist = make_heist(seed="whole", game=game)
    text = squeezed("".join(page_texts(packet("--seed", "whole", "--game", game))))
    # These are drawn as a map, or printed in pieces.
    unprinted = {line for path in ("plan", "ways", "key") for line in heist.filled(f"venue.{path}")}
    unprinted |= {
        heist.values.get("start.link"),
        *(lead["reads"] for lead in heist.to_dict()["leads"]),
    }
    assert {each for each in secrets(heist) if squeezed(each) not in text} - unprinted == set()


@pytest.mark.parametrize(
    ("paper", "players", "only"),
    [("letter", 8, "default"), ("a4", 8, "default"), ("letter", 1, "all")],
)
def test_the_longest_entries_fit(game, paper, players, only):
    worst = write_packet(longest(game, players), look=Look(paper), only=only)
    assert len(printed(worst.pdf)) == sides(worst.html)
    assert worst.warnings == ()
    assert_printable(worst.pdf)


def test_a_pdf_says_what_it_is(packet):
    reader = PdfReader(
        packet(next(path for path in EXAMPLES if "velvet" in path.name), "--paper", "a4")
    )
    assert (reader.metadata.title, reader.root_object["/Lang"]) == ("The Velvet Job", "en")
    assert [mark.title for mark in reader.outline][:2] == ["Briefing", "Character: Fingers"]
    assert round(reader.pages[0].mediabox.height) == 842
    for font in reader.pages[0]["/Resources"]["/Font"].values():
        assert "Heist" in font["/BaseFont"]
        assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]


def test_the_same_bytes_alone_and_in_a_batch(run, game, two_cores):
    run("packet", "--game", game, "--seed", "s", "--count", 3, "-o", "batch")
    for number in (4, 2, 1):  # s-3 would repeat a venue or a mark
        run("packet", "--game", game, "--seed", f"s-{number}", "-o", "alone")
    packets = {name: data for name, data in tree(Path("batch")).items() if "/" in name}
    assert tree(Path("alone")) == packets


def test_a_briefing_of_any_length_flows_cleanly(packet, write, game):
    for sentences in range(22, 62, 4):
        briefing = "The night is young and the safe is old. " * sentences
        assert_printable(
            packet(write(f"game: {game}\nbriefing: {briefing}"), "--only", "briefing"),
            most_ink=0.14,
        )


@pytest.mark.parametrize("words", [20, 100, 180])
def test_columns_at_the_foot_of_a_sheet_keep_to_their_sheet(packet, write, words):
    lines = [f"{'and so on ' * (words // 4)}finis{number}" for number in range(4)]
    file = write(yaml.safe_dump({"seed": "a", "venue": {"complications": lines, "breaks": lines}}))
    *pages, last = page_texts(packet(file, "--only", "venue,run-sheet,strip"))
    assert len(re.findall(r"finis\d", "".join(pages))) == 8
    assert "Draw strip" in last and "so on" not in last


def test_other_alphabets_print_as_typed(packet, write):
    text = "Żółć, Ελένη και Жанна: «ça va» — 50 € … ‘oui’"
    pages = page_texts(
        packet(write(f'notes: "{text}"\nmark: {{name: Ελένη Жукова}}'), "--only", "dossier,endings")
    )
    assert text in pages[-1]
    assert "ЖУКОВА" in pages[0]


def test_a_letter_that_no_font_has_is_named(run, write):
    assert (
        "U+10FFFD" in run("packet", write("title: A \U0010fffd job"), "--only", "briefing").stderr
    )


def test_text_stays_text(packet, write, game):
    title = '</title>"} @page{size:1in} \\ ../{{7*7}}'
    links = "[a](javascript:alert(1)) [b](java&#115;cript:x) [d](https://example.org)"
    text = {
        "game": game,
        "title": title,
        "seed": title,
        "notes": f"{HOSTILE} {links}",
        "briefing": HOSTILE,
    }
    pdf = packet(
        write(yaml.safe_dump(text | {"crew": {"members": [{"name": "<b>x", "hook": HOSTILE}]}}))
    )
    html, pages = pdf.with_suffix(".html").read_text("utf-8"), page_texts(pdf)
    assert pdf.parent.parent == Path("output")
    assert not re.search(r"<script|<img|<b>x", html)
    assert html.count("</style>") == html.count("<style")
    assert set(re.findall('href="([^#].*?)"', html)) == {"https://example.org"}
    assert title in pages[-1] and "<script>alert(1)</script>" in pages[0]


def test_nothing_but_the_same_packet_is_replaced(packet, write):
    def made(seed):
        return packet(write("title: Twin"), "--seed", seed, "--only", "briefing")

    first = made("a")
    assert made("a") == first
    assert made("b").parent.name == "twin-2"
    first.write_bytes(marked := first.read_bytes() + b"% my annotations")
    assert made("a").parent.name == "twin-3"
    assert first.read_bytes() == marked


@pytest.mark.parametrize(
    ("title", "folder"), [("CON", "con-heist"), ("Жанна", "zhanna"), ("...", "heist-")]
)
def test_folders_that_any_system_can_make(packet, write, title, folder):
    assert packet(write(f"title: '{title}'"), "--format", "html").parent.name.startswith(folder)


def test_a_full_disk_leaves_no_part_of_a_file(run, monkeypatch, tmp_path):
    write_bytes = Path.write_bytes

    def failing(path, data):
        if data.startswith(b"%PDF"):
            raise OSError(28, "No space left on device")
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", failing)
    assert "No space" in run.refuses("packet", "--only", "briefing")
    assert [Path(name).name for name in tree(tmp_path)] == ["packet.html"]


def test_thousands_of_unclosed_links_print_as_typed(packet, write):
    notes = "[a](" * 12_000
    html = packet(write(f'notes: "{notes}"'), "--format", "html").read_text("utf-8")
    assert notes in html


@pytest.mark.pdf
def test_the_advice_accounts_for_every_page(run):
    advice = run("packet", "--seed", "a", "--players", 1).stderr
    runs = ["pages 1-5: players", "page 6: blank", "pages 7-12: GM only"]
    assert [line.strip().split(",")[0] for line in advice.splitlines()[1:4]] == runs


@pytest.mark.pdf
def test_accents_keep_clear_of_the_line_above_a_heading(packet, write):
    def top_line(name):
        file = write(f"seed: a\ntitle: Job\nmark: {{name: {name}}}")
        return pictures(packet(file, "--only", "dossier"), 2)[0].crop((0, 0, 800, 88)).tobytes()

    assert top_line("Åse Inês") == top_line("Ase Ines")
