"""The search of the play: our best reply to a careful opponent, over the hands they may hold.

It works on ranks alone, as bytes, which hash quickly. A holding is its ranks, rising. A pile is the
count, and then only those last ranks that could still join a pair or a run, so that many piles are
one. The tests check its points against the scorer's.

One card is chosen for all the hands that look alike from our side, so nothing hidden is used.
`passed` says that the other player has just been unable to lay. A player who then can't lay either
must have laid the last card, and takes the go.
"""

import gc
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple, TypeVar

from crib_counter.cards import ACE, RANKS, VALUES
from crib_counter.rules import FIFTEEN, FIFTEEN_POINTS, GO_POINTS, THIRTY_ONE, THIRTY_ONE_POINTS
from crib_counter.scoring.lay import is_run, points_for_alike

Pile = bytes
Holding = bytes
LikelyHands = list[tuple[Holding, float]]  # what the opponent may still hold, each with its weight
Pegging = tuple[int, ...]  # scores in the order they are pegged; the opponent's are negative
# An aim says what it is worth to us if the play goes this way, and the opponent had this holding.
Aim = Callable[[Pegging, Holding], float]
# What the opponent may hold: each holding as it is now, as it was at first, and its weight.
_Cases = list[tuple[Holding, Holding, float]]

NO_PILE: Pile = bytes(1)
US, THEM = 1, -1  # the signs of a Pegging
_FOR_COUNT = {FIFTEEN: FIFTEEN_POINTS, THIRTY_ONE: THIRTY_ONE_POINTS}
_CAUTION = 0.1  # what a careful player gives up for each point that any one rank could score back
K = TypeVar("K")
V = TypeVar("V")


class PileCard(NamedTuple):
    """A card laid on a pile. The one that a careful player prefers compares as the greatest."""

    appeal: float  # its points, less a share of what it offers
    rank: int
    points: int
    pile: Pile  # the pile that it leaves, which is NO_PILE at thirty-one


class _Answer(NamedTuple):
    """What a careful player does with a hand, on a pile."""

    rank: int  # the card laid, or 0 if none fits
    left: Holding
    points: int
    pile: Pile


class _Ending(NamedTuple):
    """The rest of a play."""

    pegs: Pegging
    net: int  # their sum


@contextmanager
def no_collection() -> Iterator[None]:
    """Pause the garbage collector. A search makes millions of small values, and keeps them."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def best_reply(pile: Pile, held: Holding, hands: LikelyHands, aim: Aim | None) -> dict[int, float]:
    """Return the mean worth of each rank that fits, if we then lay our other cards for the best.

    With no aim, the worth is our points less the opponent's. The three functions below call each
    other as the turn goes round. Each adds up the weighted worth of its `cases`, given the `pegs`
    that were scored on the way there.
    """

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
        if len(held) <= 1:  # we have no choice left to make
            rest, so_far = _endings(pile, held, passed), sum(pegs)
            if aim:
                return sum([w * aim(pegs + rest[hand].pegs, first) for hand, first, w in cases])
            return sum([w * (so_far + rest[hand].net) for hand, _, w in cases])
        replies: defaultdict[int, _Cases] = defaultdict(list)  # by the rank laid, or 0 for a go
        answers, total = _ANSWERS[pile], 0.0
        for hand, first, weight in cases:
            rank, left, _, _ = answers[hand]
            replies[rank].append((left, first, weight))
        for rank, alike in replies.items():
            if rank and (laid := lay_on(pile, rank)):
                total += our_turn(laid.pile, held, alike, (*pegs, -laid.points), False)
            elif passed:
                total += our_turn(NO_PILE, held, alike, (*pegs, -GO_POINTS), False)
            else:
                total += our_turn(pile, held, alike, pegs, True)
        return total

    whole = sum(weight for _, weight in hands)
    return each_lay(pile, held, [(hand, hand, weight / whole) for hand, weight in hands], ())


def play_out(pile: Pile, hand: Holding, other: Holding, side: int, passed: bool) -> Pegging:
    """Return the rest of the play between two careful players. `side` is in turn, with `hand`."""
    pegs: Pegging = ()
    while hand or other:
        rank, hand, points, pile = _ANSWERS[pile][hand]
        if rank:
            passed = False
            if points:
                pegs += (side * points,)
        elif passed:  # neither can lay, so this player takes the go
            pegs += (side * GO_POINTS,)
            pile, passed = NO_PILE, False
        else:
            passed = True
        hand, other, side = other, hand, -side
    if pile == NO_PILE:  # the last card made thirty-one
        return pegs
    laid_last = side if passed else -side
    return (*pegs, laid_last * GO_POINTS)


def careful(pile: Pile, hand: Holding) -> PileCard | None:
    """Return the card that takes most and offers least, and of equals the highest, if any fits."""
    rank = _ANSWERS[pile][hand].rank
    return lay_on(pile, rank) if rank else None


def replies_to(pile: Pile, hands: LikelyHands) -> tuple[dict[PileCard, float], float]:
    """Return the chance of each careful reply, and that of having cards but none that fits."""
    by_rank: defaultdict[int, float] = defaultdict(float)
    answers, whole = _ANSWERS[pile], sum([weight for _, weight in hands])
    for hand, weight in hands:
        if hand:
            by_rank[answers[hand].rank] += weight
    go = by_rank.pop(0, 0)
    replies = {laid: w / whole for rank, w in by_rank.items() if (laid := lay_on(pile, rank))}
    return replies, go / whole


class _Remembered(dict[K, V]):
    """A function's answers, by its one argument. Looking one up is far quicker than a call."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self._function = function

    def __missing__(self, key: K) -> V:
        found = self[key] = self._function(key)
        return found


