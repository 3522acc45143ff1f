"""The flush and nobs, and what can be told about them when suits are left out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from crib_counter.cards import JACK, SUITS, Card, Cards, faces
from crib_counter.errors import Illegal
from crib_counter.rules import NOBS_POINTS

# A suiting is the points for a flush, and then the points for nobs.
Suiting = tuple[int, int]


class SuitWords(NamedTuple):
    """What a player said in place of suits, such as "flush" or "no nobs". None is unsaid."""

    nobs: bool | None = None
    flush: bool | None = None
    flush_of: int | None = None  # how many cards the flush was said to have

    def __str__(self) -> str:
        words = []
        if self.flush is not None:
            flush = f"flush {self.flush_of}" if self.flush_of else "flush"
            words.append(flush if self.flush else f"no {flush}")
        if self.nobs is not None:
            words.append("nobs" if self.nobs else "no nobs")
        return " ".join(words)


NOTHING_SAID = SuitWords()


class SuitsRuledOut(Illegal):
    """What was said about a flush or nobs can't be true of the cards."""

    def __init__(self, words: SuitWords, hand: Cards, starter: Card | None, crib: bool) -> None:
        size, needs = len(hand), []
        if words.flush is not None and crib:
            needs.append("a crib's flush is all five cards in one suit")
        elif words.flush is not None:
            needs.append(
                f"a flush is all {size} in hand of one suit, or {size + 1} with the starter"
            )
        if words.nobs is not None:
            needs.append("nobs is the jack of the starter's suit, held in the hand")
        cards = faces(hand) + (f" with the starter {starter.face}" if starter else "")
        super().__init__(
            f'"{words}" doesn\'t fit {cards}: {", and ".join(needs)}. '
            "Check the cards, or leave the word out."
        )


def suit_points(hand: Sequence[Card], starter: Card | None, crib: bool) -> Suiting:
    """Return the points for a flush and for nobs, from cards whose suits are all known."""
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
    if crib:
        return 0, nobs
    return len(hand), nobs


def suit_ways(hand: Cards, starter: Card | None, crib: bool) -> Mapping[Suiting, int]:
    """Try every way to fill in the missing suits, and count how many give each flush and nobs."""
    cards = (*hand, starter) if starter else hand
    # All that matters is which cards are jacks, and which share a rank. So the other ranks are
    # renumbered 1, 2, 3 as they come, and many hands share one remembered answer.
    stand_ins = {JACK: JACK}
    for card in cards:
        stand_ins.setdefault(card.rank, len(stand_ins))
    shape = [Card(stand_ins[card.rank], card.suit) for card in cards]
    return _ways(tuple(shape), len(hand), crib)


@lru_cache(maxsize=4096)
def _ways(cards: Cards, size: int, crib: bool) -> Mapping[Suiting, int]:
    """Do the work of `suit_ways`. Any card after the first `size` is the starter."""
    choices = [[card] if card.suit else [Card(card.rank, s) for s in SUITS] for card in cards]
    return Counter(
        suit_points(way[:size], way[size] if len(way) > size else None, crib)
        for way in product(*choices)
        if len(set(way)) == len(way)
    )


def possible_suitings(
    hand: Cards, starter: Card | None, crib: bool, words: SuitWords
) -> tuple[Suiting, ...]:
    """Return each flush and nobs that the cards and the words allow, the least first."""
    possible = sorted(
        (flush, nobs)
        for flush, nobs in suit_ways(hand, starter, crib)
        if words.nobs in (None, nobs > 0)
        and words.flush in (None, flush > 0)
        and words.flush_of in (None, flush)
    )
    if not possible:
        raise SuitsRuledOut(words, hand, starter, crib)
    return tuple(possible)
