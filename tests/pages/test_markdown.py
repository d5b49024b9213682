"""The GM's Markdown: its structure survives, and its comments go nowhere."""

import json
import re
import subprocess
import sys
from random import Random

import pytest
import yaml

from heistpress.pages.markdown import literal, to_html, without_comments
from support import tree
from support.pdfs import page_texts


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("Bring:\n- a\n  - b", "<p>Bring:</p><ul><li>a<ul><li>b</li></ul></li></ul>"),
        ("1) a\n2) b", "<ol><li>a</li><li>b</li></ol>"),
        ("Dear all,\nRun.", "<p>Dear all,<br>Run.</p>"),
        ("One.\n\nTwo.", "<p>One.</p><p>Two.</p>"),
        ("Not ~~this~~", "<p>Not <s>this</s></p>"),
        ("```\n*a* <b>\n```", "<pre><code>*a* &lt;b&gt;</code></pre>"),
        ("# Top", "<h3>Top</h3>"),
        ("[Guard]: deaf", "<p>[Guard]: deaf</p>"),
        ("Ask [Ann](asleep) [Bo](he is deaf)", "<p>Ask [Ann](asleep) [Bo](he is deaf)</p>"),
        ("<b>&amp;</b>", "<p>&lt;b&gt;&amp;amp;&lt;/b&gt;</p>"),
        ("[a](javascript:x) ![b](b.png)", "<p>[a](javascript:x) ![b](b.png)</p>"),
        ("[a](https://example.org)", '<p><a href="https://example.org">a</a></p>'),
        (
            "Tides\n| A |\n|---|\n| 9 |",
            "<p>Tides</p><table><thead><tr><th>A</th></tr></thead>"
            "<tbody><tr><td>9</td></tr></tbody></table>",
        ),
    ],
)
def test_structure(text, html):
    assert str(to_html(text)).replace("\n", "") == html


def test_task_boxes():
    assert re.findall(r'aria-label="(.*?)"></span>(\w)', to_html("- [x] a\n- [ ] b")) == [
        ("Done", "a"),
        ("To do", "b"),
    ]


@pytest.mark.parametrize(
    "name", ["*a* _b_", "~~a~~", "%% a", "<!-- a", "- a", "1. a", "# a", "a|b"]
)
def test_a_name_is_not_markdown(name):
    assert to_html(literal(name)) == to_html("x").replace("x", name)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("a <!-- x --> b %% y %% c", "a  b  c"),
        ("- a\n  <!-- x -->\n%% y\n\nz %%\n- b", "- a\n- b"),
        ("a %%x%%%%y%%\nb", "a \nb"),
        ("a <!-- x\n\ny", "a "),
        ("a %% x\n\ny", "a "),
        ("a <!— x —> b", "a  b"),
        ("a\n\n    %% x %%\nb", "a\n\nb"),
        ("```\n%% x %%", "```\n"),
        ("don`t %% x %% won`t", "don`t  won`t"),
        ("<!--\n```\n-->\n%% x %%\n```", "```"),
    ],
)
def test_comments_go(text, left):
    assert without_comments(text) == left


@pytest.mark.parametrize(
    "text",
    [
        "```\n<!-- a -->\n```",
        "- a\n  ~~~\n  %% b\n  ~~~",
        "Type `%%` or \\<!--",
        "    a <!-- b -->",
    ],
)
def test_code_keeps_its_comments(text):
    assert without_comments(f"{text}\n\n%% x %%") == f"{text}\n\n"


def test_no_comment_shows_outside_code():
    chance = Random(1)
    pieces = ["\n", "\n\n", "- ", "> ", "    ", "\n```\n", "*", "| a |", "[", "](", "b "]
    pieces += ["%% zebra %%", "<!-- zebra\n\nzebra -->"]
    for _ in range(500):
        text = "".join(chance.choices(pieces, k=8))
        assert "zebra" not in re.sub(r"(?s)<code.*?</code>", "", to_html(text)), text


@pytest.mark.parametrize(
    "text", [">" * 300 + " end", "|a" * 200 + "\n" + "|-" * 200 + "\nend" * 200]
)
def test_absurd_markdown_is_shown_as_typed(text):
    assert "end" in to_html(text) and len(to_html(text)) < 5 * len(text)


def test_no_depth_of_list_loses_its_text():
    assert all("end" in to_html("- " * depth + "end") for depth in range(40))


@pytest.mark.pdf
def test_comments_reach_no_output(run, packet, write, tmp_path, game):
    typed = "Rain. <!-- zebra -->\n\n%% zebra %%\n- [ ] Wind.\n\n%% zebra, never closed"
    heist = {"game": game, "seed": "a", "briefing": typed, "notes": "Fog. %% zebra %%"}
    path = write(yaml.safe_dump(heist), "club/heists/job.yaml")
    write("title: Club", "club/site.yaml")
    write("<!-- zebra -->\nHello. %% zebra %%", "club/pages/about.md")
    run("site", "club", "--no-pdf", "--base-url", "https://example.org/", "-o", "output/site")
    pdf = packet(path)
    printed, files = " ".join(page_texts(pdf)), tree(tmp_path / "output")
    assert "Wind." in printed and "zebra" not in printed
    assert ".prose .task" in pdf.with_suffix(".html").read_text("utf-8")
    assert b"Wind." in files["site/heists/job/heist.yaml"]
    assert [name for name, data in files.items() if b"zebra" in data] == []
    assert "zebra" not in run("show", path).stdout.partition("notes:")[0]
    assert run.json("show", path)["briefing"] == typed


def test_a_briefing_that_is_all_comment(packet, write):
    html = packet(write("briefing: <!-- zebra -->"), "--format", "html").read_text("utf-8")
    assert "zebra" not in html


def test_plain_paragraphs_load_no_parser():
    code = (
        "import json, sys; from heistpress.pages.markdown import to_html;"
        "print(json.dumps([to_html('It’s late.\\n\\nGo & see.'), 'markdown_it' in sys.modules]))"
    )
    said = json.loads(subprocess.check_output([sys.executable, "-c", code]))
    assert said == ["<p>It’s late.</p>\n<p>Go &amp; see.</p>", False]
