"""A game's chances, luck and choices, as far as its record tells them.

Each throw and lay is set beside the best that its player could have known. Where the record leaves
some cards in doubt, the player is judged on the kindest case.
"""

import gc
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, pairwise
from math import exp
from statistics import fmean
from typing import NamedTuple, TypeVar

from crib_counter.cards import JACK, RANKS, SUITS, Card, Cards, cards_not_laid
from crib_counter.coach import chances
from crib_counter.coach.board import LAST_STREET, TIE, is_level, skunk_note
from crib_counter.coach.chances import GAME, Score, chance_of, runs_on, starting_scores
from crib_counter.coach.discards import ThrowOption, rank_throws
from crib_counter.coach.lays import LayOption, is_choice, rank_lays, why_lay
from crib_counter.coach.starters import luck_of_cut
from crib_counter.data import data_csv
from crib_counter.errors import Illegal
from crib_counter.game.state import Deal, State
from crib_counter.rules import HEELS_POINTS, SIX_CARD
from crib_counter.scoring.play import Play, reneges

Progress = Callable[[Sequence[Deal]], Iterable[Deal]]
_Option = TypeVar("_Option", ThrowOption, LayOption)

ENDGAME = 15  # within this many holes of the game, a choice is judged by the board alone
SMALL = 0.5  # a difference of fewer points is within what the advice leaves out
_SPREAD = 5  # a player's throws are taken to miss by about this many times what can be proved


class Loss(NamedTuple):
    """What a choice cost. In the endgame points aren't the aim, so none are counted as lost."""

    chance: float
    mistake: bool
    cases: tuple[float, ...] = ()  # the points lost in each case that the record allows

    @property
    def points(self) -> float:
        return min(self.cases, default=0.0)


class Choice(NamedTuple):
    """A throw or a lay that was made, beside the best one."""

    deal: int
    seat: int
    score: Score
    kind: str
    made: Cards
    best: Cards
    beside: Cards  # the hand that was kept, or the cards that were on the table
    reason: str
    loss: Loss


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


class Review(NamedTuple):
    game: State
    deals: tuple[DealReview, ...]
    players: tuple[PlayerReview, ...]

    @property
    def mistakes(self) -> list[Choice]:
        """The mistakes, with those that lost most chance of winning first."""
        found = [choice for deal in self.deals for choice in deal.choices if choice.loss.mistake]
        return sorted(found, key=lambda each: (-round(each.loss.chance, 4), -each.loss.points))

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
    gc.disable()  # the searches make millions of small values, which needn't be collected
    try:
        deals = tuple(
            DealReview(deal, scores, (*_throws(deal, scores), *_lays(deal, scores)))
            for deal, scores in zip(progress(game.all_deals), starting_scores(game), strict=True)
        )
    finally:
        gc.freeze()
        gc.enable()
    players = (_player(deals, seat, name) for seat, name in enumerate(game.rules.players))
    return Review(game, deals, tuple(players))


def _throws(deal: Deal, scores: tuple[int, ...]) -> Iterator[Choice]:
    """Judge the throw of each hand shown, if the crib was. Any two of it may be the throw."""
    crib = next((count.score.hand for count in deal.counts if count.crib and count.score), ())
    for count in deal.counts:
        if crib and count.score and not count.crib:
            hand, seat, dealer = count.score.hand, count.seat, count.seat == deal.dealer
            flush = bool(count.score.of_kind("flush")) or count.points >= count.score.total + 4
            splits = combinations(sorted(crib), 2)
            cases = [partial(_throw_and_best, hand, throw, dealer, flush) for throw in splits]
            score = scores[seat], scores[1 - seat]
            if GAME - max(score) <= ENDGAME:  # the board is slow, so the likeliest split goes first
                cases.sort(key=lambda case: _points_behind(*case(None)))
            made, best, loss = _judge(cases, score, _worth_of_a_point(deal, scores))
            cards = made.throw, best.throw, tuple(sorted(hand))
            why = "Another throw was better."
            yield Choice(deal.number, seat, score, "throw", *cards, why, loss)


