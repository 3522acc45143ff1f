"""When a doubt about who laid a card can wait no longer, because a point is about to rest on it."""

from collections.abc import Sequence
from contextlib import suppress

from crib_counter.errors import CribError
from crib_counter.game.draft import Draft, rescored
from crib_counter.game.entries import Cut, Next, SetWinner, Show, SkipPlay
from crib_counter.game.readings import Reading
from crib_counter.rules import BEST_HAND

_MOST_FOR_SUITS = 6  # a flush and nobs, which may yet be added to a count


def is_relied_on(draft: Draft, readings: Sequence[Reading]) -> bool:
    """Return whether the deal is ending, or a hand that depends on the reading is counted."""
    entries = [piece.what for piece in draft.pieces]
    ends = any(isinstance(each, SkipPlay | Next | SetWinner) for each in entries)
    ends |= sum(isinstance(each, Cut) for each in entries) > 1
    ends |= any(isinstance(each, Show) and each.crib for each in entries)
    first = readings[0].play.laid[0].seat
    seats = draft.history.rules.round_from(first - 1)[: len(draft.hands)]
    differ = any(each.hand(seat) != readings[0].hand(seat) for each in readings for seat in seats)
    return ends or differ or len(seats) == len(draft.history.rules.players)


def could_decide(draft: Draft, readings: Sequence[Reading]) -> bool:
    """Return whether the game is won by any of the readings."""
    target = draft.history.rules.target - (_MOST_FOR_SUITS if draft.hands else 0)
    at_stake = sum(laid.points for laid in readings[0].play.laid) + len(readings[0].play.laid)
    for reading in readings:
        with suppress(CribError):  # whatever is wrong is refused when the draft is taken
            highest = max(rescored(draft, [reading]).state.scores)
            if highest >= target or highest + min(at_stake, BEST_HAND * 2) < target:
                return highest >= target
    return False
