"""Times a command, and prints a row of the results."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

HEISTPRESS = (sys.executable, "-m", "heistpress")
# A child's peak memory starts from its parent's, so a small process starts each command.
TIMER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the largest process


def timed(*command):
    timer = [sys.executable, "-S", "-c", TIMER, *command]
    return Cost(*map(float, subprocess.check_output(timer).split()))


def ours(typed):
    return timed(*HEISTPRESS, *typed.replace("SEED", os.urandom(4).hex()).split())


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


def report_growth(work, usual, tenfold, large):
    report(work, usual)
    report(f"{work}, {tenfold}", large, "the usual size", usual.seconds)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, "utf-8")
