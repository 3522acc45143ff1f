"""The search of the play: our best reply to a careful opponent, over the hands they may hold.

It works on ranks alone, as bytes, which hash quickly. A holding is its ranks, rising. A pile is the
count, and then only those last ranks that could still join a pair or a run, so that many piles are
one. The tests check its points against the scorer's.

One card is chosen for all the hands that look alike from our side, so nothing hidden is used.
`passed` says that the other player has just been unable to lay. A player who then can't lay either
must have laid the last card, and takes the go.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from crib_counter.cards import RANKS, VALUES
from crib_counter.rules import FIFTEEN, FIFTEEN_POINTS, GO_POINTS, THIRTY_ONE, THIRTY_ONE_POINTS
from crib_counter.scoring.lay import is_run, points_for_alike

Pile = bytes
Holding = bytes
LikelyHands = list[tuple[Holding, float]]  # what the opponent may still hold, each with its weight
Pegging = tuple[int, ...]  # scores in the order they are pegged; the opponent's are negative
# An aim says what it is worth to us if the play goes this way, and the opponent had this holding.
Aim = Callable[[Pegging, Holding], float]
_Cases = list[tuple[Holding, Holding, float]]  # a holding now, the same at first, and its weight

NO_PILE: Pile = bytes(1)
US, THEM = 1, -1  # the signs of a Pegging
_FOR_COUNT = {FIFTEEN: FIFTEEN_POINTS, THIRTY_ONE: THIRTY_ONE_POINTS}
_CAUTION = 0.1  # what a careful player gives up for each point that any one rank could score back
_REMEMBERED = 1 << 16  # this is enough for the widest search, a lead from four low cards


class PileCard(NamedTuple):
    """A card laid on a pile. The one that a careful player prefers compares as the greatest."""

    appeal: float  # its points, less a share of what it offers
    rank: int
    points: int
    pile: Pile  # the pile that it leaves, which is NO_PILE at thirty-one


def best_reply(pile: Pile, held: Holding, hands: LikelyHands, aim: Aim) -> dict[int, float]:
    """Return the mean worth of each rank that fits, if we then lay our other cards for the best."""

    def each_lay(pile: Pile, held: Holding, cases: _Cases, pegs: Pegging) -> dict[int, float]:
        return {
            rank: their_turn(laid.pile, without(held, rank), cases, (*pegs, laid.points), False)
            for rank in set(held)
            if (laid := lay_on(pile, rank))
        }

    def our_turn(pile: Pile, held: Holding, cases: _Cases, pegs: Pegging, passed: bool) -> float:
        if worths := each_lay(pile, held, cases, pegs):
            return max(worths.values())
        if not passed:
            return their_turn(pile, held, cases, pegs, True)
        return their_turn(NO_PILE, held, cases, (*pegs, GO_POINTS), False)

    def their_turn(pile: Pile, held: Holding, cases: _Cases, pegs: Pegging, passed: bool) -> float:
        total = 0.0
        if len(held) <= 1:  # we have no choice left to make
            for hand, first, weight in cases:
                total += weight * aim(pegs + play_out(pile, hand, held, THEM, passed), first)
            return total
        replies: dict[PileCard | None, _Cases] = {}
        for hand, first, weight in cases:
            laid = careful(pile, hand)
            left = without(hand, laid.rank) if laid else hand
            replies.setdefault(laid, []).append((left, first, weight))
        for laid, alike in replies.items():
            if laid:
                total += our_turn(laid.pile, held, alike, (*pegs, -laid.points), False)
            elif passed:
                total += our_turn(NO_PILE, held, alike, (*pegs, -GO_POINTS), False)
            else:
                total += our_turn(pile, held, alike, pegs, True)
        return total

    whole = sum(weight for _, weight in hands)
    return each_lay(pile, held, [(hand, hand, weight / whole) for hand, weight in hands], ())


@lru_cache(_REMEMBERED)
def play_out(pile: Pile, hand: Holding, other: Holding, side: int, passed: bool) -> Pegging:
    """Return the rest of the play between two careful players. `side` is in turn, with `hand`."""
    if laid := careful(pile, hand):
        later = play_out(laid.pile, other, without(hand, laid.rank), -side, False)
        return (side * laid.points, *later) if laid.points else later
    if not passed:
        return play_out(pile, other, hand, -side, True)
    if pile == NO_PILE:
        return ()
    return (side * GO_POINTS, *play_out(NO_PILE, other, hand, -side, False))


@lru_cache(_REMEMBERED)
def careful(pile: Pile, hand: Holding) -> PileCard | None:
    """Return the card that takes most and offers least, and of equals the highest, if any fits."""
    best = None
    for rank in hand:
        laid = lay_on(pile, rank)
        if laid and (not best or laid > best):
            best = laid
    return best


@cache
def lay_on(pile: Pile, rank: int) -> PileCard | None:
    """Return what comes of laying this rank on the pile, or None if it doesn't fit."""
    count = pile[0] + VALUES[rank]
    if count > THIRTY_ONE:
        return None
    points, after = scorers(pile).get(rank, 0), NO_PILE
    if count < THIRTY_ONE:
        room = THIRTY_ONE - count
        tail = next(tail for tail, needs in _tails(pile[1:], rank) if needs <= room)
        after = bytes([count]) + tail
    return PileCard(points - _CAUTION * sum(scorers(after).values()), rank, points, after)


@cache
def scorers(pile: Pile) -> dict[int, int]:
    """Return the ranks that would score on this pile, with their points."""
    count = pile[0]
    found = {rank: points for rank in RANKS if (points := _FOR_COUNT.get(count + VALUES[rank]))}
    for rank, points in _by_tail(pile[1:]).items():
        if count + VALUES[rank] <= THIRTY_ONE:
            found[rank] = found.get(rank, 0) + points
    return found


@cache
def without(hand: Holding, rank: int) -> Holding:
    return hand.replace(bytes([rank]), b"", 1)


@cache
def _by_tail(tail: bytes) -> dict[int, int]:
    """Return the ranks that would make a pair or a run on these last ones, with their points."""
    if not tail:
        return {}
    alike = len(tail) - len(tail.rstrip(tail[-1:]))
    found = {tail[-1]: points_for_alike(alike + 1)}
    for length in range(2, len(tail) + 1):
        last = tail[-length:]
        if max(last) - min(last) <= length:
            near = (rank for rank in range(min(last) - 1, max(last) + 2) if rank in RANKS)
            found |= {rank: length + 1 for rank in near if is_run((*last, rank))}
    return found


@cache
def _tails(tail: bytes, rank: int) -> list[tuple[bytes, int]]:
    """Return the endings that could score after `rank`, longest first, and the room each needs."""
    tail += bytes([rank])
    endings = []
    for start in range(len(tail)):
        ending = tail[start:]
        if len(ranks := set(ending)) in (1, len(ending)):
            gaps = [VALUES[gap] for gap in range(min(ranks), max(ranks)) if gap not in ranks]
            endings.append((ending, sum(gaps) if gaps else VALUES[max(min(ranks) - 1, 1)]))
    return [*endings, (b"", 0)]
