"""What is due next, and from whom. It guides the prompt; it refuses nothing."""

from typing import Literal, NamedTuple

from crib_counter.game.state import State
from crib_counter.rules import CRIB_SIZE


class Due(NamedTuple):
    # "points": the table is pegging without cards, so anything may come.
    what: Literal["cut", "card", "points", "starter", "hand", "crib", "rematch"]
    seat: int


def what_is_due(state: State, every_card: bool = False) -> Due:
    """With `every_card`, plain points are no sign that the play is being left out."""
    deal, play = state.deal, state.deal.play
    if state.winner is not None:
        return Due("rematch", deal.dealer)
    if deal.phase == "show" and not (deal.starter or deal.counts):
        return Due("starter", deal.dealer)
    pegged = deal.has_plain_points and not every_card
    if deal.phase == "show" or (deal.phase == "cut" and pegged and deal.starter):
        seat, crib = state.next_count
        return Due("crib" if crib else "hand", seat)
    if deal.phase == "play" or deal.starter:
        return Due("card", play.turn)
    return Due("points" if pegged else "cut", play.turn)


def kept_by_cards(state: State) -> bool | None:
    """Whether this table types the play, as the latest deal that tells. None before any does."""
    if state.deal.play.laid:
        return True
    if state.deals and not state.deals.last.untouched:
        return bool(state.deals.last.play.laid)
    return False if state.deal.has_plain_points or state.deal.counts else None


def size_of(due: Due, state: State) -> int:
    """How many cards the hand or crib that is due has."""
    return CRIB_SIZE if due.what == "crib" else state.rules.variant.kept