def _lays(deal: Deal, scores: tuple[int, ...]) -> Iterator[Choice]:
    """Judge each card that wasn't forced. The throw isn't known, so only the starter is seen."""
    seen, holes = (deal.starter,) if deal.starter else (), list(scores)
    if deal.starter and deal.starter.rank == JACK:
        holes[deal.dealer] += HEELS_POINTS
    for before, laid in zip(_positions(deal.play), deal.play.laid, strict=True):
        seat, card = laid.seat, laid.card
        score = min(holes[seat], GAME - 1), min(holes[1 - seat], GAME - 1)
        known, unknown = _hand_of(deal, seat, score)
        held = cards_not_laid(known, before.laid_by(seat))
        if unknown and is_choice(before, held):
            cases = [partial(_lay_and_best, before, card, held, more, seen) for more in unknown]
            made, best, loss = _judge(cases, score, _worth_of_a_point(deal, scores))
            cards, why = ((made.card,), (best.card,), before.on_table), why_lay(best, made, before)
            yield Choice(deal.number, seat, score, "lay", *cards, why, loss)
        holes[seat] += laid.points


def _positions(play: Play) -> Iterator[Play]:
    """Yield the play as it stood before each card."""
    start = 0
    for at, laid in enumerate(play.laid):
        start = at if laid.is_lead else start
        gos = tuple(go for go in play.gos if go.after <= at)
        yield replace(play, turn=laid.seat, laid=play.laid[:at], gos=gos, start=start, over=False)


def _hand_of(deal: Deal, seat: int, score: Score) -> tuple[Cards, list[Cards]]:
    """Return the known cards of a hand, and each thing that the rest of it may have been.

    A game often ends in the play, so in the endgame one card may be unknown.
    """
    shown = (c.score.hand for c in deal.counts if c.score and c.seat == seat and not c.crib)
    known = deal.known_hand(seat) or next(shown, deal.play.laid_by(seat))
    if len(known) == SIX_CARD.kept:
        return known, [()]
    if len(known) < SIX_CARD.kept - 1 or GAME - max(score) > ENDGAME:
        return known, []
    out = [each.card.rank for each in deal.play.laid] + [deal.starter and deal.starter.rank]
    left = [Card(rank) for rank in RANKS if out.count(rank) < len(SUITS)]
    return known, [(card,) for card in left if not reneges(deal.play, seat, [card])]


def _judge(
    cases: Sequence[Callable[[Score | None], tuple[_Option, _Option]]], score: Score, worth: float
) -> tuple[_Option, _Option, Loss]:
    """Return the choice made, the best one and the loss, in the case that is kindest to the player.

    Each case gives the first two: for points or, given the score, to win.
    """
    if GAME - max(score) <= ENDGAME:
        tried = []
        for made, best in (case(score) for case in cases):
            tried.append((max(0.0, best.wins - made.wins), made, best))
            if tried[-1][0] < TIE:
                break
        chance, made, best = min(tried, key=lambda each: each[0])
        if not (skunk_note(score) and is_level(made, best)):  # then points still matter
            return made, best, Loss(chance, mistake=chance >= 2 * TIE)
    pairs = [case(None) for case in cases]
    points = tuple(_points_behind(made, best) for made, best in pairs)
    kindest = points.index(min(points))
    loss = Loss(points[kindest] * worth, points[kindest] >= SMALL, points)
    if loss.mistake and GAME - max(score) <= LAST_STREET:
        made, best = cases[kindest](score)
        chance = max(0.0, best.wins - made.wins)
        loss = Loss(chance, chance >= 2 * TIE or _points_behind(made, best) >= SMALL, points)
        if loss.mistake:
            return made, best, loss
    return pairs[kindest][0], pairs[kindest][1], loss


def _points_behind(made: _Option, best: _Option) -> float:
    return max(0.0, best.net - made.net)


