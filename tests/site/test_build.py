import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import feedparser
import pytest
import yaml

from heistpress import bundled, make_heist
from support import HOSTILE, tree
from support.heists import secrets
from support.pdfs import page_texts, squeezed

OUT, BASE = Path("out"), "https://example.org/club/"


def readable(folder):
    """Every file that holds text, as its squeezed text."""
    files = (
        path
        for path in folder.rglob("*")
        if path.is_file() and path.suffix not in (".ttf", ".woff2", ".png")
    )
    return {
        path.relative_to(folder).as_posix(): squeezed(
            "".join(page_texts(path)) if path.suffix == ".pdf" else path.read_text("utf-8")
        )
        for path in files
    }


def stamps():
    return {path.relative_to(OUT).as_posix(): path.stat().st_mtime_ns for path in OUT.rglob("*.*")}


def changed_by(step):
    before = stamps()
    step()
    return {
        name for name, stamp in stamps().items() if before.get(name) != stamp and name[0] != "."
    }


def test_init_then_site(run, write):
    mine = write("title: Mine", "new/site.yaml")
    run("init", "new")
    assert mine.read_text() == "title: Mine"
    assert "heistpress site" in str(
        yaml.safe_load(Path("new/.github/workflows/pages.yml").read_bytes())
    )
    run("validate", "new")
    assert "The Velvet Job" in Path(run("site", "new", "--no-pdf").stdout.strip()).read_text(
        "utf-8"
    )


@pytest.mark.pdf
def test_nothing_leaks(build, folder, write, run, two_cores):
    hidden = [
        squeezed(text)
        for name in ("friday.yaml", "salt-marsh-19.yml")
        for text in secrets(make_heist(folder / "heists" / name))
    ]
    build("--base-url", BASE)
    files = readable(OUT)
    assert not [
        name
        for name, text in files.items()
        if "butlerisaheron" in text or "unfinished" in text[:400]
    ]
    telling = {
        name
        for name, text in files.items()
        if any(secret in text for secret in hidden if secret != "saltmarsh19")
    }
    assert {name.split("/")[-1] for name in telling} == {
        "gm.html",
        "table.html",
        "packet.pdf",
        "heist.yaml",
    }
    assert run.json("show", OUT / "heists/friday/heist.yaml") == run.json(
        "show", folder / "heists/friday.yaml"
    ) | {"notes": ""}

    write("audience: Players", "src/site.yaml")
    build("--base-url", BASE)
    assert [
        name
        for name, text in readable(OUT).items()
        if any(s in text + squeezed(name) for s in hidden)
    ] == []
    assert sorted(path.name for path in (OUT / "heists/friday").iterdir()) == [
        "cover.png",
        "cover.svg",
        "handouts.pdf",
        "index.html",
    ]


@pytest.mark.pdf
def test_only_what_depends_on_a_change_is_built_again(build, folder, write, monkeypatch):
    from heistpress.site import downloads

    laid_out, make_packet = [], downloads.make_packet
    monkeypatch.setattr(
        downloads,
        "make_packet",
        lambda s, *rest: (
            laid_out.extend([s.heist.title] if s.heist else []) or make_packet(s, *rest)
        ),
    )
    write("title: Club\ntemplates: look", "src/site.yaml"), write("", "src/look/extra.css")
    (
        write("tables: ../pack.yaml\ntitle: Packed", "src/heists/packed.yaml"),
        write("add: {}", "src/pack.yaml"),
    )
    build("--pdf")
    for text, name, again in [
        ("No phones at all.", "pages/House Rules.md", []),
        (
            "title: Friday\nseed: quiet-heron-55\nnotes: Other notes  # hush",
            "heists/friday.yaml",
            [],
        ),
        ("title: Saturday\nseed: quiet-heron-55", "heists/friday.yaml", ["Saturday"]),
        ("replace: {looks: [a hat]}", "pack.yaml", ["Packed"]),
        ("<h1>Ahoy</h1>", "look/freebooters/briefing.html", ["Planar"]),
        ("title: Renamed\ntemplates: look", "site.yaml", []),
    ]:
        laid_out.clear()
        write(text, f"src/{name}")
        build("--pdf")
        assert laid_out == again, name
    assert changed_by(lambda: build("--pdf")) == set()
    (folder / "heists/packed.yaml").unlink()
    (OUT / "heists/friday/packet.pdf").unlink()
    build("--pdf")
    build("--pdf", out="clean")
    assert tree(OUT) == tree(Path("clean"))
    assert not (OUT / "heists/packed").exists()


