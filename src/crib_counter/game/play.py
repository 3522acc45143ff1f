"""The parts of a deal before the show: naming the dealer, the cut, and the play."""

from collections.abc import Iterator, Sequence
from functools import partial

from crib_counter.cards import JACK, Card, check_pack
from crib_counter.errors import Refusal
from crib_counter.game import events
from crib_counter.game.claims import Claim
from crib_counter.game.entries import Cut, Points, Show
from crib_counter.game.points import rule_on
from crib_counter.game.refusals import CutTwice, DealUnderWay, ShowHasBegun
from crib_counter.game.state import Award, State, whose
from crib_counter.rules import HEELS_POINTS
from crib_counter.scoring.play import GoPoint, Laid, Move, make_moves


def lay_parts(state: State, moves: Sequence[Move]) -> list[events.Part]:
    """Return a part for each card or go that was typed."""
    has_cards = any(isinstance(move.what, Card) for move in moves)
    if state.deal.skipped or (state.deal.counts and has_cards):
        raise ShowHasBegun
    return [partial(make_move, group) for group in _claim_groups(moves)]


def make_move(group: Sequence[Move], state: State) -> Iterator[events.Event | Award]:
    """Make one move and peg its points. A claim covers its card, and any go that the card earns."""
    play, calls = make_moves(state.deal.play, group)
    what, _, claim = group[0]
    if isinstance(what, Card):
        check_pack([what], state.seen())
    yield events.Played(play)
    claimed, scores = False, list(state.scores)
    for call in calls:
        if claim is not None and isinstance(call, Laid):
            claimed = True
            yield play.laid[-1]
            yield from rule_on(Claim(play.laid, claim), call.seat, "play", state.rules, scores)
        elif not (claimed and isinstance(call, GoPoint)):
            yield call
            if isinstance(call, Laid | GoPoint):
                points = call.points if isinstance(call, Laid) else call.item.points
                scores[state.rules.side_of(call.seat)] += points
                yield Award(call.seat, points, "play")


def _claim_groups(moves: Sequence[Move]) -> Iterator[list[Move]]:
    """Yield each move alone, except that a card with a claim keeps the gos that follow it."""
    group: list[Move] = []
    for move in moves:
        if group and (group[0].claim is None or isinstance(move.what, Card)):
            yield group
            group = []
        group.append(move)
    yield group


def skip_play(state: State) -> Iterator[events.Event]:
    if state.deal.phase == "show" or not state.deal.starter:
        raise Refusal("A play is skipped only between the cut and the show.", "Leave this out.")
    yield events.Skipped()


def cut_parts(card: Card) -> list[events.Part]:
    return [_second_cut, partial(turn_starter, card)]


def turn_starter(card: Card, state: State) -> Iterator[events.Event | Award]:
    """Turn up the starter, and peg his heels for the dealer if it is a jack."""
    check_pack([card], state.seen())
    yield events.Turned(card)
    if card.rank == JACK:
        yield Award(state.deal.dealer, HEELS_POINTS, "heels")
        if state.last_entry == Points(state.deal.dealer, HEELS_POINTS):
            yield events.Remark(f"The line before also pegged {HEELS_POINTS}.", "typed twice")


def set_dealer(seat: int, state: State) -> Iterator[events.Event]:
    """Name the dealer. It is too late for that once cards have been scored for the other one."""
    deal = state.deal
    heels = deal.starter and deal.starter.rank == JACK
    if seat != deal.dealer and (deal.phase != "cut" or heels):
        raise DealUnderWay(state.rules.players[deal.dealer])
    if seat != deal.dealer:
        yield events.DealerSet(seat)
    else:
        yield events.Remark(f"It is {whose(state, seat, crib=True)} already.")


def end_deal(state: State) -> Iterator[events.Event]:
    """End the deal for "next", unless its crib has only just ended it."""
    if isinstance(state.last_entry, Show) and state.last_entry.crib:
        # Typed from habit, this would pass the crib to the wrong player.
        yield events.Remark(f"The crib has ended that deal: this is deal {state.deal.number}.")
    else:
        yield from _leave_deal(state)


def _second_cut(state: State) -> Iterator[events.Event]:
    """Begin the next deal if this one has a starter already."""
    if state.deal.starter:
        if isinstance(state.last_entry, Cut):
            raise CutTwice(state.deal.starter)
        yield events.Remark("A second cut: that starts the next deal.")
        yield from _leave_deal(state)


def _leave_deal(state: State) -> Iterator[events.Event]:
    """Go on to the next deal, unless that would lose a hand whose cards are known."""
    if known := state.known_uncounted:
        cause = f"{whose(state, known[0])} has been laid, and hasn't been counted."
        raise Refusal(cause, 'Count it first, with "hand".')
    if state.deal.counts:
        crib = whose(state, state.deal.dealer, crib=True)
        yield events.Remark(f"{crib} wasn't counted.", "crib left out")
    yield events.Dealt()
