"""One key a card: what each key does. It depends on the table alone, and never on a clock.

A key that can't act changes nothing here. table/held_keys.py holds it.
"""

from dataclasses import replace
from enum import Enum, auto

from crib_counter.cards import RANK_LETTERS, RANKS, TEN, Card, Cards, cards_not_laid, check_pack
from crib_counter.errors import Illegal
from crib_counter.game.due import cards_in_view, size_of, what_is_due
from crib_counter.game.entries import Cut, Lay, Show
from crib_counter.game.state import whose
from crib_counter.rules import ANY_CARD_FITS
from crib_counter.scoring.play import GO, Move
from crib_counter.scoring.suits import SuitWords
from crib_counter.table.position import (
    CardChange,
    CatchUp,
    ChangeKind,
    Question,
    Reply,
    Request,
    SayWhoLaid,
)
from crib_counter.table.requests import answer, enter
from crib_counter.table.table import Table
from crib_counter.text import in_words

ENTER, TAB, GO_KEY = "\n", "\t", "g"
CARD_KEYS = {**{RANK_LETTERS[rank].lower(): Card(rank) for rank in RANKS}, "0": Card(TEN)}
PLAY_KEYS = (*CARD_KEYS, GO_KEY)
ANSWER_KEYS = ("y", "n", "f")
DIGITS = tuple("0123456789")
_CHANGE_KEYS: dict[str, ChangeKind] = {
    "x": "remove",
    "o": "give",
    "d": "pass the deal",
    "f": "flush",
}
_LONGEST_NUMBER = 2  # digits
_NOTHING = Reply([])


class CannotAct(Enum):
    """Why a key did nothing."""

    YET = auto()  # it is waiting for an answer or an Enter
    AT_ALL = auto()  # it is a stray key


def act(table: Table, key: str) -> Reply | CannotAct:
    """Do what a key does. Letters are given in small type."""
    if question := table.question:
        return _at_question(table, question, key)
    if table.keyed.selected is not None:
        return _at_selection(table, key)
    show = table.ready_to_peg
    if show and (reply := _at_count(table, show, key)):
        return reply
    if key in PLAY_KEYS:
        return play_key(table, key)
    if key == TAB and table.keyed.cards:
        raise Illegal(
            "Tab takes points in place of cards. First take back the keyed cards with Backspace."
        )
    if key == TAB:
        return enter(table, Request(CatchUp()))
    if key == ENTER:
        return _enter_too_soon(table)
    return CannotAct.AT_ALL


def _at_question(table: Table, question: Question, key: str) -> Reply | CannotAct:
    if question.takes_a_number:
        return _at_number_question(table, question, key)
    if key in ("y", "n"):
        return answer(table, question, 1 if key == "y" else 0)
    if key in PLAY_KEYS:
        return play_key(table, key)
    offered = question.request.entry
    if question.kind == "hand" and isinstance(offered, Show):
        if key == "f":
            return _peg_flush(table, offered)
        if key == TAB:
            return enter(table, Request(CatchUp()))
    return CannotAct.AT_ALL


def _at_number_question(table: Table, question: Question, key: str) -> Reply | CannotAct:
    """Take a digit, or Enter. A card here is stray, or the next cards might pass for digits."""
    digits = table.keyed.digits
    if key in DIGITS and len(digits) < _LONGEST_NUMBER:
        return _add_digit(table, key)
    if key == ENTER and (digits or question.kind == "points"):
        return answer(table, question, int(digits or 0))
    return CannotAct.AT_ALL


def _at_count(table: Table, show: Show, key: str) -> Reply | CannotAct | None:
    """Act on a key while a count is ready to peg. Return None if the key is not about that."""
    state, digits = table.state, table.keyed.digits
    in_play = what_is_due(state, every_card=True).what == "card"
    if state.rules.claims_count and not in_play and (reply := _at_claim(table, key)):
        return reply
    show = replace(show, claim=int(digits) if digits else None)
    if key == ENTER:
        return enter(table, Request(show))
    if key == "f":
        return _peg_flush(table, show)
    is_refused = table.keyed.cards and table.count_in_view is None  # so y or n says why
    if key in ("y", "n") and (table.asks_nobs or is_refused):
        return enter(table, Request(replace(show, words=SuitWords(nobs=key == "y"))))
    return None


def _at_claim(table: Table, key: str) -> Reply | CannotAct | None:
    """Take a digit of a claim. At a known hand, keys that can be no claim are the hand's cards."""
    keyed = table.keyed
    if key in DIGITS and len(keyed.digits) < _LONGEST_NUMBER:
        return _add_digit(table, key)
    if keyed.cards or not keyed.digits or key not in CARD_KEYS:
        return None
    keys = (keyed.digits + key).replace("10", "0")
    if any(each not in CARD_KEYS for each in keys):
        return CannotAct.AT_ALL
    return _key_count(table, tuple(CARD_KEYS[each] for each in keys))


