"""One key a card: what each key does, taking it back, and telling words from cards.

A key acts at once, so a word such as "thanks" has laid a ten before it is known to be a word. Keys
typed without a pause are a burst. A key that means nothing opens a line, and the burst is taken
back to become the start of that line. At Enter, the longest reading that is understood wins.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from time import monotonic
from typing import NamedTuple

from crib_counter.cards import RANK_LETTERS, RANKS, TEN, Card, Cards, check_pack
from crib_counter.display.lines import line
from crib_counter.display.standing import standing_lines
from crib_counter.errors import MISDEAL, CribError, Illegal, Unreadable
from crib_counter.game.due import cards_in_view, size_of, what_is_due
from crib_counter.game.entries import Cut, Entry, Lay, Show
from crib_counter.game.state import whose
from crib_counter.notation.hands import read_card
from crib_counter.notation.names import full_name
from crib_counter.notation.plays import read_moves
from crib_counter.notation.words import NUMBERS, RANK_WORDS
from crib_counter.rules import ANY_CARD_FITS
from crib_counter.scoring.lay import fits
from crib_counter.scoring.play import GO, RESTART, Move
from crib_counter.scoring.suits import SuitWords
from crib_counter.table.dialogue import answered, refused, say, understands
from crib_counter.table.edits import undo
from crib_counter.table.requests import enter
from crib_counter.table.table import (
    CardChange,
    CatchUp,
    ChangeKind,
    Keyed,
    Position,
    Reply,
    Request,
    Table,
)
from crib_counter.text import in_words, pattern, quoted

ENTER, TAB = "\n", "\t"
PAUSE = 0.8  # seconds between two keys that end a burst
_CARDS = {**{RANK_LETTERS[rank].lower(): Card(rank) for rank in RANKS}, "0": Card(TEN)}
_CHANGES: dict[str, ChangeKind] = {"x": "remove", "o": "give", "d": "pass the deal", "i": "insert"}
_LONGEST_START = 24  # keys that may turn out to have begun a line
# The cards that a burst starts with, as no word does: the 2k5 and j of "2k5jquit", but not of "5h".
_CARDS_BEFORE_A_WORD = pattern(r"((?!10[a-z])\S+[0-9](?=[a-z]))?((?:[tjqkyn](?=[bjkqt]))*)")
_SPOKEN_KEYS = pattern("[ai][tgynxd]|[tdxyn][ai]")  # as in "at" and "tag", whose letters all act
_NOTHING = Reply([])


def ready_to_peg(table: Table) -> Show | None:
    """Return the count that Enter would peg, once all its cards are known."""
    state, keyed = table.state, table.keyed.cards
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


class Press(NamedTuple):
    """A key that was pressed, and where the table stood before it."""

    key: str
    before: Position
    after_pause: bool
    idle: bool = False  # whether it did nothing


class Keypad:
    """All that is typed on the screen goes through here, so that any of it can be taken back."""

    def __init__(self, table: Table, clock: Callable[[], float] = monotonic) -> None:
        self._table, self._clock, self._last_time = table, clock, clock()
        self._pressed: list[Press] = []
        self._earliest = 0  # no word can have begun before this press
        self._doubtful = 0  # letters just before the open line, which go with it if it is refused

    def takes(self, key: str) -> bool:
        """Return whether a key acts at once. Any other opens a line."""
        key, table = key.lower(), self._table
        if not table.by_keys:
            return key in "yn" and table.question is not None and not table.question.takes_a_number
        if key.isalpha():
            return key in (*_CARDS, *"fgoyn", *("" if table.keyed.selected is None else _CHANGES))
        return key not in "/?#+-:'" and (key.isdigit() or not self._ends_a_word(key))

    def press(self, key: str) -> Reply:
        """Act on a key, and remember it."""
        table, press, last = self._table, self._press(key), self._keys_from(self._earliest).lower()
        if key.isdigit() and press.after_pause and last[-1:].isalnum() and last[-1] != "1":
            self._earliest = len(self._pressed)  # a card, a pause and a number aren't one word
        reply = _NOTHING
        if not (last.endswith(("g", "go")) and key.lower() in ("o", ENTER)):  # the rest of "go"
            reply = self._then_waiting(self._act(key.lower()))
            press = press._replace(idle=table.position is press.before)
        self._pressed.append(press)
        if key in (ENTER, TAB):
            self._earliest = len(self._pressed)
        self._last_time = self._clock()
        return reply

    def select(self, step: int) -> Reply:
        """Move the selection left (-1) or right (1). Past the last card, or with 0, it ends."""
        table, keyed = self._table, _let_go(self._table.position).keyed
        if table.question and step:
            return refused(Illegal("Answer first, or press Backspace to take that key back."))
        cards, at = len(cards_in_view(table.state, keyed.cards)), table.keyed.selected
        at = max(0, (cards if at is None else at) + step)
        table.hold(keyed._replace(selected=at, digits="") if step and at < cards else keyed)
        self._earliest = len(self._pressed)
        return _NOTHING

    def back(self) -> Reply:
        """Take back the last key. Past this sitting's keys, take back the record's entries."""
        table, now = self._table, self._table.position
        if now.keyed.selected is not None and not now.question:
            return self.select(0)
        while self._pressed and _let_go(self._pressed[-1].before) == _let_go(now):
            self._pressed.pop()
        self._earliest = min(self._earliest, len(self._pressed))
        try:
            if not self._pressed:
                return undo(table, "")
            self._take_back(len(self._pressed) - 1)
        except CribError as error:
            return refused(error)
        table.position = _let_go(table.position)
        if now.history is table.history:
            return _NOTHING
        changes = list(islice(reversed(now.done), max(0, len(now.done) - len(table.position.done))))
        what = ", ".join(change.text for change in reversed(changes)) or "the undo"
        return Reply([line(f"Taken back: {what}"), *standing_lines(table.state)])

    def open_line(self, key: str) -> tuple[str, Reply]:
        """Open a line with a key. Return its text so far, whose keys have been taken back."""
        table, history = self._table, self._table.history
        if key == "/" or not (table.by_keys or key.isalpha()):
            self._earliest = len(self._pressed)
        key = key.strip("/\n")
        self._pressed.append(self._press(key))
        start, self._doubtful = self._word_start()
        text = self._keys_from(start)
        try:
            self._take_back(start)
        except CribError as error:
            self._pressed.pop()
            return key, refused(error)
        note = line(f"{quoted(text)} starts a word, so its keys are taken back.", style="quiet")
        return text, _NOTHING if table.history is history else Reply([note])

    def reading(self, typed: str) -> tuple[int, str, Position]:
        """Return a line's longest reading: its first press, its text, and the table before it."""
        for at in self._possible_starts():
            text, before = self._keys_from(at) + typed, self._pressed[at].before
            word = text.split(" ")[0].lower()
            named = full_name(word, before.history.rules.players) is not None
            known = word in RANK_WORDS or word in NUMBERS or understands(before, text)
            if named or (known and word[:1].isalnum() and not _is_several_moves(text)):
                return at, text, before
        if self._doubtful and not understands(self._table.position, typed):
            at = len(self._pressed) - self._doubtful
            return at, self._keys_from(at) + typed, self._pressed[at].before
        return len(self._pressed), typed, self._table.position

    def say(self, typed: str) -> Reply:
        """Enter a line. If it is refused, the game is as it was before its first key."""
        start, text, before = self.reading(typed)
        self._pressed.append(self._press(ENTER))
        try:
            self._take_back(start)
            reply = self._then_waiting(self._say(text))
        except CribError as error:
            reply = refused(error)
        self._pressed.append(Press(ENTER, before, after_pause=True))
        self._earliest = len(self._pressed)
        return reply

    def _say(self, text: str) -> Reply:
        table = self._table
        if table.by_keys and text.isalpha() and _is_several_moves(text):
            raise Unreadable(f"{quoted(text)} was taken for a word. Key cards with no Enter.")
        if table.keyed.selected is not None and not table.question:
            with suppress(Unreadable):
                return self._at_selection("", read_card(text))
            self.select(0)
        return say(table, text)

    def _press(self, key: str) -> Press:
        return Press(key, self._table.position, self._clock() - self._last_time > PAUSE)

    def _keys_from(self, at: int) -> str:
        return "".join(press.key for press in self._pressed[at:])

    def _possible_starts(self) -> range:
        return range(max(self._earliest, len(self._pressed) - _LONGEST_START), len(self._pressed))

    def _take_back(self, start: int) -> None:
        self._table.move_to(self._pressed[start].before)
        del self._pressed[start:]
        self._earliest = min(self._earliest, start)

    def _word_start(self) -> tuple[int, int]:
        """Return the latest word's first press, and how many letters of its burst come before."""
        starts = self._possible_starts()
        breaks = [
            at for at in starts if self._pressed[at].after_pause and self._pressed[at].key.isalnum()
        ]
        start = max(breaks, default=starts[0])
        cards = _CARDS_BEFORE_A_WORD.match(self._keys_from(start))
        return (start + cards.end(), len(cards[2])) if cards else (start, 0)

    def _ends_a_word(self, key: str) -> bool:
        """Return whether Enter or a space ends a word made of keys, such as "ok" or "Kat"."""
        table, players = self._table, self._table.state.rules.players
        endings = [
            word for word in map(self._keys_from, self._possible_starts()[:-1]) if word.isalpha()
        ]
        if not endings:
            return False
        if key != ENTER and any(full_name(word, players) is not None for word in endings):
            return True
        start, pegs = self._word_start()[0], ready_to_peg(table) and not table.question
        spoken = key == ENTER and not pegs and _SPOKEN_KEYS.search(self._keys_from(start))
        idle = any(press.idle and press.key.isalpha() for press in self._pressed[start:])
        return bool(spoken or (idle and self._pressed[start + 1 :]))

    def _then_waiting(self, reply: Reply) -> Reply:
        """Act on the keys that were waiting for an answer, if it has now been given."""
        table = self._table
        while (waiting := table.keyed.waiting) and not table.question:
            table.hold(table.keyed._replace(waiting=""))
            replies = [reply, *map(self._act, waiting)]
            reply = replies[-1]._replace(lines=[row for each in replies for row in each.lines])
        return reply

    def _act(self, key: str) -> Reply:
        try:
            return self._at_question(key) if self._table.question else self._unasked(key)
        except CribError as error:
            return refused(error)._replace(bell=key != "g")

    def _at_question(self, key: str) -> Reply:
        table, question, keyed = self._table, self._table.question, self._table.keyed
        assert question
        if key in ("y", "n") and not question.takes_a_number:
            return answered(table, int(key == "y"))
        if key.isdigit() and question.takes_a_number:
            return self._digit(key)
        if key == ENTER and question.takes_a_number and (keyed.digits or question.kind == "points"):
            return answered(table, int(keyed.digits or 0))
        if key in _CARDS or key in ("1", "g") or (key == ENTER and keyed.waiting):
            table.hold(keyed._replace(waiting=keyed.waiting + key))
            return Reply([], bell=True)
        return Reply([], bell=key == ENTER)

    def _digit(self, key: str) -> Reply:
        keyed = self._table.keyed
        if len(keyed.digits) == 2:
            raise Illegal(f"{keyed.digits} is keyed. Enter pegs it, and Backspace changes it.")
        return self._hold(keyed._replace(digits=keyed.digits + key))

    def _unasked(self, key: str) -> Reply:
        """Act on a key while no question is open."""
        table, state, keyed = self._table, self._table.state, self._table.keyed
        due, show = (
            what_is_due(state, True),
            ready_to_peg(table) if keyed.selected is None else None,
        )
        claiming = show and state.rules.claims_count and due.what != "card"
        if claiming and key.isdigit():
            return self._digit(key)
        if show and key in (ENTER, "f"):
            words = SuitWords(flush=key == "f" or None)
            claim = int(keyed.digits) if claiming and keyed.digits else None
            return self._enter(replace(show, words=words, claim=claim))
        if keyed.digits and not claiming and (key.isdigit() or key in (*_CARDS, ENTER)):
            self._hold(keyed._replace(digits=""))
            if key != "0":
                raise Unreadable("Nothing is laid: 1 only starts a 10. For an ace, press a.")
        if key == "1":
            return self._hold(keyed._replace(digits=key))
        if keyed.selected is not None:
            return self._at_selection(key, _CARDS.get(key))
        if key in _CARDS:
            return self._card(_CARDS[key])
        if key == TAB:
            return enter(table, Request(CatchUp()))
        if key == "g" and due.what == "card" and state.deal.play.count:
            return self._enter(Lay((Move(GO),)))
        if key == ENTER and keyed.cards:
            size = in_words(size_of(due, state))
            raise Illegal(f"A {due.what} has {size} cards. Key the rest, or press Backspace.")
        return _NOTHING

    def _at_selection(self, key: str, card: Card | None) -> Reply:
        """Act on a key, or on a card, while a card is selected."""
        table, keyed = self._table, self._table.keyed
        assert keyed.selected is not None
        if key == "i":
            return self._hold(keyed._replace(inserting=True))
        if not card and key not in _CHANGES:
            return self.select(0) if key == ENTER else _NOTHING
        kind = _CHANGES.get(key, "insert" if keyed.inserting else "replace")
        at = keyed.selected - len(cards_in_view(table.state))  # among the cards keyed for a count
        if at < 0 or kind == "pass the deal":
            return enter(table, Request(CardChange(kind, keyed.selected, card)))
        if kind == "give":
            raise Illegal("Only a card of the play can be given to another player.")
        after = keyed.cards[at + (kind != "insert") :]
        return self._hold_cards((*keyed.cards[:at], *filter(None, [card]), *after))

    def _card(self, card: Card) -> Reply:
        table, state = self._table, self._table.state
        due, play = what_is_due(state, every_card=True), state.deal.play
        if due.what in ("cut", "starter", "rematch"):  # a game that is over refuses it
            return self._enter(Cut(card))
        if due.what != "card":
            return self._hold_cards((*table.keyed.cards, card))
        if fits(card, play.count) or not play.variant.one_count:
            return self._enter(Lay((Move(card),)))
        # The play had only one count, so this is the first card of the show.
        ended = self._enter(Lay((Move(RESTART),)))
        if table.state.winner is None and not ready_to_peg(table):
            self._hold(Keyed((card,)))
        return ended

    def _hold_cards(self, cards: Cards) -> Reply:
        """Hold the cards of the hand or crib that is due, until Enter."""
        state = self._table.state
        due = what_is_due(state, every_card=True)
        if len(cards) > size_of(due, state):
            raise Illegal(
                f"{whose(state, *state.next_count)} is complete: Enter pegs it, and Left corrects "
                f"a card. {MISDEAL}"
            )
        if due.what == "crib":
            check_pack(cards, state.seen())
        return self._hold(Keyed(cards))

    def _enter(self, entry: Entry) -> Reply:
        return enter(self._table, Request(entry))

    def _hold(self, keyed: Keyed) -> Reply:
        self._table.hold(keyed)
        return _NOTHING


def _let_go(position: Position) -> Position:
    """Return the position with no card selected."""
    keyed = position.keyed
    plain = Keyed(keyed.cards, waiting=keyed.waiting)
    return position if keyed.selected is None else position._replace(keyed=plain)


def _is_several_moves(text: str) -> bool:
    with suppress(CribError):
        return len(read_moves(text, ())) > 1
    return False
