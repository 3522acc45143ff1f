"""Choosing past games and listing them, on the screen, as a sheet or as JSON."""

import csv
import json
import os
import shutil
import sys
from collections.abc import Sequence
from datetime import date
from io import StringIO
from typing import NamedTuple

from crib_counter.book.games import no_games, read_book
from crib_counter.book.missing import missing_files, report_missing
from crib_counter.book.summaries import Side, Summary
from crib_counter.display import output
from crib_counter.display.lines import Line, fitted, line, text_of, wrapped
from crib_counter.display.terminal import agreed, at_terminal
from crib_counter.errors import Ambiguous, FileProblem, Illegal
from crib_counter.files import typed_path
from crib_counter.notation.dates import read_period
from crib_counter.notation.names import folded, names_in, partners_in
from crib_counter.record.folder import Book, is_a_game
from crib_counter.rules import SKUNKS
from crib_counter.text import counted, listed

_OTHER_ROWS = 3  # the screen also has the command, the heading and the next prompt
_WORKBOOK_ENDINGS = "xlsx xlsm xlsb xltx xltm xls xlt ods fods ots numbers".split()


class Selection(NamedTuple):
    """The games that `history` or `stats` was asked about."""

    games: list[tuple[int, Summary]]  # newest first, each with its number in the whole book
    damaged: list[str]
    missing: list[str]  # files that were saved outside the book's folder, and have gone
    if_none: Line


def select_games(book: Book, words: list[str], since: str | None, until: str | None) -> Selection:
    """Return the games within the dates that all the named players were in."""
    names = names_in(words)
    first = date.min if since is None else read_period(since, date.today())[0]
    last = date.max if until is None else read_period(until, date.today())[1]
    if first > last:
        raise Illegal(f"--since {first} is after --until {last}. Swap them.")
    saved = read_book(book)
    for fault in saved.damaged:
        output.complain(f"Not counted: {fault}")
    missing = missing_files(book, saved.games)
    for path in missing:
        report_missing(book, path)
    games = [
        (number, game)
        for number, game in enumerate(saved.games, 1)
        if first <= game.date.date() <= last and all(_is_in(game, name) for name in names)
    ]
    asked = {f" with {listed(names)}": names, f" since {first}": since, f" until {last}": until}
    which = "".join(phrase for phrase, given in asked.items() if given)
    return Selection(games, saved.damaged, missing, line(no_games(book, which)))


def _is_in(game: Summary, name: str) -> bool:
    """Return whether a player was in a game, or a pair such as "Ann & Cy" were partners in it."""
    pair = set(map(folded, partners_in(name)))
    return game.has([name]) or any(pair == set(map(folded, side.partners)) for side in game.sides)


class Export:
    """The form that an answer takes, and where it goes: to a file, or to standard output."""

    def __init__(
        self, book: Book, as_csv: bool, as_json: bool, file: str | None, overwrite: bool
    ) -> None:
        if as_csv and as_json:
            raise Ambiguous("--csv and --json can't both be printed. Give one.")
        self.path = None if file in (None, "-") else typed_path(file or "")
        if self.path and is_a_game(book, self.path):
            raise FileProblem(f"{file} is the name of a saved game. Choose one like games.csv.")
        ending = self.path.suffix.lower().lstrip(".") if self.path else ""
        if ending in _WORKBOOK_ENDINGS:
            raise FileProblem(
                f"{file} names a workbook, but crib writes text. End the name in .csv."
            )
        if self.path and os.path.isfile(self.path) and not overwrite:
            mend = "Choose another name, or give --overwrite."
            if not (at_terminal() and agreed(f"{file} exists already. Replace it?", mend)):
                raise FileProblem(f"{file} exists already, and is left as it is. {mend}")
        self.form = "csv" if as_csv else "json" if as_json else ending

    def show(self, lines: list[Line]) -> int:
        if not self.path:
            return output.Report(lines, {}).send(as_json=False)
        return self._write("".join(text_of(each) + os.linesep for each in lines))

    def send(self, answer: dict[str, object] | Sequence[Sequence[object]]) -> int:
        """Write a dictionary as JSON, or rows as CSV. Return the exit status."""
        if isinstance(answer, dict):
            return self._write(json.dumps(answer) + os.linesep)
        csv.writer(sheet := StringIO()).writerows(answer)
        return self._write(sheet.getvalue())

    def _write(self, text: str) -> int:
        # Excel reads UTF-8 only after a byte-order mark, which plain ASCII is better without.
        data = text.encode("ascii" if text.isascii() else "utf-8-sig")
        if self.path:
            from crib_counter.record.file import write_whole  # slow to import

            write_whole(self.path, data)
            output.complain(f"Written to {self.path}.")
        else:
            sys.stdout.buffer.write(data)
        return output.DONE


