"""Adding finished games to the book, one at a time or a sheet of them, and correcting results."""

import sys
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from datetime import date, datetime
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from crib_counter.book.changes import DELETED, addressed_game, agreed, games_in, joined
from crib_counter.book.figures import IMPORTED, summaries_of
from crib_counter.book.games import GameAddress, better_spelt, find_game, known_players, read_book
from crib_counter.book.last_add import adding_to, save_add
from crib_counter.book.listing import score_text
from crib_counter.book.summaries import Summary
from crib_counter.display import output
from crib_counter.display.lines import Line, line
from crib_counter.display.output import Report
from crib_counter.display.standing import result_lines, standing_json
from crib_counter.display.terminal import at_terminal, now
from crib_counter.errors import Ambiguous, FileProblem, Illegal
from crib_counter.game.entries import SetPeg, SetWinner
from crib_counter.game.history import History
from crib_counter.notation.names import folded, full_name, slip_remarks
from crib_counter.record.contents import Record
from crib_counter.record.file import load
from crib_counter.record.folder import Book
from crib_counter.record.grammar import seat_names
from crib_counter.rules import SIX_CARD, Rules
from crib_counter.sheets.results import ResultSheet
from crib_counter.sheets.scorelines import Result, read_result
from crib_counter.text import counted, listed, quoted

_MOST_COMPARED = 200  # new names: each is compared with every other
_MOST_NAMED = 5  # games, in one note
_DRY_RUN = line("Nothing was saved, as this is a dry run.", style="quiet")


def record_of(result: Result, when: datetime, mark: str | None = None) -> Record:
    """Return a record that holds only a result. `mark` is that of the sheet's row, if any."""
    history = History.begin(Rules(seat_names(result.players), target=result.target), when)
    return Record(_ended(history, result), ((0, f"{IMPORTED} {mark}"),) if mark else ())


def _ended(history: History, result: Result) -> History:
    """Return a game that has just begun, taken straight to its result."""
    seats = [full_name(side[0], history.rules.players) or 0 for side in result.sides]
    if result.scores is None:
        return history.then(SetWinner(seats[result.winner], result.skunk))
    for score, seat in sorted(zip(result.scores, seats, strict=True)):
        history = history.then(SetPeg(seat, score))
    return history


def _corrected(
    record: Record, address: GameAddress, result: Result, when: datetime | None, mark: str = ""
) -> Record:
    """Return the record with another result for one game. Its date stays, unless `when` is given.

    Its row's mark stays too, unless a new one is given, so the old row isn't imported again.
    """
    games, rules = games_in(record), record.history.rules
    at, old = addressed_game(games, address)
    if address.number is None and record.history.state.number > 1:
        raise Ambiguous(f"{address.path.name} is a match. Give one game's number in crib history.")
    same_sides = _names(map(rules.partners, rules.sides)) == _names(result.sides)
    if same_sides and rules.target == result.target:
        rules = rules._replace(first_dealer=old.history.start.deal.dealer)
    elif len(games) == 1:
        rules = Rules(seat_names(result.players), target=result.target)
    else:
        match = f"{listed(map(rules.side_name, rules.sides))}, to {rules.target}"
        raise Illegal(f"That game is in a match between {match}. Give their result, or delete it.")
    history = _ended(History.begin(rules, when or old.history.start.date), result)
    comments = [text for _, text in old.comments if not (mark and text.startswith(IMPORTED))]
    comments += [f"{IMPORTED} {mark}"] if mark else []
    games[at] = old._replace(history=history, comments=tuple((0, text) for text in comments))
    return joined(games, rules)


def _names(sides: Iterable[Sequence[str]]) -> list[list[str]]:
    return sorted(sorted(map(folded, partners)) for partners in sides)


def add_game(
    book: Book,
    words: Sequence[str],
    target: int | None,
    when: datetime | None,
    instead_of: str | None,
    dry_run: bool,
) -> Report:
    """Add the result that the words give, or put it in the place of the game `instead_of`."""
    saved = read_book(book).games
    known, notes, corrections, path = known_players(saved), [], [], None
    if instead_of is None:
        result = read_result(words, target or SIX_CARD.target, known).spelt_as(known)
        record = record_of(result, when or now())
        game = record.history.state
    else:
        address = find_game(book, instead_of)
        path, old = address.path.absolute(), load(address.path)
        result = read_result(words, target or old.history.rules.target, known).spelt_as(known)
        correct = partial(_corrected, address=address, result=result, when=when)
        corrections.append((path, correct))
        at = (address.number or 1) - 1
        game, was = correct(old).history.games[at], score_text(summaries_of(old)[at])
    day = game.date and game.date.date()
    same_day = _results_of([each for each in saved if each.date.date() == day])
    if not path and any(_mark(each.result, day) == _mark(result, day) for each in same_day):
        notes.append(
            f"The book already had this result for {day}. If it is the same game, take this one "
            f"back: {book.command_line('add', '--undo')}"
        )
    if not dry_run:
        with adding_to(book) as plan_file:
            paths = save_add(book, plan_file, [] if path else [record], corrections)
        path = path or paths[0]
    if corrections:
        done = f"It {'would take' if dry_run else 'takes'} the place of {was}."
    else:
        done = f"Added for {day}, as {path.name}." if path else f"It would be added for {day}."
    notes += slip_remarks(result.players, known.values())
    fresh = [name for name in result.players if folded(name) not in known]
    lines = [*result_lines(game), line(done, style="quiet"), *_closing(fresh, notes, dry_run)]
    added = {"file": path and str(path), "date": game.date and game.date.isoformat()}
    return Report(lines, {**standing_json(game), **added, "notes": notes, "dry_run": dry_run})


