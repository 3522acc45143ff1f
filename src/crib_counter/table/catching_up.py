"""Giving up on a play that was keyed only in part, by asking what each player has pegged since.

Each answer counts from the score that is on the screen when it is asked for.
"""

from crib_counter.display.lines import Line
from crib_counter.errors import Illegal
from crib_counter.game.doubts import Standing
from crib_counter.game.draft import draft_of, rescored
from crib_counter.game.due import what_is_due
from crib_counter.game.entries import Points, SkipPlay
from crib_counter.game.state import Pegs, State
from crib_counter.replay.log import pegs_moved
from crib_counter.rules import BEST_HAND
from crib_counter.scoring.items import points_of
from crib_counter.table.questions import Ask, settled
from crib_counter.table.table import Table


def skip_play(table: Table, ask: Ask) -> list[Line]:
    """Settle any doubt, peg the points that the players say were missed, and go on to the show."""
    if what_is_due(table.state, every_card=True).what != "card":
        raise Illegal(
            "Tab skips the rest of the play, or takes a count's points. Key the cut first."
        )
    was = table.standing
    history = rescored(*settled(draft_of(table.history), ask, wholly=True))
    state = history.state
    missed = _ask_for_points(state, _pegs_to_count_from(was, state), ask)
    for entry in _in_order(missed, state, ask):
        if entry.points and history.state.winner is None:
            history = history.then(entry)
    if history.state.winner is None and history.state.deal.phase != "show":
        history = history.then(SkipPlay())
    table.change(history, "the skipped play")
    return pegs_moved(was.state, history.state, "The rest of the play is skipped.")


def _pegs_to_count_from(was: Standing, state: State) -> tuple[Pegs, ...]:
    """Return the pegs to show while points are asked for. `state` has every doubt settled.

    Settling a doubt may show that the last card took a go. That go hasn't been called, so its
    player will count it among the points pegged since, and it is left off the screen.
    """
    pegs, laid = list(state.pegs), state.deal.play.laid
    if laid:
        side = state.rules.side_of(laid[-1].seat)
        uncalled = laid[-1].points - points_of(was.items_of(len(laid) - 1))
        hole = max(pegs[side].score - uncalled, was.state.pegs[side].score)
        if hole < pegs[side].score:
            pegs[side] = pegs[side].moved_to(hole)
    return tuple(pegs)


def _ask_for_points(state: State, shown: tuple[Pegs, ...], ask: Ask) -> list[Points]:
    """Ask what each player has pegged beyond the score shown. Return what the cards don't give."""
    rules, missed = state.rules, []
    off_screen = [state.pegs[side].score - shown[side].score for side in rules.sides]
    for seat in state.uncounted:
        name, side = rules.players[seat], rules.side_of(seat)
        subject = (
            f"The screen has {rules.side_name(side)} on {shown[side].score}. "
            f"How many more has {name} pegged?"
        )
        points = ask("points", f"{name}'s points", subject, counted_from=shown)
        if points > BEST_HAND:
            raise Illegal(f"{points} is too many for one play. Press Backspace, and key it again.")
        pegged_already = min(points, off_screen[side])
        off_screen[side] -= pegged_already
        missed.append(Points(seat, points - pegged_already))
    return missed


def _in_order(missed: list[Points], state: State, ask: Ask) -> list[Points]:
    """Put the points of whoever went out last, and stop all others short of the game hole."""
    rules = state.rules
    needs = [rules.target - score for score in state.scores]
    winner = _side_that_went_out(missed, state, ask)
    losers = []
    for each in missed:
        side = rules.side_of(each.seat)
        if side != winner:
            losers.append(Points(each.seat, min(each.points, needs[side] - 1)))
            needs[side] -= losers[-1].points
    return losers + [each for each in missed if rules.side_of(each.seat) == winner]


def _side_that_went_out(missed: list[Points], state: State, ask: Ask) -> int | None:
    """Return the side that these points take to the game hole. If several, ask which was first."""
    rules, scores = state.rules, list(state.scores)
    for each in missed:
        scores[rules.side_of(each.seat)] += each.points
    out = [side for side in rules.sides if scores[side] >= rules.target]
    why = "Those points take more than one side out, so their order decides the game."
    for side in out[:-1]:
        if ask("fact", f"Did {rules.side_name(side)} go out first", why):
            return side
    return out[-1] if out else None
