"""Deleting a game, which moves it to the folder of kept games."""

import os
import sys
from pathlib import Path

from crib_counter.book import kept, missing
from crib_counter.book.games import GameAddress, find_game
from crib_counter.book.matches import addressed_game, addressed_part, games_in, joined
from crib_counter.book.provenance import MatchPlace, match_place_comment
from crib_counter.display import output
from crib_counter.display.lines import Line, line
from crib_counter.display.output import Report
from crib_counter.display.standing import result_lines
from crib_counter.display.terminal import agreed
from crib_counter.errors import FileProblem
from crib_counter.files import opened
from crib_counter.record.contents import Record, write_record
from crib_counter.record.file import GameFile, holding
from crib_counter.record.folder import Book, saved_games


def delete_game(book: Book, name: str, yes: bool, as_json: bool) -> Report:
    """Show a game and, if that is agreed, move it to the folder of deleted games."""
    address = find_game(book, name)
    if not os.path.lexists(address.path) and (gone := missing.listed_as(book, name)):
        missing.forget(book, gone)
        said = line(f"The book has forgotten {gone}. No file was touched.")
        return Report([said], {"deleted": None, "forgotten": gone})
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
            path = kept.free_path(book.folder / kept.KEPT, address.path.stem)
            kept.move_out(address.path, path)
            missing.forget(book, str(file.path))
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
    place = match_place_comment(MatchPlace(at + 1, file.path.stem))
    game = game._replace(comments=((0, place), *game.comments))
    alone = write_record(joined([game], rules._replace(best_of=1))).encode()
    copy = kept.free_path(book.folder / kept.KEPT, f"{file.path.stem}-game-{at + 1}")
    kept.keep_copy(file, alone, copy, kept.WHOLE)
    if note := kept.keep_original(book, file):
        output.complain(note)
    try:
        file.save(joined(games, rules), keep_time=True)
    except FileProblem:
        kept.remove(copy)
        raise
    return copy
