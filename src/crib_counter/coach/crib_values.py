"""What a throw is worth in the crib, over every throw of the opponent and every starter."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from math import comb
from operator import mul

from crib_counter.cards import ACE, JACK, KING, PACK, RANKS, SUITS, Card, Cards
from crib_counter.coach.starters import by_starter, ranks_of, with_mixed_suits
from crib_counter.data import data_csv
from crib_counter.rules import BEST_HAND
from crib_counter.scoring.suits import suit_points

Throw = tuple[int, int]  # two ranks, the lower first
Habits = Mapping[Throw, float]  # how readily a player throws any two particular cards of such ranks
THROWS: tuple[Throw, ...] = tuple(combinations_with_replacement(RANKS, 2))
AT_RANDOM: Habits = dict.fromkeys(THROWS, 1.0)
_ONE_OF_EACH_SUIT = tuple(Card(ACE, suit) for suit in SUITS)
# A flush and nobs see only a card's suit and whether it is a jack.
_LIKE = {card: Card(JACK if card.rank == JACK else ACE, card.suit) for card in PACK}


def habits_from(deals: Iterable[int]) -> Habits:
    """Return the habits of a player who makes each of THROWS in this many deals."""
    whole_pack = [len(SUITS)] * (KING + 1)
    return {t: times / _ways(t, whole_pack) for t, times in zip(THROWS, deals, strict=True)}


@cache
def opponent_habits(dealer: bool, skilled: bool = True) -> Habits:
    """Return how the opponent throws. `dealer` says whether we, and not they, are the dealer."""
    _, *rows = data_csv("coach/throws.csv")
    deals = (int(as_pone if dealer else as_dealer) for _, as_dealer, as_pone in rows)
    return habits_from(deals) if skilled else AT_RANDOM


class Unseen:
    """The cards that the opponent's throw and the starter may be, once those `seen` are out."""

    def __init__(self, seen: Cards, habits: Habits) -> None:
        seen = with_mixed_suits(seen)
        cards = [card for card in PACK if card not in seen]
        by_rank = Counter(card.rank for card in cards)
        self.left = [by_rank[rank] for rank in range(KING + 1)]  # how many cards of each rank
        # Each throw that the opponent may make, weighted by its ways and by the opponent's habits.
        self.throws = [(throw, habits[throw] * _ways(throw, self.left)) for throw in THROWS]
        self._weights = [weight for _, weight in self.throws]
        self._cases = sum(self._weights) * (len(cards) - 2)  # each throw with each starter
        self._seen = Counter(card.rank for card in seen)
        self._suits = Counter(card.suit for card in cards)
        # The same throws again, as a flush and nobs see them.
        self._suited: defaultdict[Cards, float] = defaultdict(float)
        for (a, like_a), (b, like_b) in combinations([(c.rank, _LIKE[c]) for c in cards], 2):
            self._suited[like_a, like_b] += habits[a, b]
        self._for_suits = cache(self._suit_total)

    def crib_mean(self, throw: Cards, flushes: bool = True) -> float:
        """Return the mean points of a crib that has our throw, whose suits must be known."""
        over_the_pack, by_rank = _crib_totals(ranks_of(throw))
        total: float = sum(map(mul, over_the_pack, self._weights))
        for rank, copies in self._seen.items():  # these can't be the starter
            total -= copies * sum(map(mul, by_rank[rank], self._weights))
        return (total + self._for_suits(flushes, *(_LIKE[card] for card in throw))) / self._cases

    def _suit_total(self, flushes: bool, *ours: Card) -> float:
        """Return the points for a flush and nobs, added up over all the cases."""
        total = 0.0
        for theirs, suit, taken, flush, nobs in _suit_scores(*ours):
            starters = self._suits[suit] - taken
            total += self._suited[theirs] * starters * (flush + nobs if flushes else nobs)
        return total

    def crib_chances(self, ours: Habits, starter: int) -> list[float]:
        """Return the chance of each score of the crib, from 0 up, with a starter of this rank.

        `ours` weighs the throws that we may have made. Each jack has the usual chance of nobs, and
        a flush is too rare in a crib to count.
        """
        weights = [0.0] * (BEST_HAND + 1)
        nobs = 0 if starter == JACK else 1 / len(SUITS)  # the chance for each jack in the crib
        theirs = []  # each throw's weight with this starter, its cards of that rank, and its jacks
        for throw, weight in self.throws:
            alike = throw.count(starter)
            theirs.append((weight * max(0, self.left[starter] - alike), alike, throw.count(JACK)))
        for throw, share in ours.items():
            room, our_jacks = len(SUITS) - throw.count(starter), throw.count(JACK)
            for (weight, alike, jacks), points in zip(theirs, _crib_points(throw), strict=True):
                if alike < room:  # one card of that rank is left to be the starter
                    with_nobs = weight * share * nobs * (our_jacks + jacks)
                    weights[points[starter]] += weight * share - with_nobs
                    weights[points[starter] + 1] += with_nobs
        whole = sum(weights)
        return [weight / whole for weight in weights]


def least_crib(throw: Cards, starter: int) -> int:
    """Return the points that a crib is sure of, given our throw and the starter's rank."""
    if len(throw) < 2:
        return 0
    return min(points[starter] for points in _crib_points(ranks_of(throw)))


@cache
def _crib_points(ours: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Return the points of the crib that our ranks make with each of THROWS, by starter."""
    return [by_starter(tuple(sorted((*ours, *theirs)))) for theirs in THROWS]


@cache
def _crib_totals(ours: tuple[int, ...]) -> tuple[list[int], list[tuple[int, ...]]]:
    """Return the crib with each of THROWS: summed over the other starters, and for each rank."""
    cribs = zip(THROWS, _crib_points(ours), strict=True)
    sums = [len(SUITS) * sum(points) - points[a] - points[b] for (a, b), points in cribs]
    return sums, list(zip(*_crib_points(ours), strict=True))


@cache
def _suit_scores(*ours: Card) -> list[tuple[Cards, str | None, int, int, int]]:
    """Return the cases that add a flush or nobs to our throw.

    Each is the opponent's throw, the starter's suit, how many of that suit the throw has taken,
    and the points for the flush and for nobs.
    """
    scores = []
    for theirs in product(sorted(set(_LIKE.values())), repeat=2):
        for starter in _ONE_OF_EACH_SUIT:
            flush, nobs = suit_points((*ours, *theirs), starter, crib=True)
            if flush or nobs:
                taken = sum(card.suit == starter.suit for card in theirs)
                scores.append((theirs, starter.suit, taken, flush, nobs))
    return scores


def throw_values(habits: Habits) -> dict[Throw, float]:
    """Return each throw's mean crib, over its suits, when no other card is known."""
    one, other = SUITS[0], SUITS[1]

    def mean(first: Card, second: Card) -> float:
        return Unseen((first, second), habits).crib_mean((first, second))

    values = {}
    for low, high in THROWS:
        mixed = mean(Card(low, one), Card(high, other))
        suited = mixed if low == high else mean(Card(low, one), Card(high, one))
        values[low, high] = mixed + (suited - mixed) / len(SUITS)
    return values


def _ways(throw: Throw, left: list[int]) -> int:
    """Return in how many ways the throw can be drawn, given how many of each rank are left."""
    low, high = throw
    return comb(left[low], 2) if low == high else left[low] * left[high]
