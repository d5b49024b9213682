"""Times whole commands beside their peers: `uv run --group dev tests/benchmarks/run.py [NAME...]`.

Needs Chromium and Hugo, and Linux. Each figure is a median, and each run has a new seed.
"""

import os
import re
import shutil
import subprocess
import sys
from html import unescape
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from heistpress.games import GAMES
from heistpress.pdf.browser import find_browser, print_command

HEISTPRESS = Path(sys.executable).with_name("heistpress")
# A child's peak memory starts from its parent's, so a small process starts each command.
TIMER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""
KEPT_OPEN = """
import sys
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=sys.argv[1]).new_page()
    for address in sys.argv[2:]:
        page.goto(address)
        page.pdf(path="kept-open.pdf", prefer_css_page_size=True, print_background=True)
"""
HUGO_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>{{ .Title }}</title>
<link rel="stylesheet" href="{{ "site.css" | relURL }}"><h1>{{ .Title }}</h1>%s</html>"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the largest process


def timed(*command):
    timer = [sys.executable, "-S", "-c", TIMER, *command]
    return Cost(*map(float, subprocess.check_output(timer).split()))


def ours(typed):
    return timed(HEISTPRESS, *typed.replace("SEED", os.urandom(4).hex()).split())


def fresh(typed):
    """With nothing in the output folder."""
    shutil.rmtree("out", ignore_errors=True)
    return ours(f"{typed} -o out")


def typical(costs):
    costs = list(costs)
    return Cost(median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def report(work, cost, peer="", seconds=0.0):
    beside = f"{peer} | {seconds:.2f} s | {cost.seconds / seconds:.3g}" if peer else " | | "
    print(f"| {work} | {cost.seconds:.2f} s | {cost.megabytes:.0f} MB | {beside} |", flush=True)


def printed_by_chromium():
    pages = sorted(Path("out").resolve().glob("*/packet.html"))
    commands = (print_command(page, Path("peer.pdf"), Path("profile")) for page in pages)
    return sum(timed(*command).seconds for command in commands), pages


def packets():
    for game in GAMES:
        shutil.rmtree("cache", ignore_errors=True)
        first = fresh(f"packet --game {game} --seed SEED")
        cold = fresh(f"packet --game {game} --seed SEED --count 40")
        batch = typical(fresh(f"packet --game {game} --seed SEED --count 40") for _ in range(3))
        each_file, pages = printed_by_chromium()
        kept_open = timed(sys.executable, "-c", KEPT_OPEN, find_browser(), *map(Path.as_uri, pages))
        pairs = [
            (fresh(f"packet --game {game} --seed SEED"), printed_by_chromium()[0]) for _ in range(9)
        ]
        once = median(peer for _, peer in pairs)
        report(f"One packet, {game}", typical(cost for cost, _ in pairs), "Chromium", once)
        report("The first ever, with an empty cache", first, "Chromium", once)
        report("40 packets", batch, "Chromium once a file", each_file)
        report("40 packets", batch, "one Chromium kept open", kept_open.seconds)
        report("The first 40 ever", cold, "Chromium once a file", each_file)


def hugo(pages):
    """Hugo builds the same text, a paragraph for each of our blocks."""
    shutil.rmtree("hugo", ignore_errors=True)
    files = {
        "config.toml": 'baseURL = "https://example.org/"\ndisableKinds = ["taxonomy", "term"]',
        "layouts/_default/single.html": HUGO_PAGE % "{{ .Content }}",
        "layouts/_default/list.html": HUGO_PAGE
        % '{{ range .Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}',
    }
    for page in pages:
        main = re.search("(?s)<main>(.*)</main>", page.read_text("utf-8"))[1]
        blocks = (
            re.sub("<.*?>", " ", block).split() for block in re.split(r"</(?:p|h\d|tr)>", main)
        )
        text = "\n\n".join(unescape(" ".join(words)) for words in blocks if words)
        name = f"{page.parent.name}-{page.stem}"
        files[f"content/heists/{name}.md"] = f"---\ntitle: {name}\n---\n{text}"
    for name, text in files.items():
        (path := Path("hugo", name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")

    def build():
        shutil.rmtree("hugo/public", ignore_errors=True)
        return timed("hugo", "--quiet", "--source", "hugo")

    return typical(build() for _ in range(3)).seconds


def heist_files(count):
    """A site folder of heists written out in full."""
    fresh(f"site --random {count} --seed SEED --no-pdf")
    shutil.rmtree("src", ignore_errors=True)
    Path("src/heists").mkdir(parents=True)
    for path in Path("out/heists").glob("*/heist.yaml"):
        shutil.copy(path, f"src/heists/{path.parent.name}.yaml")
    return sorted(Path("src/heists").iterdir())


def sites():
    small, large = (
        typical(fresh(f"site --random {n} --seed SEED --no-pdf") for _ in range(3))
        for n in (100, 1000)
    )
    all_pages = hugo(Path("out/heists").glob("*/*.html"))
    report("Site of 1,000 heists, no PDFs", large, "Hugo, the same 3,000 pages", all_pages)
    report(
        "The same",
        large,
        "Hugo, the 1,000 players' pages",
        hugo(Path("out/heists").glob("*/index.html")),
    )
    report("The same", large, "100 heists", small.seconds)
    report(
        "Site of 10,000 heists",
        fresh("site --random 10000 --seed SEED --no-pdf"),
        "1,000 heists",
        large.seconds,
    )
    heist_files(1000)
    files = typical(fresh("site src --no-pdf") for _ in range(3))
    report("Site of 1,000 full files", files, "Hugo, the same 3,000 pages", all_pages)
    report("`validate` on those files", ours("validate src"))


def rebuilds():
    files, full = heist_files(100), fresh("site src")

    def edited(path):
        path.write_text(path.read_text("utf-8").replace("\ntitle: ", "\ntitle: New "), "utf-8")
        return ours("site src -o out")

    report(
        "Rebuild of 100 heists with PDFs, one edit",
        typical(map(edited, files[:5])),
        "the full build",
        full.seconds,
    )


def commands():
    peer = typical(timed(sys.executable, "-c", "import weasyprint") for _ in range(9)).seconds
    for typed in (
        *("--help", "check --card 5H --pro 3H QS", "roll action 2", "odds"),
        *(f"show --game {game}" for game in GAMES),
        *("new -o one.yaml --force", "validate one.yaml", "reroll one.yaml mark"),
        "packet --format html",
    ):
        report(f"`{typed}`", typical(ours(typed) for _ in range(9)), "`import weasyprint`", peer)
    for game in GAMES:
        small, large = (
            ours(f"show --game {game} --json --count {count}") for count in (1000, 10000)
        )
        report(f"`show --count 10000`, {game}", large, "`--count 1000`", small.seconds)
        report(f"`aids`, {game}", typical(fresh(f"aids --game {game}") for _ in range(3)))
        everything = f"packet --game {game} --players 8 --only all"
        report(
            f"`packet --players 8 --only all`, {game}", typical(fresh(everything) for _ in range(3))
        )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["HEISTPRESS_CACHE"] = str(Path("cache").resolve())
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an install has its bytecode
        print("| Work | Time | Memory | Beside | Its time | Ratio |\n|---|---|---|---|---|---|")
        for benchmark in (packets, sites, rebuilds, commands):
            if benchmark.__name__ in (sys.argv[1:] or [benchmark.__name__]):
                ours("site --random 2 --no-pdf -o warm-up")
                benchmark()
