"""The game that GAME stands for, opened to be looked at."""

from crib_counter.cli.book import Picked, find_game
from crib_counter.cli.game_file import with_way_on
from crib_counter.errors import FileProblem
from crib_counter.game.chain import chain_of
from crib_counter.game.history import History
from crib_counter.record.contents import Damaged
from crib_counter.record.file import load
from crib_counter.text import counted


def open_game(name: str | None) -> tuple[Picked, History]:
    """All of a record, or only the game that was picked from it."""
    picked = find_game(name)
    try:
        return picked, part_picked(load(picked.path).history, picked)
    except Damaged as damage:
        raise with_way_on(damage, picked.path) from None


def part_picked(history: History, picked: Picked) -> History:
    if picked.number is None:
        return history
    if not 1 <= picked.number <= history.state.number:
        raise FileProblem(
            f"{picked.path.name} has {counted(history.state.number, 'game')}, "
            f"and no game {picked.number}. Count them from 1."
        )
    steps = [step for step in history.steps if step.state.number == picked.number]
    start = history.start if picked.number == 1 else steps.pop(0).state  # after its rematch
    return History(start, chain_of(steps))
