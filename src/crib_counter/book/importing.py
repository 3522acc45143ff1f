"""Importing a sheet of results, in four steps: plan, ask, save and report."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from crib_counter.book.adding import closing_lines, record_of, result_text
from crib_counter.book.answers import ImportAnswers, new_answers_path, read_answers, save_answers
from crib_counter.book.figures import summaries_of
from crib_counter.book.games import known_players, read_book
from crib_counter.book.import_plan import ImportPlan, file_name, plan_import, renames_of
from crib_counter.book.import_questions import (
    MOST_LISTED,
    ColumnQuestions,
    Decision,
    FlagAnswers,
    decide,
    game_lines,
    game_text,
    row_text,
)
from crib_counter.book.kept import way_back
from crib_counter.book.last_add import next_order, save_games
from crib_counter.book.likeness import BookGame, SheetRow
from crib_counter.book.provenance import rename_comment
from crib_counter.display import output
from crib_counter.display.lines import Line, line
from crib_counter.display.output import Report, with_progress
from crib_counter.display.terminal import agreed, at_terminal
from crib_counter.errors import Ambiguous, FileProblem
from crib_counter.notation.names import folded, slip_remarks
from crib_counter.record.contents import Record
from crib_counter.record.file import GameFile
from crib_counter.record.folder import Book
from crib_counter.sheets.results import ResultSheet, SheetReading, read_result_file
from crib_counter.text import counted

_MOST_COMPARED = 200  # new names: each is compared with every other


class ImportRequest(NamedTuple):
    """All that the flags of `crib add --file` say."""

    file: str
    tabs: Sequence[str]
    reading: SheetReading
    when: datetime | None  # the date for a sheet that has none
    answers: FlagAnswers


class _Saved(NamedTuple):
    can_be_undone: bool = False
    kept_in: Path | None = None  # where the games that were taken out are now


def import_sheets(book: Book, plan_file: GameFile | None, request: ImportRequest) -> Report:
    """Add the games that the book lacks. With no `plan_file` it is a dry run."""
    earlier = read_answers(book)
    columns = ColumnQuestions(file_name(request.file), earlier)
    sheets = _read_sheets(book, request, columns)
    plan = plan_import(book, request.file, sheets, request.when, earlier)

    is_watched = bool(plan_file) and at_terminal() and not request.answers.yes
    if is_watched:
        output.show(_how_read(sheets), sys.stderr)
    decision = decide(plan, request.answers, dry_run=not plan_file)
    _note_deleted_twins(plan, decision)
    account = _Account(sheets, plan, decision)
    if not plan_file:
        return account.report(book, None, in_full=True)
    if is_watched:
        output.show(account.details(dry_run=False), sys.stderr)
        new = len(decision.outcome.new)
        if new and not agreed(f"Save {counted(new, 'new game')}?", "Give --yes."):
            return account.declined()

    saved = _save(book, plan_file, plan, decision, columns)
    return account.report(book, saved, in_full=not is_watched)


def _read_sheets(book: Book, request: ImportRequest, columns: ColumnQuestions) -> list[ResultSheet]:
    """Return what the file holds, or list its bad rows and refuse it."""
    known = known_players(read_book(book).games)
    reading = request.reading._replace(known=known, is_player=columns.is_player)
    sheets = read_result_file(request.file, request.tabs, reading)
    if faults := [fault for sheet in sheets for fault in sheet.faults]:
        output.show([*map(line, faults), *_how_read(sheets)], sys.stderr)
        bad = counted(len(faults), "bad row")
        raise FileProblem(f"Nothing was added, for the sheet has {bad}. Mend it and try again.")
    if request.when and all(sheet.games[0].date for sheet in sheets):
        raise Ambiguous(f"{sheets[0].name} has dates of its own. Leave out --date.")
    return sheets


def _how_read(sheets: Sequence[ResultSheet]) -> list[Line]:
    if len(sheets) == 1:
        return list(map(line, sheets[0].account()))
    return [line(f"{sheet.tab}: {said}") for sheet in sheets for said in sheet.account()]


def _note_deleted_twins(plan: ImportPlan, decision: Decision) -> None:
    """Note in its origin if a new row is a deleted game, so that both aren't in the book later."""
    for tab in plan.tabs:
        new = [row for row in tab.unknown if row in decision.outcome.new]
        sure, unsure = tab.deleted_twins(new, plan.deleted)
        for row, game in sure.items():
            row.origin = row.origin._replace(again=game.identity)
        for row in unsure:
            row.origin = row.origin._replace(perhaps_again=True)


def _save(
    book: Book, plan_file: GameFile, plan: ImportPlan, decision: Decision, columns: ColumnQuestions
) -> _Saved:
    outcome, out = decision
    records = dict(_records(book, plan, decision))
    for game in outcome.same.values():
        if game in records:  # an earlier tab is adding it, and it has had no identity until now
            game.summary = summaries_of(records[game])[0]
    not_kept = {*out, *outcome.same.values()}
    kept = {(game.identity, series) for game, series in plan.lacking if game not in not_kept}
    same = [(game.identity, row.origin._replace(names=())) for row, game in outcome.same.items()]
    answers = ImportAnswers(same, kept, columns.answered)
    remembered = answers.as_bytes() if any(answers) else None
    if records or plan.lost or outcome.doubts or columns.answered:
        paths = [Path(game.summary.file) for game in out if game.summary]
        return _Saved(True, save_games(book, plan_file, records.values(), paths, remembered)[1])
    if remembered:  # nobody decided anything, so the add before this is still the one to undo
        save_answers(new_answers_path(book), remembered)
    return _Saved()


