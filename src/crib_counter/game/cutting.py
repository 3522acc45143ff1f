"""The cut, and ending a deal without its crib."""

from crib_counter.cards import JACK, Card, check_pack
from crib_counter.errors import Illegal
from crib_counter.game.draft import Draft
from crib_counter.game.entries import Cut, Show
from crib_counter.game.events import Note, Turned
from crib_counter.rules import HEELS_POINTS


def cut(draft: Draft, card: Card) -> None:
    if starter := draft.deal.starter:
        if isinstance(draft.state.last_entry, Cut):
            raise Illegal(f"The starter is already {starter.face}. If that was wrong, type undo.")
        _check_known_hands_counted(draft)
        draft.tell(Note("A second cut: that starts the next deal."))
        _leave_deal(draft)
    turn_starter(draft, card)


def turn_starter(draft: Draft, card: Card) -> None:
    check_pack([card], draft.state.seen())
    draft.change_deal(starter=card)
    draft.tell(Turned(card))
    if card.rank == JACK:
        draft.peg(draft.deal.dealer, HEELS_POINTS, "heels")


def end_deal(draft: Draft) -> None:
    last = draft.state.last_entry
    if isinstance(last, Show) and last.crib:
        # Typed from habit, this would pass the crib to the wrong player.
        draft.tell(Note(f"The crib ended the last deal already: this is deal {draft.deal.number}."))
        return
    _check_known_hands_counted(draft)
    _leave_deal(draft)


def _check_known_hands_counted(draft: Draft) -> None:
    if known := draft.state.known_uncounted:
        hand = draft.state.whose(known[0])
        raise Illegal(f"{hand} is known and hasn't been counted. Count it first: hand.")


def _leave_deal(draft: Draft) -> None:
    if draft.deal.counts:
        crib = draft.state.whose(draft.deal.dealer, crib=True)
        draft.warn(f"{crib} wasn't counted. If its points aren't pegged, type undo.")
    draft.next_deal()
