"""A game's chances, luck and choices, as far as its record tells them."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import exp
from statistics import fmean
from typing import NamedTuple

from crib_counter.cards import JACK, RANKS
from crib_counter.coach.chance_table import USUAL_CRIB, USUAL_DEALER, USUAL_PONE
from crib_counter.coach.chances import COVERED, chance_of, is_covered, runs_on, starting_scores
from crib_counter.coach.choices import (
    Choice,
    LayChoice,
    ThrowChoice,
    is_mistake,
    judge_lays,
    judge_throws,
)
from crib_counter.coach.starters import luck_of_cut
from crib_counter.errors import Illegal
from crib_counter.game.state import Deal, State
from crib_counter.rules import HEELS_POINTS

_TURN = 0.1  # the least gain in chance that can be said to have turned an unfinished game
_SPREAD = 5  # a player's throws are taken to miss by about this many times what can be proved


class DealReview(NamedTuple):
    deal: Deal
    scores: tuple[int, ...]  # at its start
    throws: tuple[ThrowChoice, ...]
    lays: tuple[LayChoice, ...]

    @property
    def choices(self) -> tuple[Choice, ...]:
        return (*self.throws, *self.lays)

    def chance(self, seat: int) -> float:
        return chance_of(seat, self.deal.dealer, self.scores)


class PlayerReview(NamedTuple):
    """In points over the game. None is for what the record can't tell."""

    name: str
    throws_lost: float | None  # at least
    lays_lost: float | None
    luck: float | None
    cut_luck: float | None  # the part of `luck` that the starters brought


class Review(NamedTuple):
    game: State
    deals: tuple[DealReview, ...]
    players: tuple[PlayerReview, ...]

    @property
    def mistakes(self) -> list[Choice]:
        """The costliest first."""
        choices = [choice for deal in self.deals for choice in deal.choices]
        return sorted(filter(is_mistake, choices), key=lambda choice: -choice.lost)

    @property
    def favourite(self) -> int:
        """The winner, or whoever is now the likelier to win."""
        winner = self.game.winner
        return max(0, 1, key=self.deals[-1].chance) if winner is None else winner

    @property
    def chances(self) -> list[float]:
        """The favourite's, at the start of each deal and at the end of a finished game."""
        end = [] if self.game.winner is None else [1.0]
        return [*(deal.chance(self.favourite) for deal in self.deals), *end]

    @property
    def turning_deal(self) -> int | None:
        """The number of the deal that did most for the favourite, if the deals can be told."""
        gains = [after - before for before, after in pairwise(self.chances)]
        if len(self.deals) < 2 or any(runs_on(each.deal) for each in self.deals):
            return None
        if self.game.winner is None and max(gains) < _TURN:
            return None
        return gains.index(max(gains)) + 1


def review_game(game: State, progress: Callable[[Sequence[Deal]], Iterable[Deal]] = iter) -> Review:
    if not is_covered(game.rules):
        seats, terms = len(game.rules.players), ", ".join(game.rules.terms[:2])
        raise Illegal(
            f"A review covers {COVERED}. This game has {seats} players, {terms}: "
            "crib replay reads it back."
        )
    if not game.scores_known:
        raise Illegal("Only this game's result was kept, so there is nothing to review.")
    deals = tuple(
        DealReview(deal, scores, tuple(judge_throws(deal, scores)), tuple(judge_lays(deal, scores)))
        for deal, scores in zip(progress(game.all_deals), starting_scores(game), strict=True)
    )
    players = (_player(deals, seat, name) for seat, name in enumerate(game.rules.players))
    return Review(game, deals, tuple(players))


def _player(deals: Sequence[DealReview], seat: int, name: str) -> PlayerReview:
    """Luck is what the show and his heels brought beyond the usual, had the throws been best."""
    throws = [choice for deal in deals for choice in deal.throws if choice.seat == seat]
    lays = [choice.lost for deal in deals for choice in deal.lays if choice.seat == seat]
    beyond, cuts = [], []
    for deal in (each.deal for each in deals):
        if deal.starter and deal.dealer == seat:
            heels = (HEELS_POINTS if deal.starter.rank == JACK else 0) - HEELS_POINTS / len(RANKS)
            beyond.append(heels)
            cuts.append(heels)
        for count in (count for count in deal.counts if count.seat == seat):
            hand = USUAL_DEALER if seat == deal.dealer else USUAL_PONE
            beyond.append(count.points - (USUAL_CRIB if count.crib else hand))
            if count.score and count.score.starter:
                cuts.append(luck_of_cut(count.score, count.score.starter))
    counts = [count for each in deals for count in each.deal.counts if count.seat == seat]
    return PlayerReview(
        name,
        throws_lost=sum(choice.lost for choice in throws) if throws else None,
        lays_lost=sum(lays) if lays else None,
        luck=sum(beyond) + _likely_loss(throws) if counts else None,
        cut_luck=sum(cuts) if counts and all(count.score for count in counts) else None,
    )


def _likely_loss(throws: Sequence[ThrowChoice]) -> float:
    """What the throws probably cost. The kindest splits would pass poor throws off as bad luck.

    The more that a player is known to lose, the likelier are the splits that cost more.
    """
    slack = _SPREAD * fmean([choice.lost for choice in throws] or [0]) + 1e-9
    return sum(
        fmean(choice.splits, [exp((choice.lost - lost) / slack) for lost in choice.splits])
        for choice in throws
    )
