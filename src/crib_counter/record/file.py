"""One game's file: read without being touched, or held and saved whole after every line."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path

from crib_counter.errors import FileProblem
from crib_counter.files import cause_and_mend, numbered_lines, opened
from crib_counter.record.contents import Record, Writer, read_record
from crib_counter.record.folder import RECORD_LIMIT
from crib_counter.record.lock import InUse, Lock, clear_lock

# What systems say when they have no way to sync a folder, or to empty a drive's cache.
_CANNOT_SYNC = (errno.EACCES, errno.EBADF, errno.EINVAL, errno.ENOTSUP, errno.ENOTTY)
# On Windows a file can't be replaced while a reader, such as a virus scanner, has it open.
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)  # seconds


def load(path: Path) -> Record:
    return _parse(_read(path), path)


def check_unused(path: Path) -> None:
    if os.path.lexists(path):
        raise InUse(
            f"{path} exists, and is never overwritten. "
            "Choose another name; or, if it is a game, resume it."
        )


def _read(path: Path) -> bytes:
    with opened(path) as file:
        data = file.read(RECORD_LIMIT + 1)
    if len(data) > RECORD_LIMIT:
        raise FileProblem(f"{path} is over the limit of 1 MB for a record. Check that it is one.")
    return data


def _parse(data: bytes, path: Path) -> Record:
    return read_record(numbered_lines(BytesIO(data), str(path)), str(path))


class GameFile:
    """Made by `holding`, so that its owner has the lock."""

    def __init__(self, path: Path, lock: Lock) -> None:
        self.path, self._lock = path, lock
        self._writer = Writer()
        self._ours: bytes | None = None  # the file as this crib last read or wrote it

    def load(self) -> Record:
        self._ours = _read(self.path)
        return _parse(self._ours, self.path)

    def create(self, record: Record) -> None:
        check_unused(self.path)
        self.save(record)

    def save(self, record: Record) -> None:
        """On return the record is on disk. On failure the file is as it was."""
        data = self._writer.write(record).encode()
        if len(data) > RECORD_LIMIT:
            raise FileProblem("Not saved: the record is at its limit of 1 MB. Start a new game.")
        with _as_not_saved(self.path):
            # A file that has gone is written again, folder and all: nothing is lost by that.
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.hold()
            self._replace_with(data)
            before, self._ours = self._ours, data
            try:
                _sync_folder(self.path.parent)
            except OSError:
                if before is not None:
                    self._replace_with(before)
                    self._ours = before
                raise

    def confirm(self, record: Record) -> None:
        """On return the game is on disk, whatever became of its file since the last save."""
        with _as_not_saved(self.path):
            if not self._is_there():
                self.save(record)

    def discard(self) -> None:
        with _as_not_saved(self.path):
            if self._ours is not None and self._is_there():
                self.path.unlink()

    def _replace_with(self, data: bytes) -> None:
        draft = self.path.with_name(f".{self.path.name}.tmp")
        try:
            draft.unlink(missing_ok=True)
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                _sync(file.fileno())
            for pause in _PAUSES:
                with suppress(PermissionError):
                    return self._put_in_place(draft)
                time.sleep(pause)
            self._put_in_place(draft)
        finally:
            with suppress(OSError):
                draft.unlink(missing_ok=True)

    def _put_in_place(self, draft: Path) -> None:
        if self._is_there():
            if not os.access(self.path, os.W_OK):
                raise FileProblem(
                    f"Not saved: {self.path} is read-only. Make it writable, then try again."
                )
            with suppress(OSError):  # some file systems have no modes
                shutil.copymode(self.path, draft)
        draft.replace(self.path)

    def _is_there(self) -> bool:
        """Whether the file exists. One that is not as this crib left it is never touched."""
        try:
            found = self.path.read_bytes()
        except FileNotFoundError:
            return False
        if found != self._ours:
            raise FileProblem(
                f"Not saved: {self.path} was changed from outside, and is left as it is. "
                "Resume it to go on from the changed file, once you have quit."
            )
        return True


@contextmanager
def holding(path: Path) -> Iterator[GameFile]:
    path = Path(os.path.realpath(path))
    if not os.path.isdir(path.parent):
        raise FileProblem(f"There is no folder {path.parent}. Make it, or choose another.")
    lock = Lock(path)
    with _as_not_saved(path):
        lock.hold()
    try:
        yield GameFile(path, lock)
    finally:
        lock.release()
        clear_lock(path)


@contextmanager
def _as_not_saved(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileProblem(f"Not saved: {cause_and_mend(path, error)}") from None


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where that leaves the data in the drive's own cache
        import fcntl

        with _unless_unsupported():
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """A rename survives a power cut only once its folder is synced."""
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
