"""crib delete."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from crib_counter.book.changes import with_games
from crib_counter.book.games import GAME_HELP, GameAddress, find_game
from crib_counter.book.opening import addressed_part
from crib_counter.cli.options import Json
from crib_counter.display import output
from crib_counter.display.lines import Line, line
from crib_counter.display.output import Report
from crib_counter.display.standing import result_lines
from crib_counter.display.terminal import input_lines
from crib_counter.errors import FileProblem, Unreadable
from crib_counter.files import cause_and_mend, opened
from crib_counter.record import folder
from crib_counter.record.contents import Record
from crib_counter.record.file import GameFile, holding
from crib_counter.record.folder import Book

GROUP = "Look back"
_DELETED = "deleted"


def delete(
    book: Book,
    game: Annotated[str, Argument(metavar="GAME", help=GAME_HELP)],
    yes: Annotated[bool, Option("--yes", "-y", help="Don't ask.")] = False,
    undo: Annotated[bool, Option("--undo", help="Bring back a deleted game, by name.")] = False,
    json: Json = False,
) -> int:
    """Take a game out of the book. It can be brought back.

    \b
    Examples:
      crib delete 1 --yes
      crib delete --undo friday.crib
    """
    if undo:
        return _bring_back(book, game).send(json)
    picked = find_game(book, game)
    with opened(picked.path):  # so that a mistyped name is reported as that
        pass
    with holding(picked.path) as file:
        record, shown = _look_at(book, file, picked)
        output.show(shown, sys.stdout if yes and not json else sys.stderr)
        if not (yes or _agreed(book, game)):
            return Report([line("Nothing was deleted.")], {"deleted": None}).send(json)
        if record and picked.number and record.history.state.number > 1:
            kept = _split_off(book, file, record, picked.number)
        else:
            kept = _move(picked.path, book.folder / _DELETED)
    way_back = book.command_line("delete", "--undo", kept.name)
    said = line(f"Moved to {kept}. To bring it back:")
    status = Report([said], {"deleted": str(kept), "undo": way_back}).send(json)
    if not json:
        output.offer(way_back)
    return status


def _look_at(book: Book, file: GameFile, picked: GameAddress) -> tuple[Record | None, list[Line]]:
    """A damaged record of the book's can go too, but no other file that isn't a game."""
    try:
        record = file.load()
    except FileProblem as error:
        if picked.number or str(file.path) not in map(os.path.realpath, folder.saved_games(book)):
            raise
        return None, [line(f"Damaged: {error}")]
    history = record.history
    games = addressed_part(history, picked).games
    part = f", game {picked.number} of {history.state.number}" if picked.number else ""
    lines = [line(picked.path.name, part, style="quiet")]
    for game in games:
        lines.append((*line(f"{game.date.date()}  " if game.date else ""), *result_lines(game)[0]))
    return record, lines


def _agreed(book: Book, game: str) -> bool:
    output.ask("Delete it? (y/n) ")
    answer = next(input_lines(), None)
    if answer is None:
        error = Unreadable("No answer came, so nothing was deleted. To delete it unasked:")
        raise error.with_paste(book.command_line("delete", game, "--yes"))
    return answer[1].strip().lower() in ("y", "yes")


def _split_off(book: Book, file: GameFile, record: Record, number: int) -> Path:
    """One game of several goes as a record of its own, which is saved before the rest change."""
    history, changed = record.history, file.path.stat().st_mtime_ns
    others = {*range(1, history.state.number + 1)} - {number}
    kept = _free_path(book.folder / _DELETED, f"{file.path.stem}-game-{number}")
    with holding(kept) as gone:
        gone.create(with_games(record, {number}, best_of=1))
    try:
        file.save(with_games(record, others, history.rules.best_of))
    except FileProblem:
        kept.unlink()
        raise
    for path in (kept, file.path):
        with suppress(OSError):  # its time keeps its place in `history`
            os.utime(path, ns=(changed, changed))
    return kept


def _bring_back(book: Book, name: str) -> Report:
    deleted = book.folder / _DELETED
    for path in (deleted / Path(name).name, deleted / f"{Path(name).name}{folder.ENDING}"):
        if os.path.isfile(path) or os.path.islink(path):
            back = _move(path, book.folder)
            return Report([line(f"It is back in the book, as {back.name}.")], {"file": str(back)})
    raise FileProblem(f"There is no {name} in {deleted}. Give a deleted game's name.")


def _move(path: Path, into: Path) -> Path:
    moved = _free_path(into, path.stem)
    try:
        shutil.move(path, moved)
    except OSError as error:
        if os.path.lexists(path):
            moved.unlink(missing_ok=True)  # a copy, where the file itself couldn't be removed
        raise FileProblem(f"Not moved: {cause_and_mend(path, error)}") from None
    return moved


def _free_path(into: Path, stem: str) -> Path:
    try:
        into.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileProblem(f"Not moved: {cause_and_mend(into, error)}") from None
    return next(folder.unused_paths(into / f"{stem}{folder.ENDING}"))