def _closing(fresh: list[str], notes: list[str], dry_run: bool) -> list[Line]:
    lines = [line(f"New to the book: {listed(fresh)}.")] if fresh else []
    return lines + [line(note, style="alert") for note in notes] + ([_DRY_RUN] if dry_run else [])


class _Played(NamedTuple):
    """A result, from a row of a sheet or from the book, as the two are compared."""

    result: Result
    date: datetime
    mark: str  # of the row itself, or of the row that the saved game came from
    nth: int  # its place among the games of its day
    saved: Summary | None = None

    def __str__(self) -> str:
        return score_text(self.saved or summaries_of(record_of(self.result, self.date))[0])


def _mark(result: Result, day: date | None) -> str:
    """Return a row's mark: the same for a game on a day, in any order and letter case."""
    sides = sorted(
        (sorted(map(folded, side)), result.scores and result.scores[at], at == result.winner)
        for at, side in enumerate(result.sides)
    )
    facts = (str(day), sides, result.skunk) if result.skunk else (str(day), sides)
    return sha256(ascii(facts).encode()).hexdigest()[:12]


def _results_of(games: Sequence[Summary]) -> list[_Played]:
    """Return the finished games among these, oldest first."""
    played, so_far = [], Counter[date]()
    for game in reversed(games):
        if game.winner is not None:
            scores = tuple(side.score for side in game.sides if side.score is not None) or None
            sides = tuple(tuple(side.partners) for side in game.sides)
            result = Result(sides, scores, game.winner, game.target, 0 if scores else game.skunk)
            so_far[day := game.date.date()] += 1
            played.append(_Played(result, game.date, game.row_mark or "", so_far[day], game))
    return played


def _marks(game: _Played) -> list[object]:
    """Return the keys that a row shares with a saved game that is the same game."""
    return [game.mark, _mark(game.result, game.date.date())] if game.saved else [game.mark]


def _marks_in_place(game: _Played) -> list[object]:
    """Among equal games of one day, these keys pair each with the one in its own place."""
    return [(mark, game.nth) for mark in _marks(game)]


def _same_players(game: _Played) -> list[object]:
    """Return the key that a row keeps when its scores or its winner are corrected."""
    return [(game.date.date(), *sorted(map(folded, game.result.players)))]


def _same_scores(game: _Played) -> list[object]:
    """Return the keys of which a row keeps one, if some of its names are corrected."""
    scores = game.result.scores or [
        at == game.result.winner for at in range(len(game.result.sides))
    ]
    return [
        (game.date.date(), folded(name), score, *sorted(scores))
        for side, score in zip(game.result.sides, scores, strict=True)
        for name in side
    ]


def _pair_off(
    rows: list[_Played], saved: list[_Played], *ways: Callable[[_Played], list[object]]
) -> list[tuple[_Played, _Played]]:
    """Take out of both lists, and return, each row and a saved game that shares a key with it.

    Each of the `ways` gives a game's keys, and is tried in turn. No game is paired twice.
    """
    pairs = []
    for keys_of in ways:
        free, by_key, unpaired = dict(enumerate(saved)), defaultdict[object, deque[int]](deque), []
        for at, game in free.items():
            for key in keys_of(game):
                by_key[key].append(at)
        for row in rows:
            queues = [by_key[key] for key in keys_of(row)]
            for queue in queues:
                while queue and queue[0] not in free:
                    queue.popleft()
            if any(queues):
                pairs.append((row, free.pop(min(queue[0] for queue in queues if queue))))
            else:
                unpaired.append(row)
        rows[:], saved[:] = unpaired, free.values()
    return pairs


