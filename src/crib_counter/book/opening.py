"""The game that GAME stands for, opened to be looked at."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from itertools import islice
from pathlib import Path

from crib_counter.book.games import GameAddress, find_game
from crib_counter.display.output import complain
from crib_counter.errors import FileProblem
from crib_counter.files import opened
from crib_counter.game.chain import chain_of
from crib_counter.game.history import History
from crib_counter.game.results import is_finished
from crib_counter.notation.names import folded
from crib_counter.record import folder
from crib_counter.record.contents import FINISHED, Damaged, Record, write_record
from crib_counter.record.file import GameFile, check_unused, holding, load
from crib_counter.record.folder import Book, saved_games
from crib_counter.record.lock import InUse
from crib_counter.text import counted

# Told what is worth knowing before play begins, and any command that goes with it.
Tell = Callable[[str, str | None], None]
_MOST_TRIES = 20  # more than the cribs that anyone starts at one moment
_FINISHED = f"\n{FINISHED}\n".encode()


def open_game(book: Book, name: str | None) -> tuple[GameAddress, History]:
    """All of a record, or only the game that was picked from it."""
    picked = find_game(book, name)
    try:
        return picked, addressed_part(load(picked.path).history, picked)
    except Damaged as damage:
        raise with_way_on(book, damage, picked.path) from None


def addressed_part(history: History, picked: GameAddress) -> History:
    if picked.number is None:
        return history
    if not 1 <= picked.number <= history.state.number:
        raise FileProblem(
            f"{picked.path.name} has {counted(history.state.number, 'game')}, "
            f"and no game {picked.number}. Count them from 1."
        )
    steps = [step for step in history.steps if step.state.number == picked.number]
    start = history.start if picked.number == 1 else steps.pop(0).state  # after its rematch
    return History(start, chain_of(steps))


def create(book: Book, path: Path, record: Record | None, locks: ExitStack) -> GameFile:
    """With no record yet, the lock keeps the name until the first save."""
    check_unused(path)
    file = locks.enter_context(holding(path))
    if record is None:
        check_unused(path)
    else:
        file.create(record)
    _remember(book, file)
    return file


def create_first_free(
    book: Book, paths: Iterable[Path], record: Record | None, locks: ExitStack
) -> GameFile:
    for path in islice(paths, _MOST_TRIES):
        with suppress(InUse):  # another crib, started at the same moment, took this name
            return create(book, path, record, locks)
    raise FileProblem(
        "No name for this game can be locked. Keep it on another drive, with CRIB_HOME or "
        "--save FILE."
    )


def to_resume(book: Book, salvage: bool, remark: Tell) -> Path:
    """The latest unfinished game. Any later record that can't be read is named, and passed over."""

    def wanted(path: Path, problem: FileProblem) -> bool:
        if _salvaged(path).exists():
            problem = FileProblem(f"{path}, which is damaged and was salvaged. It can be deleted.")
        elif isinstance(problem, Damaged):
            if salvage and problem.good:
                return True
            problem = with_way_on(book, problem, path)
        remark(f"Passed over {problem}", problem.paste)
        return False

    return latest_unfinished(book, wanted)


def reopen(
    book: Book, path: Path, salvage: bool, locks: ExitStack, remark: Tell
) -> tuple[GameFile, Record]:
    """A damaged file is never written to."""
    with opened(path):  # so that a mistyped name is reported as that, and not as a lock
        pass
    file = locks.enter_context(holding(path))
    try:
        record = file.load()
    except Damaged as damage:
        if not (salvage and damage.good):
            raise with_way_on(book, damage, path) from None
        remark(f"{damage} Going on from the line before, in a new file.", None)
        copies = folder.unused_paths(_salvaged(path))
        return create_first_free(book, copies, damage.good, locks), damage.good
    _remember(book, file)
    return file, record


def with_way_on(book: Book, damage: Damaged, path: Path) -> FileProblem:
    if damage.good is None:
        return damage
    error = FileProblem(
        f"{damage} The file is left as it is. Mend that line, or go on from the one before:"
    )
    return error.with_paste(book.command_line("resume", path, "--salvage"))


def put_away(book: Book, file: GameFile, record: Record) -> None:
    """Make sure of the file. If it can't hold the game, a copy elsewhere does."""
    try:
        file.confirm(record)
    except FileProblem as problem:
        from tempfile import mkdtemp

        copy = Path(mkdtemp(prefix="crib-"), "unsaved.crib")
        copy.write_text(write_record(record), encoding="utf-8")
        error = FileProblem(f"{problem} The game as the table had it is in a temporary file:")
        raise error.with_paste(book.command_line("resume", copy)) from None
    folder.remember(book, file.path)


def _salvaged(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-salvaged")


def _remember(book: Book, file: GameFile) -> None:
    if not folder.remember(book, file.path):
        complain(f"{book.folder} can't be written, so to resume this game, name its file.")


def latest_unfinished(book: Book, wanted: Callable[[Path, FileProblem], bool]) -> Path:
    """`wanted` says whether to stop at a record that can't be read, or to go on past it.

    A game started from habit, with nothing in it, doesn't hide the same players' real one.
    """
    empty: tuple[Path, set[str]] | None = None
    for path in _maybe_unfinished(book):
        try:
            history = load(path).history
        except FileProblem as problem:
            if wanted(path, problem):
                return path
            continue
        if is_finished(history.state):
            continue
        players = set(map(folded, history.rules.players))
        if empty and empty[1] != players:
            break
        if history.steps:
            return path
        empty = empty or (path, players)
    if empty:
        return empty[0]
    error = FileProblem("There is no unfinished game. Name a game to resume, or start one:")
    raise error.with_paste("crib game Ann Bob")


def _maybe_unfinished(book: Book) -> Iterator[Path]:
    """The records that don't say they are finished, the last changed first."""
    for path in saved_games(book):
        with suppress(OSError), open(path, "rb", buffering=0) as file:
            file.seek(-len(_FINISHED), os.SEEK_END)
            if file.read() == _FINISHED:
                continue
        yield Path(path)
