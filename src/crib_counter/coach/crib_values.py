"""What a throw is worth in the crib, over every throw of the opponent and every starter."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from math import comb
from operator import mul

from crib_counter.cards import ACE, JACK, KING, PACK, RANKS, SUITS, Card, Cards
from crib_counter.coach.starters import by_starter, ranks_of
from crib_counter.scoring.suits import suit_points

# Two ranks, the lower first.
Throw = tuple[int, int]
THROWS: tuple[Throw, ...] = tuple(combinations_with_replacement(RANKS, 2))
# How readily an opponent throws any two particular cards of these ranks.
Habits = Mapping[Throw, float]
AT_RANDOM: Habits = dict.fromkeys(THROWS, 1.0)
_ONE_OF_EACH_SUIT = tuple(Card(ACE, suit) for suit in SUITS)
# A flush and nobs see only a card's suit and whether it is a jack.
_LIKE = {card: Card(JACK if card.rank == JACK else ACE, card.suit) for card in PACK}


def habits_from(deals: tuple[int, ...]) -> Habits:
    """From the number of deals in which each of THROWS is made."""
    whole_pack = [len(SUITS)] * (KING + 1)
    return {t: times / _ways(t, whole_pack) for t, times in zip(THROWS, deals, strict=True)}


class Unseen:
    """The cards that the opponent's throw and the starter may be."""

    def __init__(self, seen: Cards, habits: Habits) -> None:
        cards = [card for card in PACK if card not in seen]
        by_rank = Counter(card.rank for card in cards)
        self._ranks = [by_rank[rank] for rank in range(KING + 1)]
        self._suits = Counter(card.suit for card in cards)
        self._throws = [(t, habits[t] * _ways(t, self._ranks)) for t in THROWS]
        self._cases = sum(weight for _, weight in self._throws) * (len(cards) - 2)
        self._suited: defaultdict[Cards, float] = defaultdict(float)
        for a, b in combinations(cards, 2):
            self._suited[_LIKE[a], _LIKE[b]] += habits[a.rank, b.rank]

    def crib_mean(self, throw: Cards, flushes: bool = True) -> float:
        total = 0.0
        for ((a, b), weight), points in zip(self._throws, _cribs(ranks_of(throw)), strict=True):
            total += weight * (sum(map(mul, points, self._ranks)) - points[a] - points[b])
        for theirs, suit, taken, flush, nobs in _suit_scores(*(_LIKE[card] for card in throw)):
            total += self._suited[theirs] * (self._suits[suit] - taken) * (flush * flushes + nobs)
        return total / self._cases


@cache
def _cribs(ours: tuple[int, ...]) -> list[tuple[int, ...]]:
    """With each of THROWS, the crib's points by the starter's rank."""
    return [by_starter(tuple(sorted((*ours, *theirs)))) for theirs in THROWS]


@cache
def _suit_scores(*ours: Card) -> list[tuple[Cards, str | None, int, int, int]]:
    """Each throw and starter's suit that score with ours: cards of that suit, flush and nobs."""
    scores = []
    for theirs in product(sorted(set(_LIKE.values())), repeat=2):
        for starter in _ONE_OF_EACH_SUIT:
            flush, nobs = suit_points((*ours, *theirs), starter, crib=True)
            if flush or nobs:
                taken = sum(card.suit == starter.suit for card in theirs)
                scores.append((theirs, starter.suit, taken, flush, nobs))
    return scores


def throw_values(habits: Habits) -> dict[Throw, float]:
    """Each throw's mean crib, over its suits, when no other card is known."""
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
    low, high = throw
    return comb(left[low], 2) if low == high else left[low] * left[high]
