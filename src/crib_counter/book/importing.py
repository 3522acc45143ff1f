"""Importing a sheet of results, in four steps: plan, ask, save and report."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from crib_counter.book.adding import record_of
from crib_counter.book.answers import ImportAnswers, new_answers_path, read_answers, save_answers
from crib_counter.book.figures import summaries_of
from crib_counter.book.games import known_players, read_book
from crib_counter.book.import_plan import ImportPlan, file_name, plan_import, renames_of
from crib_counter.book.import_questions import (
    ColumnQuestions,
    Decision,
    FlagAnswers,
    decide,
)
from crib_counter.book.import_report import ImportAccount, SavedImport, how_read
from crib_counter.book.last_add import next_order, save_games
from crib_counter.book.likeness import BookGame
from crib_counter.book.provenance import rename_comment
from crib_counter.display import output
from crib_counter.display.lines import line
from crib_counter.display.output import Report, with_progress
from crib_counter.display.terminal import agreed, at_terminal
from crib_counter.errors import Ambiguous, FileProblem
from crib_counter.notation.names import folded
from crib_counter.record.contents import Record
from crib_counter.record.file import GameFile
from crib_counter.record.folder import Book
from crib_counter.sheets.results import ResultSheet, SheetReading, read_result_file
from crib_counter.text import counted


class ImportRequest(NamedTuple):
    """All that the flags of `crib add --file` say."""

    file: str
    tabs: Sequence[str]
    reading: SheetReading
    when: datetime | None  # the date for a sheet that has none
    answers: FlagAnswers


def import_sheets(book: Book, undo_file: GameFile | None, request: ImportRequest) -> Report:
    """Add the games that the book lacks. With no file to note its undoing in, it is a dry run."""
    earlier = read_answers(book)
    columns = ColumnQuestions(file_name(request.file), earlier)
    sheets = _read_sheets(book, request, columns)
    plan = plan_import(book, request.file, sheets, request.when, earlier)

    dry_run = undo_file is None
    will_confirm = not dry_run and at_terminal() and not request.answers.yes
    if will_confirm:
        output.show(how_read(sheets), sys.stderr)
    decision = decide(plan, request.answers, dry_run=dry_run)
    _note_deleted_twins(plan, decision)
    account = ImportAccount(sheets, plan, decision)
    if not undo_file:
        return account.report(book, None, in_full=True)
    if will_confirm:
        output.show(account.details(dry_run=False), sys.stderr)
        new = len(decision.outcome.new)
        if new and not agreed(f"Save {counted(new, 'new game')}?", "Give --yes."):
            return account.declined()

    saved = _save(book, undo_file, plan, decision, columns)
    return account.report(book, saved, in_full=not will_confirm)


def _read_sheets(book: Book, request: ImportRequest, columns: ColumnQuestions) -> list[ResultSheet]:
    """Return what the file holds, or list its bad rows and refuse it."""
    known = known_players(read_book(book).games)
    reading = request.reading._replace(known=known, is_player=columns.is_player)
    sheets = read_result_file(request.file, request.tabs, reading)
    if faults := [fault for sheet in sheets for fault in sheet.faults]:
        output.show([*map(line, faults), *how_read(sheets)], sys.stderr)
        bad = counted(len(faults), "bad row")
        raise FileProblem(f"Nothing was added, for the sheet has {bad}. Mend it and try again.")
    if request.when and all(sheet.games[0].date for sheet in sheets):
        raise Ambiguous(f"{sheets[0].name} has dates of its own. Leave out --date.")
    return sheets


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
    book: Book, undo_file: GameFile, plan: ImportPlan, decision: Decision, columns: ColumnQuestions
) -> SavedImport:
    records = dict(_records(book, plan, decision))
    answers = _to_remember(plan, decision, records, columns)
    remembered = answers.as_bytes() if any(answers) else None
    if records or plan.lost or decision.outcome.doubts or columns.answered:
        out = [Path(game.summary.file) for game in decision.out if game.summary]
        _, kept_in = save_games(book, undo_file, records.values(), out, remembered)
        return SavedImport(can_be_undone=True, kept_in=kept_in)
    if remembered:  # nobody decided anything, so the add before this is still the one to undo
        save_answers(new_answers_path(book), remembered)
    return SavedImport()


def _to_remember(
    plan: ImportPlan, decision: Decision, records: dict[BookGame, Record], columns: ColumnQuestions
) -> ImportAnswers:
    """Return the rows that are games from elsewhere, the games that stay, and the columns."""
    same = []
    for row, game in decision.outcome.same.items():
        is_coming = game in records  # from an earlier tab, and so with no summary yet
        identity = summaries_of(records[game])[0].identity if is_coming else game.identity
        same.append((identity, row.origin._replace(names=())))  # its seats may not be the game's
    not_kept = {*decision.out, *decision.outcome.same.values()}
    kept = {(game.identity, series) for game, series in plan.lacking if game not in not_kept}
    return ImportAnswers(same, kept, columns.answered)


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
        for old, new in row.renamed:
            chain = renames_of(old, plan.renames)
            if chain and folded(chain[-1].new) == folded(new):
                notes = tuple((0, rename_comment(each)) for each in chain)
                record = record._replace(comments=record.comments + notes)
        yield decision.outcome.new[row], record._replace(order=free.pop() if free else order)
