"""Finding, making, locking and putting away the file that a live game is kept in."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from itertools import islice
from pathlib import Path

from crib_counter.cli.shell import command_line
from crib_counter.errors import FileProblem
from crib_counter.record import folder
from crib_counter.record.contents import Damaged, Record, write_record
from crib_counter.record.file import GameFile, check_unused, holding
from crib_counter.record.lock import InUse
from crib_counter.record.textfile import opened
from crib_counter.record.unfinished import latest_unfinished
from crib_counter.render.output import complain

# Told what is worth knowing before play begins, and any command that goes with it.
Remark = Callable[[str, str | None], None]
_MOST_TRIES = 20  # more than the cribs that anyone starts at one moment


def create(path: Path, record: Record | None, locks: ExitStack) -> GameFile:
    """With no record yet, the lock keeps the name until the first save."""
    check_unused(path)
    file = locks.enter_context(holding(path))
    if record is None:
        check_unused(path)
    else:
        file.create(record)
    _remember(file)
    return file


def create_first_free(paths: Iterable[Path], record: Record | None, locks: ExitStack) -> GameFile:
    for path in islice(paths, _MOST_TRIES):
        with suppress(InUse):  # another crib, started at the same moment, took this name
            return create(path, record, locks)
    raise FileProblem(
        "No name for this game can be locked. Keep it on another drive, with CRIB_HOME or "
        "--save FILE."
    )


def to_resume(salvage: bool, remark: Remark) -> Path:
    """The latest unfinished game. Any later record that can't be read is named, and passed over."""

    def wanted(path: Path, problem: FileProblem) -> bool:
        if _salvaged(path).exists():
            problem = FileProblem(f"{path}, which is damaged and was salvaged. It can be deleted.")
        elif isinstance(problem, Damaged):
            if salvage and problem.good:
                return True
            problem = with_way_on(problem, path)
        remark(f"Passed over {problem}", problem.paste)
        return False

    return latest_unfinished(wanted)


def reopen(path: Path, salvage: bool, locks: ExitStack, remark: Remark) -> tuple[GameFile, Record]:
    """A damaged file is never written to."""
    with opened(path):  # so that a mistyped name is reported as that, and not as a lock
        pass
    file = locks.enter_context(holding(path))
    try:
        record = file.load()
    except Damaged as damage:
        if not (salvage and damage.good):
            raise with_way_on(damage, path) from None
        remark(f"{damage} Going on from the line before, in a new file.", None)
        copies = folder.unused_paths(_salvaged(path))
        return create_first_free(copies, damage.good, locks), damage.good
    _remember(file)
    return file, record


def with_way_on(damage: Damaged, path: Path) -> FileProblem:
    if damage.good is None:
        return damage
    error = FileProblem(
        f"{damage} The file is left as it is. Mend that line, or go on from the one before:"
    )
    return error.with_paste(command_line("resume", path, "--salvage"))


def put_away(file: GameFile, record: Record) -> None:
    """Make sure of the file. If it can't hold the game, a copy elsewhere does."""
    try:
        file.confirm(record)
    except FileProblem as problem:
        from tempfile import mkdtemp

        copy = Path(mkdtemp(prefix="crib-"), "unsaved.crib")
        copy.write_text(write_record(record), encoding="utf-8")
        error = FileProblem(f"{problem} The game as the table had it is in a temporary file:")
        raise error.with_paste(command_line("resume", copy)) from None
    folder.remember(file.path)


def _salvaged(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-salvaged")


def _remember(file: GameFile) -> None:
    if not folder.remember(file.path):
        complain(f"{folder.home()} can't be written, so to resume this game, name its file.")
