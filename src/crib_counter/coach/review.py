"""A game's chances, luck and choices, as far as its record tells them."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import exp
from statistics import fmean
from typing import NamedTuple

from crib_counter.cards import JACK, RANKS
from crib_counter.coach import chances
from crib_counter.coach.chances import chance_of, runs_on, starting_scores
from crib_counter.coach.judging import Choice, Loss, judge_lays, judge_throws
from crib_counter.coach.search import no_collection
from crib_counter.coach.starters import luck_of_cut
from crib_counter.data import data_csv
from crib_counter.errors import Illegal
from crib_counter.game.state import Deal, State
from crib_counter.rules import HEELS_POINTS

Progress = Callable[[Sequence[Deal]], Iterable[Deal]]

_SPREAD = 5  # a player's throws are taken to miss by about this many times what can be proved


class DealReview(NamedTuple):
    deal: Deal
    scores: tuple[int, ...]  # as it began
    choices: tuple[Choice, ...]

    def chance(self, seat: int) -> float:
        return chance_of(seat, self.deal.dealer, self.scores)


class PlayerReview(NamedTuple):
    """One player's totals over the game. None stands for what the record can't tell."""

    name: str
    throws_lost: float | None  # this and the next three are in points
    lays_lost: float | None
    luck: float | None
    cut_luck: float | None  # the part of `luck` that the starters brought
    endgame_lost: float | None  # the chance of winning that was lost in the endgame
    skunk_lost: float | None  # the chance of escaping or giving a skunk that was lost there


class Review(NamedTuple):
    game: State
    deals: tuple[DealReview, ...]
    players: tuple[PlayerReview, ...]

    @property
    def mistakes(self) -> list[Choice]:
        """The mistakes, with the costliest first."""
        found = [choice for deal in self.deals for choice in deal.choices if choice.loss.mistake]
        return sorted(found, key=lambda each: (-round(each.loss.weight, 4), -each.loss.points))

    @property
    def favourite(self) -> int:
        """The winner, or whoever is now the likelier to win."""
        winner = self.game.winner
        return max(0, 1, key=self.deals[-1].chance) if winner is None else winner

    @property
    def chances(self) -> list[float]:
        """The favourite's chance at the start of each deal, and at the end of a finished game."""
        end = [] if self.game.winner is None else [1.0]
        return [*(deal.chance(self.favourite) for deal in self.deals), *end]

    @property
    def turning_deal(self) -> int | None:
        """The number of the deal that did most to make a favourite of the one who was behind."""
        turns = {
            number: after - before
            for number, (before, after) in enumerate(pairwise(self.chances), 1)
            if round(before, 2) < 1 / 2 < round(after, 2)
        }
        if len(self.deals) < 2 or any(runs_on(each.deal) for each in self.deals):
            return None
        return max(turns, key=turns.__getitem__, default=None)


def review_game(game: State, progress: Progress = iter) -> Review:
    """Judge a game. `progress` is given its deals, and yields each when its turn comes."""
    if not chances.is_covered(game.rules):
        seats, terms = len(game.rules.players), ", ".join(game.rules.terms[:2])
        raise Illegal(
            f"A review covers {chances.COVERED}. This game has {seats} players, {terms}: "
            "crib replay reads it back."
        )
    if not game.scores_known:
        raise Illegal("Only this game's result was kept, so there is nothing to review.")
    with no_collection():
        deals = tuple(
            DealReview(deal, scores, (*judge_throws(deal, scores), *judge_lays(deal, scores)))
            for deal, scores in zip(progress(game.all_deals), starting_scores(game), strict=True)
        )
    players = (_player_review(deals, seat, name) for seat, name in enumerate(game.rules.players))
    return Review(game, deals, tuple(players))


def _player_review(reviews: Sequence[DealReview], seat: int, name: str) -> PlayerReview:
    """Return a player's totals."""
    own = [choice for each in reviews for choice in each.choices if choice.seat == seat]
    for_points = [choice for choice in own if not choice.loss.is_endgame]
    throws = [choice.loss for choice in for_points if choice.kind == "throw"]
    lays = [choice.loss for choice in for_points if choice.kind == "lay"]
    endgame = [choice.loss for choice in own if choice.loss.is_endgame]
    deals = [each.deal for each in reviews]
    return PlayerReview(
        name,
        throws_lost=_total([loss.points for loss in throws]),
        lays_lost=_total([loss.points for loss in lays]),
        luck=_luck(deals, seat, throws),
        cut_luck=_cut_luck(deals, seat),
        endgame_lost=_total([loss.chance for loss in endgame]),
        skunk_lost=_total([loss.skunk for loss in endgame if loss.skunk is not None]),
    )


def _total(figures: Sequence[float]) -> float | None:
    return sum(figures) if figures else None


def _luck(deals: Sequence[Deal], seat: int, throws: Sequence[Loss]) -> float | None:
    """Return what the show and his heels brought beyond the usual, had the throws been best.

    It is None if no count of the player's was kept.
    """
    usual = {whose: float(mean) for whose, mean in data_csv("coach/usual.csv")[1:]}
    beyond = []
    for deal in deals:
        role = "dealer" if seat == deal.dealer else "pone"
        for count in deal.counts:
            if count.seat == seat:
                beyond.append(count.points - usual["crib" if count.crib else role])
    if not beyond:
        return None
    return sum(beyond) + _heels_luck(deals, seat) + _likely_loss(throws)


def _cut_luck(deals: Sequence[Deal], seat: int) -> float | None:
    """Return what the starters brought beyond the usual, or None if any count lacks its cards."""
    scores = [count.score for deal in deals for count in deal.counts if count.seat == seat]
    if not scores or not all(scores):
        return None
    in_the_show = sum(luck_of_cut(each, each.starter) for each in scores if each and each.starter)
    return in_the_show + _heels_luck(deals, seat)


def _heels_luck(deals: Sequence[Deal], seat: int) -> float:
    """Return the points for his heels, less those that as many cuts usually bring."""
    cuts = [deal.starter.rank for deal in deals if deal.starter and deal.dealer == seat]
    return HEELS_POINTS * (cuts.count(JACK) - len(cuts) / len(RANKS))


def _likely_loss(throws: Sequence[Loss]) -> float:
    """Return what the throws probably cost, since the kindest cases pass poor ones off as luck.

    Each throw's cases are averaged, with less weight on those that cost more. The more that the
    player is known to lose, the more weight those keep.
    """
    known = fmean([loss.points for loss in throws]) if throws else 0
    if not known:
        return 0.0
    total = 0.0
    for loss in throws:
        weights = [exp((loss.points - lost) / (_SPREAD * known)) for lost in loss.cases]
        total += fmean(loss.cases, weights)
    return total
