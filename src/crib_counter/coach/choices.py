"""The throws and lays of one deal, each beside the best that its player could have known."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from crib_counter.cards import JACK, SUITS, Card, Cards
from crib_counter.coach.chances import GAME
from crib_counter.coach.discards import ThrowOption, rank_throws
from crib_counter.coach.lays import LayOption, is_choice, rank_lays
from crib_counter.game.show import places_in_hand
from crib_counter.game.state import Deal
from crib_counter.rules import HEELS_POINTS
from crib_counter.scoring.play import Play

ENDGAME = 15  # holes from the game, within which points aren't the aim
SMALL = 0.5  # points; a smaller difference is within what the advice leaves out


class ThrowChoice(NamedTuple):
    """On the kindest split of the crib."""

    deal: int
    seat: int
    lost: float
    made: ThrowOption
    best: ThrowOption
    dealer: bool
    splits: tuple[float, ...]  # what was lost on each split


class LayChoice(NamedTuple):
    deal: int
    seat: int
    lost: float
    made: LayOption
    best: LayOption
    on_table: Cards


Choice = ThrowChoice | LayChoice


def is_mistake(choice: Choice) -> bool:
    return choice.lost >= SMALL


def judge_throws(deal: Deal, scores: tuple[int, ...]) -> Iterator[ThrowChoice]:
    """Of each player whose hand was shown, if the crib was too."""
    cribs = [count.score.hand for count in deal.counts if count.crib and count.score]
    if not cribs or _is_endgame(scores):
        return
    for count in deal.counts:
        if count.score and not count.crib:
            hand, dealer = count.score.hand, count.seat == deal.dealer
            flush = bool(count.score.of_kind("flush")) or count.points >= count.score.total + 4
            throws = list(combinations(sorted(cribs[0]), 2))
            pairs = {throw: _beside_best(hand, throw, dealer, flush) for throw in set(throws)}
            splits = [pairs[throw] for throw in throws]
            losses = tuple(best.net - made.net for made, best in splits)
            made, best = splits[losses.index(min(losses))]
            yield ThrowChoice(deal.number, count.seat, min(losses), made, best, dealer, losses)


def judge_lays(deal: Deal, scores: tuple[int, ...]) -> Iterator[LayChoice]:
    """Of each player whose four cards are known. The throw isn't, so only the starter is seen."""
    shown = {
        count.seat: count.score.hand for count in deal.counts if count.score and not count.crib
    }
    seen, holes = (deal.starter,) if deal.starter else (), list(scores)
    if deal.starter and deal.starter.rank == JACK:
        holes[deal.dealer] += HEELS_POINTS
    for before, laid in zip(_positions(deal.play), deal.play.laid, strict=True):
        hand = deal.known_hand(laid.seat) or shown.get(laid.seat, ())
        gone = places_in_hand(before.laid_by(laid.seat), hand)
        held = tuple(card for at, card in enumerate(hand) if at not in gone)
        if is_choice(before, held) and not _is_endgame(tuple(holes)):
            options = rank_lays(before, held, seen)
            made = next(each for each in options if each.card.rank == laid.card.rank)
            lost = max(0.0, options[0].net - made.net)
            yield LayChoice(deal.number, laid.seat, lost, made, options[0], before.on_table)
        holes[laid.seat] += laid.points


def _is_endgame(scores: tuple[int, ...]) -> bool:
    return GAME - max(scores) <= ENDGAME


def _beside_best(
    hand: Cards, throw: Cards, dealer: bool, flush: bool
) -> tuple[ThrowOption, ThrowOption]:
    judged = given = (*hand, *throw)
    if flush and not all(card.suit for card in hand):
        # Any suit will do that leaves the throw out of the flush, unless the hand shows which.
        spare = [suit for suit in SUITS if all(card.suit != suit for card in throw)]
        suit = max(card.suit or "" for card in hand) or spare[0]
        suited = [Card(card.rank, suit) for card in hand]
        judged = (*suited, *(Card(card.rank) if card in suited else card for card in throw))
    as_given = dict(zip(judged, given, strict=True))
    options = rank_throws(judged, dealer, skilled=True)
    made = next(each for each in options if each.throw == judged[len(hand) :])
    best = max(made, options[0], key=lambda each: round(each.net, 9))
    made, best = (
        each._replace(
            keep=tuple(sorted(as_given[card] for card in each.keep)),
            throw=tuple(sorted(as_given[card] for card in each.throw)),
        )
        for each in (made, best)
    )
    return made, best


def _positions(play: Play) -> Iterator[Play]:
    """The play as it stood before each card."""
    start = 0
    for at, laid in enumerate(play.laid):
        start = at if laid.is_lead else start
        gos = tuple(go for go in play.gos if go.after <= at)
        yield replace(play, turn=laid.seat, laid=play.laid[:at], gos=gos, start=start, over=False)
