"""Each throw and lay of a deal, set beside the best that its player could have known.

Where the record leaves some cards in doubt, there is a case for each thing that they may have
been, and the player is judged on the kindest.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import NamedTuple

from crib_counter.cards import JACK, RANKS, SUITS, Card, Cards, cards_not_laid
from crib_counter.coach.chances import GAME, Score, chance_of
from crib_counter.coach.lay_options import LayRater, is_choice
from crib_counter.coach.lay_reasons import why_more_chance, why_more_points
from crib_counter.coach.order import Race, Rated, is_last_street, is_level
from crib_counter.coach.throw_options import ThrowRater, rank_throws
from crib_counter.game.state import Deal
from crib_counter.rules import HEELS_POINTS, SIX_CARD, SKUNK_GAME_POINTS, WIN_GAME_POINTS
from crib_counter.scoring.play import Play, reneges

_ENDGAME = 15  # within this many holes of the game, a choice is judged by the board alone
_SMALL = 0.5  # a difference of fewer points is within what the advice leaves out
_ERROR = 0.01  # the method's error in a chance is about this much
_COSTLY = 2 * _ERROR  # to give up this much chance is a mistake
# A skunk beside a win, in game points. A win is worth its points twice, as a loss gives them away.
SKUNK_WORTH = (SKUNK_GAME_POINTS - WIN_GAME_POINTS) / (2 * WIN_GAME_POINTS)


class Loss(NamedTuple):
    """What a choice cost."""

    mistake: bool
    chance: float  # the chance of winning
    skunk: float | None = None  # the chance of escaping or giving a skunk, if one was at stake
    race: Race | None = None  # the race in which so much was lost that it is a mistake
    cases: tuple[float, ...] = ()  # the points lost in each case; none count in the endgame

    @property
    def is_endgame(self) -> bool:
        """Whether the choice was judged by its chances alone, with no points counted."""
        return not self.cases

    @property
    def points(self) -> float:
        return min(self.cases, default=0.0)

    @property
    def weight(self) -> float:
        """The chances lost as one figure, by which losses are compared."""
        return self.chance + SKUNK_WORTH * (self.skunk or 0)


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


class _Comparison(NamedTuple):
    """The choice that was made beside the best one, in one case."""

    made: Cards
    best: Cards
    points_lost: float
    by_the_board: Loss  # nothing, unless they were compared at a score
    reason: str


_Case = Callable[[Score | None], _Comparison]  # it compares for points or, given a score, by it


def judge_throws(deal: Deal, scores: tuple[int, ...]) -> Iterator[Choice]:
    """Judge the throw of each hand shown, if the crib was. Any two of it may be the throw."""
    crib = next((count.score.hand for count in deal.counts if count.crib and count.score), ())
    for count in deal.counts:
        if not crib or count.crib or not count.score:
            continue
        hand, seat, dealer = count.score.hand, count.seat, count.seat == deal.dealer
        claimed_a_flush = count.points >= count.score.total + SIX_CARD.kept
        flush = claimed_a_flush or bool(count.score.of_kind("flush"))
        throws = combinations(sorted(crib), 2)
        cases = [partial(_compare_throw, hand, throw, dealer, flush) for throw in throws]
        score = scores[seat], scores[1 - seat]
        if _is_endgame(score):  # the board is slow, so the likeliest throw is tried first
            cases.sort(key=lambda case: case(None).points_lost)
        found, loss = _judge(cases, score, _worth_of_a_point(deal, scores))
        cards = found.made, found.best, tuple(sorted(hand))
        yield Choice(deal.number, seat, score, "throw", *cards, found.reason, loss)


def judge_lays(deal: Deal, scores: tuple[int, ...]) -> Iterator[Choice]:
    """Judge each card that wasn't forced. The throw isn't known, so only the starter is seen."""
    seen, holes = (deal.starter,) if deal.starter else (), list(scores)
    if deal.starter and deal.starter.rank == JACK:
        holes[deal.dealer] += HEELS_POINTS
    for before, laid in zip(_positions(deal.play), deal.play.laid, strict=True):
        seat = laid.seat
        score = min(holes[seat], GAME - 1), min(holes[1 - seat], GAME - 1)
        known, rests = _hand_of(deal, seat, score)
        held = cards_not_laid(known, before.laid_by(seat))
        if rests and is_choice(before, held):
            cases = [partial(_compare_lay, before, laid.card, held, rest, seen) for rest in rests]
            found, loss = _judge(cases, score, _worth_of_a_point(deal, scores))
            cards = found.made, found.best, before.on_table
            yield Choice(deal.number, seat, score, "lay", *cards, found.reason, loss)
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

    A game often ends in the play, so in the endgame one card may be unknown. If more is unknown
    than that, the list is empty.
    """
    shown = (c.score.hand for c in deal.counts if c.score and c.seat == seat and not c.crib)
    known = deal.known_hand(seat) or next(shown, deal.play.laid_by(seat))
    if len(known) == SIX_CARD.kept:
        return known, [()]
    if len(known) < SIX_CARD.kept - 1 or not _is_endgame(score):
        return known, []
    out = [each.card.rank for each in deal.play.laid]
    if deal.starter:
        out.append(deal.starter.rank)
    left = [Card(rank) for rank in RANKS if out.count(rank) < len(SUITS)]
    return known, [(card,) for card in left if not reneges(deal.play, seat, [card])]


