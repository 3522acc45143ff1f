"""What each throw from six cards is worth: in points and, when the score is known, on the board."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial
from itertools import combinations
from statistics import fmean
from typing import Literal, NamedTuple

from crib_counter.cards import PACK, Cards, check_pack, faces
from crib_counter.coach.board import Board, View
from crib_counter.coach.chances import Score, check_hole
from crib_counter.coach.crib_values import Unseen, opponent_habits
from crib_counter.coach.holdings import evenly_spaced, weigh_hands
from crib_counter.coach.order import (
    NEARLY_SURE,
    NO_CHANCES,
    SURE,
    Chances,
    Race,
    by_the_board,
    is_settled,
)
from crib_counter.coach.search import NO_PILE, THEM, US, Holding, Pegging, play_out
from crib_counter.coach.starters import ranks_of, totals_with, with_mixed_suits
from crib_counter.coach.sure import Proof
from crib_counter.errors import Illegal
from crib_counter.rules import SIX_CARD
from crib_counter.text import counted

_THROWN = 2
_DEALT = SIX_CARD.kept + _THROWN
_OPPOSING_HANDS = 400  # how many each keep is pegged against, when the score is known
_HANDS_FOR_A_SKUNK = 160  # a skunk gets fewer, as there may be two to work out beside the game
_FIRST_LOOK = 40  # how many hands are enough to see that a throw is plainly worse
_PLAINLY_WORSE = 0.06  # the chance by which it must then be behind

DealPart = Literal["play", "hand", "crib"]


class ThrowOption(NamedTuple):
    """One throw, and what it is worth in mean points."""

    keep: Cards
    throw: Cards
    hand: float
    least: int
    most: int
    crib: float
    net: float  # the hand plus our own crib, or less the opponent's
    chances: Chances = NO_CHANCES


def rank_throws(
    cards: Cards, dealer: bool, skilled: bool, score: Score | None = None
) -> list[ThrowOption]:
    """Return the fifteen throws, the best first: for points or, given the score, by the board."""
    if len(cards) != _DEALT:
        raise Illegal(
            f"A throw is chosen from six cards, not {counted(len(cards), 'card')} "
            f"({faces(cards) or 'none given'}). Give all six, with no starter."
        )
    check_pack(cards)
    options = sorted(_each_throw(cards, dealer, skilled), key=lambda each: -round(each.net, 9))
    return ThrowRater(cards, dealer, skilled).ranked(options, score) if score else options


def _each_throw(cards: Cards, dealer: bool, skilled: bool) -> list[ThrowOption]:
    """Return each throw with its points.

    Missing suits are filled in, and then count for no flush. Throws that look alike as typed are
    valued together, so that the suits filled in favour none of them.
    """
    filled = with_mixed_suits(cards)
    unseen = Unseen(filled, opponent_habits(dealer, skilled))
    starters = [card for card in PACK if card not in filled]
    alike: defaultdict[Cards, list[tuple[int, ...]]] = defaultdict(list)
    for places in combinations(range(_DEALT), _THROWN):
        alike[tuple(sorted(cards[at] for at in places))].append(places)
    options = []
    for ways in alike.values():
        totals, cribs = [], []
        for places in ways:
            keep, throw = _split(cards, places)
            filled_keep, filled_throw = _split(filled, places)
            totals += totals_with(filled_keep, starters, flushes=keep == filled_keep)
            cribs.append(unseen.crib_mean(filled_throw, flushes=throw == filled_throw))
        hand, crib = fmean(totals), fmean(cribs)
        net = hand + crib if dealer else hand - crib
        for places in ways:
            keep, throw = _split(cards, places)
            options.append(ThrowOption(keep, throw, hand, min(totals), max(totals), crib, net))
    return options


def _split(cards: Cards, thrown: tuple[int, ...]) -> tuple[Cards, Cards]:
    """Return the cards that are kept, and then those at the places `thrown`."""
    kept = tuple(card for at, card in enumerate(cards) if at not in thrown)
    return kept, tuple(cards[at] for at in thrown)


def distinct(options: Sequence[ThrowOption]) -> list[ThrowOption]:
    """Return each throw once. Without suits, several of the fifteen can be the same cards."""
    firsts: dict[Cards, ThrowOption] = {}
    for option in options:
        firsts.setdefault(tuple(sorted(option.throw)), option)
    return list(firsts.values())


class ThrowRater:
    """The chances of the throws from six cards. Each keep is pegged against many opposing hands."""

    def __init__(self, dealt: Cards, dealer: bool, skilled: bool) -> None:
        self.dealer = dealer
        hands = evenly_spaced(weigh_hands(ranks_of(dealt), not dealer), _OPPOSING_HANDS)
        self._some_hands = cache(partial(evenly_spaced, hands))
        board = Board(View(dealer), Unseen(dealt, opponent_habits(dealer, skilled)))
        self._wins_with = cache(board.wins_with)
        self._pegging = cache(self._play_out)
        self._is_sure = cache(Proof(View(dealer), dealt).for_a_throw)

    def ranked(self, by_points: Sequence[ThrowOption], score: Score) -> list[ThrowOption]:
        """Return the throws by the board. They are given with the best for points first."""
        check_hole("you", score[0])
        check_hole("the opponent", score[1])
        return self._ranked_on(_OPPOSING_HANDS, by_points, score)

    def contenders(
        self, by_points: Sequence[ThrowOption], score: Score, made: Cards
    ) -> list[ThrowOption]:
        """Return the throw `made` and those that may be best, ranked. It is quicker than all."""
        rough = self._ranked_on(_FIRST_LOOK, by_points, score)
        best = rough[0].chances
        if all(is_settled([each.chances[race] for each in rough]) for race in best):
            return rough
        close = {
            each.throw
            for each in rough
            if all(best[race] - each.chances[race] <= _PLAINLY_WORSE for race in best)
        }
        return self.ranked([each for each in by_points if each.throw in (made, *close)], score)

    def biggest_difference(
        self, best: ThrowOption, rival: ThrowOption, race: Race
    ) -> DealPart | None:
        """Return the part of the deal that does most to put one throw ahead of another, if any.

        The rival is turned into the best one a part at a time, to see what each part adds.
        """
        estimate = partial(self._estimate, race, _OPPOSING_HANDS)
        as_it_is = estimate(rival.keep, rival.keep, rival.throw)
        with_the_play = estimate(best.keep, rival.keep, rival.throw)
        with_the_hand = estimate(best.keep, best.keep, rival.throw)
        with_the_crib = estimate(best.keep, best.keep, best.throw)
        gains: dict[DealPart, float] = {
            "play": with_the_play - as_it_is,
            "hand": with_the_hand - with_the_play,
            "crib": with_the_crib - with_the_hand,
        }
        part = max(gains, key=lambda each: gains[each])
        return part if round(gains[part], 6) > 0 else None

    def _ranked_on(
        self, most_hands: int, by_points: Sequence[ThrowOption], score: Score
    ) -> list[ThrowOption]:
        def chance(race: Race, keep: Cards, throw: Cards) -> float:
            if self._is_sure(race, keep, throw):
                return SURE
            return min(NEARLY_SURE, self._estimate(race, most_hands, keep, keep, throw))

        return by_the_board(
            by_points, score, lambda race: [chance(race, o.keep, o.throw) for o in by_points]
        )

    def _estimate(
        self, race: Race, most_hands: int, pegged: Cards, counted: Cards, throw: Cards
    ) -> float:
        """Return our chance in a race, if we lay the cards `pegged` and show those `counted`."""
        hands = self._some_hands(min(most_hands, _HANDS_FOR_A_SKUNK) if race.skunk else most_hands)
        wins, held = self._wins_with(counted, throw), bytes(ranks_of(pegged))
        return sum(
            [weight * wins(race.score, self._pegging(held, hand), hand) for hand, weight in hands]
        )

    def _play_out(self, held: Holding, hand: Holding) -> Pegging:
        """Return the play of our ranks against the opponent's. Pone leads."""
        if self.dealer:
            return play_out(NO_PILE, hand, held, THEM, passed=False)
        return play_out(NO_PILE, held, hand, US, passed=False)
