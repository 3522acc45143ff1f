"""A game's entries as they could be typed again, and what a change to them has moved."""

from dataclasses import replace
from itertools import takewhile

from crib_counter.display.lines import Line, line, padded
from crib_counter.display.standing import peg_moves, result_lines, scores_text
from crib_counter.game.apply import Step
from crib_counter.game.doubts import standing_of
from crib_counter.game.entries import WORKED_OUT, Cut, Lay, Rematch
from crib_counter.game.history import History
from crib_counter.game.state import State, whose
from crib_counter.record.grammar import write_entry, write_points
from crib_counter.scoring.play import Laid

_WIDEST_LOG = 60


def logged(step: Step, in_doubt: bool = False) -> str:
    """Return an entry as it could be typed again, with whose card it was and what it pegged.

    While a card is `in_doubt`, those would only be guesses, so they are left out.
    """
    players = step.state.rules.players
    entry = replace(step.entry, guess=False) if isinstance(step.entry, Lay) else step.entry
    text = write_entry(entry, players)
    laid = [event for event in step.events if isinstance(event, Laid)]
    asides = [f"{laid[0].player}, {laid[0].count}"] if len(laid) == 1 else []
    if step.points and isinstance(step.entry, WORKED_OUT):
        asides.append(write_points(step.points, players))
    return f"{text}  ({'; '.join(asides)})" if asides and not in_doubt else text


def log_lines(history: History, every_game: bool, width: int) -> list[Line]:
    """Return the numbered entries, with a heading for each deal and the scores as they change."""
    if not history.steps:
        return [line("There are no entries yet.")]
    first = 1 if every_game else _first_of_game(history)
    lines = [] if first == 1 else [line("For the games before this one: log all", style="quiet")]
    standing, before, heading = standing_of(history), history.start, ""
    first_doubtful, deal_began = min(standing.doubtful_places, default=None), history.deal_began
    for number, step in enumerate(history.since(first), first):
        # A crib belongs to the deal that it ends, and a cut or a rematch to the one that it begins.
        state = step.state if isinstance(step.entry, Cut | Rematch) else before
        if _deal_heading(state) != heading:
            heading = _deal_heading(state)
            lines.append(line(heading, style="strong"))
        is_past_doubt = first_doubtful is not None and first_doubtful < _cards_laid(step)
        if number >= deal_began and is_past_doubt:
            lines.append(line(("quiet", f"{number:3}  "), logged(step, True), "  (in doubt)"))
        else:
            lines.append(_entry_line(number, step, before, min(width, _WIDEST_LOG)))
        before = step.state
    return [*lines, line(f"Now {scores_text(history.rules, standing.state.pegs)}.", style="strong")]


def _first_of_game(history: History) -> int:
    """Return the number of the first entry of the record's last game."""
    game = history.state.number
    own = list(takewhile(lambda step: step.state.number == game, reversed(history.steps)))
    return len(history.steps) - len(own) + 1


def _cards_laid(step: Step) -> int:
    return len(step.state.deal.play.laid)


def _deal_heading(state: State) -> str:
    start = f"Game {state.number}, deal" if state.in_match else "Deal"
    return f"{start} {state.deal.number}: {whose(state, state.deal.dealer, crib=True)}"


def _entry_line(number: int, step: Step, before: State, width: int) -> Line:
    """Return one entry of the log, with the scores at its right if it moved a peg."""
    text, scores = logged(step), ""
    if step.state.pegs != before.pegs and not isinstance(step.entry, Rematch):
        scores = "-".join(map(str, step.state.scores))
        text = padded(f"{text}  ", width - len(scores) - 5)
    return line(("quiet", f"{number:3}  "), text, ("strong", scores))


def pegs_moved(was: State, now: State, done: str) -> list[Line]:
    """Return what was `done`, then which pegs it moved, and the result if it won the game."""
    moves = peg_moves(was.rules, was.pegs, now.pegs)
    said = line(f"{done} ", ("strong", f"Pegs move: {moves}." if moves else "No pegs move."))
    return [said, *(result_lines(now) if now.winner is not None else [])]