def _answers_on(pile: Pile) -> dict[Holding, _Answer]:
    """Return what a careful player does on this pile, with each hand that is looked up."""

    def answer(hand: Holding) -> _Answer:
        fitting = [laid for rank in hand if (laid := lay_on(pile, rank))]
        if not fitting:
            return _Answer(0, hand, 0, pile)
        best = max(fitting)
        return _Answer(best.rank, without(hand, best.rank), best.points, best.pile)

    return _Remembered(answer)


_ANSWERS = _Remembered(_answers_on)


@cache
def _endings(pile: Pile, held: Holding, passed: bool) -> dict[Holding, _Ending]:
    """Return the rest of the play, for each hand of an opponent who is in turn."""

    def ending(hand: Holding) -> _Ending:
        pegs = play_out(pile, hand, held, THEM, passed)
        return _Ending(pegs, sum(pegs))

    return _Remembered(ending)


@cache
def lay_on(pile: Pile, rank: int) -> PileCard | None:
    """Return what comes of laying this rank on the pile, or None if it doesn't fit."""
    after = pile_after(pile, rank)
    if after is None:
        return None
    points = scorers(pile).get(rank, 0)
    return PileCard(points - _CAUTION * sum(scorers(after).values()), rank, points, after)


@cache
def pile_after(pile: Pile, rank: int) -> Pile | None:
    """Return the pile that this rank leaves, or None if it doesn't fit."""
    count = pile[0] + VALUES[rank]
    if count >= THIRTY_ONE:
        return NO_PILE if count == THIRTY_ONE else None
    for tail, needs in _tails(pile[1:], rank):
        if needs <= THIRTY_ONE - count:
            return bytes([count]) + tail
    return bytes([count])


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
    """Return each ending of the pile, once `rank` is laid, that could still join a pair or a run.

    The longest comes first. Each has the least room below thirty-one that it needs to score.
    """
    tail += bytes([rank])
    endings = []
    for start in range(len(tail)):
        ending = tail[start:]
        ranks = set(ending)
        if len(ranks) not in (1, len(ending)):
            continue  # a pair among other cards is neither all alike nor part of a run
        low, high = min(ranks), max(ranks)
        gaps = sum([VALUES[gap] for gap in range(low + 1, high) if gap not in ranks])
        # A run needs its gaps filled. With no gaps, the lowest card that could join it must fit.
        endings.append((ending, gaps or VALUES[max(low - 1, ACE)]))
    return endings
