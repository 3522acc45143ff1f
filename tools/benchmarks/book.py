"""Many saved games, against a few."""

import os
import tempfile
from pathlib import Path
from statistics import fmean

from helpers import CASES, CRIB

from crib_counter.record.contents import write_record
from crib_counter.record.file import load
from tools.benchmarks import medians, row, run, timed


def measure():
    finished = write_record(load(CASES / "every_card.crib"))
    with tempfile.TemporaryDirectory() as folder:
        homes = {games: Path(folder, str(games)) for games in (5, 500, 5000)}
        for games, home in homes.items():
            home.mkdir()
            for number in range(games - 1):
                (home / f"{number}.crib").write_text(finished, encoding="utf-8")
                (home / f".{number}.crib.lock").touch()
            (home / "open.crib").write_text(finished.partition("cut 5D")[0], encoding="utf-8")
        jobs = {games: ([CRIB, "resume"], homes[games]) for games in (5, 5000)}
        for age in ("newest", "oldest"):
            took = medians(jobs, rounds=11)
            row(f"crib resume, the {age} of 5,000 games", f"{took[5000] / took[5]:.2f}x with 5")
            for home in homes.values():
                os.utime(home / "open.crib", (1, 1))
        # The short run is repeated on both sides of the long one, to span the same conditions.
        times = [timed(run, [CRIB, "stats"], homes[n]) for n in (*[500] * 4, 5000, *[500] * 4)]
        long = times.pop(4)
        figure = f"{long:.0f} s, {long / fmean(times):.1f}x with 500"
        row("crib stats, 5,000 games of every card", figure, "linear is 10x")
