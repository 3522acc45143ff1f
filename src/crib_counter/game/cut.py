"""The cut, whose deal it is, and ending a deal without its crib."""

from collections.abc import Iterator
from functools import partial

from crib_counter.cards import JACK, Card, check_pack
from crib_counter.game.entries import Cut, Points, Show
from crib_counter.game.events import DealerSet, Dealt, Event, Part, Remark, Turned
from crib_counter.game.refusals import CutTwice, DealUnderWay, HandUncounted
from crib_counter.game.state import Award, State
from crib_counter.rules import HEELS_POINTS


def cut_parts(card: Card) -> list[Part]:
    return [_second_cut, partial(turn_starter, card)]


def turn_starter(card: Card, state: State) -> Iterator[Event | Award]:
    check_pack([card], state.seen())
    yield Turned(card)
    if card.rank == JACK:
        yield Award(state.deal.dealer, HEELS_POINTS, "heels")
        if state.last_entry == Points(state.deal.dealer, HEELS_POINTS):
            yield Remark("points_pegged_that", HEELS_POINTS)


def set_dealer(seat: int, state: State) -> Iterator[Event]:
    deal = state.deal
    heels = deal.starter and deal.starter.rank == JACK
    if seat != deal.dealer and (deal.phase != "cut" or heels):
        raise DealUnderWay(state.rules.players[deal.dealer])
    if seat != deal.dealer:
        yield DealerSet(seat)
    else:
        yield Remark("dealer_already", seat=seat, crib=True)


def end_deal(state: State) -> Iterator[Event]:
    if isinstance(state.last_entry, Show) and state.last_entry.crib:
        # Typed from habit, this would pass the crib to the wrong player.
        yield Remark("deal_ended_already")
    else:
        yield from _leave_deal(state)


def _second_cut(state: State) -> Iterator[Event]:
    if state.deal.starter:
        if isinstance(state.last_entry, Cut):
            raise CutTwice(state.deal.starter)
        yield Remark("second_cut")
        yield from _leave_deal(state)


def _leave_deal(state: State) -> Iterator[Event]:
    if known := state.known_uncounted:
        raise HandUncounted(state.rules.players[known[0]])
    if state.deal.counts:
        yield Remark("not_counted", seat=state.deal.dealer, crib=True)
    yield Dealt()
