"""Changing a player's name in every record, those that have left the book included."""

from dataclasses import replace
from pathlib import Path

from crib_counter.book.games import better_spelt, known_players, read_book
from crib_counter.book.kept import ORIGINAL, keep_original, kept_games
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
    saved, (new,) = read_book(book), seat_names([new])
    gone = [game for game in kept_games(book) if ORIGINAL not in Path(game.file).name]
    known, old = known_players(gone) | known_players(saved.games), tidy(old)
    for fault in saved.damaged:
        output.complain(f"Left as it is: {fault}")
    if folded(old) not in known:
        error = Unreadable(f"No game has a player called {quoted(old)}. To see the names:")
        raise error.with_paste("crib stats")
    old = known.pop(folded(old))
    merged, new = folded(new) in known, better_spelt(known.get(folded(new), new), new)
    games = [game for game in saved.games if game.has([old])]
    if merged and (met := [game for game in games if game.has([new])]):
        raise Illegal(
            f"{old} and {new} both sat in {met[0].file}, so they are two players. "
            "Nothing was changed. Choose another name, or delete that game."
        )
    gone = [game for game in gone if game.has([old]) and not (merged and game.has([new]))]
    first_games = [game for game in games + gone if game.number == 1]
    for game in first_games:
        with holding(Path(game.file)):
            pass  # a game that is being played stops the rename before anything has changed
    for done, game in enumerate(output.with_progress(first_games, "Renaming")):
        try:
            _rename_in(book, game, old, new)
        except CribError as error:
            so_far = f"{done:,} of {counted(len(first_games), 'record')} had been renamed"
            raise FileProblem(f"{error} {so_far}; the same command will do the rest.") from None
    also = f", with those that {new} had already" if merged else ""
    said = line(f"{old} is now {new} in {counted(len(games), 'game')}{also}.")
    return Report([said], {"old": old, "new": new, "games": len(games), "merged": merged})


def _rename_in(book: Book, game: Summary, old: str, new: str) -> None:
    """Write every line of a record afresh, so that no short form can pass to another player."""
    with holding(Path(game.file)) as file:
        record = file.load()
        was = record.history
        if (seat := full_name(old, was.rules.players)) is None:
            return
        players = (*was.rules.players[:seat], new, *was.rules.players[seat + 1 :])
        rules = was.rules._replace(players=players)
        start = replace(was.start, rules=rules, date=game.date)
        steps = chain_of(replace(s, state=replace(s.state, rules=rules)) for s in was.steps)
        text = write_record(record._replace(history=History(start, steps)))
        renamed = read_record(enumerate(text.split("\n"), 1), f"With the name {new}")
        if renamed.history.rules != rules or _course(renamed) != _course(record):
            raise Illegal(f"With the name {new}, a line would mean something else. Choose another.")
        if note := keep_original(book, file):
            output.complain(note)
        file.save(renamed, keep_time=True)


def _course(record: Record) -> list[object]:
    return [(step.entry, step.points) for step in record.history.steps]
