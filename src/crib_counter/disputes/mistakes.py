"""Something that looks as if it scores, and doesn't."""

from collections.abc import Iterator
from itertools import combinations, groupby
from math import prod
from typing import NamedTuple

from crib_counter.cards import ACE, JACK, KING, SUIT_NAMES, TEN, Card, Cards, faces
from crib_counter.rules import (
    FIFTEEN,
    FIFTEEN_POINTS,
    HEELS_POINTS,
    NOBS_POINTS,
    PAIR_POINTS,
    SHORTEST_RUN,
    run_name,
)
from crib_counter.scoring.items import points_of
from crib_counter.scoring.lay import count_of, is_run
from crib_counter.scoring.show import HandScore
from crib_counter.text import in_words

ACE_IS_LOW = "the ace is always low, so no run goes past the king"
TENS_DIFFER = "they each count 10, but a pair is two of one rank"


class Mistake(NamedTuple):
    name: str
    topic: str  # of the rulebook
    belief: str  # what a player would have done, to follow "Likely: "
    fact: str  # why that is wrong
    extra: int  # what it would add to the true score
    # False for a slip that any cards allow: it may explain a claim, but isn't worth a warning.
    tempting: bool = True


def facts(mistakes: list[Mistake]) -> list[str]:
    return list(dict.fromkeys(mistake.fact for mistake in mistakes if mistake.tempting))


def ace_high(card: Card) -> int:
    """The card's place if runs went on round the corner, Q-K-A-2."""
    return card.rank + KING if card.rank < TEN - 1 else card.rank


def turns_the_corner(ranks: set[int]) -> bool:
    return {KING, ACE} <= ranks


def show_mistakes(score: HandScore) -> list[Mistake]:
    finders = (_flushes, _jacks, _corner, _runs, _ten_cards, _slips)
    return [mistake for find in finders for mistake in find(score) if mistake.extra > 0]


def _flushes(score: HandScore) -> Iterator[Mistake]:
    if not score.starter:
        return
    size = len(score.hand)
    for suit, name in SUIT_NAMES.items():
        alike = [card for card in score.cards if card.suit == suit]
        if len(alike) != size or not all(card.suit for card in score.cards):
            continue
        if score.crib:
            fact = f"{faces(alike)} is no flush: a crib needs all five cards in one suit."
            yield Mistake("crib_flush", "flush", "four of a suit counted in the crib", fact, size)
        elif score.starter.suit == suit:
            belief = f"{in_words(size - 1)} {name} and the starter counted as a flush"
            fact = f"{faces(alike)} is no flush: all {in_words(size)} in the hand must match."
            yield Mistake("starter_flush", "flush", belief, fact, size)
        else:
            fact = f"The flush is {size}: the starter is not in {name}."
            yield Mistake("long_flush", "flush", "the starter counted in the flush", fact, 1, False)


def _jacks(score: HandScore) -> Iterator[Mistake]:
    starter = score.starter
    if starter and starter.rank == JACK:
        fact = (
            f"The starter {starter.face} is nobody's nobs. It gave the dealer {HEELS_POINTS} "
            "for his heels at the cut, which is no part of any hand."
        )
        yield Mistake("starter_nobs", "nobs", "the starter counted as nobs", fact, NOBS_POINTS)
        yield Mistake("heels", "heels", "his heels counted in the hand", fact, HEELS_POINTS)
    elif starter and not score.nobs_possible:
        scoring = [item.cards[0] for item in score.of_kind("nobs")]
        for jack in score.hand:
            if jack.rank == JACK and jack not in scoring:
                fact = (
                    f"{jack.face} isn't nobs: it is not of the suit of the starter, {starter.face}."
                )
                belief = f"{jack.face} counted as nobs"
                yield Mistake("wrong_jack", "nobs", belief, fact, NOBS_POINTS)


def _corner(score: HandScore) -> Iterator[Mistake]:
    rising = sorted(score.cards, key=ace_high)
    for length in range(len(rising), SHORTEST_RUN - 1, -1):
        runs = [
            cards
            for cards in combinations(rising, length)
            if is_run([ace_high(card) for card in cards])
            and turns_the_corner({card.rank for card in cards})
        ]
        if runs:
            run, extra = faces(runs[0]), length * len(runs) - score.points_for("run")
            fact = f"{run} is no run: {ACE_IS_LOW}."
            yield Mistake("ace_high", "runs", f"{run} counted as a run", fact, extra)
            return


