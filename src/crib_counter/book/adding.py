"""Adding one finished game to the book, or correcting a result."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from crib_counter.book.figures import origin_comment, origin_in, summaries_of
from crib_counter.book.games import GameAddress, find_game, known_players, read_book
from crib_counter.book.kept import way_back
from crib_counter.book.last_add import save_correction, save_games
from crib_counter.book.listing import score_text
from crib_counter.book.matches import addressed_game, games_in, joined
from crib_counter.book.origins import mark_of, saved_mark
from crib_counter.book.summaries import Origin
from crib_counter.display.lines import Line, line
from crib_counter.display.output import Report
from crib_counter.display.standing import result_lines, standing_json
from crib_counter.display.terminal import now
from crib_counter.errors import Ambiguous, Illegal
from crib_counter.game.entries import SetDealer, SetPeg, SetWinner
from crib_counter.game.history import History
from crib_counter.notation.names import folded, full_name, slip_remarks
from crib_counter.record.contents import Record
from crib_counter.record.file import GameFile, load
from crib_counter.record.folder import Book
from crib_counter.record.grammar import seat_names
from crib_counter.rules import SIX_CARD, Rules
from crib_counter.sheets.scorelines import Result, read_result
from crib_counter.text import listed


def record_of(result: Result, when: datetime, origin: Origin | None = None) -> Record:
    """Return a record that holds only a result, and the row that it came from, if any."""
    history = History.begin(Rules(seat_names(result.players), target=result.target), when)
    return Record(_ended(history, result), ((0, origin_comment(origin)),) if origin else ())


def _ended(history: History, result: Result) -> History:
    """Return a game that has just begun, taken straight to its result."""
    seats = [full_name(side[0], history.rules.players) or 0 for side in result.sides]
    if result.scores is None:
        return history.then(SetWinner(seats[result.winner], result.skunk))
    for score, seat in sorted(zip(result.scores, seats, strict=True)):
        history = history.then(SetPeg(seat, score))
    return history


def _corrected(
    address: GameAddress, result: Result, when: datetime | None, record: Record
) -> Record:
    """Return the record with another result for one game. Its date stays, unless `when` is given.

    Its origin stays too, so that the old row isn't imported again.
    """
    games, rules = games_in(record), record.history.rules
    at, old = addressed_game(games, address)
    if address.number is None and record.history.state.number > 1:
        raise Ambiguous(f"{address.path.name} is a match. Give one game's number in crib history.")
    if not all(isinstance(s.entry, SetPeg | SetWinner | SetDealer) for s in old.history.steps):
        raise Illegal(
            "That game was kept at the table, and a bare result would lose its entries. Correct it "
            "there, with crib resume; or take it out with crib delete, and then add the result."
        )
    comments = [text for _, text in old.comments]
    seated = {frozenset(map(folded, rules.partners(side))) for side in rules.sides}
    named = {frozenset(map(folded, side)) for side in result.sides}
    if seated == named and rules.target == result.target:
        rules = rules._replace(first_dealer=old.history.start.deal.dealer)
    elif len(games) == 1:
        rules = Rules(seat_names(result.players), target=result.target)
        # Its seats no longer say what the book calls the sheet's players.
        origins = {text: origin_in(text, record.order) for text in comments}
        comments = [origin_comment(o._replace(names=())) if o else c for c, o in origins.items()]
    else:
        match = f"{listed(map(rules.side_name, rules.sides))}, to {rules.target}"
        raise Illegal(f"That game is in a match between {match}. Give their result, or delete it.")
    history = _ended(History.begin(rules, when or old.history.start.date), result)
    games[at] = old._replace(history=history, comments=tuple((0, text) for text in comments))
    return joined(games, rules)


def add_game(
    book: Book,
    plan_file: GameFile | None,
    words: Sequence[str],
    target: int | None,
    when: datetime | None,
    instead_of: str | None,
) -> Report:
    """Add a result, or put it in the place of a game. With no `plan_file` it is a dry run."""
    saved, notes, path = read_book(book).games, [], None
    known = known_players(saved)
    if instead_of is None:
        result = read_result(words, target or SIX_CARD.target, known).spelt_as(known)
        record = record_of(result, when := when or now())
        game, day = record.history.state, when.date()
        done = f"for {day}"
        if mark_of(result, day) in (saved_mark(each) for each in saved if each.date.date() == day):
            twice = f"The book already had this result for {day}, so it now counts twice."
            notes.append(f"{twice} To take this one back: {book.command_line('add', '--undo')}")
        if plan_file:
            path = book.folder / save_games(book, plan_file, [record])[0][0]
    else:
        address = find_game(book, instead_of)
        old, at = load(address.path), (address.number or 1) - 1
        result = read_result(words, target or old.history.rules.target, known).spelt_as(known)
        correct = partial(_corrected, address, result, when)
        game = correct(old).history.games[at]
        done = f"in the place of {score_text(summaries_of(old)[at])}"
        if plan_file:
            path, kept = address.path, save_correction(book, plan_file, address.path, correct)
            notes.append(f"To bring the old result back: {way_back(book, kept)}")
    done = f"Added {done}, as {path.name}." if path else f"It would be added {done}."
    notes += slip_remarks(result.players, known.values())
    fresh = [name for name in result.players if folded(name) not in known]
    lines = [*result_lines(game), line(done, style="quiet"), *closing_lines(fresh, notes, not path)]
    added = {"file": path and str(path), "date": game.date and game.date.isoformat()}
    return Report(lines, {**standing_json(game), **added, "notes": notes, "dry_run": not path})


def closing_lines(fresh: list[str], notes: list[str], dry_run: bool) -> list[Line]:
    """Return the lines that end any add's answer."""
    lines = [line(f"New to the book: {listed(fresh)}.")] if fresh else []
    lines += [line(note, style="alert") for note in notes]
    return [*lines, line("Nothing was saved: this is a dry run.")] if dry_run else lines
