"""Adding finished games to the book, one at a time or a sheet of them, and correcting results."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from datetime import date, datetime
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from crib_counter.book.changes import DELETED, addressed_game, agreed, games_in, joined
from crib_counter.book.figures import IMPORTED, summaries_of
from crib_counter.book.games import GameAddress, better_spelt, find_game, known_players, read_book
from crib_counter.book.last_add import Correction, adding_to, save_add
from crib_counter.book.listing import score_text
from crib_counter.book.summaries import Summary
from crib_counter.display import output
from crib_counter.display.lines import Line, line
from crib_counter.display.output import Report, with_progress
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
_SAME, _CORRECTED = (0, 1), (2, 3)  # likenesses of a row to a saved game, as `_keys` lists them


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
    address: GameAddress, result: Result, when: datetime | None, mark: str, record: Record
) -> Record:
    """Return the record with another result for one game. Its date stays, unless `when` is given.

    Its row's mark stays too, unless a new one is given, so the old row isn't imported again.
    """
    games, rules = games_in(record), record.history.rules
    at, old = addressed_game(games, address)
    if address.number is None and record.history.state.number > 1:
        raise Ambiguous(f"{address.path.name} is a match. Give one game's number in crib history.")
    seated = {frozenset(map(folded, rules.partners(side))) for side in rules.sides}
    named = {frozenset(map(folded, side)) for side in result.sides}
    if seated == named and rules.target == result.target:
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


def add_game(
    book: Book,
    words: Sequence[str],
    target: int | None,
    when: datetime | None,
    instead_of: str | None,
    dry_run: bool,
) -> Report:
    """Add the result that the words give, or put it in the place of the game `instead_of`."""
    saved, notes, records, corrections = read_book(book).games, [], [], []
    known = known_players(saved)
    if instead_of is None:
        result = read_result(words, target or SIX_CARD.target, known).spelt_as(known)
        records.append(record_of(result, when := when or now()))
        game, day = records[0].history.state, when.date()
        done = f"for {day}"
        same_day = _results_of([each for each in saved if each.date.date() == day])
        if _mark(result, day) in (_mark(each.result, day) for each in same_day):
            twice = f"The book already had this result for {day}, so it now counts twice."
            notes.append(f"{twice} To take this one back: {book.command_line('add', '--undo')}")
    else:
        address = find_game(book, instead_of)
        old, at = load(address.path), (address.number or 1) - 1
        result = read_result(words, target or old.history.rules.target, known).spelt_as(known)
        correct = partial(_corrected, address, result, when, "")
        corrections.append((address.path, correct))
        game = correct(old).history.games[at]
        done = f"in the place of {score_text(summaries_of(old)[at])}"
    path = None
    if not dry_run:
        with adding_to(book) as plan_file:
            path = book.folder / save_add(book, plan_file, records, corrections)[0]
    done = f"Added {done}, as {path.name}." if path else f"It would be added {done}."
    notes += slip_remarks(result.players, known.values())
    fresh = [name for name in result.players if folded(name) not in known]
    lines = [*result_lines(game), line(done, style="quiet"), *_closing(fresh, notes, dry_run)]
    added = {"file": path and str(path), "date": game.date and game.date.isoformat()}
    return Report(lines, {**standing_json(game), **added, "notes": notes, "dry_run": dry_run})


def _closing(fresh: list[str], notes: list[str], dry_run: bool) -> list[Line]:
    """Return the lines that end any add's answer."""
    lines = [line(f"New to the book: {listed(fresh)}.")] if fresh else []
    lines += [line(note, style="alert") for note in notes]
    return [*lines, line("Nothing was saved: this is a dry run.")] if dry_run else lines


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


def _keys(game: _Played) -> list[list[object]]:
    """Return, for each likeness from the closest down, the keys that games which have it share."""
    result, day = game.result, game.date.date()
    marks = [game.mark, _mark(result, day)] if game.saved else [game.mark]
    scores = result.scores or [at == result.winner for at in range(len(result.sides))]
    players = [(folded(name), scores[at]) for at, side in enumerate(result.sides) for name in side]
    return [
        [(mark, game.nth) for mark in marks],  # the same game, in the same place in its day
        [*marks],  # the same game
        [(day, *sorted(name for name, _ in players))],  # the same players, with other scores
        [(day, player, *sorted(scores)) for player in players],  # the same scores, other names
    ]


def _pair_off(
    rows: list[_Played], saved: list[_Played], likenesses: Iterable[int]
) -> tuple[list[tuple[_Played, _Played]], list[_Played], list[_Played]]:
    """Pair rows with saved games that are like them. Return the pairs, and the rest of each."""
    pairs = []
    for likeness in likenesses:
        free, holders, unpaired = dict(enumerate(saved)), defaultdict(list), []
        for at, game in free.items():
            for key in _keys(game)[likeness]:
                holders[key].append(at)
        untried = {key: iter(places) for key, places in holders.items()}  # which keeps this linear
        for row in rows:
            alike = (at for key in _keys(row)[likeness] for at in untried.get(key, ()))
            if match := next((free.pop(at) for at in alike if at in free), None):
                pairs.append((row, match))
            else:
                unpaired.append(row)
        rows, saved = unpaired, list(free.values())
    return pairs, rows, saved


