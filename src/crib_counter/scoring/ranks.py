"""Fifteens, pairs and runs in the show.

They depend on ranks alone, and five cards make only 6,175 sets of ranks, so callers remember
the answer for each set that they meet. Nothing is worked out at import.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import combinations, product
from math import prod
from operator import itemgetter

from crib_counter.cards import VALUES, Card, Cards
from crib_counter.rules import FIFTEEN, FIFTEEN_POINTS, PAIR_POINTS, SHORTEST_RUN
from crib_counter.scoring.items import Kind

# A combination is its kind, a function that picks its cards out of a hand, and its points.
Combination = tuple[Kind, Callable[[Sequence[Card]], Cards], int]
# For each number of cards, its subsets as bit masks, with the smallest subsets first.
_FEWEST_FIRST = [sorted(range(1 << cards), key=int.bit_count) for cards in range(6)]


def combinations_of(ranks: Sequence[int]) -> tuple[Combination, ...]:
    """Return every fifteen, pair and run among these ranks, in the order they are counted."""
    found = _fifteens(tuple([VALUES[rank] for rank in ranks]))
    present = frozenset(ranks)
    if len(present) < len(ranks):
        found += _pairs(tuple(map(ranks.index, ranks)))
    if run := _run_among(present):
        places = [[place for place, each in enumerate(ranks) if each == rank] for rank in run]
        found += tuple([("run", itemgetter(*way), len(run)) for way in product(*places)])
    return found


def rank_points(ranks: Iterable[int]) -> int:
    """Return the points that `combinations_of` comes to. This is quicker, as it picks no cards."""
    rising = sorted(ranks)
    points = FIFTEEN_POINTS * _fifteen_ways(tuple([VALUES[rank] for rank in rising]))
    present = frozenset(rising)
    if len(present) < len(rising):
        points += PAIR_POINTS * len(_pairs(tuple(map(rising.index, rising))))
    if run := _run_among(present):
        points += len(run) * prod(map(rising.count, run))
    return points


@cache
def _fifteen_ways(values: tuple[int, ...]) -> int:
    """Return how many subsets of the values add up to fifteen."""
    return _sums(values).count(FIFTEEN)


@cache
def _fifteens(values: tuple[int, ...]) -> tuple[Combination, ...]:
    sums = _sums(values)
    return tuple([_fifteen(mask) for mask in _FEWEST_FIRST[len(values)] if sums[mask] == FIFTEEN])


def _sums(values: tuple[int, ...]) -> list[int]:
    """Return the sum of every subset of the values. The bits of an index say which are in it."""
    sums = _shorter_sums(values[:-1]) if len(values) > 1 else [0]
    last = values[-1]
    return sums + [total + last for total in sums]


# Only the sums of a hand's first few cards are remembered, since many hands share those.
_shorter_sums = cache(_sums)


@cache
def _fifteen(mask: int) -> Combination:
    """Return the fifteen that is made of the cards whose places are the bits of `mask`."""
    places = [place for place in range(mask.bit_length()) if mask >> place & 1]
    return "fifteen", itemgetter(*places), FIFTEEN_POINTS


@cache
def _pairs(kinds: tuple[int, ...]) -> tuple[Combination, ...]:
    """Return the pairs. `kinds` has the same number at any two places that hold the same rank."""
    twos = combinations(range(len(kinds)), 2)
    return tuple(("pair", itemgetter(a, b), PAIR_POINTS) for a, b in twos if kinds[a] == kinds[b])


def _run_among(ranks: frozenset[int]) -> range | None:
    """Return the longest run among the ranks. Five cards have no room for two separate runs."""
    for low in ranks:
        if low + 1 in ranks and low - 1 not in ranks:  # two or more in a row start here
            high = low + 2
            while high in ranks:
                high += 1
            if high - low >= SHORTEST_RUN:
                return range(low, high)
    return None