def add_sheet(
    book: Book, sheet: ResultSheet, when: datetime | None, replace: bool, dry_run: bool
) -> Report:
    """Add the games of a sheet that the book lacks. `when` is for a sheet with no dates."""
    if sheet.faults:
        output.show([*map(line, sheet.faults), *_how_read(sheet)], sys.stderr)
        bad = counted(len(sheet.faults), "bad row")
        raise FileProblem(f"Nothing was added, for the sheet has {bad}. Mend it and try again.")
    dated, notes = any(game.date for game in sheet.games), []
    if when and dated:
        raise Ambiguous(f"{sheet.name} has dates of its own. Leave out --date.")
    with nullcontext() if dry_run else adding_to(book) as plan_file:
        games = read_book(book).games
        known, saved = known_players(games), _results_of(games)
        rows = _rows_of(sheet, when, known)
        new = list(rows)
        old = len(_pair_off(new, saved, _marks_in_place, _marks))
        imported = [game for game in saved if game.mark and game.saved and game.saved.games == 1]
        unlike = list(new)
        replaced = _pair_off(unlike, imported, _same_players, _same_scores)
        changes = [f"{was} of {row.date.date()}, by {row}" for row, was in replaced]
        if changes and not (replace or dry_run) and at_terminal():
            output.show(map(line, ["The sheet seems to replace:", *changes]), sys.stderr)
            replace = agreed("Replace them, rather than keep both?", "To replace, add --replace.")
        elif changes and not replace:
            notes.append(
                f"The sheet seems to replace {_some(changes)}. Both are counted. To count only "
                f"the new, {'' if dry_run else 'take this back with --undo, and '}give --replace."
            )
        if replace and changes:
            new = unlike
            notes.append(f"Replaced {_some(changes)}.")
        corrections = [_correction(row, was) for row, was in replaced if replace]
        if back := _pair_off(list(new), _results_of(read_book(book, DELETED).games), _marks):
            again = _some([f"{row} of {row.date.date()}" for row, _ in back])
            notes.append(f"The sheet brings back what you had deleted: {again}.")
        if plan_file and (new or corrections):
            records = (record_of(row.result, row.date, row.mark) for row in new)
            save_add(book, plan_file, records, corrections)
    if new and not (dated or when):
        sheet.notes.append("The sheet has no dates, so its games are dated today.")
    players = (name for row in new + [row for row, _ in replaced] for name in row.result.players)
    fresh = [name for name in dict.fromkeys(players) if folded(name) not in known]
    for at, name in enumerate(fresh[:_MOST_COMPARED]):
        notes += slip_remarks([name], [*known.values(), *fresh[:at]])
    counts = {"added": len(new), "replaced": len(corrections), "already_there": old}
    return _sheet_report(book, sheet, rows, counts, fresh, notes, dry_run)


def _rows_of(sheet: ResultSheet, when: datetime | None, known: dict[str, str]) -> list[_Played]:
    """Return the sheet's games, with each name spelt as the book has it, or as best written."""
    spelt: dict[str, str] = {}
    for game in sheet.games:
        for name in game.result.players:
            spelt[folded(name)] = better_spelt(spelt.get(folded(name), name), name)
    spelt |= known
    rows, so_far, today = [], Counter[date](), now()
    for result, own_date in sheet.games:
        given = own_date or when
        so_far[day := (given or today).date()] += 1
        mark = _mark(result, day if given else None)
        rows.append(_Played(result.spelt_as(spelt), given or today, mark, so_far[day]))
    return rows


def _correction(row: _Played, was: _Played) -> tuple[Path, Callable[[Record], Record]]:
    assert was.saved
    address = GameAddress(Path(was.saved.file))
    return address.path, lambda record: _corrected(record, address, row.result, None, row.mark)


def _some(games: Sequence[str]) -> str:
    more = [f"and {len(games) - _MOST_NAMED:,} more"] if games[_MOST_NAMED:] else []
    return "; ".join([*games[:_MOST_NAMED], *more])


def _how_read(sheet: ResultSheet) -> list[Line]:
    columns = "; ".join(f"{quoted(heading)} is {use}" for heading, use in sheet.columns)
    said = [f"Columns: {columns}."] if columns else []
    said += [f"Left out: {'; '.join(sheet.left_out)}."] if sheet.left_out else []
    return list(map(line, said + sheet.notes))


def _sheet_report(
    book: Book,
    sheet: ResultSheet,
    rows: list[_Played],
    counts: dict[str, int],
    fresh: list[str],
    notes: list[str],
    dry_run: bool,
) -> Report:
    added, replaced, old = counts.values()
    done = f"{'Would add' if dry_run else 'Added'} {counted(added, 'game')}"
    done += f" and replace{'' if dry_run else 'd'} {replaced:,}" if replaced else ""
    done += f"; {old:,} {'was' if old == 1 else 'were'} in the book already" if old else ""
    lines = [line(f"{done}.", style="good"), *_how_read(sheet)]
    days = sorted(str(row.date.date()) for row in rows)
    if rows:
        lines.append(line(f"First game: {rows[0]}, on {rows[0].date.day} {rows[0].date:%B %Y}."))
        lines.append(line(f"Dates: {' to '.join(sorted({days[0], days[-1]}))}."))
    lines += _closing(fresh, notes, dry_run)
    if (added or replaced) and not dry_run:
        lines.append(
            line(f"To take this back: {book.command_line('add', '--undo')}", style="quiet")
        )
    answer: dict[str, object] = {
        "columns": [column._asdict() for column in sheet.columns],
        "first_game": str(rows[0]) if rows else None,
        "dates": days[:1] + days[-1:],
        "new_players": fresh,
        "left_out": sheet.left_out,
        "notes": sheet.notes + notes,
        "dry_run": dry_run,
    }
    return Report(lines, counts | answer)
