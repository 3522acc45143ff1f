"""Adding one finished game to the book, or correcting a result."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path

from crib_counter.book.figures import summaries_of
from crib_counter.book.games import GameAddress, find_game, known_players, read_book
from crib_counter.book.kept import way_back
from crib_counter.book.last_add import next_order, save_correction, save_games
from crib_counter.book.likeness import Lookalikes, book_games
from crib_counter.book.listing import score_text
from crib_counter.book.matches import addressed_game, games_in, joined
from crib_counter.book.provenance import Origin, origin_comment, origin_in
from crib_counter.display.lines import Line, line
from crib_counter.display.output import Report
from crib_counter.display.standing import result_lines, standing_json
from crib_counter.display.terminal import now
from crib_counter.errors import Ambiguous, Illegal
from crib_counter.game.entries import SetDealer, SetPeg, SetWinner
from crib_counter.game.history import History
from crib_counter.game.state import State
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


@lru_cache(maxsize=1000)
def result_text(result: Result) -> str:
    """Return a result as `history` would show it."""
    return score_text(summaries_of(record_of(result, now()))[0])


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
    seated = {frozenset(map(folded, rules.partners(side))) for side in rules.sides}
    named = {frozenset(map(folded, side)) for side in result.sides}
    keeps_seats = seated == named and rules.target == result.target
    if keeps_seats:
        rules = rules._replace(first_dealer=old.history.start.deal.dealer)
    elif len(games) == 1:
        rules = Rules(seat_names(result.players), target=result.target)
    else:
        match = f"{listed(map(rules.side_name, rules.sides))}, to {rules.target}"
        raise Illegal(f"That game is in a match between {match}. Give their result, or delete it.")
    history = _ended(History.begin(rules, when or old.history.start.date), result)
    comments = []
    for _, text in old.comments:
        if origin := origin_in(text, record.order, old.history.start.date):
            # With other seats, the game no longer shows what the book calls the sheet's players.
            names, is_undated = origin.names if keeps_seats else (), origin.is_undated and not when
            text = origin_comment(origin._replace(names=names, is_undated=is_undated))
        comments.append((0, text))
    games[at] = old._replace(history=history, comments=tuple(comments))
    return joined(games, rules)


def add_game(
    book: Book,
    undo_file: GameFile | None,
    words: Sequence[str],
    target: int | None,
    when: datetime | None,
) -> Report:
    """Add a result to the book. With no `undo_file` it is a dry run."""
    saved, when = read_book(book).games, when or now()
    known = known_players(saved)
    result = read_result(words, target or SIX_CARD.target, known).spelt_as(known)
    record, notes, path = record_of(result, when), [], None
    that_day = book_games([game for game in saved if game.date.date() == when.date()])
    if twin := next(Lookalikes(that_day, set()).of(result, None), None):
        notes.append(
            f"The book already had {result_text(twin.result)} for {when.date()}. If that is the "
            f"same game, take this one back: {book.command_line('add', '--undo')}"
        )
    if undo_file:
        names, _ = save_games(book, undo_file, [record._replace(order=next_order(book))])
        path = book.folder / names[0]
    return _report(record.history.state, f"for {when.date()}", path, notes, known)


def correct_game(
    book: Book,
    undo_file: GameFile | None,
    words: Sequence[str],
    target: int | None,
    when: datetime | None,
    game: str,
) -> Report:
    """Put a result in the place of a game. With no `undo_file` it is a dry run."""
    known, address = known_players(read_book(book).games), find_game(book, game)
    old, at = load(address.path), (address.number or 1) - 1
    result = read_result(words, target or old.history.rules.target, known).spelt_as(known)
    correct = partial(_corrected, address, result, when)
    state = correct(old).history.games[at]
    place = f"in the place of {score_text(summaries_of(old)[at])}"
    if not undo_file:
        return _report(state, place, None, [], known)
    kept = save_correction(book, undo_file, address.path, correct)
    note = f"To bring the old result back: {way_back(book, kept)}"
    return _report(state, place, address.path, [note], known)


def _report(
    game: State, place: str, path: Path | None, notes: list[str], known: dict[str, str]
) -> Report:
    """Return the answer to an add of one game. `path` is None after a dry run."""
    players, dry_run = game.rules.players, path is None
    done = f"Added {place}, as {path.name}." if path else f"It would be added {place}."
    notes = [*notes, *slip_remarks(players, known.values())]
    fresh = [name for name in players if folded(name) not in known]
    lines = [*result_lines(game), line(done, style="quiet"), *closing_lines(fresh, notes, dry_run)]
    added = {"file": path and str(path), "date": game.date and game.date.isoformat()}
    return Report(lines, {**standing_json(game), **added, "notes": notes, "dry_run": dry_run})


def closing_lines(fresh: list[str], notes: list[str], dry_run: bool) -> list[Line]:
    """Return the lines that end any add's answer."""
    lines = [line(f"New to the book: {listed(fresh)}.")] if fresh else []
    lines += [line(note, style="alert") for note in notes]
    return [*lines, line("Nothing was saved: this is a dry run.")] if dry_run else lines
