"""Points that a player states, rather than crib counting them: pegged, set or claimed."""

from collections.abc import Iterator, Sequence

from crib_counter.cards import JACK
from crib_counter.errors import Refusal
from crib_counter.game.claims import Claim, penalties, points_pegged
from crib_counter.game.entries import Cut, Lay, Points, SetPeg, Show
from crib_counter.game.events import Event, PegSet, Remark, Ruled
from crib_counter.game.state import Award, Source, State, whose
from crib_counter.rules import HEELS_POINTS, NINETEEN, Rules


def peg_points(entry: Points, state: State) -> Iterator[Event | Award]:
    """Peg plain points, with a warning if they seem to repeat or replace a count."""
    seat, points, score = entry.seat, entry.points, state.score_of(entry.seat)
    if score + points < 0:
        player = state.rules.players[seat]
        raise Refusal(f"{player} is on {score}, and can't go back {-points}.", "Check the number.")
    yield Award(seat, points, "points")
    if points == NINETEEN:
        yield Remark("19 points were pegged.", "nineteen")
    if points <= 0:
        return
    if just_pegged(state) == (seat, points):
        yield Remark(f"The line before pegged {points} already.", "typed twice")
    elif state.deal.phase == "show" and seat in (*state.uncounted, state.deal.dealer):
        count, number = whose(state, seat, crib=seat not in state.uncounted), state.deal.number
        fact = f"Those are plain points: {count} is still to be counted in deal {number}."
        yield Remark(fact, "meant as a count")


def just_pegged(state: State) -> tuple[int, int] | None:
    """Return the seat and the points that the last entry's cards scored in this deal, if any."""
    deal, last = state.deal, state.last_entry
    if isinstance(last, Lay):
        return deal.play.laid[-1].seat, deal.play.laid[-1].points
    if isinstance(last, Cut) and last.card.rank == JACK:
        return deal.dealer, HEELS_POINTS
    if isinstance(last, Show) and deal.counts:
        return deal.counts[-1].seat, deal.counts[-1].points
    return None


def set_peg(entry: SetPeg, state: State) -> Iterator[Event]:
    if entry.hole > state.rules.target:
        mend = f"Give one from 0 to {state.rules.target}."
        raise Refusal(f"There is no hole {entry.hole}.", mend)
    yield PegSet(state.rules.side_of(entry.seat), state.score_of(entry.seat), entry.hole)


def rule_on(
    claim: Claim, seat: int, source: Source, rules: Rules, scores: Sequence[int]
) -> Iterator[Event | Award]:
    """Peg what a claim earns, and then any penalties. `scores` are the sides' before the claim."""
    yield Ruled(seat, claim)
    yield Award(seat, points_pegged(claim, rules), source)
    for penalty in penalties(claim, rules, seat, scores):
        yield Award(*penalty)
