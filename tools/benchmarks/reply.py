"""A line at the table, against a bare write."""

import os
import tempfile
from pathlib import Path
from statistics import median

from helpers import CASES

from crib_counter.cli.app import read_command
from crib_counter.game.history import History
from crib_counter.record.contents import Record
from crib_counter.record.file import holding
from crib_counter.rules import Rules
from crib_counter.table.dialogue import say
from crib_counter.table.layout import Layout
from crib_counter.table.prompt import guide_for
from crib_counter.table.table import Table
from tools.benchmarks import row, timed


def one_card_a_line():
    rows = (CASES / "every_card.crib").read_text(encoding="utf-8").splitlines()[2:]
    return [part for row in rows for part in ([row] if row[:1].islower() else row.split())]


def measure():
    def answer(table, layout, line):
        layout.add(say(table, line))
        layout.rows(table, guide_for(table), 80, 22)

    def bare_save(path, data):
        with path.open("wb") as file:
            file.write(data)
            os.fsync(file.fileno())

    took = {}
    for games in (1, 10):
        with tempfile.TemporaryDirectory() as folder, holding(Path(folder, "game")) as file:
            table = Table(Record(History.begin(Rules(("Ann", "Bob")))), file.save, read_command)
            lines = [*one_card_a_line(), "rematch"] * games
            layout = Layout([], letters_only=False)
            times = []
            for line in lines[:-1]:
                if table.state.winner is None and line == "rematch":
                    say(table, "set bob 121")
                if line == "rematch" or table.state.winner is None:
                    times.append(timed(answer, table, layout, line))
            took[games], data = median(times[-20:]), file.path.read_bytes()
            bare = median(timed(bare_save, Path(folder, "bare"), data) for _ in range(20))
            figure = f"{took[games] * 1000:.1f} ms, {took[games] / bare:.1f}x a write"
            row(
                f"a line's reply, at {len(table.history.steps):,} entries",
                figure,
                "under 20 ms" if games == 1 else "",
            )
    row("ten times the length", f"{took[10] / took[1]:.1f}x", "at most 10x")
