"""Importing a sheet of results: showing how it was read, asking, and saving what is new."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from pathlib import Path
from time import time_ns

from crib_counter.book.adding import closing_lines, record_of
from crib_counter.book.figures import summaries_of
from crib_counter.book.games import better_spelt, known_players, read_book
from crib_counter.book.kept import kept_games, way_back
from crib_counter.book.last_add import save_games
from crib_counter.book.listing import score_text
from crib_counter.book.origins import Comparison, SheetRow, mark_of
from crib_counter.book.summaries import Origin, Summary
from crib_counter.display import output
from crib_counter.display.lines import Line, line
from crib_counter.display.output import Report, with_progress
from crib_counter.display.terminal import agreed, at_terminal, now
from crib_counter.errors import Ambiguous, FileProblem
from crib_counter.notation.names import folded, slip_remarks
from crib_counter.record.contents import Record
from crib_counter.record.file import GameFile
from crib_counter.record.folder import Book
from crib_counter.sheets.results import ResultSheet
from crib_counter.text import counted

_MOST_COMPARED = 200  # new names: each is compared with every other
_MOST_NAMED = 20  # games, in one list


def import_sheets(
    book: Book,
    plan_file: GameFile | None,
    file: str,
    sheets: Sequence[ResultSheet],
    when: datetime | None,
    replace: bool | None,
    ask: bool,
) -> Report:
    """Add the games that the book lacks. With no `plan_file` it is a dry run.

    `when` is for a sheet with no dates, and `replace` says whether to take out lost games.
    """
    account = [line(said) for sheet in sheets for said in _account(sheet, len(sheets) > 1)]
    if faults := [fault for sheet in sheets for fault in sheet.faults]:
        output.show([*map(line, faults), *account], sys.stderr)
        bad = counted(len(faults), "bad row")
        raise FileProblem(f"Nothing was added, for the sheet has {bad}. Mend it and try again.")
    if when and all(sheet.games[0].date for sheet in sheets):
        raise Ambiguous(f"{sheets[0].name} has dates of its own. Leave out --date.")
    games = read_book(book).games
    compared, known, rows = Comparison(games), known_players(games), []
    for sheet in sheets:
        compared.take_tab(its_rows := _rows_of(sheet, file, when))
        rows += its_rows
    spelt = _spellings(rows) | known | compared.renamed
    new = [row._replace(result=row.result.spelt_as(spelt)) for row in compared.new]
    players = dict.fromkeys(name for row in new for name in row.result.players)
    fresh = [name for name in players if folded(name) not in known]
    notes = list(_notes(book, new, when, compared, fresh, list(known.values())))
    first, days = _text(rows[0], spelt), sorted(str(row.date.date()) for row in rows)
    account.append(line(f"First game: {first}, on {rows[0].date.day} {rows[0].date:%B %Y}."))
    account.append(line(f"Dates: {' to '.join(sorted({days[0], days[-1]}))}."))
    account += closing_lines(fresh, notes, dry_run=not plan_file)
    lost = [game for game in compared.lost if game.games == 1]
    if plan_file and at_terminal() and ((new and ask) or (lost and replace is None)):
        output.show(account, sys.stderr)
        account = []
    out = lost if lost and _takes_out(lost, replace, dry_run=not plan_file) else []
    saving = f"Save {counted(len(new), 'new game')}?"
    if plan_file and new and ask and at_terminal() and not agreed(saving, "Give --yes."):
        new, out, rows, plan_file = [], [], [], None
    old = len(rows) - len(new)
    done = f"{'Added' if plan_file or not new else 'Would add'} {counted(len(new), 'game')}"
    done += f" and {'took' if plan_file else 'take'} out {len(out):,}" if out else ""
    done += f"; {old:,} {'was' if old == 1 else 'were'} in the book already" if old else ""
    lines, undo = [line(f"{done}.", style="good"), *account, *_listed(out, "Taken out")], None
    if plan_file and (new or out):
        _, kept = save_games(book, plan_file, _records(new, out), [Path(g.file) for g in out])
        undo = book.command_line("add", "--undo")
        if kept:
            lines.append(line(f"To bring those back: {way_back(book, kept)}", style="quiet"))
        lines.append(line(f"To take it all back: {undo}", style="quiet"))
    answer: dict[str, object] = {
        "added": max(0, len(new) - len(out)),
        "replaced": len(out),
        "already_there": old,
        "columns": [column._asdict() for sheet in sheets for column in sheet.columns],
        "first_game": first,
        "dates": [days[0], days[-1]],
        "new_players": fresh,
        "left_out": [each for sheet in sheets for each in sheet.left_out],
        "notes": [*(note for sheet in sheets for note in sheet.notes), *notes],
        "dry_run": not plan_file,
        "undo": undo,
    }
    return Report(lines, answer)


def _account(sheet: ResultSheet, with_tab: bool) -> list[str]:
    return [f"{sheet.tab}: {said}" if with_tab else said for said in sheet.account()]


def _rows_of(sheet: ResultSheet, file: str, when: datetime | None) -> list[SheetRow]:
    today, series, rows = now(), str(time_ns()), []
    when = when or (today if file == "-" else None)
    for result, own_date in sheet.games:
        given = own_date or when
        mark = mark_of(result, own_date and own_date.date())
        day = str(given.date()) if given else ""
        origin = Origin(mark, series, Path(file).name.casefold(), sheet.tab, day, result.players)
        rows.append(SheetRow(result, given or today, origin, own_date is not None))
    return rows


def _spellings(rows: Sequence[SheetRow]) -> dict[str, str]:
    spelt: dict[str, str] = {}
    for name in (name for row in rows for name in row.result.players):
        spelt[folded(name)] = better_spelt(spelt.get(folded(name), name), name)
    return spelt


def _text(row: SheetRow, spelt: dict[str, str]) -> str:
    return score_text(summaries_of(record_of(row.result.spelt_as(spelt), row.date))[0])


def _notes(
    book: Book,
    new: Sequence[SheetRow],
    when: datetime | None,
    compared: Comparison,
    fresh: list[str],
    known: list[str],
) -> Iterator[str]:
    if not when and not all(row.is_dated for row in new):
        yield "The sheet has no dates, so its games are dated today."
    for name in dict.fromkeys(name for row in new for name in row.origin.names):
        if folded(name) in compared.renamed:
            yield f"The sheet's {name} is {compared.renamed[folded(name)]} in the book."
    for at, name in enumerate(fresh[:_MOST_COMPARED]):
        yield from slip_remarks([name], [*known, *fresh[:at]])
    for game in (game for game in compared.lost if game.games > 1):
        yield f"The sheet no longer has {score_text(game)}, but it stays: a rematch follows it."
    gone = (game for game in kept_games(book) if Path(game.file).parent.parent == book.folder)
    marks = {game.origin[0] for game in gone if game.origin}
    if back := [_text(row, {}) for row in new if row.is_dated and row.origin.mark in marks]:
        yield f"The sheet brings back what had left the book: {'; '.join(back[:_MOST_NAMED])}."


def _listed(games: Sequence[Summary], title: str) -> list[Line]:
    lines = [line(f"  {game.date.date()}  {score_text(game)}") for game in games[:_MOST_NAMED]]
    lines += [line(f"  and {len(games) - _MOST_NAMED:,} more")] if games[_MOST_NAMED:] else []
    return [line(f"{title}:"), *lines] if games else []


def _takes_out(lost: Sequence[Summary], replace: bool | None, dry_run: bool) -> bool:
    """Return whether the games that the sheet no longer has are to leave the book."""
    if not replace:
        title = "An earlier version of this sheet had these games, and this one doesn't"
        output.show(_listed(lost, title), sys.stderr)
    flags = "Give --replace to take them out, or --keep to keep them."
    if replace is not None:
        return replace
    if dry_run:
        output.complain(flags)
        return False
    if not at_terminal():
        raise Ambiguous(f"Nothing was added. {flags}")
    return agreed("Take them out of the book?", flags)


def _records(new: Sequence[SheetRow], out: Sequence[Summary]) -> Iterator[Record]:
    """Yield the new records. One takes the place in its day of a game that is taken out."""
    places = defaultdict[date, list[int]](list)
    for game in reversed(out):
        places[game.date.date()].append(game.order)
    for row in with_progress(new, "Adding"):
        free = places[row.date.date()]
        yield record_of(row.result, row.date, row.origin)._replace(order=free.pop() if free else 0)