def _runs(score: HandScore) -> Iterator[Mistake]:
    runs = score.of_kind("run")
    if not runs:
        return
    longest, true = runs[0].cards, points_of(runs)
    if pairs := score.pairs_in_runs:
        name, whole = run_name(len(runs), len(longest)), true + points_of(pairs)
        which = "pair" if len(pairs) == 1 else "pairs"
        fact = f"The {whole} for {name} already includes its {which}."
        belief = f"the {which} counted again after {name}"
        yield Mistake("pair_again", "double run", belief, fact, points_of(pairs))
    if len(longest) > SHORTEST_RUN:
        fact = f"The shorter runs inside {faces(longest)} don't count: only the longest does."
        threes = SHORTEST_RUN * _runs_of(SHORTEST_RUN, longest, score.cards)
        for name, belief, extra in (
            ("threes_instead", "runs of three counted in place of the longer run", threes - true),
            ("one_shorter", "a run of three counted as well as the longer run", SHORTEST_RUN),
            ("threes_too", "every run of three counted as well as the longer run", threes),
        ):
            yield Mistake(name, "runs", belief, fact, extra)
    for pair in score.of_kind("pair"):
        if pair not in pairs:
            fact = f"{faces(pair.cards)} is outside the run {faces(longest)}, so it is not doubled."
            belief = "the run doubled by a pair outside it"
            yield Mistake("outside_pair", "double run", belief, fact, true)
    if len(runs) > 1:
        fact = f"There are just {in_words(len(runs))} runs here, of {len(longest)} points each."
        yield Mistake("extra_run", "double run", "one run too many", fact, len(longest), False)


def _runs_of(length: int, longest: Cards, cards: Cards) -> int:
    ranks = [card.rank for card in cards]
    copies = [ranks.count(card.rank) for card in longest]
    return sum(prod(copies[low : low + length]) for low in range(len(longest) - length + 1))


def _ten_cards(score: HandScore) -> Iterator[Mistake]:
    tens = sorted(card for card in score.cards if card.value == TEN)
    unlike = [two for two in combinations(tens, 2) if two[0].rank != two[1].rank]
    if unlike:
        one_of_each = [next(alike) for _, alike in groupby(tens, key=lambda card: card.rank)]
        fact = f"{faces(one_of_each)} don't pair: {TENS_DIFFER}."
        belief = f"{faces(unlike[0])} counted as a pair"
        yield Mistake("ten_pair", "pairs", belief, fact, PAIR_POINTS)
        if len(unlike) > 1:
            belief = "all the ten-cards counted as one rank"
            yield Mistake("ten_pairs", "pairs", belief, fact, PAIR_POINTS * len(unlike))


def _slips(score: HandScore) -> Iterator[Mistake]:
    if fifteens := score.of_kind("fifteen"):
        cards = faces(max(fifteens, key=lambda item: len(item.cards)).cards)
        belief = f"a fifteen, such as {cards}, counted twice"
        fact = "The same cards in another order are the same fifteen."
        yield Mistake("fifteen_twice", "fifteens", belief, fact, FIFTEEN_POINTS, False)
    if near := _nearly_fifteen(score.cards):
        belief, fact = f"{faces(near)} added up as fifteen", f"They make {count_of(near)}."
        yield Mistake("near_fifteen", "fifteens", belief, fact, FIFTEEN_POINTS, False)
    if not score.of_kind("run"):
        for three in combinations(sorted(score.cards), SHORTEST_RUN):
            ranks = sorted({card.rank for card in three})
            if len(ranks) == SHORTEST_RUN == ranks[-1] - ranks[0]:
                belief, fact = f"{faces(three)} counted as a run", "It has a gap."
                yield Mistake("gap", "runs", belief, fact, SHORTEST_RUN, False)
                return


def _nearly_fifteen(cards: Cards) -> tuple[Card, ...] | None:
    sets = (some for size in range(len(cards), 1, -1) for some in combinations(cards, size))
    return next((some for some in sets if abs(count_of(some) - FIFTEEN) == 1), None)
