"""The play on ranks alone, fast enough to search. The tests hold it to the one scorer.

Piles and hands are bytes, which hash once. A hand is its ranks, rising. A pile is the count and
then only those last ranks that could still join a pair or a run, so that many piles are one.
"""

from functools import cache
from typing import NamedTuple

from crib_counter.cards import RANKS, VALUES
from crib_counter.rules import FIFTEEN, FIFTEEN_POINTS, THIRTY_ONE, THIRTY_ONE_POINTS
from crib_counter.scoring.lay import is_run, points_for_alike

Pile = bytes
Holding = bytes
NO_PILE: Pile = bytes(1)
_FOR_COUNT = {FIFTEEN: FIFTEEN_POINTS, THIRTY_ONE: THIRTY_ONE_POINTS}
_CAUTION = 0.1  # what a careful player gives up for each point that any one rank could score back


class PileCard(NamedTuple):
    """One card laid. Of several, a careful player takes the greatest."""

    appeal: float  # its points, less a share of what it offers
    rank: int
    points: int
    pile: Pile  # afterwards; NO_PILE at thirty-one


@cache
def step(pile: Pile, rank: int) -> PileCard | None:
    """None if the card doesn't fit."""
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
    """The ranks that would score on this pile, with their points."""
    count = pile[0]
    found = dict(_by_count(count))
    for rank, points in _by_tail(pile[1:]).items():
        if count + VALUES[rank] <= THIRTY_ONE:
            found[rank] = found.get(rank, 0) + points
    return found


@cache
def without(hand: Holding, rank: int) -> Holding:
    return hand.replace(bytes([rank]), b"", 1)


@cache
def _by_count(count: int) -> dict[int, int]:
    return {rank: points for rank in RANKS if (points := _FOR_COUNT.get(count + VALUES[rank]))}


@cache
def _by_tail(tail: bytes) -> dict[int, int]:
    if not tail:
        return {}
    found = {tail[-1]: points_for_alike(len(tail) - len(tail.rstrip(tail[-1:])) + 1)}
    for length in range(2, len(tail) + 1):
        last = tail[-length:]
        if max(last) - min(last) <= length:
            near = (rank for rank in range(min(last) - 1, max(last) + 2) if rank in RANKS)
            found |= {rank: length + 1 for rank in near if is_run((*last, rank))}
    return found


@cache
def _tails(tail: bytes, rank: int) -> list[tuple[bytes, int]]:
    """The endings worth keeping once `rank` is laid, longest first, and the room each needs."""
    tail += bytes([rank])
    endings = []
    for start in range(len(tail)):
        ending = tail[start:]
        if len(ranks := set(ending)) in (1, len(ending)):
            gaps = [VALUES[gap] for gap in range(min(ranks), max(ranks)) if gap not in ranks]
            endings.append((ending, sum(gaps) if gaps else VALUES[max(min(ranks) - 1, 1)]))
    return [*endings, (b"", 0)]
