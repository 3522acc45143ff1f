"""A module for each part of the benchmark, with a `measure()`. Here is what they share."""

import os
import subprocess
from statistics import median
from time import perf_counter

from helpers import CRIB

COUNT = [CRIB, "count", "2H", "3S", "KD", "KC", "--starter", "QH"]


def row(name, figure, bound=""):
    print(f"{name:52}{figure:>22}  {bound}")


def timed(job, *arguments, **options):
    began = perf_counter()
    job(*arguments, **options)
    return perf_counter() - began


def run(command, home=None, terminal=False):
    environment = {**os.environ, "TERM": "xterm", **({"CRIB_HOME": str(home)} if home else {})}
    reader, out = os.openpty() if terminal else (None, subprocess.DEVNULL)
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=out, env=environment, check=True)
    if terminal:
        os.close(reader)
        os.close(out)


def medians(jobs, rounds):
    """The jobs take turns, so that a slow spell of the machine falls on all alike."""
    times = [[timed(run, *job) for job in jobs.values()] for _ in range(rounds + 1)]
    return dict(zip(jobs, map(median, zip(*times[1:], strict=True)), strict=True))
