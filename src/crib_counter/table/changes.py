"""Making a new history the game, and telling the players what that adds."""

from crib_counter.display.lines import Line, line
from crib_counter.display.standing import peg_moves
from crib_counter.game.apply import Step
from crib_counter.game.doubts import Standing
from crib_counter.game.draft import Draft, rescored, spare_cards
from crib_counter.game.entries import Lay, Points, SetPeg, Show
from crib_counter.game.history import History
from crib_counter.replay.doubtful_play import (
    certain_calls,
    redealt_from,
    settled_cards,
    without_guesses,
)
from crib_counter.replay.log import logged, pegs_moved
from crib_counter.replay.narration import step_lines
from crib_counter.scoring.play import GO
from crib_counter.table.questions import Ask, settled, with_count
from crib_counter.table.table import Table


def take(table: Table, history: History, before: History | None = None) -> list[Line]:
    """Make this history the game, and tell of the steps that it adds.

    If the deal so far has been read afresh, `before` is that reading, without the new steps.
    """
    was, keyed = table.standing, table.keyed
    steps = history.since(len((before or table.history).steps) + 1)
    now = table.standing_after(history)
    table.change(history, ", ".join(logged(step, in_doubt=bool(now.readings)) for step in steps))
    only_pegs_moved = all(isinstance(step.entry, Points | SetPeg) for step in steps)
    if only_pegs_moved and history.state.winner is None:
        table.set_keyed(keyed.let_go())  # the count that was being keyed is still due
    if now.readings:
        return _lines_in_doubt(was, now, steps, table.by_keys)
    steps = [redealt_from(was, step) for step in steps]
    said = [each for step in steps for each in step_lines(step, by_keys=table.by_keys)]
    if before is None:
        return said
    if news := settled_cards(was, Standing.without_doubt(before.state)):
        return [*pegs_moved(was.state, before.state, news), *said]
    return said


def _lines_in_doubt(was: Standing, now: Standing, steps: list[Step], by_keys: bool) -> list[Line]:
    """Return what is certain of some steps, after which a card is still in doubt."""
    lines = []
    if news := settled_cards(was, now):
        lines.append(line(news))
    if any(isinstance(step.entry, Lay) and step.entry.moves[-1].what == GO for step in steps):
        lines.append(line("Someone: go"))
    lines += certain_calls(was, now)
    for step in steps:
        lines += step_lines(without_guesses(step), by_keys=by_keys)
    if moves := peg_moves(now.state.rules, was.state.pegs, now.state.pegs):
        lines.append(line(f"Pegs move: {moves}.", style="strong"))
    return lines or [line("No pegs move.")]


def take_draft(table: Table, draft: Draft, ask: Ask | None) -> list[Line]:
    """Make a draft the game's deal, and tell of its last entry, which is new."""
    last, number, _ = draft.pieces[-1]
    draft, readings = settled(draft, ask, wholly=ask is not None and _needs_certainty(draft))
    earlier = tuple(piece for piece in draft.pieces if piece.number != number)
    before = rescored(draft._replace(pieces=earlier), readings)
    if isinstance(last, Show) and before.state.winner is None:
        return take(table, with_count(before, last, ask), before)
    said = take(table, rescored(draft, readings), before)
    table.key_again(spare_cards(draft, readings[0]))
    return said


def _needs_certainty(draft: Draft) -> bool:
    """Return whether a draft's last entry makes sense only once every card's player is known.

    The verdict on a claim must name the claimant, and a peg can go back only from a known hole.
    """
    last, number, _ = draft.pieces[-1]
    new = draft._replace(pieces=tuple(piece for piece in draft.pieces if piece.number == number))
    return new.has_claims or (isinstance(last, Points) and last.points < 0)


def take_answer(table: Table, history: History) -> list[Line]:
    """Make the game a history that differs only in who laid what, and tell what is now certain."""
    was = table.standing
    table.change(history, "the answer about a doubtful card")
    news = settled_cards(was, table.standing)
    return pegs_moved(was.state, table.standing.state, news) if news else []
