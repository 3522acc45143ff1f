"""All that is typed on the screen goes through here, so that any of it can be taken back.

A key acts at once, so the t of "ten" lays a ten before the e opens a line. Only at Enter, and only
if those keys and the line together are a line that crib knows, are the keys taken back.
"""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from crib_counter.display.lines import Line, line
from crib_counter.display.standing import standing_lines
from crib_counter.errors import CribError, Illegal, Unreadable
from crib_counter.game.due import cards_in_view
from crib_counter.notation.hands import read_card
from crib_counter.notation.names import full_name
from crib_counter.notation.words import RANK_WORDS
from crib_counter.table.dialogue import refused, say, understands
from crib_counter.table.edits import undo
from crib_counter.table.keys import CARD_KEYS, CHANGE_KEYS, ENTER, TAB, act, at_selection
from crib_counter.table.table import Position, Reply, Table
from crib_counter.text import listed, pattern, quoted

_LONGEST_START = 24  # keys that may turn out to have begun a line
_LAST_WORD = pattern(r"(?:[a-z][a-z ]{0,5}|[0-9]) ?$")


class Press(NamedTuple):
    """A key that was pressed, and where the table stood before it."""

    key: str
    before: Position


class Keypad:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._pressed: list[Press] = []
        self._earliest = 0  # no line can have begun before this press

    def takes(self, key: str) -> bool:
        """Return whether a key acts at once. Any other opens a line."""
        key, table = key.lower(), self._table
        if not table.by_keys:
            return key in ("y", "n") and bool(table.question and not table.question.takes_a_number)
        if key.isalpha():
            changes = () if table.keyed.selected is None else CHANGE_KEYS
            return key in (*CARD_KEYS, *"fgyn", *changes)
        return key not in "/?#+-:'" and not (key == " " and self._name_start(key) is not None)

    def press(self, key: str) -> Reply:
        """Act on a key, and remember it."""
        self._pressed.append(Press(key, self._table.position))
        if key in (ENTER, TAB):
            self._earliest = len(self._pressed)
        return self._then_waiting(lambda: act(self._table, key.lower()))

    def select(self, step: int) -> Reply:
        """Move the selection left (-1) or right (1). Past the last card, or with 0, it ends."""
        table, keyed = self._table, self._table.keyed.let_go()
        if table.position.question and step:
            return refused(Illegal("Answer first, or press Backspace to take that key back."))
        cards, at = len(cards_in_view(table.state, keyed.cards)), table.keyed.selected
        at = max(0, (cards if at is None else at) + step)
        table.hold(keyed._replace(selected=at, digits="") if step and at < cards else keyed)
        self._earliest = len(self._pressed)
        return Reply([])

    def back(self) -> Reply:
        """Take back the last key. Past this sitting's keys, take back the record's entries."""
        table, now = self._table, self._table.position
        if now.keyed.selected is not None and not now.question:
            return self.select(0)
        while self._pressed and _is_same(self._pressed[-1].before, now):
            self._pressed.pop()
        self._earliest = min(self._earliest, len(self._pressed))
        try:
            if not self._pressed:
                return undo(table, "")
            self._take_back(len(self._pressed) - 1)
        except CribError as error:
            return refused(error)
        table.hold(table.keyed if table.position.question else table.keyed.let_go())
        if now.history is table.history:
            return Reply([])
        changes = list(islice(reversed(now.done), max(0, len(now.done) - len(table.position.done))))
        what = ", ".join(change.text for change in reversed(changes)) or "the undo"
        return Reply([line(f"Taken back: {what}"), *standing_lines(table.state)])

    def open_line(self, key: str) -> tuple[str, Reply]:
        """Open a line with a key, and return its text so far. Nothing is taken back."""
        if key == "/" or not (self._table.by_keys or key.isalpha()):
            self._earliest = len(self._pressed)
        return key.strip("/\n"), Reply([], bell=self._table.by_keys and key.isalpha())

    @property
    def last_word(self) -> str:
        """The latest keys, as far as they look like the start of a word."""
        found = _LAST_WORD.search(self._keys_from(self._earliest))
        return found[0] if found else ""

    def reading(self, typed: str) -> tuple[int, str, Table] | None:
        """Return the line that crib knows, if any: its first press, its text, and the table then.

        It begins with the name of a player or a card, or else with as few keys as will do. The "a"
        of "a king" goes with it, and so does the 1 of "12 for bob".
        """
        named, end = self._name_start(typed), len(self._pressed)
        starts = range(end, max(self._earliest, end - _LONGEST_START) - 1, -1)
        for at in starts if named is None else [named]:
            text = self._keys_from(at) + typed
            if text[:1].strip(" ,") and understands(self._before(at), text):
                earlier = self._keys_from(self._earliest)[: at - self._earliest].lower()
                joins = ("a ", "an ", "1") if text[0].isdigit() else ("a ", "an ")
                at -= max(len(each) for each in (*joins, "") if earlier.endswith(each))
                return at, self._keys_from(at) + typed, self._before(at)
        return None

    def say(self, typed: str) -> Reply:
        """Enter a line, in the place of any keys that began it."""
        known, standing = self.reading(typed), self._still_standing()
        start, text, then = known or (len(self._pressed), typed, self._table)
        before = then.position
        self._pressed.append(Press(ENTER, self._table.position))
        try:
            self._take_back(start)
            reply = self._then_waiting(lambda: self._say(text))
        except CribError as error:
            reply = refused(error)
        self._pressed.append(Press(ENTER, before))
        self._earliest = len(self._pressed)
        if reply.kind != "refused":
            return reply
        echo = line(f"> {text[:60]}", style="quiet")
        return reply._replace(lines=[echo, *reply.lines, *([] if known else standing)])

    def _say(self, text: str) -> Reply:
        table = self._table
        if table.keyed.selected is not None and not table.question:
            with suppress(Unreadable):
                return at_selection(table, "", read_card(text))
            self.select(0)
        return say(table, text)

    def _still_standing(self) -> list[Line]:
        """Return what to say of the keys that may have begun a line which isn't understood."""
        keys = self.last_word.lower()
        if not keys or _is_same(self._pressed[-len(keys)].before, self._table.position):
            return []
        cards = listed(CARD_KEYS[key].face for key in keys if key in CARD_KEYS)
        did = f"entered the {cards}" if cards else "acted"
        said = (
            f"Before that line, {quoted(keys.strip())} {did}. Backspace takes back a key at a time."
        )
        return [line(said, style="alert")]

    def _name_start(self, typed: str) -> int | None:
        """Return the press at which a whole name begins, if it runs on into the line."""
        end, players = len(self._pressed), self._table.state.rules.players
        names = [*(name.split()[0] for name in players), *RANK_WORDS]
        for at in range(max(self._earliest, end - _LONGEST_START), end):
            keys = self._keys_from(at)
            word = pattern("[ :+'-]").split(keys + typed)[0]
            if len(word) >= max(2, len(keys)) and full_name(word, names) is not None:
                return at
        return None

    def _then_waiting(self, first: Callable[[], Reply]) -> Reply:
        """Do something, and then act on any keys that were waiting for it."""
        table, queue = self._table, ""
        history, question, replies = table.history, table.question, [first()]
        while True:
            if table.history is not history or question not in (None, table.question):
                queue = table.keyed.waiting + queue
                table.hold(table.keyed._replace(waiting=""))
            if not queue:
                lines = [row for each in replies for row in each.lines]
                return replies[-1]._replace(lines=lines, bell=any(each.bell for each in replies))
            history, question = table.history, table.question
            replies.append(act(table, queue[0]))
            queue = queue[1:]

    def _before(self, at: int) -> Table:
        return self._table.as_at(self._pressed[at].before) if self._pressed[at:] else self._table

    def _keys_from(self, at: int) -> str:
        return "".join(press.key for press in self._pressed[at:])

    def _take_back(self, start: int) -> None:
        self._table.move_to(self._pressed[start].before)
        del self._pressed[start:]
        self._earliest = min(self._earliest, start)


def _is_same(one: Position, other: Position) -> bool:
    """Return whether two positions differ in no more than which card is selected."""
    same_keys = one.keyed.let_go() == other.keyed.let_go()
    return one.history is other.history and one.question == other.question and same_keys
