"""One key a card: what each key does, and taking it back."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, takewhile

from crib_counter.cards import RANK_LETTERS, RANKS, TEN, Card, Cards, check_pack
from crib_counter.display.lines import line
from crib_counter.display.standing import standing_lines
from crib_counter.errors import Ambiguous, CribError, Illegal, Unreadable
from crib_counter.game.due import Due, size_of, what_is_due
from crib_counter.game.entries import Cut, Entry, Lay, Show
from crib_counter.game.refusals import GameOver
from crib_counter.game.show import places_in_hand
from crib_counter.game.state import State, whose
from crib_counter.notation.cards import read_cards
from crib_counter.notation.names import full_name
from crib_counter.rules import ANY_CARD_FITS
from crib_counter.scoring.lay import fits
from crib_counter.scoring.play import GO, RESTART, Move
from crib_counter.scoring.refusals import MISDEAL
from crib_counter.scoring.suits import SuitWords
from crib_counter.table.dialogue import refused, say, understands
from crib_counter.table.edits import undo
from crib_counter.table.questions import Request
from crib_counter.table.requests import enter
from crib_counter.table.table import Keyed, Position, Reply, Table
from crib_counter.text import in_words, quoted

ENTER, _LINE = "\n", "/"
_CARDS = {**{RANK_LETTERS[rank].lower(): Card(rank) for rank in RANKS}, "0": Card(TEN)}
_JOINS = ",+"  # between the numbers of 2,2,3
_LONGEST_START = 12  # keys that may turn out to have begun a word
_NOTHING = Reply([])


def ready_to_peg(table: Table) -> Show | None:
    """The count that Enter would peg, once all its cards are known."""
    state, keyed = table.state, table.position.keyed.cards
    due, play = what_is_due(state, every_card=True), state.deal.play
    if due.what == "card" and play.variant.one_count and play.count > ANY_CARD_FITS:
        # Nothing else says that such a play is over, once the first hand is all laid.
        return Show() if state.deal.known_hand(state.uncounted[0]) else None
    if due.what not in ("hand", "crib"):
        return None
    # The cards that weren't laid are enough, though the whole hand will do.
    cards = keyed if len(keyed) == size_of(due, state) else (*laid_from(due, state), *keyed)
    if len(cards) != size_of(due, state):
        return None
    return Show(due.what == "crib", cards if keyed else ())


def laid_from(due: Due, state: State) -> Cards:
    return state.deal.play.laid_by(due.seat) if due.what == "hand" else ()


def _is_several_cards(word: str) -> bool:
    """Cards that were keyed one by one are never read again as the start of a line."""
    with suppress(CribError):
        return any(map(str.isalpha, word)) and len(read_cards(word)) > 1
    return False


class Keys:
    """All that is typed on the screen goes through here, so that any of it can be taken back."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._pressed: list[tuple[str, Position]] = []  # each with where the table stood before it

    def takes(self, key: str) -> bool:
        """Whether this key acts at once. Any other letter starts a line."""
        key, question = key.lower(), self._table.question
        if not self._table.by_keys:
            return key in "yn" and question is not None and question.kind != "claim"
        return key in _CARDS or key in f"1fgyn{ENTER}" or self._last(1) + key == "go"

    def press(self, key: str) -> Reply:
        before = self._table.position
        try:
            true_hand = key == ENTER and self._other_hand()
            reply = say(self._table, true_hand) if true_hand else self._act(key.lower())
        except CribError as error:
            reply = refused(error)
        self._pressed.append((key.lower(), before))
        return reply

    def back(self) -> Reply:
        """Past this sitting's keys, it takes back the record's entries."""
        table = self._table
        while self._pressed and self._pressed[-1][1] is table.position:
            self._pressed.pop()
        try:
            return self._take_back(1) if self._pressed else undo(table, "")
        except CribError as error:
            return refused(error)

    def open_line(self) -> Reply:
        """After this, no word can have begun with the keys before."""
        self._pressed.append((_LINE, self._table.position))
        return _NOTHING

    def to_lines(self) -> Reply:
        self.open_line()
        try:
            self._table.keep_by_keys(False)
        except CribError as error:
            return refused(error)
        return Reply([line("Lines now, each with Enter. keys goes back to one key a card.")])

    def whole(self, typed: str) -> str:
        """The line, with any keys that only make sense as its start: q, and then uit."""
        return next(self._readings(typed), typed)

    def say(self, typed: str) -> Reply:
        whole, *others = [*self._readings(typed)] or [typed]
        taken_back = _NOTHING
        if whole != typed:
            try:
                taken_back = self._take_back(len(whole) - len(typed))
            except CribError as error:
                return refused(error)
        self.open_line()
        if longer := [each for each in others if each.removesuffix(whole).isdigit()]:
            doubt = Ambiguous(
                f"That could be {quoted(whole)} or {quoted(longer[0])}: type / and the line again. "
                f"If the {longer[0][0]} wasn't a card, press Backspace first."
            )
            reply = refused(doubt)
        else:
            reply = say(self._table, whole)
        return reply._replace(lines=[*taken_back.lines[:1], *reply.lines])

    def _readings(self, typed: str) -> Iterator[str]:
        """The lines that the last keys could have begun, the shortest first."""
        if not typed[:1].isalpha():
            return
        alone, players = understands(self._table.position, typed), self._table.state.rules.players
        for keys in range(1, min(_LONGEST_START, len(self._pressed)) + 1):
            whole, then = self._last(keys) + typed, self._pressed[-keys][1]
            if whole[0] in (ENTER, _LINE):
                break
            in_a_number = then.keyed.digits or self._last(keys + 1)[0] in _JOINS
            if not whole[0].isalnum() or (whole[0].isdigit() and in_a_number):
                continue
            word = whole.split()[0]
            if full_name(word, players) is not None or (
                not alone and not _is_several_cards(word) and understands(then, whole)
            ):
                yield whole

    def pass_over(self, key: str) -> tuple[str, Reply]:
        """A space or a comma. It may end a name such as Ann, whose keys then go back."""
        for keys in range(2, min(_LONGEST_START, len(self._pressed)) + 1):
            start = self._last(keys)
            only_cards = all(key in _CARDS for key in start) or not start.isalnum()
            if not only_cards and full_name(start, self._table.state.rules.players) is not None:
                try:
                    return start + key, self._take_back(keys)
                except CribError as error:
                    return "", refused(error)
        self._pressed.append((key, self._table.position))
        return "", _NOTHING

    def _other_hand(self) -> str:
        """A hand's worth of cards, keyed over a count that was ready. They are read as a line."""
        table = self._table
        idle = takewhile(lambda each: each[1] is table.position, reversed(self._pressed))
        keys = "".join(takewhile(lambda key: key not in (ENTER, _LINE), (key for key, _ in idle)))
        cards = [key for key in reversed(keys) if key in _CARDS]
        ready = ready_to_peg(table) and not table.question
        return " ".join(cards) if ready and len(cards) == table.state.rules.variant.kept else ""

    def _last(self, keys: int) -> str:
        return "".join(key for key, _ in self._pressed[-keys:])

    def _take_back(self, keys: int) -> Reply:
        table, (_, then) = self._table, self._pressed[-keys]
        now = table.position
        table.move_to(then)
        del self._pressed[-keys:]
        if then.history is now.history:
            return _NOTHING
        changes = list(islice(reversed(now.done), max(0, len(now.done) - len(then.done))))
        what = ", ".join(change.text for change in reversed(changes)) or "the undo"
        return Reply([line(f"Taken back: {what}"), *standing_lines(table.state)])

    def _act(self, key: str) -> Reply:
        table, question, keyed = self._table, self._table.question, self._table.position.keyed
        if question and question.kind != "claim":
            if key in "yn":
                return enter(table, question.request, (*question.answers, key == "y"))
            raise Unreadable("Answer first, with y or n. Backspace goes back.")
        if key in "yno" or (key == ENTER and self._last(2).removesuffix("o").endswith("g")):
            return _NOTHING
        if table.state.winner is not None:
            if key == ENTER:
                return _NOTHING
            raise GameOver(table.state.rules.side_name(table.state.winner))
        if (show := ready_to_peg(table)) and (question or not self._is_a_card(key)):
            return self._at_count(key, show)
        if keyed.digits:
            self._hold(keyed._replace(digits=""))
            if key != "0":
                raise Unreadable(
                    f"1 waits for 0, so 1 and {key.strip() or 'Enter'} are dropped. An ace is a."
                )
        if key == "1":
            return self._hold(keyed._replace(digits=key))
        if key in _CARDS:
            return self._card(_CARDS[key])
        if key == "g" and table.state.deal.phase == "play" and table.state.deal.play.count:
            return self._enter(Lay((Move(GO),)))
        if key == ENTER and keyed.cards:
            due = what_is_due(table.state, every_card=True)
            size = in_words(size_of(due, table.state))
            raise Illegal(f"A {due.what} has {size} cards. Key the rest, or press Backspace.")
        if key == "f":
            raise Illegal("f pegs a flush, once a hand or crib is all on the screen.")
        return _NOTHING

    def _is_a_card(self, key: str) -> bool:
        """With a count ready, more cards may yet come: to the play, or to make a whole hand."""
        state, keyed = self._table.state, self._table.position.keyed.cards
        due = what_is_due(state, every_card=True)
        if due.what == "card":
            return key not in (ENTER, "f")
        whole_hand = 0 < len(keyed) < size_of(due, state) and not state.rules.claims_count
        if not whole_hand or key in (ENTER, "f"):
            return False
        cards, laid = (*keyed, _CARDS.get(key, Card(TEN))), laid_from(due, state)
        return len(cards) + len(laid) - len(places_in_hand(laid, cards)) <= size_of(due, state)

    def _at_count(self, key: str, show: Show) -> Reply:
        table, question, keyed = self._table, self._table.question, self._table.position.keyed
        claim = int(keyed.digits) if keyed.digits and table.state.rules.claims_count else None
        if key.isdigit() and table.state.rules.claims_count:
            if len(keyed.digits) == 2:
                raise Illegal(f"{keyed.digits} is claimed. Enter pegs it; Backspace changes it.")
            return self._hold(keyed._replace(digits=keyed.digits + key))
        if question and key == ENTER:
            return (
                _NOTHING
                if claim is None
                else enter(table, question.request, (*question.answers, claim))
            )
        if key in (ENTER, "f"):
            return self._enter(
                replace(show, words=SuitWords(flush=key == "f" or None), claim=claim)
            )
        if key == "g":
            return _NOTHING
        count = whose(table.state, *table.state.next_count)
        raise Illegal(
            f"{count} is complete: Enter pegs it. If it is wrong, press Backspace, or / and type "
            f"the true cards. {MISDEAL}"
        )

    def _card(self, card: Card) -> Reply:
        state, keyed = self._table.state, self._table.position.keyed
        due, play = what_is_due(state, every_card=True), state.deal.play
        if due.what in ("cut", "starter"):
            return self._enter(Cut(card))
        if due.what == "card" and (fits(card, play.count) or not play.variant.one_count):
            return self._enter(Lay((Move(card),)))
        if due.what == "card":
            # The play had only one count, so this is the first card of the show.
            ended = self._enter(Lay((Move(RESTART),)))
            if self._table.state.winner is None and not ready_to_peg(self._table):
                self._hold(Keyed((card,)))
            return ended
        check_pack(
            (*keyed.cards, card), state.seen(but_for=due.seat if due.what == "hand" else None)
        )
        return self._hold(Keyed((*keyed.cards, card)))

    def _enter(self, entry: Entry) -> Reply:
        return enter(self._table, Request(entry, "key"))

    def _hold(self, keyed: Keyed) -> Reply:
        self._table.move_to(self._table.position._replace(keyed=keyed))
        return _NOTHING
