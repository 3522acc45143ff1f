"""Finding, making and locking the file that a live game is kept in."""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from crib_counter.cli.shell import command_line
from crib_counter.errors import CribError, FileProblem
from crib_counter.record import folder
from crib_counter.record.contents import Damaged, Record
from crib_counter.record.file import GameFile, InUse, check_readable, check_unused, holding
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
    path = folder.latest_unfinished() if name is None else folder.locate(name)
    check_readable(path)
    file = locks.enter_context(holding(path))
    try:
        record = file.load()
    except Damaged as damage:
        if not (salvage and damage.good):
            raise with_way_on(damage, path) from None
        complain(f"{damage} Going on from the line before, in a new file.")
        copies = folder.unused_paths(path.with_stem(f"{path.stem}-salvaged"))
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


def _remember(file: GameFile) -> None:
    if not folder.remember(file.path):
        complain(f"{folder.home()} can't be written, so to resume this game, name its file.")
