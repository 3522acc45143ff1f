"""Every key that is pressed on the screen comes to `Keypad.press`, which says what it does.

The keypad remembers where the table stood before each key, so that any key can be taken back.
"""

from contextlib import suppress
from itertools import islice

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document

from crib_counter.display.lines import line
from crib_counter.display.standing import standing_lines
from crib_counter.errors import CribError, Illegal, Unreadable
from crib_counter.game.due import cards_in_view
from crib_counter.notation.hands import read_card
from crib_counter.table import held_keys
from crib_counter.table.commands import completions
from crib_counter.table.dialogue import dropped_lines, refused, say
from crib_counter.table.edits import undo
from crib_counter.table.key_lines import LONGEST_START, KeyedLine, Press, is_mis_hit, line_in
from crib_counter.table.keys import ENTER, TAB, put_at_selection
from crib_counter.table.position import Held, Position, Reply
from crib_counter.table.table import Table
from crib_counter.text import quoted, shared_start

# The keys that aren't characters.
BACKSPACE, DELETE, LEFT, RIGHT = "backspace", "delete", "left", "right"
ESCAPE, CANCEL = "escape", "ctrl-c"
_NOTHING = Reply([])


class Keypad:
    """The keys of one sitting, and the line that is being typed, if there is one."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._pressed: list[Press] = []
        self._earliest = 0  # no line can have begun before this press
        self._before_escape = table.position, table.record.by_keys, Document()
        self.line = Buffer(multiline=False, on_text_changed=self._edited)
        self.in_line = False
        self.choices: list[str] = []  # the words that Tab could complete, if there are several

    def press(self, key: str) -> Reply:
        """Take one key: a character, Enter, Tab, or one of the names above."""
        try:
            if key == ESCAPE:
                return self._escape()
            if key == CANCEL:
                return self._cancel()
            if self.in_line:
                return self._within_line(key)
            if self._table.by_keys:
                return self._at_one_key_a_card(key)
            return self._between_lines(key)
        except CribError as error:
            return refused(error)

    def keyed_line(self) -> KeyedLine | None:
        """Return the line that Enter would carry out, if crib knows it."""
        reach = len(self._table.held.keys) + LONGEST_START
        presses = self._pressed[max(self._earliest, len(self._pressed) - reach) :]
        return line_in(self._table, presses, self.line.text)

    def _at_one_key_a_card(self, key: str) -> Reply:
        table, held = self._table, self._table.held
        if key == BACKSPACE:
            return self._back()
        if key in (LEFT, RIGHT):
            return self._select(key)
        if key == DELETE:
            is_selected = held.stray_selected or table.keyed.selected is not None
            return self._act("x") if is_selected else _NOTHING
        if key == "/" and not held.keys:
            return self._open_line(key)
        if key == ENTER and held.stray is not None and not held.stray_selected:
            return self._enter_held_keys()
        return self._act(key)

    def _between_lines(self, key: str) -> Reply:
        """Take a key in a game kept by lines, where only y or n at a question acts at once."""
        question = self._table.question
        if key.lower() in ("y", "n") and question and not question.takes_a_number:
            return self._act(key)
        if key == ENTER:
            self._earliest = len(self._pressed)
            return self._enter_line()
        if key == TAB:
            return self._complete()
        return _NOTHING if key in (BACKSPACE, DELETE, LEFT, RIGHT) else self._open_line(key)

    def _act(self, key: str) -> Reply:
        """Let a key act or be held, and remember it."""
        before = self._table.position
        reply = held_keys.act_or_hold(self._table, key)
        if self._table.position is before and before.held.keys:
            return reply
        self._pressed.append(Press(key, before))
        if key in (ENTER, TAB) or before.held.stray_selected:
            self._earliest = len(self._pressed)
        return reply

    def _enter_held_keys(self) -> Reply:
        """Carry out the held keys if they are a line or some spaced cards. Otherwise they stay."""
        table = self._table
        if known := self.keyed_line():
            self._remember_line(known.text)
            return self._say(known)
        if is_mis_hit(table) or not held_keys.is_spaced_cards(table.held):
            return held_keys.how_to_go_on(table)
        self._pressed.append(Press(ENTER, table.position))
        self._earliest = len(self._pressed)
        return held_keys.lay_spaced_cards(table)

    # A line that is being typed.

    def _open_line(self, key: str) -> Reply:
        if not key.isalpha():  # only a word, such as "no", can have begun with an answer's key
            self._earliest = len(self._pressed)
        if key != "/":
            self.line.insert_text(key)
        self.in_line = True
        return _NOTHING

    def _within_line(self, key: str) -> Reply:
        if key == ENTER:
            return self._enter_line()
        if key == TAB:
            return self._complete()
        if key == BACKSPACE and not self.line.text:
            self._close_line()
        elif key == BACKSPACE:
            self.line.delete_before_cursor()
        elif key == DELETE:
            self.line.delete()
        elif key == LEFT:
            self.line.cursor_left()
        elif key == RIGHT:
            self.line.cursor_right()
        else:
            self.line.insert_text(key)
        return _NOTHING

    def _edited(self, buffer: Buffer) -> None:
        """Close a line that has been emptied, so that the next key can act at once."""
        self.in_line, self.choices = bool(buffer.text), []

    def _close_line(self) -> None:
        self.line.reset()
        self.in_line, self.choices = False, []

    def _remember_line(self, text: str) -> None:
        """Close the line, and keep this text for Up to recall."""
        self.line.text = text
        self.line.append_to_history()
        self._close_line()

    def _complete(self) -> Reply:
        """Complete the word before the cursor, as far as all that it could be agree."""
        before, after = self.line.document.text_before_cursor, self.line.document.text_after_cursor
        length, words = completions(before, self._table.history)
        shared = shared_start(words)
        if len(words) == 1 or len(shared) > length:
            text = before[: len(before) - length] + shared
            self.line.document = Document(text + after, len(text))
        self.choices = words if len(words) > 1 else []
        return _NOTHING

    def _enter_line(self) -> Reply:
        answered = "".join(press.key for press in self._pressed[self._earliest :])
        known = self.keyed_line()
        entered = known or KeyedLine(0, self.line.text, self._table)
        self._remember_line(entered.text)
        reply = self._say(entered)
        if reply.kind == "refused" and answered and not known:
            note = f"Before that line, {quoted(answered[-1])} was taken as an answer."
            reply.lines.append(line(note, style="alert"))
        return reply

    def _say(self, entered: KeyedLine) -> Reply:
        """Enter a line, in the place of any keys that began it."""
        table, before = self._table, entered.table.position
        table.move_to(before)
        del self._pressed[len(self._pressed) - entered.presses :]
        self._pressed.append(Press(ENTER, before))
        self._earliest = len(self._pressed)
        dropped = []
        if table.held.keys and table.state.winner is not None:
            dropped = held_keys.drop_held(table).lines
        reply = self._reply_to(entered.text)
        if reply.kind == "refused":
            echo = line(f"> {entered.text[:60]}", style="quiet")
            return reply._replace(lines=[*dropped, echo, *reply.lines])
        if reply.kind == "quit":
            return reply
        return held_keys.release_after(table, reply._replace(lines=[*dropped, *reply.lines]))

    def _reply_to(self, text: str) -> Reply:
        """Return the reply to a line. While a card is selected, one card is its correction."""
        table = self._table
        if table.keyed.selected is not None and not table.question:
            with suppress(Unreadable):
                return put_at_selection(table, read_card(text))
            table.set_keyed(table.keyed.let_go())
        return say(table, text)

    # Selecting, and going back.

    def _select(self, arrow: str) -> Reply:
        """Move the selection. Left starts at a stray key, or else at the deal's last card."""
        table, held = self._table, self._table.held
        if held.stray is not None and (arrow == RIGHT or not held.stray_selected):
            table.set_held(held._replace(stray_selected=arrow == LEFT))
            return _NOTHING
        if table.position.question:
            raise Illegal("Answer first, or press Backspace to take that key back.")
        cards, at = len(cards_in_view(table.state, table.keyed.cards)), table.keyed.selected
        at = cards if at is None else at
        at = max(0, at - 1) if arrow == LEFT else at + 1
        if at >= cards:
            return self._let_go()
        table.set_keyed(table.keyed.let_go()._replace(selected=at, digits=""))
        table.set_held(Held(held.keys))  # any held keys now wait for the correction
        self._earliest = len(self._pressed)
        return _NOTHING

    def _let_go(self) -> Reply:
        table = self._table
        if table.held.stray_selected:
            table.set_held(table.held._replace(stray_selected=False))
            return _NOTHING
        table.set_keyed(table.keyed.let_go())
        self._earliest = len(self._pressed)
        return held_keys.release_after(table, _NOTHING)

    def _is_selecting(self) -> bool:
        """Return whether the latest thing done was to select a card or the stray key."""
        table = self._table
        if table.held.stray is not None:
            return table.held.stray_selected
        return table.keyed.selected is not None and not table.position.question

    def _back(self) -> Reply:
        """Let go of the selection, or take back a held key, or else undo the last key."""
        table, held = self._table, self._table.held
        if self._is_selecting():
            return self._let_go()
        answer_begun = table.keyed.digits and table.question and held.stray is None
        if not held.keys or answer_begun:
            return self._undo_key()
        table.set_held(held.without_last())
        if self._pressed and self._pressed[-1].before == table.position:
            self._pressed.pop()
        self._earliest = min(self._earliest, len(self._pressed))
        return _NOTHING

    def _undo_key(self) -> Reply:
        """Take back the last key that acted. Past this sitting's keys, take back entries."""
        table, now = self._table, self._table.position
        while self._pressed and _is_same(self._pressed[-1].before, now):
            self._pressed.pop()
        self._earliest = min(self._earliest, len(self._pressed))
        if not self._pressed:
            return undo(table, "")
        before = self._pressed[-1].before
        keyed = before.keyed if before.question else before.keyed.let_go()
        table.move_to(before._replace(keyed=keyed, held=before.held._replace(stray_selected=False)))
        self._pressed.pop()
        self._earliest = min(self._earliest, len(self._pressed))
        if now.history is before.history:
            return _NOTHING
        changes = list(islice(reversed(now.done), max(0, len(now.done) - len(before.done))))
        what = ", ".join(change.text for change in reversed(changes)) or "the undo"
        return Reply([line(f"Taken back: {what}"), *standing_lines(table.standing.state)])

    def _escape(self) -> Reply:
        """Close the line, let go, or drop the held keys. Failing those, leave one key a card."""
        table = self._table
        self._before_escape = table.position, table.record.by_keys, self.line.document
        if self.in_line or table.held.keys or table.keyed.selected is not None:
            return self._cancel()
        if not table.by_keys:
            return _NOTHING
        before = table.position
        table.keep_by_keys(False)
        self._earliest = len(self._pressed)
        how = line('Type lines now. "keys" goes back to one key a card.')
        return Reply([*dropped_lines(before, table.position), how])

    def take_back_escape(self) -> None:
        """Undo the Escape just pressed, which has turned out to be the start of an arrow key."""
        position, by_keys, typed = self._before_escape
        if self._table.record.by_keys != by_keys:
            self._table.keep_by_keys(by_keys)
        self._table.move_to(position)
        self.line.document = typed

    def _cancel(self) -> Reply:
        """Close the line, or else give up the selection, the held keys or the question."""
        table = self._table
        if self.in_line:
            self._close_line()
            return _NOTHING
        if self._is_selecting():
            return self._let_go()
        if table.held.keys:
            self._earliest = len(self._pressed)
            return held_keys.drop_held(table)
        return self._say(KeyedLine(0, "undo", table)) if table.position.question else _NOTHING


def _is_same(one: Position, other: Position) -> bool:
    """Return whether two positions differ in no more than what is selected or held."""
    same_keys = one.keyed.let_go() == other.keyed.let_go()
    return one.history is other.history and one.question == other.question and same_keys
