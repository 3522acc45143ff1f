"""One key a card: what each key does. It depends on the table alone, and never on a clock."""

from dataclasses import replace

from crib_counter.cards import RANK_LETTERS, RANKS, TEN, Card, Cards, cards_not_laid, check_pack
from crib_counter.errors import CribError, Illegal, Unreadable
from crib_counter.game.due import cards_in_view, size_of, what_is_due
from crib_counter.game.entries import Cut, Entry, Lay, Show
from crib_counter.scoring.play import GO, Move
from crib_counter.scoring.suits import SuitWords
from crib_counter.table.dialogue import answered, refused
from crib_counter.table.requests import enter
from crib_counter.table.table import (
    CardChange,
    CatchUp,
    ChangeKind,
    Reply,
    Request,
    Settle,
    Table,
    whose_card,
)
from crib_counter.text import in_words

ENTER, TAB = "\n", "\t"
CARD_KEYS = {**{RANK_LETTERS[rank].lower(): Card(rank) for rank in RANKS}, "0": Card(TEN)}
CHANGE_KEYS: dict[str, ChangeKind] = {
    "x": "remove",
    "o": "give",
    "d": "pass the deal",
    "i": "insert",
    "f": "flush",
}
_DIGITS, _YES_NO = tuple("0123456789"), ("y", "n")
_MAY_WAIT = (*CARD_KEYS, "1", "g", TAB)
_NOTHING, _BELL = Reply([]), Reply([], bell=True)


def act(table: Table, key: str) -> Reply:
    """Return the reply to a key. A key that can't act yet waits in sight, with the bell."""
    try:
        return _at_question(table, key) if table.question else _unasked(table, key)
    except CribError as error:
        return refused(error)._replace(bell=True)


def _at_question(table: Table, key: str) -> Reply:
    question, keyed = table.question, table.keyed
    assert question
    if key in _YES_NO and not question.takes_a_number:
        return answered(table, int(key == "y"))
    if key == "f" and question.kind == "hand":
        return enter(table, Request(Settle(Show(words=SuitWords(flush=True)))), (1,))
    if key in _DIGITS and question.takes_a_number:
        return _digit(table, key)
    if key == ENTER and question.takes_a_number and (keyed.digits or question.kind == "points"):
        return answered(table, int(keyed.digits or 0))
    if key in _MAY_WAIT or (key == ENTER and keyed.waiting):
        return _wait(table, key)
    return Reply([], bell=key not in " ,")


def _unasked(table: Table, key: str) -> Reply:
    state, keyed, due = table.state, table.keyed, what_is_due(table.state, every_card=True)
    show = table.ready_to_peg if keyed.selected is None else None
    if show and (reply := _at_count(table, key, show)):
        return reply
    if keyed.digits and key in (*_DIGITS, *CARD_KEYS, ENTER):
        table.hold(keyed._replace(digits=""))
        if key != "0":
            raise Unreadable("Nothing is laid: 1 only starts a 10. For an ace, press a.")
    if key == "1":
        table.hold(keyed._replace(digits=key))
    elif keyed.selected is not None:
        return at_selection(table, key, CARD_KEYS.get(key))
    elif key in CARD_KEYS:
        return _card(table, CARD_KEYS[key])
    elif key == TAB:
        return enter(table, Request(CatchUp()))
    elif key == "g" and due.what == "card" and state.deal.play.count:
        return _enter(table, Lay((Move(GO),)))
    elif key in _YES_NO and table.doubt and due.what == "card":
        return enter(table, Request(Settle()), (key == "y",))
    elif key == ENTER and table.doubt and due.what == "card" and state.rules.variant.one_count:
        table.ask(whose_card(table.doubt))  # by another reading, the first hand may be all laid
        return _wait(table, key)
    elif key == ENTER and keyed.cards:
        size = in_words(size_of(due, state))
        raise Illegal(f"A {due.what} has {size} cards. Key the rest, or press Backspace.")
    return _NOTHING if key.isascii() else _BELL


