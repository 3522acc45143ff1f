"""Counting a hand or a crib in the show."""

from collections.abc import Sequence
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from crib_counter.cards import JACK, KING, RANK_KEYS, SUITS, Card, Cards, check_pack, faces
from crib_counter.data import data_csv
from crib_counter.errors import CHOOSE_A_THROW, Illegal, Refusal
from crib_counter.rules import SIX_CARD, VARIANTS
from crib_counter.scoring.items import Item, points_of
from crib_counter.scoring.ranks import combinations_of, rank_points
from crib_counter.scoring.suits import (
    NOTHING_SAID,
    Suiting,
    SuitWords,
    possible_suitings,
    suit_points,
)
from crib_counter.text import in_words

# The points of each set of five ranks, plus one, at the sum of their keys. A set that hasn't been
# met yet has 0. This is about a tenth quicker than a dict.
_RANK_POINTS = bytearray(5 * RANK_KEYS[KING])
_JACKS = sum(Card(JACK, suit).bit for suit in SUITS)
_rank, _value = attrgetter("rank"), attrgetter("value")
_combinations = cache(combinations_of)
# Items and scores are made with this, because a NamedTuple's own constructor is slow.
_make = tuple.__new__


class WrongSize(Refusal):
    """A hand or crib has too many cards, or too few. `size` is how many it should have."""

    def __init__(self, cards: Cards, size: int, crib: bool, starter: Card | None) -> None:
        self.cards, self.starter = cards, starter
        given = len(cards)
        mend = f"Give {in_words(size)} cards and the starter."
        if not given:
            super().__init__("No cards were given.", mend)
            return
        many = "one card is" if given == 1 else f"{in_words(given)} cards are"
        cause = f"{faces(cards)}: {many} not a {'crib' if crib else 'hand'}."
        other_games = [each for each in VARIANTS if each is not SIX_CARD and each.kept == given]
        at_command = mend
        if given == SIX_CARD.kept + SIX_CARD.thrown(players=2) and not starter:
            at_command += f" {CHOOSE_A_THROW}"
        elif other_games and not crib:
            at_command += f" A hand of {in_words(given)} needs {other_games[0].flag}."
        super().__init__(cause, mend, command=at_command, may_be_misdeal=True)


class HandScore(NamedTuple):
    """A counted hand or crib. Where suits were left out, its items are only what is certain."""

    hand: Cards
    starter: Card | None
    crib: bool
    items: tuple[Item, ...]
    # Each better flush and nobs that the suits left out could still give.
    unsettled: tuple[Suiting, ...] = ()

    @property
    def total(self) -> int:
        return points_of(self.items)

    @property
    def cards(self) -> Cards:
        return (*self.hand, self.starter) if self.starter else self.hand

    def of_kind(self, kind: str) -> list[Item]:
        return [item for item in self.items if item.kind == kind]

    def points_for(self, kind: str) -> int:
        return points_of(self.of_kind(kind))

    @property
    def pairs_in_runs(self) -> list[Item]:
        """The pairs that double a run, which players count as a part of that run."""
        ranks = {card.rank for run in self.of_kind("run") for card in run.cards}
        return [pair for pair in self.of_kind("pair") if pair.cards[0].rank in ranks]

    def total_with(self, suiting: Suiting) -> int:
        """Return what the total would be with this flush and nobs."""
        return self.total - self.points_for("flush") - self.points_for("nobs") + sum(suiting)

    def ways_to(self, total: int) -> list[Suiting]:
        """Return each flush and nobs by which the suits left out could make this total."""
        return [way for way in self.unsettled if self.total_with(way) == total]

    @property
    def nobs_possible(self) -> bool:
        return any(nobs for _, nobs in self.unsettled) and not self.of_kind("nobs")

    @property
    def flushes_possible(self) -> list[int]:
        """The sizes of flush that the suits left out could give, beyond any that is certain."""
        return sorted({flush for flush, _ in self.unsettled if flush > self.points_for("flush")})


def score_hand(hand: Sequence[Card], starter: Card, crib: bool = False) -> HandScore:
    """Return the points in four cards and the starter, leaving out any that need a missing suit."""
    # Each card with a suit has a bit of its own, so five bits are five different cards with suits.
    try:
        hand = tuple(hand)
        a, b, c, d = hand
        all_different = (a.bit | b.bit | c.bit | d.bit | starter.bit).bit_count() == 5
    except (AttributeError, TypeError, ValueError):
        all_different = False
    if not all_different:
        return count_hand(_checked(hand, starter, crib), starter, crib)
    return _itemize((a, b, c, d), starter, crib, suit_points(hand, starter, crib), ())


