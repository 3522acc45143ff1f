"""What is due next, and from whom. It guides the prompt; it refuses nothing."""

from typing import Literal, NamedTuple

from crib_counter.game.state import State


class Due(NamedTuple):
    # "points": the table is pegging without cards, so anything may come.
    what: Literal["cut", "card", "points", "starter", "hand", "crib", "rematch"]
    seat: int


def what_is_due(state: State) -> Due:
    deal, play = state.deal, state.deal.play
    if state.winner is not None:
        return Due("rematch", deal.dealer)
    if deal.phase == "show" and not (deal.starter or deal.counts):
        return Due("starter", deal.dealer)
    pegged = deal.has_plain_points
    if deal.phase == "show" or (deal.phase == "cut" and pegged and deal.starter):
        seat, crib = state.next_count
        return Due("crib" if crib else "hand", seat)
    if deal.phase == "play" or deal.starter:
        return Due("card", play.turn)
    return Due("points" if pegged else "cut", play.turn)
