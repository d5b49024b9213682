"""Which folder a packet goes to, and what it replaces there."""

from hashlib import sha256
from pathlib import Path

import pytest

from heistpress import make_heist, write_packet
from support import tree


@pytest.fixture
def printed(run, write):
    """Saves a heist file, prints it, and gives the names of the folders that it went to."""

    def printed(text, *options, name="job.yaml"):
        said = run("packet", write(text, name), "--format", "html", "--only", "briefing", *options)
        return [Path(line).parent.name for line in said.stdout.splitlines()]

    return printed


def test_a_reprint_replaces_the_last_one_after_any_edit(printed):
    for text in ("title: Twin", "title: Twin\nseed: b", "title: Other\nbriefing: Rain falls."):
        assert printed(text) == ["twin"]
    assert printed(text, "--players", 2) == ["twin"]
    [(name, html)] = tree(Path("output")).items()
    assert name == "twin/packet.html" and b"Rain falls." in html


def test_two_files_with_one_title_keep_a_folder_each(printed):
    for edit in ("", "briefing: Rain."):
        assert printed(f"seed: s\ntitle: Twin\n{edit}", name="a/job.yaml") == ["twin"]
        assert printed(f"seed: s\ntitle: Twin\n{edit}", name="b/job.yaml") == ["twin-2"]


def test_each_seed_of_one_file_keeps_a_folder(printed):
    for text in ("title: Twin", "title: Twin\nbriefing: Rain."):
        assert printed(text) == ["twin"]
        assert printed(text, "--count", 2) == ["twin-2", "twin-3"]
        assert printed(text, "--seed", "b") == ["twin-4"]


def test_a_file_and_its_packets_can_move_together(printed, tmp_path):
    assert printed("title: Twin", "-o", "old/output", name="old/job.yaml") == ["twin"]
    (tmp_path / "old").rename("new")
    assert printed("title: Twin\nseed: b", "-o", "new/output", name="new/job.yaml") == ["twin"]


def test_a_changed_packet_is_kept(printed):
    printed("title: Twin")
    path = Path("output/twin/packet.html")
    path.write_bytes(mine := b"My own heading" + path.read_bytes())
    assert printed("title: Twin\nseed: b") == printed("title: Twin\nseed: c") == ["twin-2"]
    assert path.read_bytes() == mine


def test_a_folder_from_the_first_release_is_reused_for_its_seed(printed, write):
    for folder, seed in (("twin", rb"a\00002d bc"), ("twin-2", rb"a\00002d b")):
        html = b'content: "GM only \xc2\xb7 Twin \xc2\xb7 seed %b\\00000a Adapted"' % seed
        checksum = sha256(html).hexdigest()[:32].encode()
        seal = b"<!--heistpress 0123456789abcdef %b-->\n" % checksum
        write(html + seal, f"output/{folder}/packet.html")
    assert printed("title: Twin\nseed: a-b") == ["twin-2"]


def test_python_reprints_likewise(write):
    for text in ("title: Twin", "title: Other"):
        written = write_packet(make_heist(write(text)), only="briefing", pdf=False)
        assert written.html == Path("output/twin/packet.html")


@pytest.mark.pdf
@pytest.mark.parametrize(
    ("command", "first", "then"),
    [(("packet", "--seed", "a"), "dossier", "players"), (("aids",), "pocket", "pocket")],
)
def test_html_alone_leaves_no_earlier_pdf(run, command, first, then):
    pdf = Path(run(*command, "--only", first).stdout.strip())
    run(*command, "--only", then, "--format", "html")
    assert list(pdf.parent.iterdir()) == [pdf.with_suffix(".html")]


def test_a_pdf_that_is_not_ours_is_never_removed(printed, write):
    printed("title: Twin")
    mine = write("%PDF mine", "output/twin/packet.pdf")
    assert printed("title: Twin") == ["twin-2"]
    assert mine.read_text() == "%PDF mine"
