"""One game's file: read without being touched, or held and saved whole after every line."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path

from crib_counter.errors import FileProblem
from crib_counter.record.contents import Record, Writer, read_record
from crib_counter.record.textfile import cause_of, numbered_lines, opened

RECORD_LIMIT = 1 << 20
# What systems say when they have no way to sync a folder.
_CANNOT_SYNC = (errno.EACCES, errno.EBADF, errno.EINVAL, errno.ENOTSUP)


class InUse(FileProblem):
    """Another crib has this game open, or its name is taken."""


def load(path: Path) -> Record:
    return _parse(_read(path), path)


def check_unused(path: Path) -> None:
    if os.path.lexists(path):
        raise InUse(
            f"{path} exists, and is never overwritten. "
            "Choose another name; or, if it is a game, go on with it: crib resume FILE."
        )


def check_readable(path: Path) -> None:
    """Asked before locking, so that a mistyped name leaves no lock file behind."""
    with opened(path):
        pass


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

    def __init__(self, path: Path) -> None:
        self.path = path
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
        try:
            self._replace_with(data)
            before, self._ours = self._ours, data
            try:
                _sync_folder(self.path.parent)
            except OSError:
                if before is not None:
                    self._replace_with(before)
                    self._ours = before
                raise
        except OSError as error:
            raise _not_saved(self.path, error) from None

    def _replace_with(self, data: bytes) -> None:
        draft = _beside(self.path, "tmp")
        try:
            draft.unlink(missing_ok=True)
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            # A file that has gone is simply written again: nothing is lost by that.
            if self.path.exists():
                self._check_ours()
                with suppress(OSError):  # some file systems have no modes
                    shutil.copymode(self.path, draft)
            draft.replace(self.path)
        finally:
            with suppress(OSError):
                draft.unlink(missing_ok=True)

    def _check_ours(self) -> None:
        if self.path.read_bytes() != self._ours:
            raise FileProblem(
                f"Not saved: {self.path} was changed from outside, and is left as it is. "
                "Quit, then crib resume to go on from the changed file."
            )
        if not os.access(self.path, os.W_OK):
            raise PermissionError(errno.EACCES, "the file is read-only")


@contextmanager
def holding(path: Path) -> Iterator[GameFile]:
    """The sole right to write a game. The system frees the lock if the process dies."""
    from filelock import FileLock, Timeout  # slow to import, and only a live game needs it

    path = Path(os.path.realpath(path))
    if not path.parent.is_dir():
        raise FileProblem(f"There is no folder {path.parent}. Make it, or choose another.")
    lock = FileLock(_beside(path, "lock"), timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise InUse(f"{path} is open in another crib. Use that one, or quit it first.") from None
    except OSError as error:
        raise _not_saved(path, error) from None
    try:
        yield GameFile(path)
    finally:
        lock.release()


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(f".{path.name}.{ending}")


def _not_saved(path: Path, error: OSError) -> FileProblem:
    return FileProblem(
        f"Not saved: {cause_of(error)} ({path}). Free some space or make the folder writable, "
        "then try again."
    )


def _sync_folder(folder: Path) -> None:
    """A rename survives a power cut only once its folder is synced."""
    try:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    except OSError as error:
        if error.errno not in _CANNOT_SYNC:
            raise