def _records(book: Book, plan: ImportPlan, decision: Decision) -> Iterator[tuple[BookGame, Record]]:
    """Yield each new game's record. One takes the place in its day of a game that is taken out."""
    places = defaultdict[date, list[int]](list)
    for game in reversed(decision.out):
        if game.summary and game.summary.order:
            places[game.date.date()].append(game.summary.order)
    rows = with_progress(list(decision.outcome.new), "Adding")
    for order, row in enumerate(rows, next_order(book)):
        record, free = record_of(row.result, row.date, row.origin), places[row.date.date()]
        # A rename that the row followed is noted, so that undoing it reaches this game too.
        for old, new in _renamed_in(row):
            chain = renames_of(old, plan.renames)
            if chain and folded(chain[-1].new) == folded(new):
                notes = tuple((0, rename_comment(each)) for each in chain)
                record = record._replace(comments=record.comments + notes)
        yield decision.outcome.new[row], record._replace(order=free.pop() if free else order)


def _renamed_in(row: SheetRow) -> list[tuple[str, str]]:
    """Return each of a row's players whom the book calls something else, with that name."""
    pairs = zip(row.written.players, row.result.players, strict=True)
    return [(old, new) for old, new in pairs if folded(old) != folded(new)]


class _Account:
    """Tells how the sheets were read, and what becomes of their rows."""

    def __init__(self, sheets: Sequence[ResultSheet], plan: ImportPlan, decision: Decision) -> None:
        self._sheets, self._plan, self._decision = sheets, plan, decision
        self._new = list(decision.outcome.new)
        players = dict.fromkeys(name for row in self._new for name in row.result.players)
        self._fresh = [name for name in players if folded(name) not in plan.known]
        days = [str(row.date.date()) for row in plan.rows]
        self._dates = [min(days), max(days)]
        self._notes = list(self._remarks())

    def _remarks(self) -> Iterator[str]:
        if any(row.origin.is_undated for row in self._new):
            yield "The sheet has no dates, so its games are dated today."
        for old, new in dict.fromkeys(pair for row in self._new for pair in _renamed_in(row)):
            yield f"The sheet's {old} is {new} in the book."
        for at, name in enumerate(self._fresh[:_MOST_COMPARED]):
            yield from slip_remarks([name], [*self._plan.known.values(), *self._fresh[:at]])
        if staying := self._plan.staying:
            yield (
                f"The sheet no longer has {'; '.join(map(game_text, staying[:MOST_LISTED]))}. "
                "A game stays if it didn't come from this sheet, or if a rematch follows it. "
                "To take one out, use crib delete."
            )
        if back := [row.result for row in self._new if row.origin.again]:
            games = "; ".join(map(result_text, back[:MOST_LISTED]))
            yield f"The sheet brings back what had left the book: {games}."

    def details(self, dry_run: bool) -> list[Line]:
        first = self._plan.tabs[0].rows[0]
        day = f"{first.date.day} {first.date:%B %Y}"
        return [
            line(f"First game: {result_text(first.result)}, on {day}."),
            line(f"Dates: {' to '.join(dict.fromkeys(self._dates))}."),
            *closing_lines(self._fresh, self._notes, dry_run),
        ]

    def declined(self) -> Report:
        nothing = {"added": 0, "replaced": 0, "new_players": []}
        return Report([line("Nothing was added.")], self._json(dry_run=True) | nothing)

    def report(self, book: Book, saved: _Saved | None, in_full: bool) -> Report:
        """Return the answer to the command. `saved` is None after a dry run."""
        lines = [line(self._headline(dry_run=saved is None), style="good")]
        if in_full:  # or else it was shown before the questions
            lines += [*_how_read(self._sheets), *self.details(dry_run=saved is None)]
        lines += game_lines("Taken out" if saved else "To be taken out", self._decision.out)
        answer = self._json(dry_run=saved is None)
        if saved and saved.kept_in:
            back = way_back(book, saved.kept_in)
            lines.append(line(f"To bring those back: {back}", style="quiet"))
        if saved and saved.can_be_undone:
            answer["undo"] = book.command_line("add", "--undo")
            lines.append(line(f"To take it all back: {answer['undo']}", style="quiet"))
        return Report(lines, answer)

    def _already_there(self) -> int:
        return sum(len(tab.had) for tab in self._plan.tabs) + len(self._decision.outcome.same)

    def _headline(self, dry_run: bool) -> str:
        out, old = len(self._decision.out), self._already_there()
        said = f"{'Would add' if dry_run else 'Added'} {counted(len(self._new), 'game')}"
        if out:
            said += f" and {'take' if dry_run else 'took'} out {out:,}"
        if old:
            said += f"; {old:,} {'was' if old == 1 else 'were'} in the book already"
        return f"{said}."

    def _json(self, dry_run: bool) -> dict[str, object]:
        sheets, out = self._sheets, len(self._decision.out)
        doubts = [
            {
                "tab": row.origin.tab,
                "row": row.number,
                "game": row_text(row),
                "may_be": list(map(game_text, games)),
            }
            for row, games in self._decision.outcome.doubts
        ]
        return {
            "added": max(0, len(self._new) - out),
            "replaced": out,
            "already_there": self._already_there(),
            "doubtful": doubts,
            "columns": [column._asdict() for sheet in sheets for column in sheet.columns],
            "first_game": result_text(self._plan.tabs[0].rows[0].result),
            "dates": self._dates,
            "new_players": self._fresh,
            "left_out": [each for sheet in sheets for each in sheet.left_out],
            "notes": [*(note for sheet in sheets for note in sheet.notes), *self._notes],
            "dry_run": dry_run,
            "undo": None,
        }
