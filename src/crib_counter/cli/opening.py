"""Finding, making and locking the file that a live game is kept in."""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from crib_counter.cli.shell import command_line
from crib_counter.errors import CribError, FileProblem
from crib_counter.game.results import is_finished
from crib_counter.notation.names import folded
from crib_counter.record import library
from crib_counter.record.format import Damaged, Record
from crib_counter.record.store import GameFile, InUse, check_readable, check_unused, holding, load
from crib_counter.render.output import complain


def create(path: Path, record: Record, locks: ExitStack) -> GameFile:
    check_unused(path)
    file = locks.enter_context(holding(path))
    file.create(record)
    _remember(file)
    return file


def create_first_free(paths: Iterable[Path], record: Record, locks: ExitStack) -> GameFile:
    for path in paths:
        try:
            return create(path, record, locks)
        except InUse:
            continue  # another crib, started at the same moment, took this name
    raise FileProblem("No name is free for this game. Choose one with --save FILE.")


def reopen(name: str | None, salvage: bool, locks: ExitStack) -> tuple[GameFile, Record]:
    """The named game or the latest unfinished one. A damaged file is never written to."""
    path = _latest_unfinished() if name is None else library.locate(name)
    check_readable(path)
    file = locks.enter_context(holding(path))
    try:
        record = file.load()
    except Damaged as damage:
        if not (salvage and damage.good):
            raise with_way_on(damage, path) from None
        complain(f"{damage} Going on from the line before, in a new file.")
        copies = library.unused_paths(path.with_stem(f"{path.stem}-salvaged"))
        return create_first_free(copies, damage.good, locks), damage.good
    _remember(file)
    return file, record


def with_way_on(damage: Damaged, path: Path) -> CribError:
    if damage.good is None:
        return damage
    error = FileProblem(
        f"{damage} The file is left as it is. Mend that line, or go on from the one before:"
    )
    return error.with_paste(command_line("resume", path, "--salvage"))


def _latest_unfinished() -> Path:
    """A game started from habit, with nothing in it, doesn't hide the same players' real one."""
    empty: tuple[Path, set[str]] | None = None
    for path in library.maybe_unfinished():
        try:
            history = load(path).history
        except FileProblem:
            # It may be the very game that is wanted, so it is reported, not skipped.
            return empty[0] if empty else path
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
    error = FileProblem("There is no unfinished game. Name a file to resume, or start a game:")
    raise error.with_paste("crib game Ann Bob")


def _remember(file: GameFile) -> None:
    if not library.remember(file.path):
        complain(f"{library.home()} can't be written, so to resume this game, name its file.")
