"""Deleting a game, and bringing back whatever has left the book."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from crib_counter.book import kept
from crib_counter.book.games import GameAddress, find_game
from crib_counter.book.matches import addressed_game, addressed_part, games_in, joined
from crib_counter.display import output
from crib_counter.display.lines import Line, line
from crib_counter.display.output import Report, with_progress
from crib_counter.display.standing import result_lines
from crib_counter.display.terminal import agreed
from crib_counter.errors import FileProblem, Illegal
from crib_counter.files import opened
from crib_counter.game.results import is_finished
from crib_counter.record.contents import Damaged, Record, write_record
from crib_counter.record.file import GameFile, holding, load
from crib_counter.record.folder import Book, saved_games
from crib_counter.text import counted, pattern

# These match the name of a kept game that was part of a match, and of a record's earlier version.
_FROM_A_MATCH = pattern(r"(.+)-game-([1-9][0-9]{0,5})(?:-[0-9]+)?")
_EARLIER = pattern(rf"(.+)(?:{kept.REPLACED}|{kept.ORIGINAL})(?:-[0-9]+)?")


def delete_game(book: Book, name: str, yes: bool, as_json: bool) -> Report:
    """Show a game and, if that is agreed, move it to the folder of deleted games."""
    address = find_game(book, name)
    with opened(address.path):  # so that a mistyped name is reported as that
        pass
    with holding(address.path) as file:
        record, shown = _look_at(book, file, address)
        output.show(shown, sys.stdout if yes and not as_json else sys.stderr)
        if not (yes or agreed("Delete it?", "To delete it unasked, add --yes.")):
            return Report([line("Nothing was deleted.")], {"deleted": None})
        if record and address.number and record.history.state.number > 1:
            path = _split_off(book, file, record, address)
        else:
            path = kept.move(
                address.path, kept.free_path(book.folder / kept.KEPT, address.path.stem)
            )
    said = line(f"Moved to {path}. To bring it back:")
    return Report([said], {"deleted": str(path), "undo": kept.way_back(book, path)})


def _look_at(book: Book, file: GameFile, address: GameAddress) -> tuple[Record | None, list[Line]]:
    """Return a record and its results. The book's damaged records pass, but no other files."""
    try:
        record = file.load()
    except FileProblem as error:
        if address.number or str(file.path) not in map(os.path.realpath, saved_games(book.folder)):
            raise
        return None, [line(f"Damaged: {error}")]
    part = f", game {address.number} of {record.history.state.number}" if address.number else ""
    lines = [line(address.path.name, part, style="quiet")]
    for game in addressed_part(record, address).games:
        lines.append((*line(f"{game.date.date()}  " if game.date else ""), *result_lines(game)[0]))
    return record, lines


def _split_off(book: Book, file: GameFile, record: Record, address: GameAddress) -> Path:
    """Delete one game of a match. It is saved as a record of its own before the match changes."""
    games, rules = games_in(record), record.history.rules
    at, game = addressed_game(games, address)
    games[at] = None
    alone = write_record(joined([game], rules._replace(best_of=1))).encode()
    copy = kept.free_path(book.folder / kept.KEPT, f"{file.path.stem}-game-{at + 1}")
    kept.keep_copy(file, alone, copy)
    if note := kept.keep_original(book, file):
        output.complain(note)
    try:
        file.save(joined(games, rules), keep_time=True)
    except FileProblem:
        copy.unlink()
        raise
    return copy


def bring_back(book: Book, name: str) -> Report:
    """Put a kept game back in the book, or all those that left it together."""
    path, *others = paths = kept.find_kept(book, name)
    if others:
        for each in with_progress(paths, "Bringing back"):
            kept.move(each, kept.free_path(book.folder, each.stem))
        said = f"{counted(len(paths), 'game')} are back in the book."
        return Report([line(said)], {"file": str(book.folder)})
    if match := _rejoin(book, path):
        return Report([line(f"It is back in its match, {match.name}.")], {"file": str(match)})
    if report := _swap(book, path):
        return report
    back = kept.move(path, kept.free_path(book.folder, path.stem))
    for saved in map(Path, saved_games(book.folder)):
        if saved.name.startswith(f"{back.stem}-game-"):  # it came back while its match was away
            _rejoin(book, saved)
    return Report([line(f"It is back in the book, as {back.name}.")], {"file": str(back)})


def _swap(book: Book, path: Path) -> Report | None:
    """Put an earlier version of a record in the place of the later one, which is kept in turn."""
    if not (found := _EARLIER.fullmatch(path.stem)):
        return None
    for later in _records_named(book, found[1]):
        with holding(later) as file, suppress(Damaged):
            if file.load().order == load(path).order:
                copy = kept.swap_in(book, path, file, later.stem)
                said = line(f"It is back in the place of {later.name}. To change back again:")
                return Report([said], {"file": str(later), "undo": kept.way_back(book, copy)})
    return None


def _rejoin(book: Book, path: Path) -> Path | None:
    """Move a game into the match that it was deleted from, if it still fits. Return that match."""
    if not (found := _FROM_A_MATCH.fullmatch(path.stem)):
        return None
    at = int(found[2]) - 1
    for match in _records_named(book, found[1]):
        with holding(match) as file, holding(path), suppress(Damaged, Illegal):
            record, game = file.load(), load(path)
            games, rules = games_in(record), record.history.rules
            if record.order != game.order or game.history.state.number > 1:
                continue
            there, unfinished = games[at : at + 1], not is_finished(record.history.state)
            if any(each and _is_copy(each, game) for each in there):
                return match  # a crib was stopped before it could remove this copy
            if there == [None]:
                games[at] = game
            elif rules.players == game.history.rules.players and unfinished:
                games.insert(at, game)  # an older crib deleted it, and marked no gap
            else:
                continue
            file.save(joined(games, rules), keep_time=True)
            path.unlink()
            return match
    return None


def _records_named(book: Book, stem: str) -> list[Path]:
    return [path for path in map(Path, saved_games(book.folder)) if path.stem == stem]


def _is_copy(one: Record, other: Record) -> bool:
    return joined([one], one.history.rules).history == joined([other], one.history.rules).history