def _peg_flush(table: Table, show: Show) -> Reply:
    return enter(table, Request(replace(show, words=SuitWords(flush=True))))


def _add_digit(table: Table, key: str) -> Reply:
    table.set_keyed(table.keyed._replace(digits=table.keyed.digits + key))
    return _NOTHING


def _enter_too_soon(table: Table) -> Reply:
    """Answer an Enter that has no count to peg."""
    state, due = table.state, what_is_due(table.state, every_card=True)
    if due.what == "card" and state.rules.variant.one_count and table.standing.readings:
        # By another reading, the first hand may be all laid.
        return enter(table, Request(SayWhoLaid()))
    if table.keyed.cards:
        size = in_words(size_of(due, state))
        raise Illegal(f"A {due.what} has {size} cards. Key the rest, or press Backspace.")
    if table.hand_is_in_doubt:
        name = whose(state, due.seat)
        raise Illegal(f"The play doesn't show which cards were in {name}. Key them, then Enter.")
    return _NOTHING


def play_key(table: Table, key: str) -> Reply | CannotAct:
    """Act on the key of a card or a go, which is never taken for an answer here."""
    question, due = table.question, what_is_due(table.state, every_card=True).what
    if question and question.kind != "hand":
        return CannotAct.YET
    if table.keyed.selected is not None:
        return _at_selection(table, key)
    if key == GO_KEY:
        if due == "card" and table.standing.state.deal.play.count > ANY_CARD_FITS:
            return enter(table, Request(Lay((Move(GO),)), "key"))
        return CannotAct.AT_ALL
    card = CARD_KEYS[key]
    if due in ("cut", "starter", "rematch"):  # a game that is over refuses it
        return enter(table, Request(Cut(card)))
    if due == "card":
        return enter(table, Request(Lay((Move(card),)), "key"))
    if _is_past_the_count(table, card):
        return CannotAct.YET
    return _key_count(table, (*table.keyed.cards, card))


def _is_past_the_count(table: Table, card: Card) -> bool:
    """Return whether a card belongs after the count that is due, which lacks only its Enter.

    A hand may always be keyed whole. In five-card the cards that weren't laid are enough, so there
    a card goes on with the hand only while the whole hand could still be coming.
    """
    state, keyed = table.state, table.keyed.cards
    due = what_is_due(state, every_card=True)
    if not table.ready_to_peg:
        return False
    room = size_of(due, state) - len(keyed)
    if room == 0 or not state.rules.variant.one_count:
        return room == 0
    laid_but_not_keyed = cards_not_laid(state.deal.play.laid_by(due.seat), (*keyed, card))
    return len(laid_but_not_keyed) >= room


def _key_count(table: Table, cards: Cards) -> Reply:
    """Keep the cards of the hand or crib that is due, until Enter. Any more are held."""
    due = what_is_due(table.state, every_card=True)
    size = size_of(due, table.state)
    if due.what == "crib":
        check_pack(cards[:size], table.state.seen())
    table.set_keyed(table.keyed.let_go()._replace(cards=cards[:size], digits=""))
    table.key_again(cards[size:])
    return Reply([], bell=len(cards) > size)


def _at_selection(table: Table, key: str) -> Reply | CannotAct:
    keyed = table.keyed
    if key in CARD_KEYS:
        return put_at_selection(table, CARD_KEYS[key])
    if key in _CHANGE_KEYS:
        return _change_selected(table, _CHANGE_KEYS[key], None)
    if key == "i":
        table.set_keyed(keyed._replace(inserting=True))
    elif key == ENTER:
        table.set_keyed(keyed.let_go())
    else:
        return CannotAct.AT_ALL
    return _NOTHING


def put_at_selection(table: Table, card: Card) -> Reply:
    """Put a card in the place of the selected one, or before it if i was pressed."""
    return _change_selected(table, "insert" if table.keyed.inserting else "replace", card)


def _change_selected(table: Table, kind: ChangeKind, card: Card | None) -> Reply:
    state, keyed = table.state, table.keyed
    assert keyed.selected is not None
    seat, crib = state.next_count
    row = cards_in_view(state, keyed.cards)[keyed.selected].row
    if kind == "flush" and (show := table.ready_to_peg) and row == ("crib" if crib else seat):
        table.set_keyed(keyed.let_go())
        return _peg_flush(table, show)
    at = keyed.selected - len(cards_in_view(state))  # among the cards keyed for a count
    play_is_closed = state.deal.counts or state.deal.skipped
    if at < 0 or kind in ("pass the deal", "flush") or not play_is_closed:
        return enter(table, Request(CardChange(kind, keyed.selected, card)))
    if kind == "give":
        raise Illegal("Only a card of the play can be given to another player.")
    new = (card,) if card else ()
    after = keyed.cards[at:] if kind == "insert" else keyed.cards[at + 1 :]
    return _key_count(table, (*keyed.cards[:at], *new, *after))
