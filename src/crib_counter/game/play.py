"""The play within a game: pegging what the one engine says, and ruling on claims."""

from collections.abc import Iterator, Sequence
from functools import partial

from crib_counter.cards import Card, check_pack
from crib_counter.game.events import Event, Part, Played
from crib_counter.game.points import rule_on
from crib_counter.game.refusals import ShowBegun
from crib_counter.game.state import Award, State
from crib_counter.referee.claims import Claim
from crib_counter.scoring.play import GoPoint, Laid, Move, make_moves


def lay_parts(state: State, moves: Sequence[Move]) -> list[Part]:
    if state.deal.counts and any(isinstance(move.what, Card) for move in moves):
        raise ShowBegun
    return [partial(make_move, group) for group in _claim_groups(moves)]


def make_move(group: Sequence[Move], state: State) -> Iterator[Event | Award]:
    """One move. A claim covers its card, and a go that the rest of the group then earns it."""
    play, calls = make_moves(state.deal.play, group)
    what, _, claim = group[0]
    if isinstance(what, Card):
        check_pack([what], state.seen())
    yield Played(play)
    claimed, score = False, [pegs.score for pegs in state.pegs]
    for call in calls:
        if claim is not None and isinstance(call, Laid):
            claimed = True
            yield play.laid[-1]
            hole = score[state.rules.side_of(call.seat)]
            yield from rule_on(Claim(play.laid, claim), call.seat, "play", state.rules, hole)
        elif not (claimed and isinstance(call, GoPoint)):
            yield call
            if isinstance(call, Laid | GoPoint):
                points = call.points if isinstance(call, Laid) else call.item.points
                score[state.rules.side_of(call.seat)] += points
                yield Award(call.seat, points, "play")


def _claim_groups(moves: Sequence[Move]) -> Iterator[list[Move]]:
    """Each move alone, except that a claimed card keeps the gos that follow it."""
    group: list[Move] = []
    for move in moves:
        if group and (group[0].claim is None or isinstance(move.what, Card)):
            yield group
            group = []
        group.append(move)
    yield group
