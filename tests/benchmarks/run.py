"""Times whole commands beside their peers: `uv run --group dev tests/benchmarks/run.py [NAME...]`.

Needs Linux, Chromium, Hugo, 6 GB of memory and 4 GB of disk. Each run has new seeds.
"""

import os
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import peers
from in_workshop import workshop
from PIL import Image
from timing import fresh, ours, report, report_growth, timed, typical, write

from heistpress.games import GAMES

HEISTS = 1000
PHONE_PIXELS = 4032, 3024


def packets():
    for game in GAMES:
        packet = f"packet --game {game} --seed SEED"
        shutil.rmtree("cache")
        first = fresh(packet)
        batch, kept_open = fresh(f"{packet} --count 40"), peers.chromium_kept_open()
        pairs = [(fresh(packet), peers.chromium()) for _ in range(7)]
        once = median(peer for _, peer in pairs)
        report(f"One packet, {game}", typical(cost for cost, _ in pairs), "Chromium", once)
        report("The first, with an empty cache", first, "Chromium", once)
        report("40 packets", batch, "one Chromium kept open", kept_open)

        ours(f"new --game {game} -o {game}.yaml")
        one, everything, pdf = workshop(f"{game}.yaml", rounds=5)
        report("A PDF from the workshop", pdf, "Chromium", once)
        report("Rerolling one field there", one, "100 ms", 0.1)
        report("Rerolling all", everything, "100 ms", 0.1)


def sites():
    site = "site --seed SEED --no-pdf --random"
    small, large = fresh(f"{site} {HEISTS // 10}"), fresh(f"{site} {HEISTS}")
    report_growth(f"Site of {HEISTS // 10} seeds", small, "ten times as many", large)
    report("Hugo, the same text and pictures", hugo := peers.hugo())
    report(f"Site of {HEISTS:,} seeds", large, "Hugo", hugo.seconds)

    for path in Path("out/heists").glob("*/heist.yaml"):
        write(f"src/heists/{path.parent.name}.yaml", path.read_text("utf-8"))
    full = fresh("site src --no-pdf")
    report("The same from full files", full, "from seeds", large.seconds)

    def edited(path):
        write(path, path.read_text("utf-8").replace("\ntitle: ", "\ntitle: New "))
        return ours("site src --no-pdf -o out")

    rebuild = typical(map(edited, sorted(Path("src/heists").iterdir())[:3]))
    report("Rebuilding that after one edit", rebuild, "the full build", full.seconds)


def commands():
    peer = typical(timed(sys.executable, "-c", "import weasyprint") for _ in range(9)).seconds
    for typed in ("--help", *(f"{verb} --game {g}" for verb in ("show", "pitch") for g in GAMES)):
        report(f"`{typed}`", typical(ours(typed) for _ in range(9)), "`import weasyprint`", peer)


def _with_photographs(count):
    """New ones each time, with a photograph's grain, so that none is in the cache."""
    names = [f"photo-{count}-{number}.jpg" for number in range(count)]
    bands = [Image.effect_noise((1008, 756), 24).resize(PHONE_PIXELS) for _ in "RGB"]
    for number, name in enumerate(names):
        bands[0].paste(number, (0, 0, 500, 500))
        Image.merge("RGB", bands).save(name, quality=92)
    notes = "".join(f"  ![A photograph]({name})\n\n" for name in names[2:])
    write("photos.yaml", f"cover: {names[0]}\nmark: {{picture: {names[1]}}}\nnotes: |\n{notes}")
    return fresh("packet photos.yaml")


def others():
    for typed in ("map", "map --format png", "tokens", "packet --booklet"):
        usual = typical(fresh(f"{typed} --seed SEED") for _ in range(3))
        report_growth(f"`{typed}`", usual, "10 heists", fresh(f"{typed} --seed SEED --count 10"))
    ours("new -o 0.yaml")
    sequels = [ours(f"next {n}.yaml --ending costly -o {n + 1}.yaml") for n in range(10)]
    report_growth("`next`", sequels[0], "the tenth in a campaign", sequels[-1])
    aids = typical(fresh("aids") for _ in range(3))
    everything = fresh("packet --seed SEED --players 8 --only aids --count 10")
    report_growth("`aids`", aids, "those of 10 heists for 8 players", everything)
    report_growth("A packet with 3 photographs", _with_photographs(3), "30", _with_photographs(30))

    def with_notes(paragraphs):
        notes = f"  {'The guard is asleep. ' * 23}\n\n" * paragraphs
        write(file := f"notes-{paragraphs}.yaml", f"seed: {os.urandom(4).hex()}\nnotes: |\n{notes}")
        return workshop(file, rounds=3)[1:]

    works = "Rerolling all in the workshop", "A PDF from the workshop"
    for work, usual, large in zip(works, with_notes(10), with_notes(100), strict=True):
        report_growth(f"{work}, with a page of notes", usual, "ten pages", large)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["HEISTPRESS_CACHE"] = str(Path("cache").resolve())
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an install has its bytecode
        print("| Work | Time | Memory | Beside | Its time | Ratio |\n|---|---|---|---|---|---|")
        for benchmark in (packets, others, commands, sites):
            if benchmark.__name__ in (sys.argv[1:] or [benchmark.__name__]):
                ours("site --random 2 --no-pdf -o warm-up")
                benchmark()
        print("\nLoad averages:", *(f"{load:.1f}" for load in os.getloadavg()))
