"""The sole right to write a game. It is a hidden file beside the game, there while it is held."""

import os
import warnings
from contextlib import suppress
from pathlib import Path

from crib_counter.errors import FileProblem
from crib_counter.files import NO_LOCKS

PATIENCE = 0.1  # seconds: enough for another crib to finish clearing this lock away


class InUse(FileProblem):
    """Another crib has this game open, or its name is taken."""


class Lock:
    """One game's lock. The system frees it if the process dies."""

    def __init__(self, game: Path) -> None:
        from filelock import FileLock  # this is slow to import, and only saving needs it

        self._game, self._path = game, lock_path(game)
        self._lock = FileLock(self._path)

    def hold(self, patience: float = PATIENCE) -> None:
        """Take the lock, or take it again if its file has been deleted."""
        if self._lock.is_locked and os.path.exists(self._path):
            return
        self._lock.release()
        try:
            with warnings.catch_warnings(action="ignore"):  # filelock warns of drives with no flock
                self._lock.acquire(patience)
        except TimeoutError:
            raise InUse(
                f"{self._game} is open in another crib. Use that one, or quit it first."
            ) from None
        except OSError as error:
            if error.errno not in NO_LOCKS:
                raise
            with suppress(OSError):
                self._path.unlink()
            raise FileProblem(
                f"Not saved: the drive of {self._game} can't lock files. "
                "Keep games on another, with CRIB_HOME or --save FILE."
            ) from None

    def release(self) -> None:
        self._lock.release()


def clear_lock(game: Path) -> None:
    """Remove a game's lock file, unless a crib has it.

    It is removed only while held. Whoever opened it before that, and locks it after, is told by
    filelock that it has gone, and tries again. On Windows filelock removes it at the release.
    """
    if os.path.exists(path := lock_path(game)):
        lock = Lock(game)
        with suppress(OSError, FileProblem):
            lock.hold(patience=0)
            path.unlink()
        lock.release()


def lock_path(game: Path) -> Path:
    return game.parent / f".{game.name}.lock"
