"""Which game plain `resume` goes on with."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from crib_counter.errors import FileProblem
from crib_counter.game.results import is_finished
from crib_counter.notation.names import folded
from crib_counter.record.contents import FINISHED
from crib_counter.record.file import load
from crib_counter.record.folder import saved_games

_FINISHED = f"\n{FINISHED}\n".encode()


def latest_unfinished(wanted: Callable[[Path, FileProblem], bool]) -> Path:
    """`wanted` says whether to stop at a record that can't be read, or to go on past it.

    A game started from habit, with nothing in it, doesn't hide the same players' real one.
    """
    empty: tuple[Path, set[str]] | None = None
    for path in _maybe_unfinished():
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


def _maybe_unfinished() -> Iterator[Path]:
    """The records that don't say they are finished, the last changed first."""
    for path in saved_games():
        with suppress(OSError), open(path, "rb", buffering=0) as file:
            file.seek(-len(_FINISHED), os.SEEK_END)
            if file.read() == _FINISHED:
                continue
        yield Path(path)