def _at_count(table: Table, key: str, show: Show) -> Reply | None:
    """Act on a key while a count is ready to peg. Return None if the key is not about that."""
    state, keyed = table.state, table.keyed
    in_play = what_is_due(state, every_card=True).what == "card"
    claiming = state.rules.claims_count and not in_play
    if claiming and key in _DIGITS:
        return _digit(table, key)
    show = replace(show, claim=int(keyed.digits) if claiming and keyed.digits else None)
    if key in (ENTER, "f"):
        return _enter(table, replace(show, words=SuitWords(flush=key == "f" or None)))
    if key in _YES_NO and table.asks_nobs:
        return _enter(table, replace(show, words=SuitWords(nobs=key == "y")))
    # In the usual game, cards keyed at a known hand are the true hand. Otherwise they come next.
    is_full = keyed.cards or (state.rules.variant.one_count and not in_play and key != TAB)
    if is_full and (key in _MAY_WAIT or (key in _YES_NO and keyed.waiting)):
        return None if _is_a_whole_hand_coming(table, key) else _wait(table, key)
    return None


def _is_a_whole_hand_coming(table: Table, key: str) -> bool:
    """Return whether a card goes on with a hand that is being keyed from its first card."""
    state, held = table.state, table.keyed.cards
    due = what_is_due(state, every_card=True)
    laid = state.deal.play.laid_by(due.seat) if due.what == "hand" else ()
    repeats = held and not cards_not_laid(held, laid)
    return bool(key in CARD_KEYS and repeats and len(held) < size_of(due, state))


def _card(table: Table, card: Card) -> Reply:
    due = what_is_due(table.state, every_card=True).what
    if due in ("cut", "starter", "rematch"):  # a game that is over refuses it
        return _enter(table, Cut(card))
    if due == "card":
        return enter(table, Request(Lay((Move(card),)), "key"))
    return _hold_cards(table, (*table.keyed.cards, card))


def at_selection(table: Table, key: str, card: Card | None) -> Reply:
    """Act on a key, or on a card, while a card is selected."""
    state, keyed = table.state, table.keyed
    assert keyed.selected is not None
    if key in ("i", ENTER):
        table.hold(keyed._replace(inserting=True) if key == "i" else keyed.let_go())
    if key == "i" or not (card or key in CHANGE_KEYS):
        return _NOTHING
    kind = CHANGE_KEYS.get(key, "insert" if keyed.inserting else "replace")
    seat, crib = state.next_count
    row = cards_in_view(state, keyed.cards)[keyed.selected].row
    if kind == "flush" and table.ready_to_peg and row == ("crib" if crib else seat):
        table.hold(keyed.let_go())
        return act(table, "f")
    at = keyed.selected - len(cards_in_view(state))  # among the cards keyed for a count
    play_is_closed = state.deal.counts or state.deal.skipped
    if at < 0 or kind in ("pass the deal", "flush") or not play_is_closed:
        return enter(table, Request(CardChange(kind, keyed.selected, card)))
    if kind == "give":
        raise Illegal("Only a card of the play can be given to another player.")
    after = keyed.cards[at + (kind != "insert") :]
    return _hold_cards(table, (*keyed.cards[:at], *filter(None, [card]), *after))


def _hold_cards(table: Table, cards: Cards) -> Reply:
    """Hold the cards of the hand or crib that is due, until Enter. Any more wait."""
    due = what_is_due(table.state, every_card=True)
    size = size_of(due, table.state)
    if due.what == "crib":
        check_pack(cards[:size], table.state.seen())
    table.hold(table.keyed.let_go()._replace(cards=cards[:size], digits=""))
    table.wait(cards[size:])
    return _BELL if cards[size:] else _NOTHING


def _digit(table: Table, key: str) -> Reply:
    keyed = table.keyed
    if len(keyed.digits) == 2:
        raise Illegal(f"{keyed.digits} is keyed. Enter pegs it, and Backspace changes it.")
    table.hold(keyed._replace(digits=keyed.digits + key))
    return _NOTHING


def _wait(table: Table, key: str) -> Reply:
    table.hold(table.keyed._replace(waiting=table.keyed.waiting + key))
    return _BELL


def _enter(table: Table, entry: Entry) -> Reply:
    return enter(table, Request(entry))
