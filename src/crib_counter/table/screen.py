"""The table on a whole terminal screen."""

import re
import signal
from asyncio import AbstractEventLoop, get_running_loop
from collections.abc import Callable
from typing import Any, TextIO, cast

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, FilterOrBool
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys as Key
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Window
from prompt_toolkit.layout import Layout as Windows
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import ColorDepth, create_output
from prompt_toolkit.styles import Style

from crib_counter.display.lines import BLANK, STYLES, Line, in_ascii, line, wrapped
from crib_counter.display.output import ascii_only, console
from crib_counter.errors import CribError
from crib_counter.table.commands import completions
from crib_counter.table.dialogue import refused
from crib_counter.table.keypad import Keypad
from crib_counter.table.keys import ENTER, TAB
from crib_counter.table.layout import Layout
from crib_counter.table.prompt import guide_for, hint_lines, hints_for, preview, prompt_for
from crib_counter.table.table import Reply, Table
from crib_counter.text import shared_start

_ONE_ROW_FROM = 60  # columns, from which the hints have one row and not two
_DEPTHS = {None: ColorDepth.MONOCHROME, "standard": ColorDepth.ANSI_COLORS_ONLY}
# The library passes on an escape sequence that it doesn't know a character at a time. This matches
# what follows its Escape. For Alt and a key, that is the key.
_AFTER_ESCAPE = re.compile(r"[\[O][ -?]*[@-~]?|[\]P^_X].*?(?:\x07|\x1b\\)|.", re.DOTALL)
# Of the library's own bindings, only these are left on.
_EDITING_KEYS = "left right home end up down delete c-h c-a c-e c-k c-u c-w c-left c-right".split()
_ALWAYS_ON = (Key.ControlL, Key.ControlJ, Key.CPRResponse, Key.Any)
_ESCAPE_WAIT = 0.05  # seconds in which more of an arrow key's sequence may come


