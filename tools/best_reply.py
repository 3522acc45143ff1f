"""How good players throw, found by repeated best reply. No published table is used.

Both players start by throwing at random. In turn, each then takes the throw that is best
against the other's habits, in every one of the 18,395 deals of six ranks. A kept hand is valued
over all 46 starters, with nobs and without flushes; a throw is valued by `throw_values`.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod

from crib_counter.cards import JACK, RANKS
from crib_counter.coach.crib_values import AT_RANDOM, THROWS, habits_from, throw_values
from crib_counter.coach.starters import by_starter

# More rounds only swap near ties back and forth.
ROUNDS = 4


@cache
def rank_deals():
    """For each deal: in how many ways it comes, and each throw with the mean of what is kept."""
    deals = []
    for deal in combinations_with_replacement(RANKS, 6):
        ways = prod(comb(4, deal.count(rank)) for rank in set(deal))
        if ways:
            throws = sorted(set(combinations(deal, 2)))
            deals.append((ways, [(throw, kept_mean(deal, throw)) for throw in throws]))
    return deals


def kept_mean(deal, throw):
    kept = list(deal)
    for rank in throw:
        kept.remove(rank)
    points = by_starter(tuple(kept))
    total = 4 * sum(points) - sum(points[rank] for rank in deal)
    # A jack's suit has 12 other cards, less a quarter of the deal's cards of other ranks.
    nobs = kept.count(JACK) * (12 - (6 - deal.count(JACK)) / 4)
    return (total + nobs) / 46


def best_reply(habits, sign):
    """In how many deals each throw is best. `sign` is 1 for the dealer and -1 for pone."""
    crib = throw_values(habits)
    made = dict.fromkeys(THROWS, 0)
    for ways, throws in rank_deals():
        # Rounded, so that an exact tie breaks the same way on every machine.
        best, _ = max(throws, key=lambda each: round(each[1] + sign * crib[each[0]], 9))
        made[best] += ways
    return tuple(made.values())


def skilled_throws():
    """The dealer's throws, then pone's."""
    pone_habits = AT_RANDOM
    for _ in range(ROUNDS):
        dealer = best_reply(pone_habits, 1)
        pone = best_reply(habits_from(dealer), -1)
        pone_habits = habits_from(pone)
    return dealer, pone
