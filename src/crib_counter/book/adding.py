"""Results as records: one for each game, and many put in the book together."""

import os
import shutil
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from datetime import date, datetime
from hashlib import sha256
from pathlib import Path
from time import time_ns

from crib_counter.book.figures import IMPORTED
from crib_counter.book.games import better_spelt, known_players, read_book
from crib_counter.book.summary import Summary
from crib_counter.display import output
from crib_counter.display.lines import Line, line
from crib_counter.display.output import Report
from crib_counter.display.terminal import STANDARD_INPUT, input_lines
from crib_counter.errors import Ambiguous, FileProblem
from crib_counter.files import cause_and_mend, numbered_lines, opened
from crib_counter.game.entries import SetPeg, SetWinner
from crib_counter.game.history import History
from crib_counter.notation.names import folded, slip_remarks
from crib_counter.record import folder
from crib_counter.record.contents import Record, write_record
from crib_counter.record.file import holding
from crib_counter.record.folder import Book
from crib_counter.record.grammar import seat_names
from crib_counter.rules import Rules
from crib_counter.sheets.results import ResultSheet, SheetGame, read_results
from crib_counter.sheets.scorelines import Result
from crib_counter.text import counted, listed

_DRAFTS = ".import"
_MOST_COMPARED = 200  # new names: each is compared with every other


def record_of(result: Result, when: datetime, mark: str | None = None) -> Record:
    history = History.begin(Rules(seat_names(result.players), target=result.target), when)
    if result.scores is None:
        history = history.then(SetWinner(result.winner))
    for side, score in sorted(enumerate(result.scores or ()), key=lambda each: each[1]):
        history = history.then(SetPeg(side, score))
    return Record(history, ((0, f"{IMPORTED} {mark}"),) if mark else ())


def mark_for(result: Result, day: date | None) -> str:
    """The same for the same game on the same day, in whatever order and case it is written."""
    sides = sorted(
        (
            sorted(map(folded, partners)),
            result.scores and result.scores[side],
            side == result.winner,
        )
        for side, partners in enumerate(result.sides)
    )
    return sha256(ascii((str(day), sides)).encode()).hexdigest()[:12]


def add_all(book: Book, records: Iterable[Record]) -> None:
    """All are written before any is put in the book, and a failure takes them all out again.

    The caller holds the book's lock for imports. Nothing is synced, for the sheet is still there.
    """
    drafts, began = book.folder / _DRAFTS, time_ns()
    names: dict[tuple[object, ...], Iterator[Path]] = {}
    waiting, added = [], []
    try:
        shutil.rmtree(drafts, ignore_errors=True)
        drafts.mkdir()
        for number, record in enumerate(records):
            draft, start = drafts / str(number), record.history.start
            draft.write_bytes(write_record(record).encode())
            # Games of one day are in the order of their files' times.
            os.utime(draft, ns=(began, began + number * 1000))
            assert start.date
            key = (start.rules.players, start.date.date())
            if key not in names:
                names[key] = folder.new_paths(book, start.rules.players, start.date)
            waiting.append((draft, names[key]))
        for draft, paths in waiting:
            added.append(next(paths))
            draft.rename(added[-1])
        added.clear()
    except OSError as error:
        raise FileProblem(f"Nothing was added: {cause_and_mend(book.folder, error)}") from None
    finally:
        for path in added:
            path.unlink(missing_ok=True)
        shutil.rmtree(drafts, ignore_errors=True)


def add_sheet(
    book: Book, name: str, target: int, day_first: bool | None, when: datetime | None, now: datetime
) -> Report:
    """`when` is for a sheet with no dates."""
    known = known_players(read_book(book).games)
    with ExitStack() as stack:
        if name == "-":
            name, lines = STANDARD_INPUT, input_lines()
        else:
            lines = numbered_lines(stack.enter_context(opened(Path(name))), name)
        sheet = read_results(lines, name, target, now.date(), day_first, known)
    for fault in sheet.faults:
        output.complain(fault)
    if sheet.faults:
        output.show(_left_out(sheet), sys.stderr)  # which may be the cause
        bad = counted(len(sheet.faults), "bad row")
        raise FileProblem(f"Nothing was added, for the sheet has {bad}. Mend it and try again.")
    dated = any(game.date for game in sheet.games)
    if when and dated:
        raise Ambiguous(f"{name} has dates of its own. Leave out --date.")
    games = [game._replace(date=game.date or when) for game in sheet.games]
    spelt = _spellings(game.result for game in games) | known
    next(folder.new_paths(book, (), now))  # which makes the book's folder
    with holding(book.folder / "import"):
        new = _new_games(games, read_book(book).games)
        add_all(
            book,
            (
                record_of(game.result.spelt_as(spelt), game.date or now, mark)
                for game, mark in output.with_progress(new, "Adding games")
            ),
        )
    read_book(book)  # so that the next game knows the new players
    if new and not (dated or when):
        sheet.notes.append("The sheet has no dates, so its games are dated today.")
    added = {folded(player) for game, _ in new for player in game.result.players}
    fresh = [player for key, player in spelt.items() if key in added and key not in known]
    return _report(sheet, len(new), fresh, list(known.values()))


def _spellings(results: Iterable[Result]) -> dict[str, str]:
    """By folded name: as first written with a capital and small letters, if it ever is."""
    spelt: dict[str, str] = {}
    for result in results:
        for name in result.players:
            so_far = spelt.get(folded(name), name)
            spelt[folded(name)] = better_spelt(so_far, name)
    return spelt


def _new_games(games: Sequence[SheetGame], book: Sequence[Summary]) -> list[tuple[SheetGame, str]]:
    """With their marks. Each game in the book stands for one row at most, so twins both count."""
    holders: dict[str | None, list[int]] = defaultdict(list)
    for at, saved in enumerate(book):
        if saved.winner is not None:
            scores = tuple(side.score for side in saved.sides if side.score is not None)
            sides = tuple(tuple(side.partners) for side in saved.sides)
            result = Result(sides, scores or None, saved.winner, saved.target)
            for mark in {saved.row_mark, mark_for(result, saved.date.date())}:
                holders[mark].append(at)
    new, taken = [], set()
    for game in games:
        mark = mark_for(game.result, game.date and game.date.date())
        while holders[mark] and holders[mark][-1] in taken:
            holders[mark].pop()
        if holders[mark]:
            taken.add(holders[mark].pop())
        else:
            new.append((game, mark))
    return new


def _left_out(sheet: ResultSheet) -> list[Line]:
    return [line(f"Left out: {'; '.join(sheet.left_out)}.")] if sheet.left_out else []


def _report(sheet: ResultSheet, added: int, fresh: list[str], known: list[str]) -> Report:
    old = len(sheet.games) - added
    slips = [
        remark
        for at, name in enumerate(fresh[:_MOST_COMPARED])
        for remark in slip_remarks([name], [*known, *fresh[:at]])
    ]
    already = f"; {old:,} {'was' if old == 1 else 'were'} in the book already" if old else ""
    lines = [line(f"Added {counted(added, 'game')}{already}.", style="good")]
    if fresh:
        lines.append(line(f"New to the book: {listed(fresh)}."))
    lines += [
        *_left_out(sheet),
        *map(line, sheet.notes),
        *(line(slip, style="alert") for slip in slips),
    ]
    return Report(
        lines,
        {
            "added": added,
            "already_there": old,
            "new_players": fresh,
            "left_out": sheet.left_out,
            "notes": sheet.notes + slips,
        },
    )
