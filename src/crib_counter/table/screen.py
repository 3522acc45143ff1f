"""The table on a whole terminal screen."""

import signal
from asyncio import AbstractEventLoop, get_running_loop
from typing import Any, TextIO

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys as Key
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Window
from prompt_toolkit.layout import Layout as Windows
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import create_output
from prompt_toolkit.styles import Style

from crib_counter.display.lines import STYLES, Line, in_ascii, line, packed, wrapped
from crib_counter.display.output import ascii_only
from crib_counter.table.completion import completions
from crib_counter.table.keys import ENTER, Keys
from crib_counter.table.layout import Layout
from crib_counter.table.prompt import guide_for, hints_for, preview, prompt_for
from crib_counter.table.table import Reply, Table
from crib_counter.text import shared_start

_WIDE = 80  # columns from which the guide and the hints each need only one row
_ESCAPE_WAIT = 0.05  # seconds in which more of an arrow key's sequence may come


class Screen:
    def __init__(self, table: Table, opening: list[Line], stream: TextIO) -> None:
        table.on_screen = True
        self._table, self._keys = table, Keys(table)
        self._letters_only = ascii_only(stream)
        self._layout = Layout(opening, self._letters_only)
        self._buffer = Buffer(multiline=False, on_text_changed=lambda _: self._choices.clear())
        self._slash = False  # whether / has opened a line, at one key a card
        self._choices: list[str] = []  # what the last Tab couldn't choose between
        typing = Window(
            BufferControl(self._buffer, input_processors=[BeforeInput(self._prompt)]),
            height=1,
            # Left to itself, the library keeps a long line's scroll for every later prompt.
            get_horizontal_scroll=lambda _: 0,
        )
        windows = [
            Window(FormattedTextControl(self._above)),
            typing,
            Window(FormattedTextControl(self._below), height=lambda: self._hint_rows),
        ]
        self._app: Application[int] = Application(
            Windows(HSplit(windows), focused_element=typing),
            key_bindings=self._bindings(),
            style=Style.from_dict({**STYLES, "red": "ansired"}),
            full_screen=True,
            output=create_output(stream),
        )
        self._app.ttimeoutlen = _ESCAPE_WAIT

    def run(self) -> None:
        before = signal.getsignal(signal.SIGTERM)
        try:
            stopped_by = self._app.run(pre_run=self._prepare, set_exception_handler=False)
        finally:
            signal.signal(signal.SIGTERM, before)
        if stopped_by:
            signal.raise_signal(stopped_by)  # now that the terminal is as it was found

    def _prepare(self) -> None:
        loop, app = get_running_loop(), self._app

        def fault(loop: AbstractEventLoop, context: dict[str, Any]) -> None:
            """To `main`. Left to itself, the library prints a traceback and carries on."""
            if app.is_running and not app.is_done:
                app.exit(exception=context.get("exception", RuntimeError(context["message"])))

        loop.set_exception_handler(fault)
        signal.signal(signal.SIGTERM, lambda sent, _: loop.call_soon_threadsafe(self._leave, sent))

    def _leave(self, stopped_by: int = 0) -> None:
        if not self._app.is_done:
            self._app.exit(result=stopped_by)

    @property
    def _width(self) -> int:
        return max(2, self._app.output.get_size().columns)

    @property
    def _hint_rows(self) -> int:
        return 1 if self._width >= _WIDE else 2

    @property
    def _in_line(self) -> bool:
        return self._slash or bool(self._buffer.text)

    def _above(self) -> StyleAndTextTuples:
        table, width = self._table, self._width
        height = max(1, self._app.output.get_size().rows - 1 - self._hint_rows)
        return self._fragments(self._layout.rows(table.state, guide_for(table), width, height))

    def _prompt(self) -> StyleAndTextTuples:
        in_line = self._table.by_keys and self._in_line
        return self._fragments([line("/", style="strong") if in_line else prompt_for(self._table)])

    def _below(self) -> StyleAndTextTuples:
        width, typed = self._width - 1, self._buffer.text
        if self._choices:
            rows = wrapped(line(*self._choices, style="quiet"), width)
        elif typed:
            rows = wrapped(preview(self._table, self._keys.whole(typed)), width)
        else:
            hints = (
                ["undo, why, bob 2, help", "Esc back"] if self._slash else hints_for(self._table)
            )
            rows = packed(hints, width, style="quiet")
        if len(rows) > self._hint_rows:
            rows[self._hint_rows - 1] += line("…", style="quiet")
        return self._fragments(rows[: self._hint_rows])

    def _fragments(self, rows: list[Line]) -> StyleAndTextTuples:
        fragments: StyleAndTextTuples = []
        for row in map(in_ascii, rows) if self._letters_only else rows:
            fragments += [(f"class:{style}" if style else "", text) for style, text in row]
            fragments.append(("", "\n"))
        return fragments[:-1]

    def _show(self, reply: Reply) -> bool:
        """Whether the table goes on listening."""
        self._layout.add(reply)
        if reply.kind == "quit":
            self._leave()
        return reply.kind not in ("refused", "quit")

    def _type(self, key: str) -> bool:
        """One key that prints something, or Enter, whether typed or pasted."""
        table, keys = self._table, self._keys
        table.width = self._width
        if self._app.is_done:
            return False
        if not self._in_line:
            if keys.takes(key):
                return self._show(keys.press(key))
            if table.by_keys and key == "/":
                self._slash = True
                return self._show(keys.open_line())
            if table.by_keys and key in " ,+":
                name, reply = keys.pass_over(key)
                self._buffer.insert_text(name)
                return self._show(reply)
        if key == ENTER:
            return self._enter()
        if self._in_line or not table.by_keys or key.isalpha() or key in "?#":
            self._buffer.insert_text(key)
        return True

    def _enter(self) -> bool:
        typed = self._buffer.text
        self._close_line(remember=True)
        reply = self._keys.say(typed)
        if reply.kind == "refused":
            reply = Reply([line(f"> {typed[:60]}", style="quiet"), *reply.lines], "refused")
        return self._show(reply)

    def _close_line(self, remember: bool = False) -> None:
        self._buffer.reset(append_to_history=remember)
        self._choices.clear()
        self._slash = False

    def _paste(self, text: str) -> None:
        """It stops at the first refusal, since the rest was written for a game that went on."""
        *whole, last = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        keys = "".join(f"{each}\n" for each in whole if each.strip() or self._table.by_keys) + last
        for at, key in enumerate(keys):
            if not self._table.by_keys and key != ENTER:
                self._buffer.insert_text(key)
            elif not self._type(key):
                rest = keys[at + 1 :]
                if left := len(rest) if self._table.by_keys else len(rest.splitlines()):
                    note = f"The paste stopped there, with {left} more to go."
                    self._layout.add(Reply([line(note, style="alert")]))
                return

    def _complete(self) -> None:
        """Done here and now. The library completes later, after keys that were typed ahead."""
        before = self._buffer.document.text_before_cursor
        length, words = completions(before, self._table.history)
        shared = shared_start(words)
        if len(words) == 1 or len(shared) > length:
            self._buffer.delete_before_cursor(length)
            self._buffer.insert_text(shared)
        self._choices = words if len(words) > 1 else []

    def _bindings(self) -> KeyBindings:
        keys, table, buffer = KeyBindings(), self._table, self._buffer
        empty = Condition(lambda: not buffer.text)

        @keys.add(Key.Any)
        def typed(event: KeyPressEvent) -> None:
            if len(event.data) == 1 and event.data >= " ":
                self._type(event.data)

        @keys.add("enter")
        def enter(event: KeyPressEvent) -> None:
            self._type(ENTER)

        @keys.add("backspace", filter=empty & Condition(lambda: table.by_keys))
        def back(event: KeyPressEvent) -> None:
            if not self._slash:
                self._show(self._keys.back())
            self._close_line()

        # Eager, or the library would take Escape and the next key for one.
        @keys.add("escape", eager=True)
        def escape(event: KeyPressEvent) -> None:
            if table.by_keys and not self._in_line:
                self._show(self._keys.to_lines())
            self._close_line()

        @keys.add("tab")
        def complete(event: KeyPressEvent) -> None:
            self._complete()

        @keys.add(Key.BracketedPaste)
        def paste(event: KeyPressEvent) -> None:
            self._paste(event.data)

        @keys.add("c-c")
        @keys.add(Key.SIGINT)
        def clear(event: KeyPressEvent) -> None:
            if not self._in_line and table.question:
                self._show(self._keys.say("undo"))
            self._close_line()

        @keys.add("c-z")
        def suspend(event: KeyPressEvent) -> None:
            event.app.suspend_to_background()

        @keys.add("c-d", filter=empty)
        def leave(event: KeyPressEvent) -> None:
            self._leave()

        @keys.add("pageup")
        def earlier(event: KeyPressEvent) -> None:
            self._layout.scroll(1)

        @keys.add("pagedown")
        def later(event: KeyPressEvent) -> None:
            self._layout.scroll(-1)

        return keys
