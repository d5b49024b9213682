"""Pages are a GM's notes folder."""

import re
from pathlib import Path

import pytest

from support import tree

OUT = Path("out")
NOTES = {
    "crew/index.md": "# Our crew\n\n## Members\n\n## Old friends",
    "marks/index.md": "# Marks",
    "marks/Søren K.md": "# The banker",
    "plot.md": "---\ndraft: true\n---\n![](plot.png)",
    "plot.png": "the caterer",
    "table.svg": "<svg/>",
    "diary.txt": "Dear diary",
}


@pytest.fixture
def page_with(build, write):
    """Builds a page of this text, and returns its HTML and what the build said."""
    for name, text in NOTES.items():
        write(text, f"src/pages/{name}")

    def page_with(text):
        write(text, "src/pages/news.md")
        said = build().stderr
        return (OUT / "pages/news.html").read_text("utf-8").partition("<article")[2], said

    return page_with


def test_each_link_leads_to_its_own_page(page_with):
    links = {
        "[a](crew/index.md#members)": "pages/crew-index.html#members",
        "[a](marks/index.md)": "pages/marks-index.html",
        "[a](marks/)": "pages/marks-index.html",
        "[a](<marks/Søren K.md>)": "pages/marks-soren-k.html",
        "[[søren k]]": "pages/marks-soren-k.html",
        "[[The banker|him]]": "pages/marks-soren-k.html",
        "[[Our crew#Old friends]]": "pages/crew-index.html#old-friends",
        "[[Friday]]": "heists/friday/index.html",
        "[a](../heists/friday.yaml)": "heists/friday/index.html",
        "[a](../freebooters/rules.html)": "freebooters/rules.html",
    }
    html, said = page_with("\n\n".join(links))
    assert re.findall(r'href="../(.*?)"', html.partition("</article")[0]) == list(links.values())
    assert "Warning" not in said


def test_only_linked_pictures_and_files_are_published(page_with):
    html, _ = page_with("![Our table](table.svg) ![[table.svg]] [diary][d]\n\n[d]: diary.txt")
    linked = re.findall(r'(?:src|href)="../(pages/files/.*?)"', html)
    assert [(OUT / name).read_text() for name in linked] == ["<svg/>", "<svg/>", "Dear diary"]
    assert b"the caterer" not in b"".join(tree(OUT).values())
    page_with("Nothing now.")
    assert not (OUT / "pages/files").exists()


def test_a_broken_link_is_reported_at_its_line_and_keeps_its_words(page_with, write):
    write("the caterer", "outside.txt")
    lines = [
        "[kept](gone.md)",
        "![kept](gone.png)",
        "[[Gone|kept]]",
        "[kept](plot.md)",
        "[kept](crew/index.md#rivals)",
        "[kept](../../outside.txt)",
    ]
    html, said = page_with("---\ntitle: News\n---\n<!-- a\nnote -->\n" + "\n".join(lines))
    assert re.findall(r"news\.md:(\d+): ", said) == ["6", "7", "8", "9", "10", "11"]
    assert html.count("kept") == 6 and "gone" not in html
    assert b"the caterer" not in b"".join(tree(OUT).values())


def test_a_link_to_a_file_elsewhere_is_not_followed(page_with, write):
    Path("src/pages/link.txt").symlink_to(write("the caterer", "outside.txt"))
    assert "leads out of" in page_with("[a](link.txt)")[1]
    assert b"the caterer" not in b"".join(tree(OUT).values())