def hand_total(hand: Sequence[Card], starter: Card, crib: bool = False) -> int:
    """Return `score_hand(hand, starter, crib).total`, several times faster."""
    # This repeats the check in `score_hand`, because calling a shared one would be too slow.
    try:
        a, b, c, d = hand
        held = a.bit | b.bit | c.bit | d.bit
        if (held | starter.bit).bit_count() != 5:
            return score_hand((a, b, c, d), starter, crib).total
    except (AttributeError, TypeError, ValueError):
        return score_hand(hand, starter, crib).total
    key = a.key + b.key + c.key + d.key + starter.key
    points = _RANK_POINTS[key] - 1
    if points < 0:
        points = rank_points((a.rank, b.rank, c.rank, d.rank, starter.rank))
        _RANK_POINTS[key] = points + 1
    if held & _JACKS or a.suit == b.suit == c.suit:  # most hands needn't look at suits
        flush, nobs = suit_points((a, b, c, d), starter, crib)
        return points + flush + nobs
    return points


def count_hand(
    hand: Cards, starter: Card | None, crib: bool = False, words: SuitWords = NOTHING_SAID
) -> HandScore:
    """Count cards that have been checked: a hand of any variant, with or without its starter."""
    possible = possible_suitings(hand, starter, crib, words)
    certain = min(flush for flush, _ in possible), min(nobs for _, nobs in possible)
    unsettled = tuple(suiting for suiting in possible if suiting != certain)
    return _itemize(hand, starter, crib, certain, unsettled)


def check_size(cards: Cards, size: int, crib: bool, starter: Card | None) -> None:
    """Refuse a hand or crib that doesn't have `size` cards, not counting the starter."""
    if len(cards) != size:
        raise WrongSize(cards, size, crib, starter)


@cache
def hands_by_score(size: int, crib: bool) -> tuple[int, ...]:
    """Return how many hands of this size, or cribs, make each score with a starter, from 0 up."""
    heading, *rows = data_csv("scoring/score_counts.csv")
    column = heading.index("crib" if crib else f"hand of {size}")
    return tuple(int(row[column]) for row in rows if row[column])


def possible_scores(size: int, crib: bool) -> list[int]:
    """Return every total that some hand, or crib, of this many cards makes with a starter."""
    return [points for points, hands in enumerate(hands_by_score(size, crib)) if hands]


def _checked(hand: Sequence[Card], starter: Card, crib: bool) -> Cards:
    """Return the hand, or refuse it. Five different cards with suits never need this check."""
    if not isinstance(hand, tuple) or not all(isinstance(c, Card) for c in (*hand, starter)):
        example = '*hand, starter = parse_cards("2H 3S KD KC QH")'
        raise Illegal(f"Those are not cards. Pass cards from parse_cards: {example}.")
    check_size(hand, SIX_CARD.kept, crib, starter)
    check_pack((*hand, starter))
    return hand


def _itemize(
    hand: Cards, starter: Card | None, crib: bool, suiting: Suiting, unsettled: tuple[Suiting, ...]
) -> HandScore:
    """Return the score, given its flush and nobs."""
    cards = (*hand, starter) if starter else hand
    rising = sorted(cards, key=_value)
    items = [
        _make(Item, (kind, pick(rising), points))
        for kind, pick, points in _combinations(tuple(map(_rank, rising)))
    ]
    flush, nobs = suiting
    if flush:
        items.append(Item("flush", cards[:flush], flush))
    if nobs and starter:
        items.append(Item("nobs", (_his_nob(hand, starter),), nobs))
    return _make(HandScore, (hand, starter, crib, tuple(items), unsettled))


def _his_nob(hand: Cards, starter: Card) -> Card:
    """Return the jack that scores nobs: the one of the starter's suit, or else one with no suit."""
    jacks = [card for card in hand if card.rank == JACK]
    matching = [jack for jack in jacks if jack.suit == starter.suit]
    unsuited = [jack for jack in jacks if jack.suit is None]
    return (matching or unsuited or jacks)[0]


def impossible(points: int, best: int) -> str:
    """Return the sentence that says no hand scores these points."""
    what = f"over {best}" if points > best else "it"
    return f"{points} is impossible: no hand scores {what}."