def _worth_of_a_point(deal: Deal, scores: tuple[int, ...]) -> float:
    """Return the chance of winning that a point is worth in this deal, by the table's slope."""
    ahead, behind = ([max(0, min(hole + by, GAME - 1)) for hole in scores] for by in (2, -2))
    better, worse = (ahead[0], behind[1]), (behind[0], ahead[1])
    gain = chance_of(0, deal.dealer, better) - chance_of(0, deal.dealer, worse)
    return gain / (sum(ahead) - sum(behind))


def _throw_and_best(
    hand: Cards, throw: Cards, dealer: bool, flush: bool, score: Score | None
) -> tuple[ThrowOption, ThrowOption]:
    """Return the throw made and the best one. A `flush` that lacks suits is given some."""
    judged = given = (*hand, *throw)
    if flush and not all(card.suit for card in hand):
        # Any suit will do that leaves the throw out of the flush, unless the hand shows which.
        spare = [suit for suit in SUITS if all(card.suit != suit for card in throw)]
        suit = max(card.suit or "" for card in hand) or spare[0]
        suited = [Card(card.rank, suit) for card in hand]
        judged = (*suited, *(Card(card.rank) if card in suited else card for card in throw))
    options = rank_throws(judged, dealer, True, score, made=judged[len(hand) :])
    made = next(each for each in options if each.throw == judged[len(hand) :])
    is_best = is_level(made, options[0]) and round(made.net - options[0].net, 9) >= 0
    best = made if is_best else options[0]
    as_given = dict(zip(judged, given, strict=True))
    best = best._replace(throw=tuple(sorted(as_given[card] for card in best.throw)))
    return made._replace(throw=throw), best


def _lay_and_best(
    play: Play, card: Card, held: Cards, more: Cards, seen: Cards, score: Score | None
) -> tuple[LayOption, LayOption]:
    """Return the card laid, and the best of those known to be `held`, if `more` were held too."""
    options = [each for each in rank_lays(play, held + more, seen, score) if each.card in held]
    made = next(each for each in options if each.card.rank == card.rank)
    return made, options[0]


def _player(deals: Sequence[DealReview], seat: int, name: str) -> PlayerReview:
    """Return a player's totals.

    Luck is what the show and his heels brought beyond the usual, had the throws been best.
    """
    own = [choice for deal in deals for choice in deal.choices if choice.seat == seat]
    throws = [each.loss for each in own if each.kind == "throw" and each.loss.cases]
    lays = [each.loss for each in own if each.kind == "lay" and each.loss.cases]
    endgame = [each.loss.chance for each in own if not each.loss.cases]
    usual = {whose: float(mean) for whose, mean in data_csv("coach/usual.csv")[1:]}
    counts = [count for each in deals for count in each.deal.counts if count.seat == seat]
    beyond, cuts = [], []
    for deal in (each.deal for each in deals):
        if deal.starter and deal.dealer == seat:
            heels = (HEELS_POINTS if deal.starter.rank == JACK else 0) - HEELS_POINTS / len(RANKS)
            beyond.append(heels)
            cuts.append(heels)
        for count in (count for count in deal.counts if count.seat == seat):
            whose = "crib" if count.crib else "dealer" if seat == deal.dealer else "pone"
            beyond.append(count.points - usual[whose])
            if count.score and count.score.starter:
                cuts.append(luck_of_cut(count.score, count.score.starter))
    return PlayerReview(
        name,
        throws_lost=sum(loss.points for loss in throws) if throws else None,
        lays_lost=sum(loss.points for loss in lays) if lays else None,
        luck=sum(beyond) + _likely_loss(throws) if counts else None,
        cut_luck=sum(cuts) if counts and all(count.score for count in counts) else None,
        endgame_lost=sum(endgame) if endgame else None,
    )


def _likely_loss(throws: Sequence[Loss]) -> float:
    """Return what the throws probably cost, as the kindest splits pass poor ones off as luck.

    The more that a player is known to lose, the likelier are the splits that cost more.
    """
    slack = _SPREAD * fmean([loss.points for loss in throws] or [0]) + 1e-9
    return sum(
        fmean(loss.cases, [exp((loss.points - lost) / slack) for lost in loss.cases])
        for loss in throws
    )
