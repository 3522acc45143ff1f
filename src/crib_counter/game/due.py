"""Where a deal has got to: what is due next, and which cards are in view. It refuses nothing."""

from typing import Literal, NamedTuple

from crib_counter.cards import Card, Cards, cards_not_laid
from crib_counter.game.entries import Show
from crib_counter.game.state import Deal, State
from crib_counter.rules import ANY_CARD_FITS, CRIB_SIZE


class Due(NamedTuple):
    """What comes next, and from whom. With "points", no cards are kept, so anything may come."""

    what: Literal["cut", "card", "points", "starter", "hand", "crib", "rematch"]
    seat: int


class InView(NamedTuple):
    """One of a deal's cards, and whose it is: a seat's, the starter, or the crib's."""

    card: Card
    row: int | Literal["starter", "crib"]


def what_is_due(state: State, every_card: bool = False) -> Due:
    """Return what is due. With `every_card`, plain points don't mean that the play is left out."""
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
    """Return whether this table enters the play's cards, or None until a deal has shown that."""
    if state.deal.play.laid:
        return True
    if state.deals and not state.deals.last.untouched:
        return bool(state.deals.last.play.laid)
    return False if state.deal.has_plain_points or state.deal.counts else None


def deals_are_kept(state: State) -> bool:
    """Return whether the deal and its dealer are known. Points alone don't say when a deal ends."""
    return bool(state.deals) or not state.deal.has_plain_points or _has_cards(state.deal)


def size_of(due: Due, state: State) -> int:
    """Return how many cards the hand or crib that is due has."""
    return CRIB_SIZE if due.what == "crib" else state.rules.variant.kept


def count_ready(state: State, keyed: Cards) -> Show | None:
    """Return the count that is due, if all its cards are known from the play and those `keyed`."""
    due, play = what_is_due(state, every_card=True), state.deal.play
    if due.what == "card" and play.variant.one_count and play.count > ANY_CARD_FITS:
        # Nothing else says that such a play is over, once the first hand is all laid.
        return Show() if state.deal.known_hand(state.uncounted[0]) else None
    if due.what not in ("hand", "crib"):
        return None
    # After a play that was kept to its end, the cards that weren't laid are enough.
    laid = play.laid_by(due.seat) if play.over else state.deal.known_hand(due.seat)
    for cards in (keyed, (*laid, *keyed)) if due.what == "hand" else (keyed,):
        if len(cards) == size_of(due, state):
            return Show(due.what == "crib", cards if keyed else ())
    return None


def deal_in_view(state: State) -> Deal:
    """Return the deal whose cards are shown. A finished deal stays until the next has a card."""
    return state.deals.last if state.deals and not _has_cards(state.deal) else state.deal


def cards_in_view(state: State, keyed: Cards = ()) -> list[InView]:
    """Return the starter, the cards laid, the others counted, and those `keyed` for a count."""
    deal = deal_in_view(state)
    cards = [InView(deal.starter, "starter")] if deal.starter else []
    cards += [InView(laid.card, laid.seat) for laid in deal.play.laid]
    for seat, crib, _, score in deal.counts:
        others = (
            cards_not_laid(score.hand, () if crib else deal.play.laid_by(seat)) if score else ()
        )
        cards += [InView(card, "crib" if crib else seat) for card in others]
    seat, crib = state.next_count
    return cards + [InView(card, "crib" if crib else seat) for card in keyed]


def place_in_play(deal: Deal, at: int) -> int:
    """Return the place in the play of the card that is `at` this place among those in view.

    The starter is the first card in view, so its own place is -1.
    """
    return at - 1 if deal.starter else at


def _has_cards(deal: Deal) -> bool:
    return bool(deal.starter or deal.play.laid or deal.counts)