def _is_endgame(score: Score) -> bool:
    return GAME - max(score) <= _ENDGAME


def _judge(cases: Sequence[_Case], score: Score, point_worth: float) -> tuple[_Comparison, Loss]:
    """Return the comparison that is kindest to the player, and what the choice lost in it."""
    if _is_endgame(score):
        found = _kindest_by_the_board(cases, score)
        return found, found.by_the_board
    for_points = [case(None) for case in cases]
    points = tuple(each.points_lost for each in for_points)
    least = min(points)
    kindest = points.index(least)
    if least < _SMALL or not is_last_street(score):
        return for_points[kindest], Loss(least >= _SMALL, least * point_worth, cases=points)

    # Points were given up in the last street, where the board may have called for it.
    found = cases[kindest](score)
    mistake = found.by_the_board.mistake or found.points_lost >= _SMALL
    loss = found.by_the_board._replace(mistake=mistake, cases=points)
    return found if mistake else for_points[kindest], loss


def _kindest_by_the_board(cases: Sequence[_Case], score: Score) -> _Comparison:
    """Return the comparison that loses least, or the first whose loss is too small to measure."""
    tried = []
    for case in cases:
        found = case(score)
        if max(found.by_the_board.chance, found.by_the_board.skunk or 0) < _ERROR:
            return found
        tried.append(found)
    return min(tried, key=lambda each: (each.by_the_board.mistake, each.by_the_board.weight))


def _chances_lost(made: Rated, best: Rated) -> Loss:
    """Return what a choice lost by the board, beside the best one."""
    if not best.chances:
        return Loss(False, 0.0)
    lost = {race: max(0.0, best.chances[race] - made.chances[race]) for race in best.chances}
    game, *skunks = lost
    skunk = max(skunks, key=lambda race: lost[race], default=None)
    costly = next((race for race in (game, skunk) if race and lost[race] >= _COSTLY), None)
    return Loss(costly is not None, lost[game], lost[skunk] if skunk else None, costly)


def _points_lost(made: Rated, best: Rated) -> float:
    return max(0.0, best.net - made.net)


def _is_as_good(made: Rated, best: Rated) -> bool:
    level = all(is_level(made.chances[race], best.chances[race]) for race in best.chances)
    return level and round(made.net - best.net, 9) >= 0


def _worth_of_a_point(deal: Deal, scores: tuple[int, ...]) -> float:
    """Return the chance of winning that a point is worth in this deal.

    It is the slope of the table of chances, over two holes either way for both players.
    """
    ahead = [min(hole + 2, GAME - 1) for hole in scores]
    behind = [max(hole - 2, 0) for hole in scores]
    better, worse = (ahead[0], behind[1]), (behind[0], ahead[1])
    gain = chance_of(0, deal.dealer, better) - chance_of(0, deal.dealer, worse)
    return gain / (sum(ahead) - sum(behind))


def _compare_throw(
    hand: Cards, throw: Cards, dealer: bool, flush: bool, score: Score | None
) -> _Comparison:
    """Compare a throw with the best one. `flush` is whether the hand was counted as one."""
    dealt = _as_a_flush(hand, throw) if flush else (*hand, *throw)
    thrown = dealt[len(hand) :]
    options = rank_throws(dealt, dealer, skilled=True)
    if score:
        options = ThrowRater(dealt, dealer, skilled=True).contenders(options, score, thrown)
    made = next(each for each in options if each.throw == thrown)
    best = made if _is_as_good(made, options[0]) else options[0]
    as_recorded = dict(zip(dealt, (*hand, *throw), strict=True))
    best_throw = tuple(sorted(as_recorded[card] for card in best.throw))
    lost = _points_lost(made, best), _chances_lost(made, best)
    return _Comparison(throw, best_throw, *lost, "Another throw was better.")


def _as_a_flush(hand: Cards, throw: Cards) -> Cards:
    """Return the hand and then the throw, with any suits that the hand lacks to be a flush."""
    if all(card.suit for card in hand):
        return (*hand, *throw)
    # Any suit will do that leaves the throw out of the flush, unless the hand shows which.
    shown = [card.suit for card in hand if card.suit]
    spare = [suit for suit in SUITS if all(card.suit != suit for card in throw)]
    suited = [Card(card.rank, (shown or spare)[0]) for card in hand]
    return (*suited, *(Card(card.rank) if card in suited else card for card in throw))


def _compare_lay(
    play: Play, card: Card, held: Cards, rest: Cards, seen: Cards, score: Score | None
) -> _Comparison:
    """Compare a card with the best of those known to be `held`, if the `rest` were held too."""
    rater = LayRater(play, held + rest, seen)
    options = [each for each in rater.ranked(score) if each.card in held]
    # Suits don't matter in the play, so the card laid stands for every card of its rank.
    made = next(each for each in options if each.card.rank == card.rank)._replace(card=card)
    best = made if options[0].card.rank == card.rank else options[0]
    loss = _chances_lost(made, best)
    if loss.race:
        reason = why_more_chance(best, made, loss.race, rater)
    else:
        reason = why_more_points(best, made, play)
    return _Comparison((card,), (best.card,), _points_lost(made, best), loss, reason)
