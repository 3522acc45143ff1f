"""The best reply to a careful opponent, over the hands that the opponent may hold.

One card is chosen for all the hands that look alike from our side, so nothing hidden is used.
`passed` says that the other player has just been unable to lay. Whoever then can't lay either
laid the last card, and takes the go.
"""

from functools import lru_cache

from crib_counter.coach.piles import NO_PILE, Holding, Pile, PileCard, step, without
from crib_counter.rules import GO_POINTS

# What the opponent may still hold, each hand with its weight.
LikelyHands = list[tuple[Holding, float]]
_MOST_HANDS = 700  # only a lead faces more; the likeliest of its 1,820 are nine cases in ten
_REMEMBERED = 1 << 16  # enough for the widest search, a lead from four low cards


def nets(pile: Pile, held: Holding, hands: LikelyHands) -> dict[int, float]:
    """For each rank that fits, our points less theirs to the end of the play."""
    hands = sorted(hands, key=lambda hand: -round(hand[1], 12))[:_MOST_HANDS]
    weight = sum([weight for _, weight in hands])
    return {rank: total / weight for rank, total in _totals(pile, held, hands).items()}


def _totals(pile: Pile, held: Holding, hands: LikelyHands) -> dict[int, float]:
    weight = sum([weight for _, weight in hands])
    return {
        rank: laid.points * weight + _their_turn(laid.pile, without(held, rank), hands, False)
        for rank in set(held)
        if (laid := step(pile, rank))
    }


@lru_cache(_REMEMBERED)
def careful(pile: Pile, hand: Holding) -> PileCard | None:
    """The card that takes most and offers least, and of equals the highest."""
    best = None
    for rank in hand:
        laid = step(pile, rank)
        if laid and (not best or laid > best):
            best = laid
    return best


def _our_turn(pile: Pile, held: Holding, hands: LikelyHands, passed: bool) -> float:
    if choices := _totals(pile, held, hands):
        return max(choices.values())
    if not passed:
        return _their_turn(pile, held, hands, True)
    return GO_POINTS * sum([w for _, w in hands]) + _their_turn(NO_PILE, held, hands, False)


def _their_turn(pile: Pile, held: Holding, hands: LikelyHands, passed: bool) -> float:
    if len(held) <= 1:
        return -sum([weight * _play_out(pile, hand, held, passed) for hand, weight in hands])
    total = 0.0
    stuck: LikelyHands = []
    replies: dict[PileCard, LikelyHands] = {}
    for hand, weight in hands:
        if laid := careful(pile, hand):
            replies.setdefault(laid, []).append((without(hand, laid.rank), weight))
            total -= laid.points * weight
        else:
            stuck.append((hand, weight))
    for laid, left in replies.items():
        total += _our_turn(laid.pile, held, left, False)
    if stuck and passed:
        total += _our_turn(NO_PILE, held, stuck, False) - GO_POINTS * sum([w for _, w in stuck])
    elif stuck:
        total += _our_turn(pile, held, stuck, True)
    return total


@lru_cache(_REMEMBERED)
def _play_out(pile: Pile, hand: Holding, other: Holding, passed: bool) -> int:
    """The net for the player in turn, once we have no choice left to make."""
    if laid := careful(pile, hand):
        return laid.points - _play_out(laid.pile, other, without(hand, laid.rank), False)
    if not passed:
        return -_play_out(pile, other, hand, True)
    return 0 if pile == NO_PILE else GO_POINTS - _play_out(NO_PILE, other, hand, False)
