"""No command destroys a game, and after an import the book holds each of the sheet's games once."""

from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

import openpyxl
import pytest
from books import add, files, games, in_book, pasted

from crib_counter.book import import_questions, importing, last_add, restoring
from crib_counter.record.file import load
from crib_counter.record.folder import Book


def anywhere(home):
    """Every game in the book's folder, kept ones included."""
    games = (load(path).history.state for path in home.rglob("*.crib"))
    return Counter((str(game.date.date()), *game.scores) for game in games)


def interrupted(crib, monkeypatch, command, module, name, calls):
    left, real = iter(range(calls)), getattr(module, name)

    def stop(*arguments, **more):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return real(*arguments, **more)

    with monkeypatch.context() as patch:
        patch.setattr(module, name, stop)
        return crib(command)


@pytest.mark.parametrize("seed", range(12))
def test_both_guarantees_hold_over_any_run_of_commands(crib, home, monkeypatch, seed):
    chance, name, anchor = Random(seed), "Bob", ("2025-03-01", 121, 1)
    rows, typed, seen = [anchor], Counter(), Counter()

    def a_row():
        return f"2025-03-{chance.randint(1, 9):02}", 121, chance.randint(90, 93)

    for step in range(30):
        act = chance.choice("edit edit import import import add rename delete undo stop".split())
        if act == "edit":
            at = chance.randint(1, len(rows))
            rows[at : at + chance.randint(0, 1)] = [a_row() for _ in range(chance.randint(0, 2))]
        lines = ["Date,Ann,Bob", *(",".join(map(str, row)) for row in rows)]
        Path("games.csv").write_text("\n".join(lines))
        if act == "import":
            assert crib("add --file games.csv --replace").status == 0
            from_sheets = Counter({g: n for g, n in in_book(crib).items() if g not in typed})
            assert from_sheets == Counter(rows), (seed, step)
        elif act == "add":
            crib(f"add Cy 121 Di {step + 2} --date 2025-03-05")
            typed["2025-03-05", 121, step + 2] += 1
        elif act == "rename" and crib(f"rename {name} Bob{step}").status == 0:
            name = f"Bob{step}"
        elif act == "delete":
            crib(f"delete {chance.randint(1, 3)} --yes")
        elif act == "undo":
            crib("add --undo")
        elif act == "stop":
            command = "add --file games.csv --replace"
            interrupted(crib, monkeypatch, command, last_add, "_put", chance.randint(0, 2))
        assert seen <= anywhere(home), (seed, step, act)
        seen = anywhere(home)


def test_undo_after_an_add_that_was_stopped_early_takes_back_nothing(crib, monkeypatch):
    crib("add Ann beat Bob")
    assert (
        interrupted(crib, monkeypatch, "add --file -", importing, "read_result_file", 0).status
        == 130
    )
    assert "Nothing was taken back" in crib("add --undo").out
    assert (crib("add --undo").status, in_book(crib).total()) == (2, 1)


def test_each_reply_names_a_way_back_that_works_after_a_rename(crib):
    sheet = "Date,Ann,Bob\n2025-03-04,121,98\n2025-03-05,121,90\n2025-03-06,121,80"
    add(crib, sheet)
    before = in_book(crib)
    replaced = add(crib, sheet.rsplit("\n", 2)[0], "--replace").out
    crib("rename Bob Robert")
    crib(next(row for row in replaced.splitlines() if "delete --undo" in row).split(": crib")[1])
    assert in_book(crib) == before
    crib("add --file -", stdin="Cy,Robert\n121,1\n121,2")
    way_back = crib("add --undo --json").json["undo"]
    crib("rename Robert Rob")
    assert crib(way_back.removeprefix("crib ")).status == 0
    assert {row["name"] for row in crib("stats --json").json["standings"]} == {"Ann", "Cy", "Rob"}
    assert in_book(crib).total() == 5


class Played(NamedTuple):
    day: str
    winner: str
    loser: str
    score: int  # the loser's, which no other game has


