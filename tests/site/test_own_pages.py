import re
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("---\ntitle: Next week\ndraft: true\n\nThe caterer did it.", 1),
        ("\ufeff\r\n---\r\ntitle: Next week\r\n", 2),
        ("+++\ndraft = true\n+++\nThe caterer did it.", 1),
        ('+++\ntitle = "Next week"\n+++', 1),
        ("---toml\ndraft = true\n---", 1),
        ("—\ndraft: true\n—", 1),
        ("----\ndraft: true\n----", 1),
        ("title: Next week\ndraft: true\n---\nThe caterer did it.", 2),
        ("<!-- to do -->\n---\ndraft: true\n---", 3),
        ('{\n  "draft": true\n}', 2),
        ("---\ntitle: Next week\n---\ndraft: true\n---", 4),
    ],
)
def test_broken_front_matter_is_an_error_at_its_line(run, folder, write, text, line):
    write(text, "src/pages/next.md")
    for command in (("site", folder, "--no-pdf", "-o", "out"), ("validate", folder)):
        assert f"next.md:{line}: " in run.refuses(*command)
    assert not Path("out").exists()


def test_front_matter_and_its_lookalikes(build, write):
    write("---\ndraft: true\n...\nThe caterer did it.", "src/pages/hidden.md")
    write("---\ntitle: Drafts\n---\nWrite:\n\n```\ndraft: true\n```\n\n---\n", "src/pages/how.md")
    write("#Ale & *cakes* #\nDraft: two pints", "src/pages/bar.md")
    build()
    assert not Path("out/pages/hidden.html").exists()
    assert "<title>Drafts · " in Path("out/pages/how.html").read_text("utf-8")
    assert "<title>Ale &amp; cakes · " in Path("out/pages/bar.html").read_text("utf-8")


def test_a_comment_may_start_on_the_title_line(build, write):
    write("# News <!-- the caterer\ndid it -->\n\nAll is well.", "src/pages/news.md")
    build()
    page = Path("out/pages/news.html").read_text("utf-8")
    assert "<title>News · " in page and "caterer" not in page and "did it" not in page


def test_a_long_menu_moves_to_a_page_of_its_own(build, write):
    build()
    assert 'href="../pages/house-rules.html"' in Path("out/freebooters/odds.html").read_text(
        "utf-8"
    )
    for number in range(200):
        write(f"# Night {number}\n\nWe won.", f"src/pages/night-{number}.md")
    build()
    page = Path("out/pages/night-7.html").read_text("utf-8")
    assert len(page) < 2500 and 'href="../pages.html"' in page
    listed = re.findall(r'href="pages/(.*?).html', Path("out/pages.html").read_text("utf-8"))
    assert listed == ["about", "house-rules", *(f"night-{number}" for number in range(200))]
