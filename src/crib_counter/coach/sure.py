"""Whether a race is sure to be won in this deal, whatever the opponent holds and however they lay.

The chances elsewhere are estimates, against a model opponent. This is a proof: it tries every card
that the opponent could lay. Whatever isn't known, such as a suit or the starter, is taken to go
against the player. So a sure win may be missed, but none is claimed falsely.
"""

from functools import cache
from typing import NamedTuple

from crib_counter.cards import JACK, RANKS, SUITS, TEN, VALUES, Card, Cards
from crib_counter.coach.board import View, hand_counts
from crib_counter.coach.crib_values import least_crib
from crib_counter.coach.holdings import lowest_go, piles_of
from crib_counter.coach.order import Race
from crib_counter.coach.search import NO_PILE, Holding, Pile, lay_on, pile_after, scorers, without
from crib_counter.coach.starters import by_starter, ranks_of
from crib_counter.rules import BEST_HAND, GO_POINTS, HEELS_POINTS, SIX_CARD, THIRTY_ONE
from crib_counter.scoring.play import Play

_MOST_FOR_A_CARD = 15  # a double pair royal, a fifteen and the last card


class _Position(NamedTuple):
    """A point in the play."""

    pile: Pile
    held: Holding
    need: int
    short: int  # how many of those we must peg, as we aren't sure to count them in the show
    their_need: int
    their_cards: int  # how many the opponent has left
    their_lays: Holding  # the ranks that they have laid since the proof began
    their_go: int  # the lowest count at which they have said go
    passed: bool = False  # whether the player who isn't in turn has just been unable to lay

    def after_ours(self, pile: Pile, held: Holding, points: int) -> "_Position":
        """Return the position once we have pegged for a card or a go."""
        need, short = self.need - points, max(0, self.short - points)
        theirs = self.their_need, self.their_cards, self.their_lays, self.their_go
        return _Position(pile, held, need, short, *theirs)

    @property
    def is_over(self) -> bool:
        """Whether a player has pegged out, or the last card has been laid and pegged for."""
        if self.need <= 0 or self.their_need <= 0:
            return True
        return not self.held and not self.their_cards and self.pile == NO_PILE


