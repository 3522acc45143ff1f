"""The chance of winning once the play is over: what the rest of the deal is worth on the board.

The pegs move in the game's own order: his heels, the play, pone's hand, the dealer's hand and the
crib. Whoever reaches 121 first has won. If nobody does, the table of chances takes over.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache, partial
from operator import mul
from typing import NamedTuple

from crib_counter.cards import JACK, RANKS, SUITS, Card, Cards
from crib_counter.coach.chances import GAME, Score, dealer_chances
from crib_counter.coach.crib_values import Unseen, opponent_habits
from crib_counter.coach.search import THEM, US, Holding, Pegging
from crib_counter.coach.starters import by_starter, ranks_of
from crib_counter.rules import BEST_HAND, HEELS_POINTS, SIX_CARD

_FLUSH_SHARE = 0.12  # about this share of the hands that are kept with four ranks are flushes

# Our chance, from the score before the play, the pegging, and the opponent's hidden ranks.
Wins = Callable[[Score, Pegging, Holding], float]
Counts = list[tuple[int, float]]  # what a hand may count, each total with its chance


class View(NamedTuple):
    """What a player knows of a deal, beside their own cards."""

    dealer: bool
    starter: Card | None = None
    shown: Cards = ()  # the cards that the opponent has laid
    is_cut: bool = False  # whether the cut has been made, so that any heels are already pegged


class Board:
    """The chances of one player in one deal."""

    def __init__(self, view: View, unseen: Unseen) -> None:
        self._view, self._unseen = view, unseen
        self._usual_throws = Unseen((), opponent_habits(not view.dealer)).throws
        self._their_counts = cache(self._count_theirs)

    def wins_with(self, keep: Cards, throw: Cards) -> Wins:
        """Return what gives our chance with this keep, and as much of the throw as is known."""
        dealer, cut, _, is_cut = self._view
        heels = HEELS_POINTS * (US if dealer else THEM)
        thrown = Counter(ranks_of(throw))
        throws = {each: weight for each, weight in self._usual_throws if thrown <= Counter(each)}

        @cache
        def our_hand_and_the_crib(starter: int) -> tuple[Counts, Callable[[int, int], float]]:
            counts = hand_counts(keep, b"", cut or Card(starter))
            return counts, cache(partial(_at_the_crib, self._unseen.crib_chances(throws, starter)))

        @cache
        def with_their_hand_added(starter: int, ours: int, theirs: int) -> float:
            counts, at_the_crib = our_hand_and_the_crib(starter)
            total = 0.0
            for points, chance in counts:
                if dealer:
                    total += chance * at_the_crib(ours + points, theirs)
                else:
                    total += chance * (1 - at_the_crib(theirs, ours + points))
            return total

        @cache
        def after_the_play(score: Score, with_a_jack_cut: Score, hand: Holding) -> float:
            total = 0.0
            for starter, share, counts in self._their_counts(hand):
                ours, theirs = with_a_jack_cut if starter == JACK else score
                if ours >= GAME:
                    total += share
                elif theirs < GAME:
                    for points, chance in counts:
                        total += (
                            share * chance * with_their_hand_added(starter, ours, theirs + points)
                        )
            return max(0.0, total)  # rounding can leave a lost game just below 0

        def wins(score: Score, pegging: Pegging, hand: Holding) -> float:
            after = _pegged(score, pegging)
            with_a_jack_cut = after if is_cut else _pegged(score, (heels, *pegging))
            return after_the_play(after, with_a_jack_cut, hand)

        return wins

    def _count_theirs(self, hand: Holding) -> list[tuple[int, float, Counts]]:
        """Return each starter's rank, its chance, and what the opponent may count with it."""
        if self._view.starter:
            starters = {self._view.starter: 1}
        else:
            starters = {Card(rank): self._unseen.left[rank] - hand.count(rank) for rank in RANKS}
        whole = sum(starters.values())
        return [
            (starter.rank, copies / whole, hand_counts(self._view.shown, hand, starter))
            for starter, copies in starters.items()
            if copies
        ]


@cache
def _pegged(score: Score, pegging: Pegging) -> Score:
    """Return the score after this pegging, which stops as soon as either player is out."""
    ours, theirs = score
    for points in pegging:
        if max(ours, theirs) >= GAME:
            break
        if points > 0:
            ours += points
        else:
            theirs -= points
    return ours, theirs


def _at_the_crib(crib: list[float], dealer: int, pone: int) -> float:
    """Return the dealer's chance, from the scores with both hands added and the crib to come."""
    if pone >= GAME:
        return 0.0
    if dealer >= GAME:
        return 1.0
    # Pone deals next, and the slice leaves out the cribs that take the present dealer out.
    return 1 - sum(map(mul, crib, dealer_chances(pone)[dealer : dealer + BEST_HAND + 1]))


def hand_counts(seen: Cards, hidden: Holding, starter: Card) -> Counts:
    """Return what a hand may count, given the cards of it that are seen and the other ranks."""
    ranks, flush, first, jacks = _makings(seen, hidden)
    nobs = 0.0
    if jacks and starter.rank != JACK:
        nobs = min(1, sum(_chance_of_one_suit(jack, starter) for jack in jacks))
    fifth = _chance_of_one_suit(first, starter)
    return _with_suits(by_starter(ranks)[starter.rank], flush, fifth, nobs)


@lru_cache(1)  # a hand is counted with one starter after another
def _makings(seen: Cards, hidden: Holding) -> tuple[tuple[int, ...], float, Card, Cards]:
    """Return a hand's ranks, its chance of being a flush, its first card and its jacks."""
    cards = (*seen, *map(Card, hidden))
    jacks = tuple(card for card in cards if card.rank == JACK)
    return ranks_of(cards), _chance_of_a_flush(seen, hidden), cards[0], jacks


def _chance_of_a_flush(seen: Cards, hidden: Holding) -> float:
    """Return the chance that a hand is a flush. A card that is seen with no suit makes none."""
    suits = {card.suit for card in seen}
    if len({*ranks_of(seen), *hidden}) < SIX_CARD.kept or len(suits) > 1 or None in suits:
        return 0.0
    if not hidden:
        return 1.0
    # The cards seen share a suit: either the hand is a flush, or they do so by luck.
    by_luck = (1 / len(SUITS)) ** max(0, len(seen) - 1)
    return _FLUSH_SHARE / (_FLUSH_SHARE + (1 - _FLUSH_SHARE) * by_luck)


def _chance_of_one_suit(card: Card, starter: Card) -> float:
    if card.suit and starter.suit:
        return 1.0 if card.suit == starter.suit else 0.0
    return 1 / len(SUITS)


@cache
def _with_suits(points: int, flush: float, fifth: float, nobs: float) -> Counts:
    """Return what the points may come to, given the chances of a flush, its fifth card and nobs."""
    for_flush = {0: 1 - flush, 4: flush * (1 - fifth), 5: flush * fifth}
    for_nobs = {0: 1 - nobs, 1: nobs}
    return [
        (points + suit + jack, p * q)
        for suit, p in for_flush.items()
        for jack, q in for_nobs.items()
        if p and q
    ]
