"""Whole commands, against a bare Python start."""

import os
import subprocess
import sys

from helpers import CRIB

from tools.benchmarks import COUNT, medians, row


def measure():
    jobs = {
        "python": ([sys.executable, "-c", "pass"],),
        "typer": ([sys.executable, "-c", "import typer"],),
        "count": (COUNT,),
        "discard": ([CRIB, "discard", "AH 3C 6S 8D JC KD", "--dealer"],),
        "odds": ([CRIB, "odds"],),
        "odds --throws": ([CRIB, "odds", "--throws"],),
        **({"terminal": (COUNT, None, True)} if os.name == "posix" else {}),
    }
    took = medians(jobs, rounds=21)
    row("python -c pass", f"{took['python'] * 1000:.0f} ms")
    row("importing typer alone", f"{took['typer'] / took['python']:.1f}x python")
    row("crib count, piped", f"{took['count'] / took['python']:.1f}x python", "at most 10x")
    if os.name == "posix":
        ratio = took["terminal"] / took["python"]
        row("crib count, in colour", f"{ratio:.1f}x python", "at most 10x")
        row("crib count, in colour, peak memory", f"{peak_megabytes(COUNT):.0f} MB", "under 40 MB")
    for name, bound in (("discard", 3), ("odds", 10), ("odds --throws", 10)):
        row(f"crib {name}", f"{took[name] / took['count']:.1f}x count", f"at most {bound}x")


def peak_megabytes(command):
    """Measured from a fresh, small parent: a child's peak is never less than its parent's size."""
    code = (
        "import os, resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], stdout=os.openpty()[1]);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = int(subprocess.check_output([sys.executable, "-c", code, *command]))
    return peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