class Proof:
    """The proofs for one player in one deal. `own` is the cards that they know they were dealt."""

    def __init__(self, view: View, own: Cards) -> None:
        self._view = view
        seen = ranks_of((*own, *view.shown, *([view.starter] if view.starter else [])))
        self._unseen = {rank: len(SUITS) - seen.count(rank) for rank in RANKS}
        possible = [Card(rank) for rank in RANKS if self._unseen[rank]]
        self._starters = [view.starter] if view.starter else possible
        self._our_turn = cache(self._some_card_is_sure)
        self._their_turn = cache(self._no_reply_stops_us)
        self._their_most = cache(self._most_counted)
        self._may_hold = cache(self._possible_ranks)

    def for_a_throw(self, race: Race, keep: Cards, throw: Cards) -> bool:
        """Return whether the race is sure to be won after this throw."""
        start = self._position(race, keep, throw, NO_PILE, bytes(ranks_of(keep)), THIRTY_ONE)
        if self._view.dealer:
            return self._their_turn(start)
        return self._our_turn(start._replace(their_need=start.their_need - HEELS_POINTS))

    def for_a_lay(self, race: Race, play: Play, held: Cards, throw: Cards, rank: int) -> bool:
        """Return whether the race is sure to be won by laying this rank, of the cards `held`."""
        keep, pile = (*play.laid_by(play.turn), *held), piles_of(play)[-1]
        now = self._position(race, keep, throw, pile, bytes(ranks_of(held)), lowest_go(play))
        return self._card_is_sure(now, rank)

    def _position(
        self, race: Race, keep: Cards, throw: Cards, pile: Pile, held: Holding, their_go: int
    ) -> _Position:
        need, their_need = race.needs
        least = min(self._least_counted(keep, throw, starter) for starter in self._starters)
        short, their_cards = max(0, need - least), SIX_CARD.kept - len(self._view.shown)
        return _Position(pile, held, need, short, their_need, their_cards, b"", their_go)

    def _card_is_sure(self, at: _Position, rank: int) -> bool:
        laid = lay_on(at.pile, rank)
        if not laid:
            return False
        return self._their_turn(at.after_ours(laid.pile, without(at.held, rank), laid.points))

    def _some_card_is_sure(self, at: _Position) -> bool:
        """Return whether we are sure to win, when it is our turn."""
        if at.is_over:
            return self._has_won(at)
        if self._is_safe(at, pegged_by_them=at.their_cards * _MOST_FOR_A_CARD + GO_POINTS):
            return True
        if fitting := [laid for rank in at.held if (laid := lay_on(at.pile, rank))]:
            # A careful player's card is the likeliest to be sure, so it is tried first.
            return any(self._card_is_sure(at, laid.rank) for laid in sorted(fitting, reverse=True))
        if at.passed:
            return self._their_turn(at.after_ours(NO_PILE, at.held, GO_POINTS))
        return self._their_turn(at._replace(passed=True))

    def _no_reply_stops_us(self, at: _Position) -> bool:
        """Return whether we are sure to win, when it is the opponent's turn."""
        if at.is_over:
            return self._has_won(at)
        if at.their_cards and not self._no_card_stops_us(at):
            return False
        if at.their_cards and at.pile[0] + TEN <= THIRTY_ONE:
            return True  # any card fits, so they can't say go
        at = at._replace(their_go=min(at.their_go, at.pile[0]))
        if at.passed:
            their_need = at.their_need - GO_POINTS
            return self._our_turn(at._replace(pile=NO_PILE, their_need=their_need, passed=False))
        return self._our_turn(at._replace(passed=True))

    def _no_card_stops_us(self, at: _Position) -> bool:
        """Return whether we are sure to win, whichever card the opponent lays now."""
        pile, held, need, short, their_need, their_cards, their_lays, their_go, _ = at
        if their_cards == 1:
            best_card = max(scorers(pile).values(), default=0)
            if self._is_safe(at, pegged_by_them=best_card + GO_POINTS):
                return True
        # Any need that they can't meet is as good as another, so such positions are proved once.
        out_of_reach = self._most_to_come(their_cards - 1) + 1
        points = scorers(pile)
        ranks = self._may_hold(their_lays, their_go)
        # A card that scores is the likeliest to stop us, so those are tried first.
        for rank, lays in sorted(ranks, key=lambda each: points.get(each[0], 0), reverse=True):
            if (after := pile_after(pile, rank)) is not None:
                left = min(their_need - points.get(rank, 0), out_of_reach)
                then = _Position(after, held, need, short, left, their_cards - 1, lays, their_go)
                if not self._our_turn(then):
                    return False
        return True

    def _most_to_come(self, their_cards: int) -> int:
        """Return a bound on what the opponent can score before we count, with these cards left."""
        counted_before_us = BEST_HAND if self._view.dealer else 0
        return their_cards * _MOST_FOR_A_CARD + GO_POINTS + counted_before_us

    def _possible_ranks(self, their_lays: Holding, their_go: int) -> list[tuple[int, Holding]]:
        """Return each rank that the opponent may have left, with their lays once it is laid.

        The highest come first, since they end the play soonest.
        Four hidden cards make too many hands to tell apart, so then the lays are forgotten. That
        only gives the opponent more cards to choose from, and the best hand to count.
        """
        return [
            (rank, bytes(sorted([*their_lays, rank])) if self._view.shown else b"")
            for rank, copies in reversed(self._unseen.items())
            if copies > their_lays.count(rank) and their_go + VALUES[rank] > THIRTY_ONE
        ]

    def _has_won(self, at: _Position) -> bool:
        return at.need <= 0 or self._is_safe(at, pegged_by_them=0)

    def _is_safe(self, at: _Position, pegged_by_them: int) -> bool:
        """Return whether we are sure to count out first, if the opponent pegs only so many more."""
        counted_before_us = self._their_most(at.their_lays) if self._view.dealer else 0
        return not at.short and pegged_by_them + counted_before_us < at.their_need

    def _least_counted(self, keep: Cards, throw: Cards, starter: Card) -> int:
        """Return the least that we can count in the show."""
        hand = min(points for points, _ in hand_counts(keep, b"", starter))
        return hand + least_crib(throw, starter.rank) if self._view.dealer else hand

    def _most_counted(self, their_lays: Holding) -> int:
        """Return the most that the opponent's hand can count."""
        hand = (*self._view.shown, *map(Card, their_lays))
        if len(hand) < SIX_CARD.kept:
            return BEST_HAND
        return max(_most_with(hand, starter) for starter in self._starters)


def _most_with(hand: Cards, starter: Card) -> int:
    """Return what a hand counts, if each suit that isn't known is the best for it."""

    def may_share_a_suit(*cards: Card) -> bool:
        return len({card.suit for card in cards if card.suit}) <= 1

    ranks = ranks_of(hand)
    points = by_starter(ranks)[starter.rank]
    if len(set(ranks)) == len(hand) and may_share_a_suit(*hand):
        points += len(hand)
        if starter.rank not in ranks and may_share_a_suit(*hand, starter):
            points += 1
    jacks = [card for card in hand if card.rank == JACK]
    if starter.rank != JACK and any(may_share_a_suit(jack, starter) for jack in jacks):
        points += 1
    return points