def send_history(book: Book, selection: Selection, export: Export, every: bool) -> int:
    """List the selected games. A terminal gets the latest screenful, unless it asks for `every`."""
    games, damaged, missing, if_none = selection
    if export.form == "csv":
        return export.send(_history_rows([game for _, game in games]))
    if export.form == "json":
        each = [
            {**game.standing, "file": game.file, "date": game.date.isoformat(), "number": number}
            for number, game in games
        ]
        faults = {"damaged": damaged, "missing": missing}
        return export.send({"games": each, **{key: some for key, some in faults.items() if some}})
    footer, width = [line(f"Games are kept in {book.folder}", style="quiet")], sys.maxsize
    if sys.stdout.isatty() and not export.path:
        width = output.width()
        more = line(f"Of {len(games):,} games; --all lists the rest.", style="quiet")
        below = sum(len(wrapped(each, width)) for each in (more, *footer))
        room = max(1, shutil.get_terminal_size().lines - _OTHER_ROWS - below)
        if len(games) > room and not every:
            games, footer = games[:room], [more, *footer]
    rows, inside = [("#", "Date", "Score", "Result", "File")], f"{book.folder}{os.sep}"
    for number, game in games:
        day, file = str(game.date.date()), game.file.removeprefix(inside)
        rows.append((str(number), day, score_text(game), _result_text(game), file))
    table = fitted(rows, "><<<<", width, spare=(4, 3))
    return export.show([*table, *footer] if games else [if_none])


def score_text(game: Summary) -> str:
    """Return "Ann 121, Bob 98", or "Ann beat Bob" if the scores weren't kept."""
    if game.winner is None or game.sides[0].score is not None:
        return ", ".join(f"{side.name} {side.score}" for side in game.sides)
    losers = (side.name for at, side in enumerate(game.sides) if at != game.winner)
    verb = f"{SKUNKS[game.skunk].replace(' ', '-')}ed" if game.skunk else "beat"
    return f"{game.sides[game.winner].name} {verb} {listed(losers)}"


def _result_text(game: Summary) -> str:
    if game.winner is None:
        return "unfinished"
    return f"{game.sides[game.winner].name} won" + (f", {SKUNKS[game.skunk]}" if game.skunk else "")


def _history_rows(games: Sequence[Summary]) -> list[list[object]]:
    """Return the finished games, oldest first, in a layout that `crib add --file` reads."""
    if left_out := sum(game.winner is None for game in games):
        output.complain(f"Left out: {counted(left_out, 'unfinished game')}.")
    most = max((len(game.sides) for game in games), default=2)
    pairs = [f"{kind} {at + 1}" for at in range(most) for kind in ("Player", "Score")]
    rows: list[list[object]] = [["Date", *pairs, "Winner", "Target", "Skunk"]]
    for game in reversed(games):
        if game.winner is not None:
            when = game.date.replace(tzinfo=None).isoformat(" ", "seconds")
            cells = [cell for side in game.sides for cell in (_side_cell(side), side.score)]
            cells += [None] * (len(pairs) - len(cells))
            outcome = _side_cell(game.sides[game.winner]), game.target, SKUNKS.get(game.skunk)
            rows.append([when.removesuffix(" 00:00:00"), *cells, *outcome])
    # The last column is there only if it is needed, for a skunk that has no scores to show it.
    needed = any(game.skunk and game.sides[0].score is None for game in games)
    return rows if needed else [row[:-1] for row in rows]


def _side_cell(side: Side) -> str:
    """Return a side's cell. One name that would be read back as two is marked as text."""
    return as_text(side.name) if list(partners_in(side.name)) == side.partners else f"'{side.name}"


def as_text(name: str) -> str:
    """Return a name's cell. After an apostrophe, a spreadsheet takes nothing for a formula."""
    return f"'{name}" if name[0] in "=+-@'" else name