class Screen:
    """The full-screen application, which draws the table and passes keys to it."""

    def __init__(self, table: Table, opening: list[Line], stream: TextIO) -> None:
        table.on_screen, table.working = True, self._working
        self._table, self._keys = table, Keypad(table)
        self._letters_only = ascii_only(stream)
        self._layout = Layout(opening, self._letters_only)
        self._buffer = Buffer(multiline=False, on_text_changed=self._edited)
        self._in_line = False  # whether a line is being typed
        self._note = BLANK  # shown in place of the hints: Tab's choices, or a slow page's progress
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
            color_depth=_DEPTHS.get(console(stream).color_system),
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
            """Pass a fault on to `main`. The library would print a traceback and carry on."""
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
        return 1 if self._width >= _ONE_ROW_FROM else 2

    def _above(self) -> StyleAndTextTuples:
        table, width = self._table, self._width
        height = max(1, self._app.output.get_size().rows - 1 - self._hint_rows)
        return self._fragments(self._layout.rows(table, guide_for(table), width, height))

    def _prompt(self) -> StyleAndTextTuples:
        in_line = self._table.by_keys and self._in_line
        opened = line(("quiet", self._keys.last_word), ("strong", "/"))
        return self._fragments([opened if in_line else prompt_for(self._table)])

    def _below(self) -> StyleAndTextTuples:
        table, width = self._table, self._width - 1
        if not (note := self._note) and self._buffer.text:
            known = self._keys.reading(self._buffer.text)
            _, text, then = known or (0, self._buffer.text, table)
            note = preview(then, text)
            if note and table.by_keys and not known:  # a stray key may have opened this line
                note = (("strong", "Esc closes this line. "), *note)
        hints = hints_for(table, self._in_line)
        rows = wrapped(note, width) if note else hint_lines(hints, width)
        if note and len(rows) > self._hint_rows:
            rows[self._hint_rows - 1] += line("…", style="quiet")
        return self._fragments(rows[: self._hint_rows])

    def _fragments(self, rows: list[Line]) -> StyleAndTextTuples:
        fragments: StyleAndTextTuples = []
        for row in map(in_ascii, rows) if self._letters_only else rows:
            fragments += [(f"class:{style}" if style else "", text) for style, text in row]
            fragments.append(("", "\n"))
        return fragments[:-1]

    def _working(self, label: str, done: int, total: int) -> None:
        """Draw a slow page's progress at once. The library draws only when a key is done with."""
        self._note = line(f"{label}: {done} of {total}", style="strong")
        self._app.render_counter += 1  # or it would draw the rows that it remembers
        self._app.renderer.render(self._app, self._app.layout)
        self._note = BLANK

    def _show(self, reply: Reply) -> bool:
        """Show a reply, and return whether the table goes on listening."""
        self._layout.add(reply)
        if reply.bell:
            self._app.output.bell()
        if reply.kind == "quit":
            self._leave()
        return reply.kind not in ("refused", "quit")

    def _type(self, key: str) -> bool:
        """Take one key, whether typed or pasted, and return whether the table goes on listening."""
        self._table.width = self._width
        if self._app.is_done:
            return False
        if not self._in_line and self._keys.takes(key):
            return self._show(self._keys.press(key))
        if not self._in_line:
            self._open_line(key)
        elif key != ENTER:
            self._buffer.insert_text(key)
        return self._enter() if key == ENTER else True

    def _open_line(self, key: str) -> None:
        text, reply = self._keys.open_line(key)
        self._buffer.insert_text(text)
        self._in_line = True
        self._show(reply)

    def _enter(self) -> bool:
        typed = self._buffer.text
        self._buffer.text = known[1] if (known := self._keys.reading(typed)) else typed
        self._close_line(remember=True)
        return self._show(self._keys.say(typed))

    def _close_line(self, remember: bool = False) -> None:
        self._buffer.reset(append_to_history=remember)
        self._in_line, self._note = False, BLANK

    def _edited(self, buffer: Buffer) -> None:
        """Close a line that has been emptied, so that the next key can act at once."""
        self._in_line, self._note = bool(buffer.text), BLANK

    def _paste(self, event: KeyPressEvent) -> None:
        """Take pasted text up to its first refusal. The rest was meant for a game that went on."""
        by_keys = self._table.by_keys
        *whole, last = event.data.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        keys = "".join(f"{each}\n" for each in whole if each.strip() or by_keys) + last
        for at, key in enumerate(keys.replace(TAB, " ")):
            if not (self._table.by_keys or self._in_line):
                self._open_line("/")
            if not self._type(key):
                rest = keys[at + 1 :]
                if left := len(rest) if by_keys else len(rest.splitlines()):
                    note = f"The paste stopped there, with {left} more to go."
                    self._layout.add(Reply([line(note, style="alert")]))
                return

    def _complete(self, event: KeyPressEvent) -> None:
        """Complete a word now. The library would do it later, after keys that were typed ahead."""
        before = self._buffer.document.text_before_cursor
        length, words = completions(before, self._table.history)
        shared = shared_start(words)
        if len(words) == 1 or len(shared) > length:
            text = before[: len(before) - length] + shared
            after = self._buffer.document.text_after_cursor
            self._buffer.document = Document(text + after, len(text))
        self._note = line(*words) if len(words) > 1 else BLANK

    def _escape(self, event: KeyPressEvent) -> None:
        """Close the line, let go of the card, or leave one key a card. Ignore any sequence."""
        table, queue = self._table, event.key_processor.input_queue
        if queue:
            rest = _AFTER_ESCAPE.match("".join(press.data[:1] or " " for press in queue))
            for _ in range(rest.end() if rest else 1):
                queue.popleft()
        elif self._in_line:
            self._close_line()
        elif table.keyed.selected is not None:
            self._cancel(event)
        elif table.by_keys:
            try:
                table.keep_by_keys(False)
                self._show(Reply([line('Type lines now. "keys" goes back to one key a card.')]))
            except CribError as error:
                self._show(refused(error))

    def _cancel(self, event: KeyPressEvent) -> None:
        """Clear the line, or else drop the question or the selection."""
        if self._table.position.question and not self._in_line:
            self._show(self._keys.say("undo"))
        self._keys.select(0)
        self._close_line()

    def _bindings(self) -> KeyBindings:
        bindings, keys, scroll = KeyBindings(), self._keys, self._layout.scroll
        no_line = Condition(lambda: not self._in_line)
        empty = Condition(lambda: not self._buffer.text)
        by_keys = no_line & Condition(lambda: self._table.by_keys)
        selected = no_line & Condition(lambda: self._table.keyed.selected is not None)
        actions: list[tuple[str, FilterOrBool, Callable[[KeyPressEvent], object]]] = [
            (Key.Any, True, lambda event: event.data >= " " and self._type(event.data)),
            ("enter", True, lambda _: self._type(ENTER)),
            ("tab", True, self._complete),
            ("tab", by_keys, lambda _: self._show(keys.press(TAB))),
            ("backspace", empty & ~no_line, lambda _: self._close_line()),
            ("backspace", by_keys, lambda _: self._show(keys.back())),
            ("delete", selected, lambda _: self._show(keys.press("x"))),
            ("left", by_keys, lambda _: self._show(keys.select(-1))),
            ("right", by_keys, lambda _: self._show(keys.select(1))),
            ("up", no_line, lambda _: scroll(rows=1)),  # the mouse wheel arrives as Up and Down
            ("down", no_line, lambda _: scroll(rows=-1)),
            ("pageup", True, lambda _: scroll(pages=1)),
            ("pagedown", True, lambda _: scroll(pages=-1)),
            (Key.BracketedPaste, True, self._paste),
            ("c-c", True, self._cancel),
            (Key.SIGINT, True, self._cancel),
            ("c-z", True, lambda event: event.app.suspend_to_background()),
            ("c-d", empty, lambda _: self._leave()),
        ]
        for unused in (key for key in Key if key not in _ALWAYS_ON):  # a later binding outranks it
            off = no_line if unused in _EDITING_KEYS else True
            bindings.add(unused, filter=off, eager=True)(lambda _: None)
        for key, when, action in actions:
            bindings.add(key, filter=when, eager=key != Key.Any)(
                cast(Callable[[KeyPressEvent], None], action)
            )
        # Eager, or the library would wait to see whether Escape starts one of its own bindings.
        bindings.add("escape", eager=True)(self._escape)
        return bindings
