"""The ways in which one card of the play is overcounted, likeliest first."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from crib_counter.cards import TEN, Cards, faces
from crib_counter.disputes.mistakes import (
    ACE_IS_LOW,
    TENS_DIFFER,
    Mistake,
    ace_high,
    turns_the_corner,
)
from crib_counter.rules import ANY_CARD_FITS, GO_POINTS, SHORTEST_RUN, THIRTY_ONE
from crib_counter.scoring.items import points_of
from crib_counter.scoring.lay import is_run, points_for_alike, score_card
from crib_counter.scoring.play import Laid, last_count


def play_mistakes(laid: Sequence[Laid]) -> list[Mistake]:
    """For the last of `laid`, which is the play from its first card."""
    cards, this_count = tuple(each.card for each in laid), last_count(laid)
    present = cards[-len(this_count) :]
    found = (
        *_gos(this_count),
        *_broken_runs(present),
        *_pairs(present),
        *_across_restart(cards, present),
        *_flush(present),
    )
    return [mistake for mistake in found if mistake.extra > 0]


def _scored(cards: Cards, *kinds: str) -> int:
    return points_of(item for item in score_card(cards) if item.kind in kinds)


def _gos(present: Sequence[Laid]) -> Iterator[Mistake]:
    last = present[-1]
    if last.count == THIRTY_ONE:
        fact = "Thirty-one is 2 and no more: there is no go or last card on top of it."
        yield Mistake("go_on_31", "31", "a go or last card added to 31", fact, GO_POINTS)
    elif any(item.kind in ("go", "last_card") for item in last.items):
        alone = len(present) > 1 and present[-2].seat == last.seat
        fact = "The go is paid once, for the last card of the count, however many are laid."
        yield Mistake("go_twice", "go", "the go paid twice", fact, GO_POINTS, tempting=alone)
    elif last.count > ANY_CARD_FITS:
        fact = "The 1 comes only to the last card of a count, once nobody can lay."
        yield Mistake("go_too_soon", "go", "the go taken too soon", fact, GO_POINTS, False)


def _broken_runs(cards: Cards) -> Iterator[Mistake]:
    true = _scored(cards, "run")
    found: set[str] = set()
    for length in range(len(cards), max(true, SHORTEST_RUN - 1), -1):
        for mistake in _no_run(cards[-length:], true):
            if mistake.extra > 0 and mistake.name not in found:
                found.add(mistake.name)
                yield mistake
    if true > SHORTEST_RUN:
        fact = "Only the longest run counts."
        belief = "a shorter run counted as well"
        yield Mistake("shorter_run", "runs in the play", belief, fact, true - 1, False)


def _no_run(tail: Cards, true: int) -> Iterator[Mistake]:
    ranks = [card.rank for card in tail]
    different = sorted(set(ranks))

    def mistake(name: str, why: str, points: int, how: str = "a run") -> Mistake:
        belief, fact = f"{faces(tail)} counted as {how}", f"{faces(tail)} is no run: {why}."
        return Mistake(name, "runs in the play", belief, fact, points - true)

    if len(different) < len(ranks):
        if is_run(different):
            again = next(card for at, card in enumerate(tail) if card.rank in ranks[:at])
            why = f"the repeated {again.face} breaks it, and the play has no double runs"
            yield mistake("repeat", why, len(different))
            yield mistake("repeat_counted", why, len(ranks))
            if len(ranks) == len(different) + 1:
                paired = points_of(item for item in score_card(tail) if item.kind == "pair")
                double = 2 * len(different) + points_for_alike(2) - paired
                yield mistake("double_run", why, double, "a double run")
    elif turns_the_corner(set(ranks)) and is_run([ace_high(card) for card in tail]):
        yield mistake("ace_high", ACE_IS_LOW, len(ranks))
    elif different[-1] - different[0] == len(ranks):
        yield mistake("gap", "it has a gap", len(ranks))
    for at in range(1, len(tail) - 1):
        if ranks.count(ranks[at]) == 1 and is_run(ranks[:at] + ranks[at + 1 :]):
            yield mistake("interrupted", f"{tail[at].face} comes between", len(ranks) - 1)


def _pairs(cards: Cards) -> Iterator[Mistake]:
    last, true = cards[-1], _scored(cards, "pair")
    alike = [card for card in cards if card.rank == last.rank]
    belief = f"{faces(alike)} counted as if they touched"
    fact = f"{faces(alike)} don't all touch: a card laid between breaks a pair."
    yield Mistake("apart", "pairs", belief, fact, points_for_alike(len(alike)) - true)
    tens = list(takewhile(lambda card: card.value == TEN, reversed(cards)))[::-1]
    belief, fact = f"{faces(tens)} counted as one rank", f"{faces(tens)} differ: {TENS_DIFFER}."
    if tens:
        yield Mistake("ten_pair", "pairs", belief, fact, points_for_alike(len(tens)) - true)


def _across_restart(cards: Cards, present: Cards) -> Iterator[Mistake]:
    for item in score_card(cards):
        if item.kind in ("pair", "run") and len(item.cards) > len(present):
            belief = f"the {item.kind} {faces(item.cards)} counted across the restart"
            fact = f"{faces(item.cards)} is no {item.kind}: nothing carries over a restart."
            extra = item.points - _scored(present, item.kind)
            yield Mistake("restart", "play", belief, fact, extra)


def _flush(cards: Cards) -> Iterator[Mistake]:
    suit = cards[-1].suit
    alike = list(takewhile(lambda card: card.suit == suit, reversed(cards)))[::-1]
    if suit and len(alike) >= 3:
        fact = f"{faces(alike)} are one suit, but there is no flush in the play."
        yield Mistake("flush", "flush", f"{faces(alike)} counted as a flush", fact, len(alike))
