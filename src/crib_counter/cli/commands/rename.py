"""crib rename."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument

from crib_counter.book.changes import renamed
from crib_counter.book.games import better_spelt, known_players, read_book
from crib_counter.book.summary import Summary
from crib_counter.cli.options import Json
from crib_counter.display import output
from crib_counter.display.lines import line
from crib_counter.display.output import Report
from crib_counter.errors import CribError, FileProblem, Illegal, Unreadable
from crib_counter.notation.names import folded, full_name
from crib_counter.record.file import holding
from crib_counter.record.folder import Book
from crib_counter.record.grammar import seat_names
from crib_counter.text import counted, quoted, tidy

GROUP = "Look back"


def rename(
    book: Book,
    old: Annotated[str, Argument(metavar="OLD", help="A player in the book.")],
    new: Annotated[str, Argument(metavar="NAME", help="A new name, or another player's.")],
    json: Json = False,
) -> int:
    """Change a player's name in every record.

    \b
    Examples:
      crib rename Di Diana
    """
    saved, (new,) = read_book(book), seat_names([new])
    known, old = known_players(saved.games), tidy(old)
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
    _rename_all([game for game in games if game.number == 1], old, new)
    joined = f", with those that {new} had already" if merged else ""
    said = line(f"{old} is now {new} in {counted(len(games), 'game')}{joined}.")
    return Report([said], {"old": old, "new": new, "games": len(games), "merged": merged}).send(
        json
    )


def _rename_all(first_games: list[Summary], old: str, new: str) -> None:
    """Each record is saved whole, so a run that is cut short leaves only more to do."""
    for game in first_games:
        with holding(Path(game.file)):
            pass  # a game that is being played stops it before anything has changed
    for done, game in enumerate(output.with_progress(first_games, "Renaming")):
        try:
            _rename_in(game, old, new)
        except CribError as error:
            raise FileProblem(
                f"{error} {done:,} of {counted(len(first_games), 'record')} had been renamed; "
                "the same command will do the rest."
            ) from None


def _rename_in(game: Summary, old: str, new: str) -> None:
    with holding(Path(game.file)) as file:
        record = file.load()
        if (seat := full_name(old, record.history.rules.players)) is not None:
            file.save(renamed(record, seat, new, game.date))
            with suppress(OSError):  # its time keeps its place in `history`, and for `resume`
                os.utime(file.path, ns=(game.changed, game.changed))
