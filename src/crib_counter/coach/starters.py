"""What each starter would bring to a hand of four cards."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import groupby, product
from math import ceil, floor
from statistics import fmean
from typing import NamedTuple

from crib_counter.cards import JACK, PACK, RANK_LETTERS, RANKS, SUITS, Card, Cards, faces
from crib_counter.display.lines import Line, columns, indented, line
from crib_counter.scoring.ranks import rank_points
from crib_counter.scoring.show import HandScore
from crib_counter.scoring.suits import suit_points

SUITS_ASSUMED = (
    "Suits left out are taken to be mixed: those cards make no flush, and a jack has the usual "
    "chance of nobs."
)
_rank_points = cache(rank_points)


class Outcome(NamedTuple):
    """What one starter makes of the hand."""

    starter: Card
    total: int
    flush: int
    nobs: int


class Outlook(NamedTuple):
    """What a hand may come to, before the cut."""

    cuts: list[Outcome]  # every starter, for each way in which the hand may be suited; best first
    suits_known: bool
    suitings: int


@cache
def by_starter(ranks: tuple[int, ...]) -> tuple[int, ...]:
    """Return the fifteens, pairs and runs of these sorted ranks, by the starter's rank."""
    return (0, *[_rank_points(tuple(sorted((*ranks, rank)))) for rank in RANKS])


