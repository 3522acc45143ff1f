"""Ranking the fifteen throws from six cards."""

from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from crib_counter.cards import Cards, check_pack, faces
from crib_counter.coach.cribs import AT_RANDOM, Habits, Unseen, habits_from
from crib_counter.coach.starters import cuts_for, with_mixed_suits
from crib_counter.coach.tables import DEALER_THROWS, PONE_THROWS
from crib_counter.errors import Illegal
from crib_counter.rules import SIX_CARD
from crib_counter.text import counted

_THROWN = 2
_DEALT = SIX_CARD.kept + _THROWN


class Option(NamedTuple):
    keep: Cards
    throw: Cards
    hand: float
    least: int
    most: int
    crib: float
    net: float


def opponent_habits(dealer: bool, skilled: bool = True) -> Habits:
    """How the other player throws, when we are, or are not, the dealer."""
    return habits_from(PONE_THROWS if dealer else DEALER_THROWS) if skilled else AT_RANDOM


def rank_throws(cards: Cards, dealer: bool, skilled: bool) -> list[Option]:
    """Best first."""
    if len(cards) != _DEALT:
        raise Illegal(
            f"A throw is chosen from six cards, not {counted(len(cards), 'card')} "
            f"({faces(cards) or 'none given'}). Give all six, with no starter."
        )
    check_pack(cards)
    filled = with_mixed_suits(cards)
    unseen = Unseen(filled, opponent_habits(dealer, skilled))
    # Throws that look alike as typed are pooled, so that the suits filled in favour none of them.
    alike: dict[Cards, list[tuple[Cards, Cards, list[int], float]]] = {}
    for places in combinations(range(_DEALT), _THROWN):
        (keep, throw), (kept, thrown) = _split(cards, places), _split(filled, places)
        totals = [cut.total for cut in cuts_for(kept, filled, False, flushes=keep == kept)]
        crib = unseen.crib_mean(thrown, flushes=throw == thrown)
        alike.setdefault(tuple(sorted(throw)), []).append((keep, throw, totals, crib))
    options = []
    for pool in alike.values():
        totals = [total for _, _, each, _ in pool for total in each]
        hand, crib = fmean(totals), fmean(each for *_, each in pool)
        net = hand + crib if dealer else hand - crib
        options += [Option(k, t, hand, min(totals), max(totals), crib, net) for k, t, _, _ in pool]
    return sorted(options, key=lambda option: -round(option.net, 9))


def _split(cards: Cards, thrown: tuple[int, ...]) -> tuple[Cards, Cards]:
    kept = tuple(card for at, card in enumerate(cards) if at not in thrown)
    return kept, tuple(cards[at] for at in thrown)
