"""Why one throw is the best, in sentences."""

from collections.abc import Sequence
from functools import partial

from crib_counter.cards import PACK, Cards, faces
from crib_counter.coach.board_words import board_reason
from crib_counter.coach.chances import Score
from crib_counter.coach.order import Race, is_last_street
from crib_counter.coach.starters import starters_that_help
from crib_counter.coach.throw_options import ThrowOption, ThrowRater, distinct
from crib_counter.rules import FIFTEEN
from crib_counter.scoring.lay import count_of
from crib_counter.scoring.show import count_hand
from crib_counter.text import counted, listed


def reason_for_points(options: Sequence[ThrowOption], dealer: bool) -> str:
    """Say why the first of the throws is the best for points."""
    best = options[0]
    said, gifts = _what_is_kept(best), listed(_good_for_a_crib(best.throw))
    if gifts:
        said += f"; {faces(best.throw)} sends {gifts} to {'your own' if dealer else 'their'} crib"
    if dealer:
        if not gifts and any(each.crib > best.crib for each in options):
            return f"{said}; a better throw for your crib would cost more than it gains."
        return f"{said}."
    if any(each.crib < best.crib for each in options):
        return f"{said}; a safer throw would cost more than it saves."
    return f"{said}; no other throw gives their crib less."


def reason_by_the_board(options: Sequence[ThrowOption], rater: ThrowRater, score: Score) -> str:
    """Say why the first of the throws is the best at this score."""
    # In the last street, the game may end before the hand is counted.
    facts = "" if is_last_street(score) else f"{_what_is_kept(options[0])}."
    return board_reason(distinct(options), _name, partial(_cause, rater), facts)


def _name(option: ThrowOption) -> str:
    return f"throwing {faces(option.throw)}"


def _what_is_kept(option: ThrowOption) -> str:
    held, dealt = count_hand(option.keep, None).total, (*option.keep, *option.throw)
    points = f"{counted(held, 'point')} already" if held else "no points yet"
    helped = f"{starters_that_help(option.keep, dealt)} of the {len(PACK) - len(dealt)} starters"
    return f"You keep {points}, and {helped} add a fifteen, a pair or a run"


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


def _cause(rater: ThrowRater, best: ThrowOption, rival: ThrowOption, race: Race) -> str:
    """Say which part of the deal does most to put the best throw ahead of its rival in a race."""
    match rater.biggest_difference(best, rival, race):
        case "play":
            return "The play matters most: these cards peg better at this score."
        case "hand":
            return f"The hand matters most: {_better_hand(best, rival, need=race.needs[0])}."
        case "crib":
            return f"The crib matters most: {_better_crib(best, rival, rater.dealer)}."
    return ""


def _better_hand(best: ThrowOption, rival: ThrowOption, need: int) -> str:
    if best.least >= need > rival.least:
        return f"it is sure of the {need} that you need"
    if (more := round(best.hand - rival.hand, 1)) > 0:
        return f"it counts {more} more on average"
    return "it is likelier to count enough"


def _better_crib(best: ThrowOption, rival: ThrowOption, dealer: bool) -> str:
    more = round(best.crib - rival.crib, 1)
    if dealer:
        return f"this throw gives yours {more} more" if more > 0 else "it is likelier to be enough"
    return (
        f"this throw gives theirs {-more} less" if more < 0 else "theirs is likelier to fall short"
    )
