"""Why a throw is the best, in the terms of the tips for beginners."""

from crib_counter.cards import PACK, Cards, faces
from crib_counter.coach.discards import Option
from crib_counter.coach.starters import starters_that_help
from crib_counter.rules import FIFTEEN
from crib_counter.scoring.lay import count_of
from crib_counter.scoring.show import count_hand
from crib_counter.text import counted, listed


def throw_reason(best: Option, dealer: bool) -> str:
    """One sentence. What it says of other throws holds only for the best."""
    held, dealt = count_hand(best.keep, None).total, (*best.keep, *best.throw)
    points = f"{counted(held, 'point')} already" if held else "no points yet"
    helped = f"{starters_that_help(best.keep, dealt)} of the {len(PACK) - len(dealt)} starters"
    hand = f"You keep {points}, and {helped} add a fifteen, a pair or a run"
    throw, gifts = faces(best.throw), listed(_good_for_a_crib(best.throw))
    if dealer and gifts:
        return f"{hand}; {throw} sends {gifts} to your own crib."
    if dealer:
        return f"{hand}; a better throw for your crib than {throw} would cost more than it gains."
    if gifts:
        return f"{hand}; {throw} gives the opponent {gifts}, but don't spoil a hand to avoid that."
    return f"{hand}; {throw} keeps fives and pairs out of the opponent's crib."


def _good_for_a_crib(throw: Cards) -> list[str]:
    low, high = sorted(card.rank for card in throw)
    if low == high:
        return ["a pair of fives" if low == 5 else "a pair"]
    gifts = {
        "a five": 5 in (low, high),
        "a fifteen": count_of(throw) == FIFTEEN,
        "neighbouring cards": high - low == 1,
    }
    return [gift for gift, given in gifts.items() if given]
