"""The entries, numbered for `fix` and `drop`."""

from crib_counter.game.apply import Step
from crib_counter.game.entries import WORKED_OUT
from crib_counter.game.history import History
from crib_counter.record.grammar import write_entry, write_points
from crib_counter.render.lines import Line, line
from crib_counter.scoring.play import Laid


def log_lines(history: History) -> list[Line]:
    rows = [line(("quiet", f"{n:3}  "), logged(step)) for n, step in enumerate(history.steps, 1)]
    return rows or [line("There are no entries yet.")]


def logged(step: Step) -> str:
    """An entry as it could be typed again, and whose cards and points it came to."""
    players = step.state.rules.players
    text = write_entry(step.entry, players)
    laid = [event for event in step.events if isinstance(event, Laid)]
    asides = [f"{laid[0].player}, {laid[0].count}"] if len(laid) == 1 else []
    if step.points and isinstance(step.entry, WORKED_OUT):
        asides.append(write_points(step.points, players))
    return f"{text}  ({'; '.join(asides)})" if asides else text
