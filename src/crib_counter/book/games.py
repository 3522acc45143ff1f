"""Asking the book for its games, its players, and the game that someone means."""

import gc
import os
from pathlib import Path
from typing import NamedTuple

from crib_counter.book.summaries import Summaries, Summary, summarized
from crib_counter.display import output
from crib_counter.errors import FileProblem
from crib_counter.notation.names import folded
from crib_counter.record import folder
from crib_counter.record.folder import Book
from crib_counter.rules import Rules
from crib_counter.text import counted, pattern

GAME_HELP = "A number from crib history, or a saved game's name or path."
_LATELY = 1000  # the regulars are the players of this many of the latest records
_MOST_UNREAD = 10  # of those, no more than this many are read if the cache lacks them
_NUMBER = pattern(r"#?([0-9]{1,9})")
_ONE_OF_A_MATCH = pattern(r"(.+):([0-9]{1,9})")


class GameAddress(NamedTuple):
    """Where a game is kept."""

    path: Path
    number: int | None = None  # of one game within the record; None for all of it


def no_games(book: Book, which: str = "") -> str:
    return f"There are no saved games{which}. Start one: {book.command_line('game', 'Ann', 'Bob')}"


def read_book(book: Book) -> Summaries:
    return read_records(book.folder, folder.saved_games(book.folder))


def read_records(cached_in: Path, paths: list[str]) -> Summaries:
    # Summaries are many small values with no cycles: looking for some would take half the time.
    gc.set_threshold(100_000)
    return summarized(cached_in, output.with_progress(paths, "Reading games"), _summarize)


def _summarize(path: Path) -> list[Summary]:
    # The engine is slow to import, and a book that has been read once doesn't need it.
    from crib_counter.book.figures import summaries_of
    from crib_counter.record.file import load

    return summaries_of(load(path))


class Regulars(NamedTuple):
    players: list[str]  # the latest to play first
    last_rules: Rules | None  # of the latest game, with its players


def regulars(book: Book, with_rules: bool = True) -> Regulars:
    """Return who has played lately. It is quick however big the book, and is never refused."""
    from crib_counter.record.file import load

    try:
        latest = folder.saved_games(book.folder)[:_LATELY]
        games = summarized(book.folder, latest, _summarize, _MOST_UNREAD).games
        rules = load(Path(games[0].file)).history.rules if games and with_rules else None
    except FileProblem:
        return Regulars([], None)
    return Regulars(list(known_players(games).values()), rules)


def known_players(games: list[Summary]) -> dict[str, str]:
    """Return each player's name as it was last written, by its folded form."""
    names: dict[str, str] = {}
    for game in games:
        for name in game.players:
            names.setdefault(folded(name), name)
    return names


def better_spelt(known: str, other: str) -> str:
    """Return the known spelling of a name, unless only the other has both letter cases."""
    return min(known, other, key=lambda name: name.islower() or name.isupper())


def find_game(book: Book, name: str | None) -> GameAddress:
    """Return the game that GAME stands for, or the latest. A file of that name comes first."""
    if name is None:
        return _numbered(book, 1)
    if os.path.isfile(path := folder.locate(book, name)):
        return GameAddress(path)
    if found := _NUMBER.fullmatch(name):
        try:
            return _numbered(book, int(found[1]))
        except FileProblem:
            if not os.path.isfile(folder.locate(book, name + folder.ENDING)):  # such as 2025.crib
                raise
    found = _ONE_OF_A_MATCH.fullmatch(name)
    stem, number = (found[1], int(found[2])) if found else (name, None)
    for each in (stem, stem + folder.ENDING):
        if os.path.isfile(record := folder.locate(book, each)):
            return GameAddress(record, number)
    for saved in map(Path, folder.saved_games(book.folder)):  # it may be kept elsewhere
        if stem.casefold() in (saved.name.casefold(), saved.stem.casefold()):
            return GameAddress(saved, number)
    return GameAddress(path)  # whatever opens it says what is wrong


def _numbered(book: Book, number: int) -> GameAddress:
    games = read_book(book).games
    if not games:
        raise FileProblem(no_games(book))
    if not 1 <= number <= len(games):
        cause = f"There is no game {number}: the book has {counted(len(games), 'game')}."
        raise FileProblem(f"{cause} To list them:").with_paste("crib history")
    game = games[number - 1]
    return GameAddress(Path(game.file), game.number if game.games > 1 else None)