def ranks_of(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(sorted([card.rank for card in cards]))


def with_mixed_suits(cards: Cards) -> Cards:
    """Return the cards, with each missing suit filled by the one least used so far.

    Jacks go first, so that each gets a suit that few of the other cards share.
    """
    filled = list(cards)
    for at in sorted(range(len(cards)), key=lambda at: cards[at].rank != JACK):
        if not filled[at].suit:
            used = Counter(card.suit for card in filled)
            free = [suit for suit in SUITS if Card(cards[at].rank, suit) not in filled]
            filled[at] = Card(cards[at].rank, min(free, key=lambda suit: used[suit]))
    return tuple(filled)


def cuts_for(hand: Cards, out: Cards, crib: bool, flushes: bool) -> tuple[Outcome, ...]:
    """Return what a hand, which must have suits, makes with each starter that isn't `out`.

    A flush counts only with `flushes`, since the suits may have been filled in.
    """
    points = by_starter(ranks_of(hand))
    by_suit = {suit: suit_points(hand, Card(1, suit), crib) for suit in SUITS}
    cuts = []
    for starter in PACK:
        if starter not in out:
            flush, nobs = by_suit[starter.suit or ""]
            flush = flush if flushes else 0
            cuts.append(Outcome(starter, points[starter.rank] + flush + nobs, flush, nobs))
    return tuple(cuts)


def totals_with(hand: Cards, starters: Iterable[Card], flushes: bool) -> list[int]:
    """Return just the totals of `cuts_for`, for a hand that is no crib. It is much quicker."""
    points, for_suit = by_starter(ranks_of(hand)), {}
    for suit in SUITS:
        flush, nobs = suit_points(hand, Card(1, suit), False)
        for_suit[suit] = flush + nobs if flushes else nobs
    return [points[starter.rank] + for_suit[starter.suit or ""] for starter in starters]


def outlook(score: HandScore) -> Outlook:
    """Return what each starter would make of a hand that was counted without one."""
    known, flush = all(card.suit for card in score.hand), bool(score.of_kind("flush"))
    if flush:
        suit = next((card.suit for card in score.hand if card.suit), SUITS[0])
        hands = [tuple(Card(card.rank, suit) for card in score.hand)]
    elif any(card.rank == JACK for card in score.hand):
        # Whether a starter can give nobs depends on whether its like in the jack's suit is held.
        hands = _every_mixed_suiting(score.hand)
    else:
        hands = [with_mixed_suits(score.hand)]
    cuts = (cut for hand in hands for cut in cuts_for(hand, hand, score.crib, known or flush))
    return Outlook(sorted(cuts, key=_kind), known, len(hands))


def _kind(cut: Outcome) -> tuple[int, int, int]:
    """Return what starters have in common if they give the same score for the same reason."""
    return -cut.total, cut.starter.rank, cut.flush


def _every_mixed_suiting(hand: Cards) -> list[Cards]:
    """Return each way to fill in the suits with no flush, or the hand if it is all one suit."""
    # Where no suit is given they are all alike, so one card's can be fixed.
    given = hand if any(card.suit for card in hand) else (Card(hand[0].rank, SUITS[0]), *hand[1:])
    choices = [[card] if card.suit else [Card(card.rank, s) for s in SUITS] for card in given]
    in_one_pack = (way for way in product(*choices) if len(set(way)) == len(way))
    mixed = [way for way in in_one_pack if len({card.suit for card in way}) > 1]
    return mixed or [hand]


def starters_that_help(keep: Cards, dealt: Cards) -> int:
    """Return how many of the cards not dealt would add a fifteen, a pair or a run."""
    ranks, seen = ranks_of(keep), ranks_of(dealt)
    helps = (rank for rank in RANKS if by_starter(ranks)[rank] > _rank_points(ranks))
    return sum(len(SUITS) - seen.count(rank) for rank in helps)


def luck_of_cut(score: HandScore, starter: Card) -> float:
    """Return a score less its mean over all starters. If a suit is missing, only ranks count."""
    if all(card.suit for card in score.cards):
        cuts = cuts_for(score.hand, score.hand, score.crib, flushes=True)
        return score.total - fmean(cut.total for cut in cuts)
    ranks = ranks_of(score.hand)
    points = by_starter(ranks)
    left = [len(SUITS) - ranks.count(rank) for rank in RANKS]
    return points[starter.rank] - fmean(points[1:], left)


def outlook_lines(outlook: Outlook) -> list[Line]:
    """Return the table of a hand's totals, each with its chance and the starters that bring it."""
    rows = [("Total", "Chance", "Starter")]
    for total, cuts in groupby(outlook.cuts, key=lambda cut: cut.total):
        kinds = [list(alike) for _, alike in groupby(cuts, key=_kind)]
        chance = sum(len(kind) / len(outlook.cuts) for kind in kinds)
        rows.append((str(total), f"{chance:.1%}", ", ".join(_starters(k, outlook) for k in kinds)))
    totals = [cut.total for cut in outlook.cuts]
    summary = f"With the cut: mean {fmean(totals):.2f}, from {min(totals)} to {max(totals)}"
    lines = [line(summary, style="strong"), *indented(columns(rows, ">><", heading=True))]
    return lines if outlook.suits_known else [*lines, line(SUITS_ASSUMED, style="quiet")]


def _starters(alike: list[Outcome], outlook: Outlook) -> str:
    """Name starters of one kind: by their rank alone, if all of that rank score the same."""
    first = alike[0]
    rank = Card(first.starter.rank).face
    of_rank = [cut for cut in outlook.cuts if cut.starter.rank == first.starter.rank]
    if len(alike) == len(of_rank):
        return rank
    if outlook.suits_known:
        return faces(cut.starter for cut in alike)
    longer = first.flush > min(cut.flush for cut in of_rank)
    return f"{rank} (in suit)" if longer or first.nobs else rank


def outlook_json(outlook: Outlook) -> dict[str, object]:
    totals, rows = [cut.total for cut in outlook.cuts], []
    for alike in (list(cuts) for _, cuts in groupby(outlook.cuts, key=_kind)):
        first = alike[0]
        row = {
            "rank": RANK_LETTERS[first.starter.rank],
            "cards": [str(cut.starter) for cut in alike] if outlook.suits_known else None,
            "flush": first.flush,
            "nobs": first.nobs,
            "total": first.total,
            "ways": _whole_ways(len(alike) / outlook.suitings, first.nobs),
            "chance": round(len(alike) / len(totals), 6),
        }
        rows.append(row)
    spread = {"mean": round(fmean(totals), 4), "min": min(totals), "max": max(totals)}
    return {**spread, "rows": rows, "notes": [] if outlook.suits_known else [SUITS_ASSUMED]}


def _whole_ways(ways: float, nobs: int) -> int:
    """Round a row's ways. A half goes to the row with nobs, so that each rank's ways add up."""
    return floor(ways + 1 / 2) if nobs else ceil(ways - 1 / 2)
