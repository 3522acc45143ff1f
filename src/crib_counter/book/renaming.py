"""Changing a player's name in every record, those that have left the book included.

Each record notes the change in a comment, so that it can be given its own name back.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import time_ns

from crib_counter.book import kept
from crib_counter.book.games import better_spelt, known_players, read_book
from crib_counter.book.provenance import Rename, rename_comment, rename_in
from crib_counter.book.summaries import Summary
from crib_counter.display import output
from crib_counter.display.lines import line
from crib_counter.display.output import Report
from crib_counter.errors import CribError, FileProblem, Illegal, Unreadable
from crib_counter.game.chain import chain_of
from crib_counter.game.history import History
from crib_counter.notation.names import folded, full_name
from crib_counter.record.contents import Record, read_record, write_record
from crib_counter.record.file import holding
from crib_counter.record.folder import Book
from crib_counter.record.grammar import seat_names
from crib_counter.text import counted, quoted, tidy


def rename_player(book: Book, old: str, new: str) -> Report:
    """Change a name in every record. If the new name is known, the two players become one."""
    (new,), old = seat_names([new]), tidy(old)
    saved, gone = _every_game(book)
    known = known_players(gone) | known_players(saved)
    if folded(old) not in known:
        error = Unreadable(f"No game has a player called {quoted(old)}. To see the names:")
        raise error.with_paste("crib stats")
    old = known.pop(folded(old))
    merged, new = folded(new) in known, better_spelt(known.get(folded(new), new), new)
    games = [game for game in saved if game.has([old])]
    if merged and (met := [game for game in games if game.has([new])]):
        raise Illegal(
            f"{old} and {new} both sat in {met[0].file}, so they are two players. "
            "Nothing was changed. Choose another name, or delete that game."
        )
    latest = _latest_rename(saved + gone)
    rename = Rename(max(time_ns(), latest.stamp + 1 if latest else 0), old, new)
    gone = [game for game in gone if game.has([old]) and not (merged and game.has([new]))]
    _change_all(book, games + gone, partial(_renamed, rename))

    also = f", with those that {new} had already" if merged else ""
    undo = book.command_line("rename", "--undo")
    lines = [
        line(f"{old} is now {new} in {counted(len(games), 'game')}{also}."),
        line(f"To take that back: {undo}", style="quiet"),
    ]
    answer = {"old": old, "new": new, "games": len(games), "merged": merged, "undo": undo}
    return Report(lines, answer)


def undo_rename(book: Book) -> Report:
    """Take back the latest rename that still stands, in just the games that it changed."""
    saved, gone = _every_game(book)
    rename = _latest_rename(saved + gone)
    if not rename:
        raise FileProblem("There is no rename to take back. To change a name, give it and another.")

    def changed(games: list[Summary]) -> list[Summary]:
        return [game for game in games if any(rename.stamp == r.stamp for r in game.renames)]

    games = changed(saved)
    _change_all(book, games + changed(gone), partial(_as_before, rename.stamp))
    said = line(f"{rename.new} is {rename.old} again in {counted(len(games), 'game')}.")
    return Report([said], {"old": rename.new, "new": rename.old, "games": len(games)})


def _every_game(book: Book) -> tuple[list[Summary], list[Summary]]:
    """Return the book's games, and those that have left it. A file's original is never changed."""
    saved = read_book(book)
    for fault in saved.damaged:
        output.complain(f"Left as it is: {fault}")
    gone = [g for g in kept.kept_games(book) if kept.label_of(Path(g.file)).kind != kept.ORIGINAL]
    return saved.games, gone


def _latest_rename(games: list[Summary]) -> Rename | None:
    return max((rename for game in games for rename in game.renames), default=None)


def _change_all(book: Book, games: list[Summary], change: Callable[[Record], Record]) -> None:
    first_games = [game for game in games if game.number == 1]
    for game in first_games:
        with holding(Path(game.file)):
            pass  # a game that is being played stops the rename before anything has changed
    for done, game in enumerate(output.with_progress(first_games, "Renaming")):
        try:
            _rename_in(book, game, change)
        except CribError as error:
            so_far = f"{done:,} of {counted(len(first_games), 'record')} had been renamed"
            raise FileProblem(f"{error} {so_far}; the same command will do the rest.") from None


def _rename_in(book: Book, game: Summary, change: Callable[[Record], Record]) -> None:
    with holding(Path(game.file)) as file:
        record = file.load()
        was = record.history
        # A record with no date is given its file's, since that may not survive the saving.
        dated = History(replace(was.start, date=game.date), was.steps)
        changed = change(record._replace(history=dated))
        if note := kept.keep_original(book, file):
            output.complain(note)
        file.save(changed, keep_time=True)


def _renamed(rename: Rename, record: Record) -> Record:
    seat = full_name(rename.old, record.history.rules.players)
    if seat is None:
        return record
    note = rename_comment(rename._replace(old=record.history.rules.players[seat]))
    return _with_name(record._replace(comments=(*record.comments, (0, note))), seat, rename.new)


def _as_before(stamp: int, record: Record) -> Record:
    """Return a record without one rename. A correction since may have left no name to change."""
    for after, comment in record.comments:
        rename = rename_in(comment)
        if rename and rename.stamp == stamp:
            others = tuple(each for each in record.comments if each != (after, comment))
            record, players = record._replace(comments=others), record.history.rules.players
            seat = full_name(rename.new, players)
            if seat is not None and full_name(rename.old, players) in (None, seat):
                record = _with_name(record, seat, rename.old)
    return record


def _with_name(record: Record, seat: int, name: str) -> Record:
    """Write every line of a record afresh, so that no short form can pass to another player."""
    was = record.history
    rules = was.rules._replace(
        players=(*was.rules.players[:seat], name, *was.rules.players[seat + 1 :])
    )
    steps = chain_of(replace(s, state=replace(s.state, rules=rules)) for s in was.steps)
    text = write_record(record._replace(history=History(replace(was.start, rules=rules), steps)))
    renamed = read_record(enumerate(text.split("\n"), 1), f"With the name {name}")
    if renamed.history.rules != rules or _course(renamed) != _course(record):
        raise Illegal(f"With the name {name}, a line would mean something else. Choose another.")
    return renamed


def _course(record: Record) -> list[object]:
    return [(step.entry, step.points) for step in record.history.steps]
