"""Every game in the saved records, one at a time."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from crib_counter.errors import CribError
from crib_counter.game.chain import Chain
from crib_counter.game.state import State
from crib_counter.record.file import load


class SavedGame(NamedTuple):
    file: Path
    date: datetime
    changed: float  # when the file was last written
    game: State

    @property
    def when(self) -> tuple[datetime, float, int]:
        """For sorting, oldest first."""
        return self.date.replace(tzinfo=None), self.changed, self.game.number

    def result_only(self) -> "SavedGame":
        """Small enough to keep thousands of."""
        deal = replace(self.game.deal, counts=(), awards=(), claims=())
        return self._replace(game=replace(self.game, deal=deal, deals=Chain()))


def games_in(paths: Iterable[str], skipped: Callable[[str], None]) -> Iterator[SavedGame]:
    """A record that can't be read is named to `skipped`, and the rest go on."""
    for path in map(Path, paths):
        try:
            games, changed = load(path).history.games, path.stat().st_mtime
        except (CribError, OSError) as error:
            skipped(str(error))
            continue
        for game in games:
            date = game.date or datetime.fromtimestamp(int(changed))
            yield SavedGame(path, date, changed, game)