def add_sheet(
    book: Book, sheet: ResultSheet, when: datetime | None, replace: bool, dry_run: bool
) -> Report:
    """Add the games of a sheet that the book lacks. `when` is for a sheet with no dates."""
    if sheet.faults:
        output.show([*map(line, sheet.faults), *_how_read(sheet)], sys.stderr)
        bad = counted(len(sheet.faults), "bad row")
        raise FileProblem(f"Nothing was added, for the sheet has {bad}. Mend it and try again.")
    dated = any(game.date for game in sheet.games)
    if when and dated:
        raise Ambiguous(f"{sheet.name} has dates of its own. Leave out --date.")
    with nullcontext() if dry_run else adding_to(book) as plan_file:
        games = read_book(book).games
        rows = _rows_of(sheet, when, known := known_players(games))
        old, new, others = _pair_off(rows, _results_of(games), _SAME)
        players = dict.fromkeys(name for row in new for name in row.result.players)
        new, corrections, notes = _replacing(new, others, replace, dry_run)
        if back := _pair_off(new, _results_of(read_book(book, DELETED).games), _SAME)[0]:
            again = _some([f"{row} on {row.date.date()}" for row, _ in back])
            notes.append(f"The sheet brings back what you had deleted: {again}.")
        if plan_file and players:
            records = (record_of(r.result, r.date, r.mark) for r in with_progress(new, "Adding"))
            save_add(book, plan_file, records, corrections)
    if new and not (dated or when):
        sheet.notes.append("The sheet has no dates, so its games are dated today.")
    fresh = [name for name in players if folded(name) not in known]
    for at, name in enumerate(fresh[:_MOST_COMPARED]):
        notes += slip_remarks([name], [*known.values(), *fresh[:at]])
    done = f"{'Would add' if dry_run else 'Added'} {counted(len(new), 'game')}"
    done += f" and replace{'' if dry_run else 'd'} {len(corrections):,}" if corrections else ""
    done += f"; {len(old):,} {'were' if old[1:] else 'was'} in the book already" if old else ""
    lines = [line(f"{done}.", style="good"), *_how_read(sheet)]
    days = sorted(str(row.date.date()) for row in rows)
    if rows:
        lines.append(line(f"First game: {rows[0]}, on {rows[0].date.day} {rows[0].date:%B %Y}."))
        lines.append(line(f"Dates: {' to '.join(sorted({days[0], days[-1]}))}."))
    lines += _closing(fresh, notes, dry_run)
    if plan_file and players:
        lines.append(line(f"To take it back: {book.command_line('add', '--undo')}", style="quiet"))
    answer: dict[str, object] = {
        "added": len(new),
        "replaced": len(corrections),
        "already_there": len(old),
        "columns": [column._asdict() for column in sheet.columns],
        "first_game": str(rows[0]) if rows else None,
        "dates": days[:1] + days[-1:],
        "new_players": fresh,
        "left_out": sheet.left_out,
        "notes": sheet.notes + notes,
        "dry_run": dry_run,
    }
    return Report(lines, answer)


def _replacing(
    new: list[_Played], others: list[_Played], replace: bool, dry_run: bool
) -> tuple[list[_Played], list[Correction], list[str]]:
    """Return the new rows that are to be added, those that correct a saved game, and any note."""
    imported = [game for game in others if game.mark and game.saved and game.saved.games == 1]
    pairs, unlike, _ = _pair_off(new, imported, _CORRECTED)
    changes = [f"{row.date.date()}, {was} → {row}" for row, was in pairs]
    if pairs and at_terminal() and not (replace or dry_run):
        output.show(map(line, ["The sheet seems to correct these games:", *changes]), sys.stderr)
        replace = agreed("Replace them? If not, both are kept.", "To replace them, give --replace.")
    if not (pairs and replace):
        mend = "give --replace" if dry_run else "take this back with --undo, and give --replace"
        note = f"The sheet seems to correct: {_some(changes)}. If so, {mend}."
        return new, [], [note] if pairs else []
    files = [(row, GameAddress(Path(was.saved.file))) for row, was in pairs if was.saved]
    corrections = [(at.path, partial(_corrected, at, r.result, None, r.mark)) for r, at in files]
    return unlike, [*corrections], [f"The sheet corrects: {_some(changes)}."]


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


def _some(games: Sequence[str]) -> str:
    more = [f"and {len(games) - _MOST_NAMED:,} more"] if games[_MOST_NAMED:] else []
    return "; ".join([*games[:_MOST_NAMED], *more])


def _how_read(sheet: ResultSheet) -> list[Line]:
    columns = "; ".join(f"{quoted(heading)} is {use}" for heading, use in sheet.columns)
    said = [f"Columns: {columns}."] if columns else []
    said += [f"Left out: {'; '.join(sheet.left_out)}."] if sheet.left_out else []
    return list(map(line, said + sheet.notes))
