"""Speed, as ratios to a peer measured in the same run. docs/performance.md has the method.

python tests/tools/benchmark.py [scorer] [process] [reply] [library]
"""

import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import fmean, median
from time import perf_counter

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from helpers import CASES, CRIB

from crib_counter import hand_total, score_hand
from crib_counter.cards import PACK
from crib_counter.game.history import History
from crib_counter.record.format import Record, write_record
from crib_counter.record.store import holding, load
from crib_counter.rules import Rules
from crib_counter.table.dialogue import Table
from crib_counter.table.layout import Layout

COUNT = [CRIB, "count", "2H", "3S", "KD", "KC", "--starter", "QH"]
BATCH, BATCHES = 10_000, 20


def row(name, figure, bound=""):
    print(f"{name:52}{figure:>22}  {bound}")


def timed(job, *arguments, **options):
    began = perf_counter()
    job(*arguments, **options)
    return perf_counter() - began


def scorer():
    from cribbage_scorer.cribbage_scorer import show_calc_score

    def score_all(score, hands):
        for first, second in hands:
            score(first, second)

    chance, seen = Random(1), set()
    totals = {show_calc_score: [], score_hand: [], hand_total: []}
    for _ in range(BATCHES):
        ours = []
        while len(ours) < BATCH:
            *hand, starter = chance.sample(PACK, 5)
            if (key := (*sorted(map(str, hand)), str(starter))) not in seen:
                seen.add(key)
                ours.append((tuple(hand), starter))
        theirs = [((s.rank, s.suit), [(c.rank, c.suit) for c in hand]) for hand, s in ours]
        for score, times in totals.items():
            times.append(timed(score_all, score, theirs if score is show_calc_score else ours))
    peer = totals.pop(show_calc_score)
    row("cribbage-scorer, a hand", f"{sum(peer) / len(seen) * 1e6:.1f} us")
    for (score, times), bound in zip(totals.items(), (4, 20), strict=True):
        name = score.__name__
        row(
            f"{name}, {len(seen):,} new hands",
            f"{sum(peer) / sum(times):.1f}x",
            f"at least {bound}x",
        )
        row(f"{name}, the first {BATCH:,} of them", f"{peer[0] / times[0]:.1f}x")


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


def process():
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


def one_card_a_line():
    rows = (CASES / "every_card.crib").read_text(encoding="utf-8").splitlines()[2:]
    return [part for row in rows for part in ([row] if row[:1].islower() else row.split())]


def reply():
    def answer(table, layout, line):
        layout.add(table.say(line))
        layout.rows(table.state, 80, 22)

    def bare_save(path, data):
        with path.open("wb") as file:
            file.write(data)
            os.fsync(file.fileno())

    took = {}
    for games in (1, 10):
        with tempfile.TemporaryDirectory() as folder, holding(Path(folder, "game")) as file:
            table = Table(Record(History.begin(Rules(("Ann", "Bob")))), file.save)
            lines = [*one_card_a_line(), "rematch"] * games
            layout = Layout([], letters_only=False)
            times = []
            for line in lines[:-1]:
                if table.state.winner is None and line == "rematch":
                    table.say("set bob 121")
                if line == "rematch" or table.state.winner is None:
                    times.append(timed(answer, table, layout, line))
            took[games], data = median(times[-20:]), file.path.read_bytes()
            bare = median(timed(bare_save, Path(folder, "bare"), data) for _ in range(20))
            figure = f"{took[games] * 1000:.1f} ms, {took[games] / bare:.1f}x a write"
            row(
                f"a line's reply, at {len(table.history.steps):,} entries",
                figure,
                "under 20 ms" * (games == 1),
            )
    row("ten times the length", f"{took[10] / took[1]:.1f}x", "at most 10x")


def library():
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


if __name__ == "__main__":
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}")
    parts = {part.__name__: part for part in (scorer, process, reply, library)}
    for name in sys.argv[1:] or parts:
        parts[name]()
