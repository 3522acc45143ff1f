"""What `history` and `stats` share."""

from collections.abc import Iterator

from crib_counter.record import folder
from crib_counter.render import output
from crib_counter.stats.summary import SavedGame, games_in

NO_GAMES = "There are no saved games{}. Start one: crib game Ann Bob"


def read_games(damaged: list[str]) -> Iterator[SavedGame]:
    yield from games_in(output.with_progress(folder.saved_games(), "Reading games"), damaged.append)
    for fault in damaged:
        output.complain(f"Not counted: {fault}")
