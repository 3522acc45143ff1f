"""Moving a peg by hand, with no cards to check it against."""

from crib_counter.cards import JACK
from crib_counter.errors import Illegal
from crib_counter.game.draft import Draft, with_side
from crib_counter.game.entries import Cut, Lay, Peg, SetPeg, Show
from crib_counter.game.events import Note
from crib_counter.game.state import State
from crib_counter.rules import HEELS_POINTS, NINETEEN


def peg_points(draft: Draft, entry: Peg) -> None:
    state = draft.state
    name, score = state.rules.players[entry.seat], state.score_of(entry.seat)
    if score + entry.points < 0:
        raise Illegal(f"{name} is on {score}, and can't go back {-entry.points}. Check the number.")
    draft.peg(entry.seat, entry.points, "points")
    if entry.points == NINETEEN:
        draft.warn(f"{NINETEEN} points were pegged. If that was a hand of nothing, type undo.")
    if entry.points <= 0:
        return
    deal = state.deal
    if just_pegged(state) == (entry.seat, entry.points):
        draft.warn(f"The line before pegged {entry.points} already. If this repeats it, type undo.")
    elif (deal.play.over or deal.counts) and entry.seat in (*state.uncounted, deal.dealer):
        owed = state.whose(entry.seat, crib=entry.seat not in state.uncounted)
        draft.warn(f"Those are plain points: {owed} is still to be counted in deal {deal.number}.")


def just_pegged(state: State) -> tuple[int, int] | None:
    """The seat and points that the last entry's cards came to, within this deal."""
    deal, last = state.deal, state.last_entry
    if isinstance(last, Lay):
        return deal.play.laid[-1].seat, deal.play.laid[-1].points
    if isinstance(last, Cut) and last.card.rank == JACK:
        return deal.dealer, HEELS_POINTS
    if isinstance(last, Show) and deal.counts:
        return deal.counts[-1].seat, deal.counts[-1].points
    return None


def set_peg(draft: Draft, entry: SetPeg) -> None:
    state = draft.state
    if entry.hole > state.rules.target:
        raise Illegal(f"There is no hole {entry.hole}. Give one from 0 to {state.rules.target}.")
    side = state.rules.side_of(entry.seat)
    name = state.rules.side_name(side)
    draft.tell(Note(f"{name}: set from {state.score_of(entry.seat)} to {entry.hole}."))
    draft.move_peg(entry.seat, entry.hole)
    draft.change_deal(pegs_before=with_side(state.deal.pegs_before, side, draft.state.pegs[side]))
