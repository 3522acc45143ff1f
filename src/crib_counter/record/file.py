"""One game's file. It is read without being touched, or locked and then saved whole."""

import errno
import os
import shutil
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path

from crib_counter.errors import FileProblem
from crib_counter.files import NO_LOCKS, numbered_lines, opened
from crib_counter.record.contents import Record, Writer, read_record
from crib_counter.record.folder import ENDING, RECORD_LIMIT, Book, as_not_saved, elsewhere

# Systems give these errors when they have no way to sync a folder, or to empty a drive's cache.
_CANNOT_SYNC = (errno.EACCES, errno.EBADF, errno.EINVAL, errno.ENOTSUP, errno.ENOTTY)
# On Windows a file can't be replaced while a reader, such as a virus scanner, has it open.
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)  # seconds
_PATIENCE = 0.1  # seconds: enough for another crib to finish clearing a lock away


class InUse(FileProblem):
    """Another crib has this game open, or its name is taken."""


def load(path: Path, data: bytes | None = None) -> Record:
    """Return the record in a file, with no lock taken. `data` is its bytes, if they are to hand."""
    data = _read(path) if data is None else data
    return read_record(numbered_lines(BytesIO(data), str(path)), str(path))


def check_unused(path: Path) -> None:
    if os.path.lexists(path):
        raise InUse(f"{path} exists already. Choose another name; or, if it is a game, resume it.")


def _read(path: Path) -> bytes:
    with opened(path) as file:
        data = file.read(RECORD_LIMIT + 1)
    if len(data) > RECORD_LIMIT:
        raise FileProblem(f"{path} is over the limit of 1 MB for a record. Check that it is one.")
    return data


class GameFile:
    """A file that this crib alone may write, while `holding` keeps its lock.

    The lock is a hidden file beside it, which the system frees if the process dies.
    """

    def __init__(self, path: Path) -> None:
        from filelock import FileLock  # this is slow to import, and only saving needs it

        self.path, self.lock = path, FileLock(lock_path(path))
        self._writer = Writer()
        self._ours: bytes | None = None  # the file as this crib last read or wrote it
        self.order = time.time_ns()  # for a new record; one that is loaded keeps its own

    def hold(self, patience: float = _PATIENCE) -> None:
        """Take the lock, or take it again if its file has been deleted."""
        if self.lock.is_locked and os.path.exists(lock_path(self.path)):
            return
        self.lock.release()
        try:
            with warnings.catch_warnings(action="ignore"):  # filelock warns of drives with no flock
                self.lock.acquire(patience)
        except TimeoutError:
            raise InUse(f"{self.path} is open in another crib. Quit that one first.") from None
        except OSError as error:
            if error.errno not in NO_LOCKS:
                raise
            with suppress(OSError):
                lock_path(self.path).unlink()
            raise FileProblem(
                f"Not saved: the drive of {self.path} can't lock files. "
                "Keep games on another, with CRIB_HOME or --save FILE."
            ) from None

    def load(self) -> Record:
        record = load(self.path, self.read())
        self.order = record.order
        return record

    def read(self) -> bytes:
        self._ours = _read(self.path)
        return self._ours

    def save(self, record: Record, keep_time: bool = False) -> None:
        """Put the record on disk. If that fails, the file is as it was."""
        data = self._writer.write(record._replace(order=record.order or self.order)).encode()
        if len(data) > RECORD_LIMIT:
            raise FileProblem("Not saved: the record is at its limit of 1 MB. Start a new game.")
        self.write(data, keep_time)

    def write(self, data: bytes, keep_time: bool = False) -> None:
        """Replace the file in one step. A record with no order has only its time to place it."""
        with as_not_saved(self.path):
            # A file that has gone is written again, folder and all: nothing is lost by that.
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.hold()
            self._replace_with(data, keep_time)
            before, self._ours = self._ours, data
            try:
                _sync_folder(self.path.parent)
            except OSError:
                if before is not None:
                    self._replace_with(before, keep_time)
                    self._ours = before
                raise

    def confirm(self, record: Record) -> None:
        """Make sure that the game is on disk, whatever became of its file since the last save."""
        with as_not_saved(self.path):
            if not self._is_there():
                self.save(record)

    def discard(self) -> None:
        with as_not_saved(self.path):
            if self._ours is not None and self._is_there():
                self.path.unlink()

    def _replace_with(self, data: bytes, keep_time: bool) -> None:
        _replace(self.path, data, self._is_there, keep_time)

    def _is_there(self) -> bool:
        """Return whether the file exists. Refuse to touch one that isn't as this crib left it."""
        try:
            found = self.path.read_bytes()
        except FileNotFoundError:
            return False
        if found != self._ours:
            raise FileProblem(
                f"Not saved: {self.path} was changed from outside, and is left as it is. "
                "To go on from the changed file, quit and then resume it."
            )
        return True


def write_whole(path: Path, data: bytes) -> None:
    """Write a file that is no record as a record is written: whole, or else not at all."""
    with as_not_saved(path):
        if os.path.exists(path) and not os.path.isfile(path):
            path.write_bytes(data)  # a pipe or a device has nothing to lose, and can't be replaced
        else:
            path = Path(os.path.realpath(path))
            _replace(path, data, path.exists, keep_time=False)
            _sync_folder(path.parent)


def _replace(path: Path, data: bytes, is_there: Callable[[], bool], keep_time: bool) -> None:
    """Write a draft beside a file, and rename it over the file. `is_there` may refuse that."""
    draft = path.with_name(f".{path.name}.tmp")

    def put_in_place() -> None:
        if is_there():
            if not os.access(path, os.W_OK):
                raise FileProblem(f"Not saved: {path} is read-only. Make it writable.")
            with suppress(OSError):  # some file systems have no modes
                copy = shutil.copystat if keep_time else shutil.copymode
                copy(path, draft)
        draft.replace(path)

    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        for pause in _PAUSES:
            with suppress(PermissionError):
                return put_in_place()
            time.sleep(pause)
        put_in_place()
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


@contextmanager
def holding(path: Path, patience: float = _PATIENCE) -> Iterator[GameFile]:
    """Lock a file, which needn't exist yet, waiting up to `patience` seconds for another crib."""
    path = Path(os.path.realpath(path))
    if not os.path.isdir(path.parent):
        raise FileProblem(f"There is no folder {path.parent}. Make it, or choose another.")
    file = GameFile(path)
    with as_not_saved(path):
        file.hold(patience)
    try:
        yield file
    finally:
        file.lock.release()
        clear_lock(path)


def clear_lock(game: Path) -> None:
    """Remove a game's lock file, unless a crib has it.

    It is removed only while held. Whoever opened it before that, and locks it after, is told by
    filelock that it has gone, and tries again. On Windows filelock removes it at the release.
    """
    if os.path.exists(path := lock_path(game)):
        file = GameFile(game)
        with suppress(OSError, FileProblem):
            file.hold(patience=0)
            path.unlink()
        file.lock.release()


def lock_path(game: Path) -> Path:
    return game.parent / f".{game.name}.lock"


def clear_locks(book: Book) -> None:
    """Remove a book's lock files that no crib holds, such as those left by one that was killed."""
    locked = [path.stem[1:] for path in book.folder.glob(f".*{ENDING}.lock")]
    for game in (*locked, *elsewhere(book.folder)):
        clear_lock(book.folder / game)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # there, fsync leaves the data in the drive's own cache
        import fcntl

        with _unless_unsupported():
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """Sync a folder, without which a rename in it may not survive a power cut."""
    with _unless_unsupported():
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _unless_unsupported() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in _CANNOT_SYNC:
            raise
