"""What the opponent may still hold, going by all that the player in turn can know."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb, exp

from crib_counter.cards import RANK_LETTERS, RANKS, SUITS, TEN, VALUES
from crib_counter.coach import search
from crib_counter.coach.search import NO_PILE, Holding, LikelyHands, Pile, PileCard, lay_on
from crib_counter.data import data_csv
from crib_counter.rules import FIFTEEN, SIX_CARD, THIRTY_ONE
from crib_counter.scoring.play import Play

_ODD_KEEP = 0.3  # this is added to each figure in keeps.csv, as people keep flushes and make slips
_ODD_LAY = 0.003  # the least chance of any card, however bad it looks
_SLACK = 0.4  # a loose player lays a card that looks this many points worse e times less often
_STYLES = (0.2, 0.3, 0.5)  # the shares of opponents who are careful, go by rule of thumb, are loose
_TEN_SCORES = (FIFTEEN - TEN, THIRTY_ONE - TEN)


def piles_of(play: Play) -> list[Pile]:
    """Return the pile that each card was laid on, and then the present one."""
    piles, pile = [], NO_PILE
    for laid in play.laid:
        piles.append(NO_PILE if laid.is_lead else pile)
        made = lay_on(piles[-1], laid.card.rank)
        pile = made.pile if made else NO_PILE
    return [*piles, pile if play.count else NO_PILE]


def dealer_is_next(play: Play) -> bool:
    """Return whether the player in turn is the dealer, who never lays the first card."""
    return bool(play.laid) and play.laid[0].seat != play.turn


def lowest_go(play: Play) -> int:
    """Return the lowest count at which the player who isn't in turn has said go, or else 31."""
    return min((go.count for go in play.gos if go.seat != play.turn), default=THIRTY_ONE)


def likely_hands(play: Play, known: Iterable[int]) -> LikelyHands:
    """Return what the opponent may have left. `known` has our own ranks, and the starter's."""
    out = [*known, *(laid.card.rank for laid in play.laid)]
    made = zip(piles_of(play), play.laid, strict=False)
    lays = [(pile, laid.card.rank) for pile, laid in made if laid.seat != play.turn]
    return weigh_hands(out, not dealer_is_next(play), lays, lowest_go(play))


def weigh_hands(
    out: Sequence[int], dealer: bool, lays: Sequence[tuple[Pile, int]] = (), go: int = THIRTY_ONE
) -> LikelyHands:
    """Return what the dealer, or pone, may hold once the ranks `out` are gone from the pack.

    A hand is as likely as it is to be dealt, kept, and laid as `lays` were; the weights add up to
    1. `go` is the lowest count at which the player said go, which rules out every card that fitted.
    """
    left = {rank: len(SUITS) - out.count(rank) for rank in RANKS}
    shown, keeps = [rank for _, rank in lays], _keeps(dealer)
    hands: LikelyHands = []
    for rest, copies in _holdings(SIX_CARD.kept - len(shown), go):
        weight = 1.0
        for rank, many in copies:
            weight *= comb(left[rank], many)
        if weight:
            whole = bytes(sorted((*rest, *shown))) if shown else rest
            hands.append((rest, weight * keeps[whole] * _chance_of_lays(lays, whole)))
    total = sum(weight for _, weight in hands)
    return [(hand, weight / total) for hand, weight in hands]


@cache
def _holdings(size: int, go: int) -> list[tuple[Holding, list[tuple[int, int]]]]:
    """Return each hand that could have said go at the count `go`, with its ranks tallied."""
    ranks = [rank for rank in RANKS if go + VALUES[rank] > THIRTY_ONE]
    every = map(bytes, combinations_with_replacement(ranks, size))
    return [(hand, [(rank, hand.count(rank)) for rank in set(hand)]) for hand in every]


def evenly_spaced(hands: LikelyHands, most: int) -> LikelyHands:
    """Return at most this many hands to stand for them all, taken at even steps of their weight."""
    if len(hands) <= most:
        return hands
    taken, so_far = [], 0.0
    for hand, weight in hands:
        if steps := round((so_far + weight) * most) - round(so_far * most):
            taken.append((hand, steps / most))
        so_far += weight
    return taken


def _chance_of_lays(lays: Sequence[tuple[Pile, int]], hand: Holding) -> float:
    """Return the chance that a player with this hand, who keeps to one style, lays these cards."""
    careful, by_thumb, loose = _STYLES
    for pile, rank in lays:
        if_careful, if_by_thumb, if_loose = _chance_by_style(pile, hand, rank)
        careful *= if_careful
        by_thumb *= if_by_thumb
        loose *= if_loose
        hand = search.without(hand, rank)
    return careful + by_thumb + loose


@lru_cache(1 << 16)
def _chance_by_style(pile: Pile, hand: Holding, rank: int) -> tuple[float, float, float]:
    """Return the chance that a player of each style lays this rank from this hand."""
    fitting = {each: laid for each in hand if (laid := lay_on(pile, each))}
    careful = 1 if fitting[rank] == search.careful(pile, hand) else 0
    by_thumb = 1 if fitting[rank] == max(fitting.values(), key=_rule_of_thumb) else 0
    pulls = {each: exp(laid.appeal / _SLACK) for each, laid in fitting.items()}
    loose = pulls[rank] / sum(pulls.values())
    return _ODD_LAY + careful, _ODD_LAY + by_thumb, _ODD_LAY + loose


def _rule_of_thumb(laid: PileCard) -> tuple[int, bool, int]:
    """Rank a card as many people do: take points, leave neither 5 nor 21, and lay the highest."""
    return laid.points, laid.pile[0] not in _TEN_SCORES, laid.rank


@cache
def _keeps(dealer: bool) -> dict[Holding, float]:
    """Return how readily the dealer, or pone, keeps each four ranks."""
    return {
        bytes(map(RANK_LETTERS.index, hand)): int(as_dealer if dealer else as_pone) + _ODD_KEEP
        for hand, as_dealer, as_pone in data_csv("coach/keeps.csv")[1:]
    }