class Family:
    """Games that were really played, written down by several people in several ways."""

    def __init__(self, crib, monkeypatch, seed, workbooks):
        self.crib, self.monkeypatch, self.chance = crib, monkeypatch, Random(seed)
        self.names = {name: name for name in ("Ann", "Bob", "Cy")}  # as the book has them now
        self.played = [
            Played(
                f"2025-03-0{self.chance.randint(1, 3)}", *self.chance.sample([*self.names], 2), n
            )
            for n in range(60, 74)
        ]
        self.in_book, self.ways_back, self.by_order = set(), {}, {}
        kinds = ["scores", "wins", "undated", "undated wins", "log Ann", "log Bob"]
        self.sheets = {kind: [] for kind in kinds}
        if workbooks:
            self.sheets["tabs"] = [self.played[1]]  # which is in both tabs

    def check(self):
        expected = Counter((self.names[g.winner], self.names[g.loser]) for g in self.in_book)
        sides = (([side["name"] for side in g["sides"]], g["winner"]) for g in games(self.crib))
        assert Counter((won, *set(names) - {won}) for names, won in sides) == expected

    def write_more(self):
        """Add some games to a sheet, and import it: first with no answers, then with true ones."""
        kind = self.chance.choice([*self.sheets])
        keeper, rows = kind.partition("log ")[2], self.sheets[kind]
        fitting = [g for g in self.played if g not in rows and keeper in ("", g.winner, g.loser)]
        rows += self.chance.sample(fitting, min(len(fitting), self.chance.randint(not rows, 3)))
        if "undated" not in kind:
            rows.sort(key=lambda game: game.day)
        command, tabs = self._saved(kind, keeper, rows)
        before, real = files(Book().folder), importing._records

        def truth_of(row):
            return tabs[row.origin.tab][row.number - 2]

        def records(book, plan, decision):
            made = dict(real(book, plan, decision))
            for row, game in decision.outcome.new.items():
                self.by_order[made[game].order] = truth_of(row)
            return made.items()

        def which_game(_, doubt):
            return next((g for g in doubt.games if self._truth(g) == truth_of(doubt.row)), None)

        with self.monkeypatch.context() as patch:
            patch.setattr(importing, "_records", records)
            if self.crib(command).status:
                assert files(Book().folder) == before
                patch.setattr(import_questions, "at_terminal", lambda: True)
                patch.setattr(import_questions._DoubtQuestions, "which_game", which_game)
                assert self.crib(f"{command} --keep").status == 0
        self.in_book.update(rows)
        assert self.crib(f"{command} --json").json["added"] == 0  # and nothing is asked twice

    def _truth(self, game):
        scores = game.result.scores
        return self.played[min(scores) - 60] if scores else self.by_order[game.summary.order]

    def _saved(self, kind, keeper, rows):
        """Write a sheet, with the players' first names. Return its command and its tabs."""
        if kind == "tabs":
            tabs = {
                "A": [g for g in rows if g.score % 3],
                "B": [g for g in rows if g.score % 3 < 2],
            }
            book = openpyxl.Workbook()
            for name, last in (("A", 4), ("B", 3)):
                tab = book.create_sheet(name)
                for row in [("Date", "Winner", "Loser", "Loser score"), *tabs[name]]:
                    tab.append(row[:last])
            book.save("tabs.xlsx")
            return "add --file tabs.xlsx --sheet A --sheet B", tabs
        lines = [("Date", "Winner", "Loser", "Loser score"), *rows]
        lines = [row["undated" in kind : 3 if "wins" in kind else 4] for row in lines]
        if keeper:
            lines = [("Date", "Opponent", "My score", "Their score")]
            for day, winner, loser, score in rows:
                lines.append(
                    (day, loser, 121, score) if winner == keeper else (day, winner, score, 121)
                )
        Path(f"{kind}.csv").write_text("\n".join(",".join(map(str, row)) for row in lines))
        return f"add --file '{kind}.csv'" + (f" --me {keeper}" if keeper else ""), {"": rows}

    def type_one(self):
        game = self.chance.choice(self.played)
        if game not in self.in_book and game not in self.ways_back:
            winner, loser = self.names[game.winner], self.names[game.loser]
            self.crib(f"add {winner} 121 {loser} {game.score} --date {game.day}")
            self.in_book.add(game)

    def rename(self):
        name = self.chance.choice([*self.names])
        if self.crib(f"rename {self.names[name]} {self.names[name]}a").status == 0:
            self.names[name] += "a"

    def delete(self):
        scored = [game for game in games(self.crib) if game["sides"][0]["score"]]
        for game in self.chance.sample(scored, min(1, len(scored))):
            played = self.played[min(side["score"] for side in game["sides"]) - 60]
            self.ways_back[played] = self.crib(f"delete {game['number']} --yes --json").json["undo"]
            self.in_book.discard(played)

    def bring_back(self):
        if self.ways_back:
            game, way_back = self.ways_back.popitem()
            with self.monkeypatch.context() as patch:
                patch.setattr(restoring, "at_terminal", lambda: True)
                patch.setattr(restoring, "chosen", lambda *_: "n" if game in self.in_book else "y")
                assert pasted(self.crib, way_back).status == 0
            self.in_book.add(game)


@pytest.mark.parametrize(
    "seed",
    [
        *range(10),
        *(pytest.param(n, marks=pytest.mark.slow) for n in (100, 107)),
    ],
)
def test_several_sheets_in_any_order_give_each_game_once(crib, monkeypatch, seed):
    family = Family(crib, monkeypatch, seed, workbooks=seed >= 100)
    acts = [
        *[family.write_more] * 3,
        family.type_one,
        family.rename,
        family.delete,
        family.bring_back,
    ]
    family.write_more()
    for _ in range(24):
        family.chance.choice(acts)()
        family.check()
    assert len(family.in_book) > 3
