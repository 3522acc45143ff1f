"""What the commands ask of the record book: its games, its players, and which game is meant."""

import gc
import os
from pathlib import Path
from typing import NamedTuple

from crib_counter.book import cache
from crib_counter.book.cache import Summaries
from crib_counter.book.summary import Summary
from crib_counter.display import output
from crib_counter.errors import FileProblem
from crib_counter.notation.names import folded
from crib_counter.record import folder
from crib_counter.record.folder import Book
from crib_counter.rules import Rules
from crib_counter.text import counted, pattern

GAME_HELP = "A number from crib history, or a saved game's name or path."
# The regulars are in this many of the latest records, of which so many may be still unread.
_LATELY, _MOST_UNREAD = 1000, 10
_NUMBER = pattern(r"#?([0-9]{1,9})")
_ONE_OF_A_MATCH = pattern(r"(.+):([0-9]{1,9})")


class GameAddress(NamedTuple):
    path: Path
    number: int | None = None  # of one game within the record; None for all of it


def no_games(book: Book, which: str = "") -> str:
    return f"There are no saved games{which}. Start one: {book.command_line('game', 'Ann', 'Bob')}"


def read_book(book: Book) -> Summaries:
    # Summaries are many small values with no cycles: looking for some would take half the time.
    gc.set_threshold(100_000)
    paths = output.with_progress(folder.saved_games(book), "Reading games")
    return cache.summarized(book.folder, paths, _summarize)


def _summarize(path: Path) -> list[Summary]:
    # The engine is slow to import, and a book that has been read once doesn't need it.
    from crib_counter.book.figures import summaries_of
    from crib_counter.display.standing import standing_json
    from crib_counter.record.file import load

    return summaries_of(load(path), standing_json)


class Regulars(NamedTuple):
    players: list[str]  # the latest to play first
    last_rules: Rules | None  # of the latest game, with its players


def regulars(book: Book, with_rules: bool = True) -> Regulars:
    """At once, however big the book, and never refused. The rules take a replay of one record."""
    from crib_counter.record.file import load

    try:
        latest = folder.saved_games(book)[:_LATELY]
        games = cache.summarized(book.folder, latest, _summarize, _MOST_UNREAD).games
        rules = load(Path(games[0].file)).history.rules if games and with_rules else None
    except FileProblem:
        return Regulars([], None)
    return Regulars(list(known_players(games).values()), rules)


def known_players(games: list[Summary]) -> dict[str, str]:
    """By folded name, each as it was last written."""
    names: dict[str, str] = {}
    for game in games:
        for name in game.players:
            names.setdefault(folded(name), name)
    return names


def better_spelt(known: str, other: str) -> str:
    """The known spelling of a name stands, unless it is all in one letter case."""
    return min(known, other, key=lambda name: name.islower() or name.isupper())


def find_game(book: Book, name: str | None) -> GameAddress:
    """The game that GAME stands for, or the latest. A file of that very name comes first."""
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
        if os.path.isfile(path := folder.locate(book, each)):
            return GameAddress(path, number)
    for saved in map(Path, folder.saved_games(book)):  # it may be kept elsewhere
        if stem.casefold() in (saved.name.casefold(), saved.stem.casefold()):
            return GameAddress(saved, number)
    return GameAddress(Path(name))  # whatever opens it says what is wrong


def _numbered(book: Book, number: int) -> GameAddress:
    games = read_book(book).games
    if not games:
        raise FileProblem(no_games(book))
    if not 1 <= number <= len(games):
        error = FileProblem(
            f"There is no game {number}: the book has {counted(len(games), 'game')}. To list them:"
        )
        raise error.with_paste("crib history")
    game = games[number - 1]
    return GameAddress(Path(game.file), game.number if game.games > 1 else None)
