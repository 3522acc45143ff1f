"""Opening a saved game to look at it or go on with it, and making the file of a new one."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from itertools import islice
from pathlib import Path

from crib_counter.book.games import GameAddress, find_game
from crib_counter.book.kept import keep_original
from crib_counter.book.matches import addressed_part
from crib_counter.display.output import complain
from crib_counter.errors import FileProblem
from crib_counter.files import opened
from crib_counter.game.history import History
from crib_counter.game.results import is_finished
from crib_counter.notation.names import folded
from crib_counter.record import folder
from crib_counter.record.contents import FINISHED, Damaged, Record, write_record
from crib_counter.record.file import GameFile, InUse, check_unused, holding, load
from crib_counter.record.folder import Book, saved_games

# This is told anything worth knowing before play begins, and any command that goes with it.
TellRemark = Callable[[str, str | None], None]
_MOST_TRIES = 20  # more than the cribs that anyone starts at one moment
_FINISHED = f"\n{FINISHED}\n".encode()


def open_game(book: Book, name: str | None) -> tuple[GameAddress, History]:
    """Return where GAME is kept, and its history: that of a whole record, or of one game in it."""
    address = find_game(book, name)
    try:
        return address, addressed_part(load(address.path), address)
    except Damaged as damage:
        raise _offering_salvage(book, damage, address.path) from None


def create(book: Book, path: Path, record: Record | None, locks: ExitStack) -> GameFile:
    """Lock a new file and save the record. With no record yet, the lock keeps the name."""
    if folder.has_line_break(os.path.realpath(path).removeprefix(str(book.folder))):
        raise FileProblem(f"{path} has a line break in its name. Choose a name of one line.")
    check_unused(path)
    file = locks.enter_context(holding(path))
    check_unused(path)
    if record is not None:
        file.save(record)
    folder.remember(book, file.path, file.order)
    return file


def create_first_free(
    book: Book, paths: Iterable[Path], record: Record | None, locks: ExitStack
) -> GameFile:
    """Do as `create` does, with the first of the paths that no other crib has taken."""
    for path in islice(paths, _MOST_TRIES):
        with suppress(InUse):  # another crib, started at the same moment, took this name
            return create(book, path, record, locks)
    raise FileProblem(
        "No name for this game can be locked. Keep it on another drive, with CRIB_HOME or "
        "--save FILE."
    )


def to_resume(book: Book, salvage: bool, remark: TellRemark) -> Path:
    """Return the latest unfinished game, remarking on any later record that can't be read.

    A game started from habit, with nothing in it, doesn't hide the same players' real one.
    """
    empty, its_players = None, set[str]()
    for path in _maybe_unfinished(book):
        try:
            history = load(path).history
        except FileProblem as problem:
            if path.with_stem(f"{path.stem}-salvaged").exists():
                remark(f"Passed over {path}, which was salvaged. It can be deleted.", None)
            elif salvage and isinstance(problem, Damaged) and problem.good:
                return path
            else:
                offer = _offering_salvage(book, problem, path)
                remark(f"Passed over {offer}", offer.paste)
            continue
        if is_finished(history.state):
            continue
        players = set(map(folded, history.rules.players))
        if empty and players != its_players:
            break
        if history.steps:
            return path
        empty, its_players = empty or path, players
    if empty:
        return empty
    error = FileProblem("There is no unfinished game. Name a game to resume, or start one:")
    raise error.with_paste("crib game Ann Bob")


def reopen(
    book: Book, path: Path, salvage: bool, locks: ExitStack, remark: TellRemark
) -> tuple[GameFile, Record]:
    """Lock a saved game and read it. A damaged one can be salvaged, but only to a new file."""
    with opened(path):  # so that a mistyped name is reported as that, and not as a lock
        pass
    file = locks.enter_context(holding(path))
    try:
        record = file.load()
    except Damaged as damage:
        if not (salvage and damage.good):
            raise _offering_salvage(book, damage, path) from None
        remark(f"{damage} Going on from the line before, in a new file.", None)
        copies = folder.unused_paths(path.parent, f"{path.stem}-salvaged", path.suffix)
        return create_first_free(book, copies, damage.good, locks), damage.good
    folder.remember(book, file.path, file.order)
    if note := keep_original(book, file):
        remark(note, None)
    return file, record


def _offering_salvage(book: Book, damage: FileProblem, path: Path) -> FileProblem:
    """Return the error, with the command that salvages the record if any of it is good."""
    if not (isinstance(damage, Damaged) and damage.good):
        return damage
    error = FileProblem(
        f"{damage} The file is left as it is. Mend that line, or go on from the one before:"
    )
    return error.with_paste(book.command_line("resume", path, "--salvage"))


def put_away(book: Book, file: GameFile, record: Record) -> None:
    """Make sure that the game is saved. If its file can't hold it, a temporary file does."""
    try:
        file.confirm(record)
    except FileProblem as problem:
        from tempfile import mkdtemp

        copy = Path(mkdtemp(prefix="crib-"), "unsaved.crib")
        copy.write_text(write_record(record), encoding="utf-8")
        error = FileProblem(f"{problem} The game as the table had it is in a temporary file:")
        raise error.with_paste(book.command_line("resume", copy)) from None
    if not folder.remember(book, file.path, file.order):
        complain(f"{book.folder} can't list this game, so to resume it, name its file.")


def _maybe_unfinished(book: Book) -> Iterator[Path]:
    """Yield the records that don't say they are finished, the last changed first."""
    for path in saved_games(book.folder):
        with suppress(OSError), open(path, "rb", buffering=0) as file:
            file.seek(-len(_FINISHED), os.SEEK_END)
            if file.read() == _FINISHED:
                continue
        yield Path(path)
