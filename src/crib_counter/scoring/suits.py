"""The flush and nobs, and what can be told about them when suits are left out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product

from crib_counter.cards import JACK, SUITS, Card, Cards, faces
from crib_counter.errors import Illegal
from crib_counter.notation.hands import SuitWords
from crib_counter.rules import NOBS_POINTS

# The points for a flush, then for nobs.
Suiting = tuple[int, int]


def suit_points(hand: Sequence[Card], starter: Card | None, crib: bool) -> Suiting:
    """For cards whose suits are all known."""
    turned = starter.suit if starter else None
    suit, flush, nobs = hand[0].suit, True, 0
    for card in hand:
        if card.suit != suit:
            flush = False
        if card.rank == JACK and card.suit == turned:
            nobs = NOBS_POINTS
    if not flush:
        return 0, nobs
    if turned == suit:
        return len(hand) + 1, nobs
    return 0 if crib else len(hand), nobs


def suit_ways(hand: Cards, starter: Card | None, crib: bool) -> Mapping[Suiting, int]:
    """Over all the ways to give each card that lacks one a suit, how many give each result."""
    cards = (*hand, starter) if starter else hand
    # Only which cards are jacks and which share a rank matters, so many hands share one answer.
    stand_ins = {JACK: JACK}
    shape = [Card(stand_ins.setdefault(card.rank, len(stand_ins)), card.suit) for card in cards]
    return _ways(tuple(shape), len(hand), crib)


@lru_cache(maxsize=4096)
def _ways(cards: Cards, size: int, crib: bool) -> Mapping[Suiting, int]:
    choices = [[Card(card.rank, suit) for suit in card.suit or SUITS] for card in cards]
    return Counter(
        suit_points(way[:size], way[size] if len(way) > size else None, crib)
        for way in product(*choices)
        if len(set(way)) == len(way)
    )


def possible_suitings(
    hand: Cards, starter: Card | None, crib: bool, words: SuitWords
) -> tuple[Suiting, ...]:
    """What the suits could give, least first. Words that the cards rule out are refused."""
    possible = sorted(
        (flush, nobs)
        for flush, nobs in suit_ways(hand, starter, crib)
        if words.nobs in (None, nobs > 0)
        and words.flush in (None, flush > 0)
        and words.flush_of in (None, flush)
    )
    if not possible:
        cards = faces(hand) + (f" with the starter {starter.face}" if starter else "")
        raise Illegal(
            f'"{words}" doesn\'t fit {cards}: {_needs(words, len(hand), crib)}. '
            "Check the cards, or leave the word out."
        )
    return tuple(possible)


def _needs(words: SuitWords, size: int, crib: bool) -> str:
    needs = []
    if words.flush is not None:
        needs.append(
            "a crib's flush is all five cards in one suit"
            if crib
            else f"a flush is all {size} in hand of one suit, or {size + 1} with the starter"
        )
    if words.nobs is not None:
        needs.append("nobs is the jack of the starter's suit, held in the hand")
    return ", and ".join(needs)