def test_a_change_to_heistpress_itself_is_noticed(folder, monkeypatch, tmp_path):
    copy = tmp_path / "copy/heistpress"
    shutil.copytree(bundled.PACKAGE, copy)
    for part in (bundled.TEMPLATES, bundled.CONTENT):
        shutil.copytree(part, copy / "_data" / part.name, dirs_exist_ok=True)
    monkeypatch.setenv("PYTHONPATH", str(copy.parent))
    monkeypatch.setenv("HEISTPRESS_CACHE", str(tmp_path / "cache"))
    command = [sys.executable, "-m", "heistpress", "site", folder, "--no-pdf", "-o", OUT]
    subprocess.run(command, check=True)
    for name, old, new in [
        ("games/pros_and_cons/game.py", '"Opening scene"', '"Cold open"'),
        ("_data/content/pros-and-cons/words.yaml", "Cut hard.", "Cut harder."),
        ("_data/templates/site/gm.html", "Play on a phone", "Play by phone"),
    ]:
        (copy / name).write_text((copy / name).read_text("utf-8").replace(old, new), "utf-8")
        subprocess.run(command, check=True)
        assert new.strip('"') in (OUT / "heists/friday/gm.html").read_text("utf-8")


def test_other_files_in_the_output_folder_are_safe(build, folder, write, run):
    build()
    theirs = [
        write("mine", f"out/{name}")
        for name in ("CNAME", "heists/friday/photo.jpg", "heists/new/index.html")
    ]
    write("edited", "out/heists/friday/gm.html")
    (folder / "heists/friday.yaml").unlink()
    assert "was edited" in build().stderr
    assert Path("private/out-edited/heists/friday/gm.html").read_text() == "edited"
    assert [path.name for path in (OUT / "heists/friday").iterdir()] == ["photo.jpg"]
    write("", "src/heists/new.yaml")
    before = tree(OUT)
    assert "in the way" in run.refuses("site", folder, "--no-pdf", "-o", OUT)
    assert tree(OUT) == before
    assert {path.read_text() for path in theirs} == {"mine"}


def test_a_forged_manifest_reaches_nothing_outside(build, write):
    build()
    victim, path = (
        write((OUT / "credits.html").read_bytes(), "victim.html"),
        OUT / ".heistpress-site.json",
    )
    manifest = json.loads(path.read_bytes())
    files = manifest["units"]["shared"]["files"]
    files |= dict.fromkeys(("../victim.html", str(victim)), files["credits.html"])
    path.write_text(json.dumps(manifest))
    build()
    assert victim.exists()


def test_all_bad_files_are_reported_and_the_last_site_stays(build, folder, write, run):
    build()
    before = tree(OUT)
    (
        write("prise: 1", "src/heists/a.yaml"),
        write("players: many", "src/heists/b.yaml"),
        write("---\ndraft: maybe\n---", "src/pages/c.md"),
    )
    for command in (("site", folder, "--no-pdf", "-o", OUT), ("validate", folder)):
        message = run.refuses(*command)
        assert "a.yaml:1" in message and "b.yaml:1" in message and "c.md:2" in message
    assert tree(OUT) == before


@pytest.mark.parametrize(
    "error", [KeyboardInterrupt(), OSError(28, "No space left on device")], ids=["ctrl-c", "disk"]
)
@pytest.mark.parametrize(
    ("step", "after"), [("write_bytes", 3), ("replace", 0), ("replace", 4), ("unlink", 1)]
)
def test_a_stopped_build_is_repaired(build, folder, write, run, monkeypatch, error, step, after):
    build()
    write("title: Other", "src/site.yaml"), write("", "src/heists/new.yaml")
    (folder / "heists/salt-marsh-19.yml").unlink()
    calls, real = iter(range(1000)), getattr(Path, step)

    def failing(*arguments):
        if next(calls) == after:
            raise error
        return real(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(Path, step, failing)
        run.refuses("site", folder, "--no-pdf", "-o", OUT)
    links = re.findall(r'href="(heists/.*?)"', (OUT / "index.html").read_text("utf-8"))
    assert links and all(
        (OUT / link).read_text("utf-8").rstrip().endswith("</html>") for link in links
    )
    write("title: Third", "src/site.yaml")
    (folder / "heists/new.yaml").unlink()
    assert "Warning" not in build().stderr
    build(out="clean")
    assert tree(OUT) == tree(Path("clean"))


def test_addresses_come_from_file_names(build, write):
    for name in (
        "Friday!.yaml",
        "日本.yaml",
        "♠.yaml",
        "♥.yaml",
        "con.yaml",
        "old/friday.yaml",
        ".#friday.yaml",
    ):
        write("", f"src/heists/{name}")
    build()
    names = {path.name for path in (OUT / "heists").iterdir()}
    assert len(names) == 8
    assert {"friday", "ri-ben", "con-heist", "old-friday"} < names
    assert "<title>Friday" in (OUT / "heists/friday/index.html").read_text("utf-8")


def test_feed_sitemap_and_previews(build, write):
    write(
        yaml.safe_dump({"title": "<b>A & B</b>", "briefing": HOSTILE, "date": "2024-05-06"}),
        "src/heists/odd.yaml",
    )
    write("date: 2024-01-01", "src/site.yaml")
    build("--no-pdf", "--base-url", BASE.rstrip("/"))
    feed = feedparser.parse((OUT / "feed.xml").read_bytes())
    assert not feed.bozo and feed.version == "atom10"
    first = feed.entries[0]
    assert (first.title, first.link, first.updated[:10]) == (
        "<b>A & B</b>",
        f"{BASE}heists/odd/",
        "2024-05-06",
    )
    urls = [url[0].text for url in ElementTree.parse(OUT / "sitemap.xml").getroot()]
    assert {BASE, first.link, f"{BASE}pages/about.html"} < set(urls)
    assert not any("gm.html" in url for url in urls)
    assert f'"og:url" content="{first.link}"' in (OUT / "heists/odd/index.html").read_text("utf-8")
    assert not any(
        re.search("<script>al|<img src=x|<b>A &", path.read_text("utf-8"))
        for path in OUT.rglob("*.html")
    )
    build()
    assert not (OUT / "feed.xml").exists()


@pytest.mark.pdf
def test_the_briefing_has_a_qr_code(run):
    import zxingcpp

    from support.pdfs import pictures

    run("site", "--random", 1, "--seed", "q", "--base-url", BASE, "-o", OUT)
    [home] = (OUT / "heists").iterdir()
    [code] = zxingcpp.read_barcodes(pictures(home / "handouts.pdf", 2)[0])
    assert code.text == f"{BASE}heists/{home.name}/"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("audiance: players", '"audience"'),
        ("audience: player", '"players"'),
        ("title: A\naudience:", "site.yaml:2: audience: this is blank"),
        ('audience: ""', "blank"),
        ("audience: ~  # players", "blank"),
        ("templates: ../x", "outside"),
    ],
)
def test_a_slip_in_the_settings_stops_the_build(run, folder, write, text, said):
    write(text, "src/site.yaml")
    assert said in run.refuses("site", folder)


def test_the_output_may_not_be_the_sources(run, folder):
    assert "overlaps" in run.refuses("site", folder, "-o", folder)
